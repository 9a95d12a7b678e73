import { io, type Socket } from 'socket.io-client';
import { HEARTBEAT_MS } from '../../protocol/limits.ts';
import type { Reaction } from '../../protocol/reactions.ts';
import { isRetryable, type RefusalBody } from '../../protocol/refusal.ts';
import type {
  ClientMessages,
  CommandAnswer,
  Handshake,
  PatchAnswer,
  ServerMessages,
} from '../../protocol/socket.ts';
import type { SeatId } from '../../protocol/view.ts';
import type { View } from '../games/types.ts';
import { ANSWER_MS, type LineListener, type RoomLine } from './transport.ts';

/** A phone that wakes may hold a socket that died in its sleep, and can't wait long to find out. */
const WAKING_MS = 1000;
const RETRY_MS = 1000;

type Answer = CommandAnswer<View> | PatchAnswer;

/** The app always wants a command's answer. Socket.IO's types add a time-out only to a callback that is required. */
interface Asking extends Omit<ClientMessages<View>, 'command'> {
  command(command: unknown, answer: (answer: Answer) => void): void;
}

/** A line to a room on the server, over Socket.IO. */
export class RemoteLine implements RoomLine {
  private readonly socket: Socket<ServerMessages<View>, Asking>;
  private readonly listener: LineListener;
  private readonly closing = new AbortController();
  private isRefused = false;

  constructor(handshake: Handshake, listener: LineListener) {
    this.socket = io({
      path: new URL('socket.io', document.baseURI).pathname,
      auth: { ...handshake, patches: true, patchAnswers: true },
      forceNew: true,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      timeout: 8000,
      reconnectionDelay: 300,
      reconnectionDelayMax: 2000,
    });
    this.listener = listener;
    this.listen();
  }

  sync(seq: number, patience: number): Promise<{ readonly now: number } | null> {
    return this.ask(() => this.socket.timeout(patience).emitWithAck('sync', seq));
  }

  command(command: unknown, onView: (view: View) => void): Promise<CommandAnswer<View> | null> {
    // A callback, since a patch to the answer's view may be next in the same batch of packets.
    const send = (): Promise<CommandAnswer<View> | null> =>
      new Promise((resolve, reject) => {
        this.socket.timeout(ANSWER_MS).emit('command', command, (error: Error | null, answer: Answer) => {
          if (error) return reject(error);
          if ('error' in answer) return resolve(answer);
          const view = 'view' in answer ? answer.view : this.listener.patched(answer.patch);
          if (view) onView(view);
          // A patch that does not fit counts as no answer. The command is sent again, and that brings a whole view.
          resolve(view && { view });
        });
      });
    return this.ask(send);
  }

  async predict(seat: SeatId | null): Promise<Partial<RefusalBody> | null> {
    if (!this.socket.connected) return null;
    return this.ask(() => this.socket.timeout(ANSWER_MS).emitWithAck('predict', seat));
  }

  sendTyping(text: string): void {
    if (this.socket.connected) this.socket.emit('typing', text);
  }

  react(reaction: Reaction): void {
    if (this.socket.connected) this.socket.emit('react', reaction, () => {});
  }

  close(): void {
    this.closing.abort();
    this.socket.disconnect();
  }

  private listen(): void {
    const { socket, listener } = this;
    const refuse = (problem: RefusalBody['error']): void => {
      this.isRefused = true;
      listener.refused(problem);
    };
    socket.on('connect', () => listener.check(ANSWER_MS));
    socket.on('view', listener.view);
    socket.on('patch', listener.patch);
    socket.on('audience', listener.audience);
    socket.on('typing', listener.typing);
    socket.on('reaction', listener.reaction);
    socket.on('predictions', listener.predictions);
    socket.on('refusal', ({ error }) => {
      if (error.code === 'bad-token') refuse(error);
    });
    socket.on('disconnect', (reason) => {
      listener.dropped();
      if (reason === 'io server disconnect') setTimeout(() => this.reconnect(), RETRY_MS);
    });
    socket.on('connect_error', (error: Error & { data?: RefusalBody }) => {
      // Socket.IO tries the next transport only after an error, and some proxies swallow an upgrade in silence.
      if (error.message === 'timeout') socket.io.opts.transports?.reverse();
      if (socket.active) return;
      const problem = error.data?.error;
      if (problem && !isRetryable(problem.code)) refuse(problem);
      else setTimeout(() => this.reconnect(), RETRY_MS);
    });

    const wake = (): void => {
      if (document.hidden) return;
      if (socket.connected) listener.check(WAKING_MS);
      else this.reconnect();
    };
    document.addEventListener('visibilitychange', wake);
    window.addEventListener('online', wake);
    let heartbeat = 0;
    let checkedAt = performance.now();
    const postpone = (): void => {
      clearTimeout(heartbeat);
      const wait = Math.min(HEARTBEAT_MS.quiet, checkedAt + HEARTBEAT_MS.busy - performance.now());
      heartbeat = window.setTimeout(() => {
        checkedAt = performance.now();
        postpone();
        if (socket.connected) listener.check(ANSWER_MS);
      }, wait);
    };
    postpone();
    socket.on('view', postpone).on('patch', postpone);
    // Chromium before 90 ignores a listener's `signal`.
    this.closing.signal.addEventListener('abort', () => {
      clearTimeout(heartbeat);
      document.removeEventListener('visibilitychange', wake);
      window.removeEventListener('online', wake);
    });
  }

  private reconnect(): void {
    if (this.closing.signal.aborted || this.isRefused) return;
    this.socket.disconnect().connect();
  }

  /** Gives null, and opens a new socket, if this one does not answer in time. */
  private async ask<T>(question: () => Promise<T>): Promise<T | null> {
    const { id } = this.socket;
    try {
      return await question();
    } catch {
      if (this.socket.connected && this.socket.id === id) this.reconnect();
      return null;
    }
  }
}
