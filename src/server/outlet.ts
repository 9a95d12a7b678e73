import type { Socket as Stream } from 'node:net';
import type { Socket } from 'socket.io';
import type { Written } from './views/json.ts';
import { addFrame, eventFrame, type Outgoing } from './views/wire.ts';

export type Connection = Socket['conn'];

/** The way out of one Engine.IO connection. */
export class Outlet {
  /** Messages that the engine is holding until the client has taken the earlier ones. */
  unread = 0;
  /** Null for a connection that began with polling, or has closed. */
  private stream: Stream | null;

  constructor(connection: Connection) {
    this.stream = connection.transport.name === 'websocket' ? connection.request.socket : null;
    connection.on('packetCreate', (packet: Outgoing) => {
      this.unread++;
      if (connection.transport.name === 'websocket') addFrame(packet);
    });
    let flushed: unknown[] = [];
    connection.on('flush', (packets: unknown[]) => {
      this.unread = 0;
      flushed = packets;
    });
    // The engine drops this array once it is sent. By then it is in V8's old generation, from where it would
    // keep its views alive until the next full collection.
    connection.on('drain', () => flushed.splice(0));
    connection.on('close', () => {
      this.stream = null;
    });
  }

  /**
   * Writes an event straight to an idle WebSocket, which spares four layers. Gives false if it must go through
   * Socket.IO instead: behind whatever is waiting, and counted against a client that does not read.
   */
  sendAtOnce(event: 'view' | 'patch', { json }: Written): boolean {
    const { stream } = this;
    if (!stream?.writable || this.unread > 0 || stream.writableLength > 0) return false;
    stream.write(eventFrame(event, json));
    return true;
  }
}
