import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server } from 'socket.io';
import type { Time } from '../../rooms/runtime/time.ts';
import type { ClusterTransport } from '../cluster/peers.ts';
import type { ServerContext } from '../context.ts';
import { Bucket, FLOOD } from '../limits/buckets.ts';
import { isOwnOrigin, senderAddress } from '../limits/sender.ts';
import { parser } from './encoder.ts';
import { type Connection, SendQueue } from './send-queue.ts';
import type { SocketServer } from './types.ts';

/** A client is cut off if it goes on sending while this many messages, and a burst's answers, wait for it. */
const MOST_UNREAD = 500;

type GatewayOptions = Pick<ServerContext, 'limits' | 'trust' | 'publicUrl' | 'basePath'> & {
  readonly pingSeconds: number;
};

export interface ConnectionInfo {
  readonly address: string;
  readonly queue: SendQueue;
}

/** The Socket.IO server, and the limits on its connections, which hold before any room is named. */
export class SocketGateway {
  readonly io: SocketServer;
  private readonly options: GatewayOptions;
  private readonly time: Time;
  private readonly addresses = new WeakMap<IncomingMessage, string>();
  private readonly infos = new Map<Connection, ConnectionInfo>();
  private readonly openFrom = new Map<string, number>();

  constructor(
    server: HttpServer,
    options: GatewayOptions,
    time: Time,
    transport: ClusterTransport | undefined,
  ) {
    const { limits, basePath } = options;
    this.options = options;
    this.time = time;
    this.io = new Server(server, {
      path: `${basePath}/socket.io`,
      serveClient: false,
      parser,
      adapter: transport?.adapter,
      // Above the limit for a command, so that one too large gets a refusal rather than a closed socket.
      maxHttpBufferSize: Math.max(limits.bodyBytes, 2 * limits.commandBytes),
      connectTimeout: 20_000,
      pingInterval: options.pingSeconds * 1000,
      pingTimeout: 10_000,
      allowRequest: (request, answer) => {
        const whyRefused = this.whyRefused(request);
        answer(whyRefused, whyRefused === null);
      },
    });
    this.io.engine.on('connection', (connection: Connection) => this.watch(connection));
  }

  get connections(): number {
    return this.io.engine.clientsCount;
  }

  /** Null once the connection has closed. */
  infoOf(connection: Connection): ConnectionInfo | null {
    return this.infos.get(connection) ?? null;
  }

  private whyRefused(request: IncomingMessage): string | null {
    const { limits, trust, publicUrl } = this.options;
    if (!isOwnOrigin(request, publicUrl))
      return "Pages of other sites may not connect. Check the server's public URL.";
    if (this.connections >= limits.sockets) return `This server takes at most ${limits.sockets} sockets.`;
    const address = senderAddress(request, trust);
    this.addresses.set(request, address);
    const isOver = (this.openFrom.get(address) ?? 0) >= limits.socketsPerAddress;
    return isOver ? `One address may have at most ${limits.socketsPerAddress} sockets.` : null;
  }

  private watch(connection: Connection): void {
    const { commandsPerSecond, commandBurst } = this.options.limits;
    const address = this.addresses.get(connection.request) ?? '';
    const queue = new SendQueue(connection);
    this.addresses.delete(connection.request);
    // Frees the first request, as https://socket.io/docs/v4/memory-usage/ advises.
    Object.assign(connection, { request: null });
    this.infos.set(connection, { address, queue });
    this.count(address, 1);
    connection.on('close', () => {
      this.infos.delete(connection);
      this.count(address, -1);
    });

    const rate = { perSecond: FLOOD * commandsPerSecond, burst: FLOOD * commandBurst };
    const messages = new Bucket(rate, this.time.now());
    connection.on('packet', () => {
      const isFlooding = messages.take(1, this.time.now()) > 0;
      if (isFlooding || queue.backlog > MOST_UNREAD + commandBurst) connection.close(true);
    });
  }

  private count(address: string, change: number): void {
    const open = (this.openFrom.get(address) ?? 0) + change;
    if (open > 0) this.openFrom.set(address, open);
    else this.openFrom.delete(address);
  }
}
