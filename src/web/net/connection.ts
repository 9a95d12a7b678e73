import { batch, signal } from '@preact/signals';
import { DEFAULT_LIMITS } from '../../protocol/limits.ts';
import { type Patch, patched } from '../../protocol/patch.ts';
import type { Predictions, Reaction, SentReaction } from '../../protocol/reactions.ts';
import { because } from '../../protocol/reasons.ts';
import { isRetryable } from '../../protocol/refusal.ts';
import type { Audience, CommandAnswer } from '../../protocol/socket.ts';
import type { MemberId, SeatId } from '../../protocol/view.ts';
import type { Command, OwnMoves, View } from '../games/types.ts';
import { loadServerInfo, type Problem, serverInfo } from './api.ts';
import { Outbox, type PendingCommand } from './outbox.ts';
import { RemoteLine } from './remote-line.ts';
import { ANSWER_MS, hasServer, type LineListener, localTransport, type RoomLine } from './transport.ts';

const RETRY_MS = 1000;

interface Options {
  readonly tv: boolean;
  /** Changes whenever a move made before would mean something else. */
  readonly momentOf: (view: View) => string;
  readonly ownMovesIn: (view: View) => OwnMoves;
  /** Told of a refusal whose screen has gone, through a reload or because the game went on. */
  readonly onLateRefusal: (problem: Problem) => void;
}

/** The server does not check `seen` for these, since they belong to no round. */
const BETWEEN_GAMES: readonly Command['type'][] = ['start', 'open-lobby'];

/** One tab's line to a room: the latest view, the server's time, and commands sent until they are answered. */
export class Connection {
  readonly code: string;
  readonly token: string | undefined;
  readonly outbox: Outbox;
  readonly view = signal<View | null>(null);
  readonly isLive = signal(false);
  /** Why the server will not have this connection. */
  readonly refusal = signal<Problem | null>(null);
  readonly audience = signal<Audience | null>(null);
  readonly typing = signal<Readonly<Record<MemberId, string>>>({});
  readonly predictions = signal<Predictions | null>(null);
  private readonly line: RoomLine;
  readonly ownMovesIn: (view: View) => OwnMoves;
  private readonly momentOf: (view: View) => string;
  private readonly onLateRefusal: Options['onLateRefusal'];
  private readonly reactionListeners = new Set<(sent: SentReaction) => void>();
  private clockOffset = 0;
  private isSending = false;

  constructor(code: string, token: string | undefined, { tv, momentOf, ownMovesIn, onLateRefusal }: Options) {
    this.code = code;
    this.token = token;
    this.momentOf = momentOf;
    this.ownMovesIn = ownMovesIn;
    this.outbox = new Outbox(`${code}:${token?.slice(0, 6)}`);
    this.onLateRefusal = onLateRefusal;
    const [handshake, listener] = [{ code, token, tv }, this.listener()];
    this.line = hasServer
      ? new RemoteLine(handshake, listener)
      : localTransport.openLine(handshake, listener);
  }

  /** The server's time, whatever this device's clock says. */
  now(): number {
    return Date.now() + this.clockOffset;
  }

  /** A move is refused as `moved-on` if the game has gone past the moment that it was made in. */
  move(command: Command): Promise<Problem | null> {
    const view = this.view.peek();
    const seen = BETWEEN_GAMES.includes(command.type) ? undefined : view?.seq;
    return this.enqueue({ ...command, seen }, view && this.momentOf(view));
  }

  send(command: Command): Promise<Problem | null> {
    return this.enqueue(command, null);
  }

  sendTyping(typed: string): void {
    this.line.sendTyping(typed);
  }

  /** A reaction is only good at once, so one that is refused or can't be sent is dropped. */
  react(reaction: Reaction): void {
    this.line.react(reaction);
  }

  /** Calls `listener` with each reaction in the room, until the function that it gives is called. */
  onReaction(listener: (sent: SentReaction) => void): () => void {
    this.reactionListeners.add(listener);
    return () => void this.reactionListeners.delete(listener);
  }

