import type { Patch } from './patch.ts';
import type { Predictions, Reaction, SentReaction } from './reactions.ts';
import type { RefusalBody } from './refusal.ts';
import type { MemberId, RoomView, SeatId } from './view.ts';

/** The `auth` of the handshake. With no token the socket gets the TV's view. */
export interface Handshake {
  readonly code: string;
  readonly token?: string;
  /** True from a screen that the whole room sees and hears, so that phones leave sound and video to it. */
  readonly tv?: boolean;
  /** True from a client that takes a `patch` in place of a `view`. */
  readonly patches?: boolean;
  /** With `patches`: true from a client that also takes a `PatchAnswer` to its commands. */
  readonly patchAnswers?: boolean;
}

export type CommandAnswer<View = RoomView> = { readonly view: View } | RefusalBody;

export interface PatchAnswer {
  readonly patch: Patch;
}

/** Who has the room open just now. It is not stored, so it is no part of a view. */
export interface Audience {
  readonly online: readonly MemberId[];
  /** Sockets without a token. */
  readonly screens: number;
  readonly tvs: number;
}

export interface ServerMessages<View = RoomView, Changes = Patch> {
  view(view: View): void;
  patch(patch: Changes): void;
  audience(audience: Audience): void;
  /** What a team-mate is typing. */
  typing(typing: { readonly member: MemberId; readonly text: string }): void;
  reaction(sent: SentReaction): void;
  predictions(predictions: Predictions): void;
  /** The answer to a refused command that came with no callback. */
  refusal(refusal: RefusalBody): void;
}

export interface ClientMessages<View = RoomView> {
  command(command: unknown, answer?: (answer: CommandAnswer<View>) => void): void;
  /** Asks for the server's time, and for a `view` if there is one newer than `seq`. */
  sync(seq: number, answer: (answer: { readonly now: number }) => void): void;
  typing(text: string): void;
  /** These two are answered with `{}` or a refusal. */
  react(reaction: Reaction, answer: (answer: Partial<RefusalBody>) => void): void;
  /** Names the seat that will solve next, or null for none. */
  predict(seat: SeatId | null, answer: (answer: Partial<RefusalBody>) => void): void;
}
