import type { Patch } from '../../protocol/patch.ts';
import type { Refusal } from '../../protocol/refusal.ts';
import type { CommandAnswer, PatchAnswer } from '../../protocol/socket.ts';
import type { RoomView } from '../../protocol/view.ts';
import { PatchWriter } from './patches.ts';
import type { SendQueue } from './send-queue.ts';
import type { RoomSocket } from './types.ts';

/** One socket in a room, and what it has been shown. */
export class Subscriber {
  readonly socket: RoomSocket;
  /** Null for the TV and for watchers. */
  readonly tokenHash: string | null;
  readonly isTv: boolean;
  readonly takesPatches: boolean;
  /** Of the newest view that it was sent. */
  seq = 0;
  private readonly queue: SendQueue;
  private readonly report: (error: unknown) => void;
  private patches: PatchWriter | null = null;

  constructor(socket: RoomSocket, report: (error: unknown) => void) {
    this.socket = socket;
    this.report = report;
    this.queue = socket.data.queue;
    this.tokenHash = socket.data.tokenHash;
    this.isTv = socket.data.isTv;
    this.takesPatches = socket.data.takesPatches;
  }

  /** As `SendQueue.send`. A connection can outlive its socket, whose waiting messages are then dropped. */
  send(write: () => void, topic?: string): void {
    const { socket } = this;
    const attempt = (): void => {
      try {
        if (socket.connected) write();
      } catch (error) {
        // This runs from timers and the engine's events, where one room's bad view would end the process.
        this.report(error);
      }
    };
    this.queue.send(attempt, topic && `${socket.id} ${topic}`);
  }

  /** To be called within `send`. */
  show(view: RoomView): void {
    const patch = this.advanceTo(view);
    if (patch) this.socket.emit('patch', patch);
    else this.socket.emit('view', view);
  }

  /** The answer to a command that was carried out. To be called within `send`. */
  answerWith(view: RoomView): CommandAnswer | PatchAnswer {
    const patch = view.seq > this.seq && this.advanceTo(view);
    return patch && this.socket.data.takesPatchAnswers ? { patch } : { view };
  }

  /** The client says which view it has. If it has missed one, the next is whole. */
  rewindTo(seq: number): void {
    if (seq >= this.seq) return;
    this.seq = seq;
    this.patches = null;
  }

  dismiss(refusal: Refusal): void {
    this.send(() => {
      this.socket.emit('refusal', refusal.toJSON());
      this.socket.disconnect();
    }, 'dismissal');
  }

  /** Notes that the socket is sent this view, and gives the patch that may stand for it. */
  private advanceTo(view: RoomView): Patch | null {
    this.seq = view.seq;
    if (!this.takesPatches) return null;
    this.patches ??= new PatchWriter();
    return this.patches.next(view);
  }
}