  async predict(seat: SeatId | null): Promise<Problem | null> {
    const answer = await this.line.predict(seat);
    return answer ? (answer.error ?? null) : { code: 'offline', message: '' };
  }

  close(): void {
    this.line.close();
  }

  private listener(): LineListener {
    return {
      check: (patience) => void this.sync(patience),
      dropped: () => {
        this.isLive.value = false;
        this.typing.value = {};
        this.predictions.value = null;
      },
      refused: (problem) => {
        this.refusal.value = problem;
      },
      view: (view) => this.show(view),
      patch: (patch) => {
        const view = this.patched(patch);
        if (view) this.show(view);
        else void this.sync(ANSWER_MS);
      },
      patched: (patch) => this.patched(patch),
      audience: (audience) => {
        this.audience.value = audience;
      },
      typing: ({ member, text }) => {
        this.typing.value = { ...this.typing.value, [member]: text };
      },
      reaction: (sent) => {
        for (const listener of this.reactionListeners) listener(sent);
      },
      predictions: (predictions) => {
        this.predictions.value = predictions;
      },
    };
  }

  private patched(patch: Patch): View | null {
    const before = this.view.peek();
    return before && patched(before, patch);
  }

  private async sync(patience: number): Promise<void> {
    const asked = Date.now();
    const seq = this.view.peek()?.seq ?? 0;
    const answer = await this.line.sync(seq, patience);
    if (!answer) return;
    this.clockOffset = answer.now - (asked + Date.now()) / 2;
    this.isLive.value = true;
    void loadServerInfo();
    void this.flush();
  }

  private show(view: View): void {
    const before = this.view.peek();
    if (before && view.seq < before.seq && this.isLive.peek()) return;
    batch(() => {
      if (before && this.momentOf(before) !== this.momentOf(view)) this.typing.value = {};
      this.view.value = view;
    });
  }

  private enqueue(
    command: Command & { readonly seen?: number },
    moment: string | null,
  ): Promise<Problem | null> {
    const answer = this.outbox.add(command, moment);
    void this.flush();
    return answer;
  }

  private deliver(pending: PendingCommand): Promise<CommandAnswer<View> | null> {
    this.outbox.markSent(pending);
    return this.line.command(pending.command, (view) =>
      batch(() => {
        this.show(view);
        this.outbox.resolve(pending, null);
        if (pending.command.seen !== undefined) this.outbox.advanceSeen(view.seq);
      }),
    );
  }

  private refuse(pending: PendingCommand, problem: Problem): void {
    const view = this.view.peek();
    const isPast = pending.moment !== null && view !== null && pending.moment !== this.momentOf(view);
    if (!this.outbox.resolve(pending, problem) || isPast) this.onLateRefusal(problem);
  }

  /** Why a command must not be sent, or null. */
  private obstacleTo({ command, moment, wasSent }: PendingCommand, view: View): Problem | null {
    // The server closes a socket that sends far too much, and the command would be sent again for ever.
    const most = (serverInfo.peek()?.limits ?? DEFAULT_LIMITS).commandBytes;
    if (new Blob([JSON.stringify(command)]).size > most) {
      return { code: 'too-large', message: '', details: because('request-size', { bytes: most }) };
    }
    if (moment === null || moment === this.momentOf(view)) return null;
    if (wasSent === false) return { code: 'moved-on', message: '' };
    // With `seen` it is safe to ask again, and the server then says whether the move was made.
    return command.seen === undefined ? { code: 'unconfirmed', message: '' } : null;
  }

  /** One at a time, so that commands are applied in the order that they were made. */
  private async flush(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    for (;;) {
      const [pending] = this.outbox.pending.peek();
      const view = this.view.peek();
      if (!pending || !view || !this.isLive.peek()) break;
      const obstacle = this.obstacleTo(pending, view);
      if (obstacle) {
        this.refuse(pending, obstacle);
        continue;
      }
      const answer = await this.deliver(pending);
      if (!answer || 'view' in answer) continue;
      if (isRetryable(answer.error.code)) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      else this.refuse(pending, answer.error);
    }
    this.isSending = false;
  }
}
