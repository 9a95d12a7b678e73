// Where the rooms are. Screens reach them only through api.ts and connection.ts, and those through a RoomTransport:
// a server's (`fetch` and remote-line.ts), or on the site a worker's (../site/local-transport.ts).

import { LANGUAGE_IDS, type LanguageId } from '../../languages/registry.ts';
import type { Patch } from '../../protocol/patch.ts';
import type { Predictions, Reaction, SentReaction } from '../../protocol/reactions.ts';
import type { RefusalBody } from '../../protocol/refusal.ts';
import type { Audience, CommandAnswer, Handshake } from '../../protocol/socket.ts';
import type { MemberId, SeatId } from '../../protocol/view.ts';
import type { View } from '../games/types.ts';

/** False in the build for `wordnight site`. It is known to the bundler, so neither build carries the other's screens. */
export const hasServer: boolean = import.meta.env.MODE !== 'site';

export const ANSWER_MS = 5000;

/** The languages whose words can be played. The site's single file holds only one. */
export const wordLanguages: readonly LanguageId[] = hasServer ? LANGUAGE_IDS : wordnightSite.languages;

export interface ApiRequest {
  readonly method?: 'POST' | 'PUT' | 'DELETE';
  readonly token?: string;
  readonly json?: unknown;
  readonly file?: Blob;
  /** A request that is aborted ends as `offline`. */
  readonly signal?: AbortSignal;
}

export interface LineListener {
  /** The line is open, or may have been asleep. It should be synced within `patience` ms. */
  check(patience: number): void;
  dropped(): void;
  /** The room will not have this line, which stays closed. */
  refused(problem: RefusalBody['error']): void;
  view(view: View): void;
  patch(patch: Patch): void;
  /** The view that a patch would give, or null if it is not for the one that is showing. */
  patched(patch: Patch): View | null;
  audience(audience: Audience): void;
  typing(typing: { readonly member: MemberId; readonly text: string }): void;
  reaction(sent: SentReaction): void;
  predictions(predictions: Predictions): void;
}

/** One member's or watcher's line to a room. It reopens by itself. A question that gets no answer gives null. */
export interface RoomLine {
  /** Gives the room's time, after any view that is newer than `seq`. */
  sync(seq: number, patience: number): Promise<{ readonly now: number } | null>;
  /** `onView` is called before any later message reaches the listener. */
  command(command: unknown, onView: (view: View) => void): Promise<CommandAnswer<View> | null>;
  predict(seat: SeatId | null): Promise<Partial<RefusalBody> | null>;
  /** These two are only good at once, so they are dropped while the line is down. */
  sendTyping(text: string): void;
  react(reaction: Reaction): void;
  close(): void;
}

export interface RoomTransport {
  /** `path` is a route under `api/`. Rejects if there is no answer. */
  request(path: string, request: ApiRequest): Promise<Response>;
  openLine(handshake: Handshake, listener: LineListener): RoomLine;
}

/** Set by the site's entry point, before anything is drawn. */
export let localTransport: RoomTransport;

export function setLocalTransport(transport: RoomTransport): void {
  localTransport = transport;
}
