import { randomBytes } from 'node:crypto';
import { connect, type Socket } from 'node:net';

/** Enough of a message to tell what it is. */
const HEAD_BYTES = 120;
const WHOLE_TEXT_FRAME = 0x81;
const MASKED = 0x80;
/** All sockets read into it, one at a time. */
const inbox = Buffer.alloc(256 * 1024);

/** Told of each message: how it starts, and its size. */
export type Hear = (head: string, bytes: number, socket: LeanSocket) => void;

/**
 * A WebSocket client (RFC 6455) that keeps nothing of what it reads. Ten thousand `ws` clients make so much
 * garbage that their own collections would be counted as the server's delay.
 */
export class LeanSocket {
  /** Resolves once the server has agreed to the upgrade. */
  readonly opened: Promise<void>;
  private readonly socket: Socket;
  private readonly hear: Hear;
  private onOpen: (() => void) | null = null;
  /** The start of a frame whose rest has not yet come. */
  private unread: Buffer | null = null;

  constructor(port: number, path: string, hear: Hear) {
    const onread = { buffer: inbox, callback: (size: number) => this.read(size) };
    this.hear = hear;
    this.socket = connect({ host: '127.0.0.1', port, noDelay: true, onread });
    this.opened = new Promise((resolve, reject) => {
      this.onOpen = resolve;
      this.socket.on('error', reject);
    });
    const headers = [
      `GET ${path} HTTP/1.1`,
      `Host: 127.0.0.1:${port}`,
      'Connection: Upgrade',
      'Upgrade: websocket',
      'Sec-WebSocket-Version: 13',
      `Sec-WebSocket-Key: ${randomBytes(16).toString('base64')}`,
    ];
    this.socket.write(`${headers.join('\r\n')}\r\n\r\n`);
  }

  /** ASCII, under 64 KB. It has a mask, as a browser's has, so that the server has it to take off. */
  send(text: string): void {
    const maskAt = text.length < 126 ? 2 : 4;
    const frame = Buffer.allocUnsafe(maskAt + 4 + text.length);
    const mask = 1 + Math.floor(Math.random() * 255);
    frame[0] = WHOLE_TEXT_FRAME;
    frame[1] = MASKED | Math.min(text.length, 126);
    if (maskAt === 4) frame.writeUInt16BE(text.length, 2);
    frame.fill(mask, maskAt, maskAt + 4);
    for (let at = 0; at < text.length; at++) frame[maskAt + 4 + at] = text.charCodeAt(at) ^ mask;
    this.socket.write(frame);
  }

  close(): void {
    this.socket.destroy();
  }

  private read(size: number): boolean {
    const data = this.unread
      ? Buffer.concat([this.unread, inbox.subarray(0, size)])
      : inbox.subarray(0, size);
    let at = this.onOpen ? this.readUpgrade(data) : 0;
    while (!this.onOpen && at + 2 <= data.length) {
      const short = data.readUInt8(at + 1);
      const start = at + (short < 126 ? 2 : short === 126 ? 4 : 10);
      if (start > data.length) break;
      const bytes =
        short < 126 ? short : short === 126 ? data.readUInt16BE(at + 2) : data.readUInt32BE(at + 6);
      if (start + bytes > data.length) break;
      if (data[at] === WHOLE_TEXT_FRAME) {
        this.hear(data.toString('latin1', start, start + Math.min(bytes, HEAD_BYTES)), bytes, this);
      }
      at = start + bytes;
    }
    this.unread = at < data.length ? Buffer.from(data.subarray(at)) : null;
    return true;
  }

  /** Gives how much it has read. */
  private readUpgrade(data: Buffer): number {
    const end = data.indexOf('\r\n\r\n');
    if (end < 0) return 0;
    const answer = data.toString('latin1', 0, end);
    if (!answer.startsWith('HTTP/1.1 101')) throw new Error(`No WebSocket: ${answer}`);
    this.onOpen?.();
    this.onOpen = null;
    return end + 4;
  }
}
