import type { Socket } from 'socket.io';

export type Connection = Socket['conn'];

/** When a client catches up, waiting messages are written until they come to this length. */
const BATCH_LENGTH = 64 * 1024;

/**
 * Backpressure for one Engine.IO connection. While the engine holds anything that the client has yet to take,
 * further messages wait here unwritten, so a client that does not read costs one batch and little more.
 */
export class SendQueue {
  /** Packets in the engine's write buffer, and the length of their text. */
  private buffered = 0;
  private bufferedLength = 0;
  private readonly waiting = new Map<unknown, () => void>();

  constructor(connection: Connection) {
    connection.on('packetCreate', ({ data }: { data?: string }) => {
      this.buffered++;
      this.bufferedLength += data?.length ?? 0;
    });
    let flushed: unknown[] = [];
    connection.on('flush', (packets: unknown[]) => {
      flushed = packets;
    });
    connection.on('drain', () => {
      // The sent buffer is old by now, so it would keep its messages in memory until the next full collection.
      flushed.length = 0;
      this.release();
    });
    connection.on('close', () => this.waiting.clear());
  }

  /** How many messages have yet to go. */
  get backlog(): number {
    return this.buffered + this.waiting.size;
  }

  /**
   * Calls `write`, which emits a message, as soon as the client has room for it. Messages keep their order, but
   * one with the `topic` of another that is still waiting takes its place.
   */
  send(write: () => void, topic?: string): void {
    if (this.backlog === 0) write();
    else this.waiting.set(topic ?? write, write);
  }

  private release(): void {
    this.buffered = 0;
    this.bufferedLength = 0;
    for (const [topic, write] of this.waiting) {
      if (this.bufferedLength >= BATCH_LENGTH) return;
      this.waiting.delete(topic);
      write();
    }
  }
}
