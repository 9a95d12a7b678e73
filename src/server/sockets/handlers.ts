import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { hashToken } from '../../node/tokens.ts';
import { parse } from '../../protocol/parse.ts';
import { Refusal, unavailable } from '../../protocol/refusal.ts';
import { memberWith } from '../../rooms/model/access.ts';
import type { RoomState } from '../../rooms/model/state.ts';
import { roomView } from '../../rooms/model/view.ts';
import { openRoom, runCommand, type ServerContext } from '../context.ts';
import { tooLarge } from '../http/errors.ts';
import { Flooding } from '../limits/buckets.ts';
import type { ConnectionInfo, SocketGateway } from './gateway.ts';
import { Subscriber } from './subscriber.ts';
import type { RoomSocket } from './types.ts';

const LONGEST_TYPING = 20;
const FLOODER_WAITS_MS = 2000;

const handshake = z.object({
  code: z.string(),
  token: z.string().nullish(),
  tv: z.boolean().default(false),
  patches: z.boolean().default(false),
  patchAnswers: z.boolean().default(false),
});

export function serveSockets(context: ServerContext, gateway: SocketGateway): void {
  const { io } = gateway;
  io.use((socket, next) => {
    authenticateSocket(context, socket, gateway.infoOf(socket.conn)).then(
      () => next(),
      (error: unknown) => {
        const refusal = asRefusal(context, error);
        next(Object.assign(new Error(refusal.message), { data: refusal.toJSON() }));
      },
    );
  });
  io.on('connection', (socket) => {
    // Recheck the limits: concurrent handshakes can all pass the first check.
    if (context.channels.refusal(socket.data)) socket.disconnect();
    else serve(context, socket);
  });
}

async function authenticateSocket(
  context: ServerContext,
  socket: RoomSocket,
  connection: ConnectionInfo | null,
): Promise<void> {
  if (!connection) throw unavailable();
  const { address, queue } = connection;
  const { code, token, tv, patches, patchAnswers } = parse(handshake, socket.handshake.auth, 'bad-request');
  const tokenHash = typeof token === 'string' ? hashToken(token) : null;
  // Or a member who was cut off would come straight back with a new connection's allowance.
  if (tokenHash !== null && context.rateLimits.commands.hasFlooded(tokenHash)) await sleep(FLOODER_WAITS_MS);
  const room = await openRoom(context, address, code, tokenHash);
  socket.data = {
    room,
    tokenHash,
    address,
    queue,
    isTv: tv,
    takesPatches: patches,
    takesPatchAnswers: patchAnswers,
  };
  const refusal = context.channels.refusal(socket.data);
  if (refusal) throw refusal;
}

/** A client may send anything at all, so each argument is checked, the callbacks too. */
function serve(context: ServerContext, socket: RoomSocket): void {
  const { rooms, channels, rateLimits, limits } = context;
  const { room, tokenHash, address } = socket.data;
  const subscriber = new Subscriber(socket, rooms.runtime.report);
  const channel = channels.enter(room, subscriber);

  const run = async (command: unknown): Promise<RoomState | Refusal> => {
    try {
      if (tokenHash === null) throw new Refusal('bad-token', 'Connect with a token to send commands.');
      if (sizeOf(command) > limits.commandBytes) throw tooLarge('A command', limits.commandBytes);
      return await runCommand(context, room, tokenHash, command);
    } catch (error) {
      if (error instanceof Flooding) socket.conn.close(true);
      return asRefusal(context, error);
    }
  };

  socket.on('command', async (...args: unknown[]) => {
    const callback = args.at(-1);
    const outcome = await run(args[0]);
    if (outcome instanceof Refusal) {
      const refusal = outcome.toJSON();
      subscriber.send(() =>
        typeof callback === 'function' ? callback(refusal) : socket.emit('refusal', refusal),
      );
    } else if (typeof callback === 'function') {
      subscriber.send(() => {
        const view = roomView(outcome, memberWith(outcome, tokenHash), context.basePath);
        callback(subscriber.answerWith(view));
      });
      channel.flushViews();
    }
  });

  socket.on('sync', async (seq: unknown, callback: unknown) => {
    try {
      rateLimits.reads.take(tokenHash ?? address);
      await room.ensureFresh();
      if (typeof seq === 'number') subscriber.rewindTo(seq);
      channel.sendView(subscriber);
    } catch (error) {
      // The time is still worth having, and the view follows when the store is back.
      rooms.runtime.report(error);
    }
    if (typeof callback === 'function') subscriber.send(() => callback({ now: rooms.runtime.time.now() }));
  });

  for (const message of ['react', 'predict'] as const) {
    socket.on(message, (...args: unknown[]) => {
      const callback = args.at(-1);
      let answer = {};
      try {
        channel.reactions[message](subscriber, args[0], rateLimits);
      } catch (error) {
        answer = asRefusal(context, error).toJSON();
      }
      if (typeof callback === 'function') subscriber.send(() => callback(answer));
    });
  }

  socket.on('typing', (text: unknown) => {
    try {
      if (typeof text === 'string' && text.length <= LONGEST_TYPING) channel.relayTyping(subscriber, text);
    } catch (error) {
      // The filter may fail to load, and an error in a listener would end the process.
      rooms.runtime.report(error);
    }
  });
}

function asRefusal({ rooms }: ServerContext, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  rooms.runtime.report(error);
  return unavailable();
}

function sizeOf(command: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(command) ?? '');
  } catch {
    throw new Refusal('bad-command', 'The command is nested too deeply.');
  }
}
