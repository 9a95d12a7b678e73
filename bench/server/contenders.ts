import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { Api, type Client } from '../../src/server/testing/api.ts';
import { ServerProcess } from '../../src/server/testing/process.ts';
import { Daemon, freePort } from '../../src/store/testing/daemon.ts';
import { LeanSocket } from './lean-socket.ts';
import { gameScript, SETTINGS } from './script.ts';

/** One player's socket. It speaks the wire format itself and parses no view, to leave the CPU to the server. */
export interface Seat {
  /** `number` counts the room's moves from 0. */
  send(command: object, number: number): void;
  /** The app's heartbeat. */
  sync?(): void;
  close(): void;
}

/** Told how many of the room's moves a seat has now been shown, and the size of the message that did so. */
export type Shown = (seat: number, moves: number, bytes: number) => void;

export interface Contender {
  readonly process: Daemon;
  openRoom(players: number, shown: Shown): Promise<Seat[]>;
  stop(): Promise<unknown>;
}

const beside = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
/** As the manual advises for a busy node. */
const BUSY_NODE = [
  '--v8-pool-size=0',
  '--max-semi-space-size=32',
  '--heap-growing-percent=60',
  '--no-allocation-site-pretenuring',
  '--no-incremental-marking-task',
];
const NODE_ARGS = [...BUSY_NODE, '--import', new URL('probe.js', import.meta.url).href];
/** In a view, or in a patch. */
const NEW_SEQ = /(?:"seq"|"replace","path":"\/seq","value"):(\d+)/;

async function inOrder(players: number, open: (seat: number) => Promise<Seat>): Promise<Seat[]> {
  const seats: Seat[] = [];
  for (let seat = 0; seat < players; seat++) seats.push(await open(seat));
  return seats;
}

/** Opens a Socket.IO connection, and resolves when `hear`, given the start of a packet, gives true. */
function socketIo(
  port: number,
  hello: string,
  hear: (head: string, bytes: number, socket: LeanSocket) => boolean,
): Promise<LeanSocket> {
  let isReady = false;
  return new Promise((resolve, reject) => {
    new LeanSocket(port, '/socket.io/?EIO=4&transport=websocket', (head, bytes, socket) => {
      if (head === '2') socket.send('3');
      else if (head.startsWith('0')) socket.send(hello);
      else if (hear(head, bytes, socket) && !isReady) {
        isReady = true;
        resolve(socket);
      }
    }).opened.catch(reject);
  });
}

function makeRoom(api: Api, players: number): Promise<[Client, ...Client[]]> {
  const names = Array.from({ length: players }, (_, seat) => `Player ${seat + 1}`);
  return api.room('wordle-party', names, SETTINGS);
}

/** Playing flat out is beyond what a member may. */
export const UNLIMITED = ['--max-commands-per-second', '100000'];

/** With `patches` its players connect as the app does. Without, each is sent a whole view after every move. */
export async function wordnight({
  patches = false,
  flags = UNLIMITED,
} = {}): Promise<Contender & { readonly api: Api }> {
  const args = ['--max-joins-per-minute', '100000', '--ping-seconds', '30', ...flags];
  const server = await ServerProcess.start({ args, nodeArgs: NODE_ARGS });
  const api = new Api(server.url);
  return {
    api,
    process: server,
    stop: () => server.kill('SIGTERM').then(() => server.remove()),
    async openRoom(players, shown) {
      const clients = await makeRoom(api, players);
      return inOrder(players, async (seat) => {
        const { code, token } = clients[seat] ?? clients[0];
        let newest = 0;
        const socket = await socketIo(
          server.port,
          `40${JSON.stringify({ code, token, patches, patchAnswers: patches })}`,
          (head, bytes) => {
            if (head.includes('"error"')) throw new Error(`Refused: ${head}`);
            const seq = NEW_SEQ.exec(head)?.[1];
            if (seq === undefined) return false;
            newest = Number(seq);
            // The log begins with an entry for each player.
            shown(seat, newest - players, bytes);
            return true;
          },
        );
        return {
          send: (command, number) =>
            socket.send(`42${number}${JSON.stringify(['command', { id: randomUUID(), ...command }])}`),
          sync: () => socket.send(`420["sync",${newest}]`),
          close: () => socket.close(),
        };
      });
    },
  };
}

/** Each player's view after each move of a game, as Wordnight gives it. */
export async function recordViews(players: number): Promise<object[][]> {
  const server = await ServerProcess.start();
  try {
    const clients = await makeRoom(new Api(server.url), players);
    const views: object[][] = [];
    // The second game, whose views have the evening's standings in them, as all later ones do.
    for (const { seat, command } of [...gameScript(players), ...gameScript(players)]) {
      await clients[seat]?.move(command);
      views.push(await Promise.all(clients.map((client) => client.view())));
    }
    return views.slice(views.length / 2);
  } finally {
    await server.remove();
  }
}

async function baseline(file: string, viewsFile: string): Promise<{ process: Daemon; port: number }> {
  const port = await freePort();
  const command = [process.execPath, ...NODE_ARGS, beside(file), String(port), viewsFile];
  const daemon = new Daemon(command, 'ready', { env: { NODE_ENV: 'production' } });
  await daemon.restart();
  return { process: daemon, port };
}

export async function relay(viewsFile: string): Promise<Contender> {
  const { process, port } = await baseline('relay.js', viewsFile);
  return {
    process,
    stop: () => process.kill(),
    openRoom(players, shown) {
      const path = `/${randomUUID()}`;
      return inOrder(players, async (seat) => {
        let moves = 0;
        const socket = new LeanSocket(port, path, (_, bytes) => shown(seat, ++moves, bytes));
        await socket.opened;
        return {
          send: (command) => socket.send(JSON.stringify({ id: randomUUID(), ...command })),
          close: () => socket.close(),
        };
      });
    },
  };
}

export async function boardgame(viewsFile: string): Promise<Contender> {
  const { process, port } = await baseline('boardgame.js', viewsFile);
  return {
    process,
    stop: () => process.kill(),
    openRoom(players, shown) {
      const match = randomUUID();
      return inOrder(players, async (seat) => {
        const playerID = String(seat);
        const packet = (...parts: unknown[]): string => `42/bench,${JSON.stringify(parts)}`;
        let moves = 0;
        const socket = await socketIo(port, '40/bench,', (head, bytes, own) => {
          if (head.startsWith('40/bench')) own.send(packet('sync', match, playerID, null, players));
          if (head.includes('["update"')) shown(seat, ++moves, bytes);
          return head.includes('["sync"');
        });
        return {
          send(command, number) {
            const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: [command], playerID } };
            socket.send(packet('update', action, number, match, playerID));
          },
          close: () => socket.close(),
        };
      });
    },
  };
}
