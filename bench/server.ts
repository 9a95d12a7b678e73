// What a move costs the server, through real sockets on loopback. Run: npm run bench -- server
// BENCH_PARTS=compare,crowd runs only those parts, and BENCH_MINUTES shortens the crowd's half hour.
// BENCH_UNPINNED=1 lets the crowd's load generator run on any core.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Daemon, tempFolder } from '../src/store/testing/daemon.ts';
import { Postgres } from '../src/store/testing/services.ts';
import { boardgame, type Contender, recordViews, relay, UNLIMITED, wordnight } from './server/contenders.ts';
import { Load, type Measured, pooled, until } from './server/load.ts';
import { gameScript } from './server/script.ts';

const PLAYERS = 4;
const RATE = 1000;
const GAME = gameScript(PLAYERS).length;
const BASELINES = fileURLToPath(new URL('server', import.meta.url));

const open: Load[] = [];

async function load(
  starting: Promise<Contender>,
  rooms: number,
  { players = PLAYERS, warmUpGames = 0 } = {},
): Promise<Load> {
  const opened = new Load(await starting);
  open.push(opened);
  if (warmUpGames > 0) await opened.warmUp(100, PLAYERS, (warmUpGames / 100) * GAME);
  await opened.open(rooms, players);
  return opened;
}

/** A shared machine's speed drifts, so what is to be compared takes turns. */
async function inTurns<Name extends string>(
  trials: Record<Name, Load>,
  turns: number,
  play: (load: Load, name: Name) => Promise<Measured>,
): Promise<Record<Name, Measured>> {
  const all = (Object.keys(trials) as Name[]).map((name) => ({ name, results: [] as Measured[] }));
  for (let turn = 0; turn < turns; turn++) {
    for (const { name, results } of all) results.push(await play(trials[name], name));
  }
  return Object.fromEntries(all.map(({ name, results }) => [name, pooled(results)])) as Record<
    Name,
    Measured
  >;
}

const cost = ({ microseconds }: Measured): string => `${microseconds.toFixed(0)} µs`;
const ratio = (a: Measured, b: Measured): string => `${(a.microseconds / b.microseconds).toFixed(2)}×`;
function delay({ delays }: Measured): string {
  const sorted = delays.toSorted((a, b) => a - b);
  const percentile = (share: number): string | undefined =>
    sorted[Math.floor(share * sorted.length)]?.toFixed(0);
  return `p50 ${percentile(0.5)} ms, p99 ${percentile(0.99)} ms, p99.9 ${percentile(0.999)} ms`;
}

async function compare(): Promise<void> {
  if (!existsSync(join(BASELINES, 'node_modules'))) {
    execSync('npm ci --no-audit --no-fund', { cwd: BASELINES, stdio: ['ignore', 2, 2] });
  }
  const views = await recordViews(PLAYERS);
  const folder = tempFolder();
  const file = join(folder, 'views.json');
  writeFileSync(file, JSON.stringify(views));
  const servers = {
    bare: await load(relay(file), 500),
    theirs: await load(boardgame(file), 500),
    ours: await load(wordnight(), 500),
  };
  rmSync(folder, { recursive: true });

  const bytes = Math.round(JSON.stringify(views).length / views.length / PLAYERS);
  console.log(
    `Server CPU for a move: 500 rooms of ${PLAYERS}, with a whole view of ${bytes} bytes to each player`,
  );
  for (const [title, play] of [
    ['Flat out', (each: Load) => each.flatOut(GAME / 7)],
    [`${RATE} moves a second`, (each: Load) => each.paced(RATE, 2)],
  ] as const) {
    // Untimed, so that none pays for compiling its code.
    await inTurns(servers, 4, play);
    const { bare, theirs, ours } = await inTurns(servers, 14, play);
    console.log(
      `  ${title}: ws relay ${cost(bare)}, boardgame.io ${cost(theirs)}, Wordnight ${cost(ours)}:`,
      `${ratio(ours, bare)} the relay, ${ratio(ours, theirs)} boardgame.io`,
    );
  }
}

/**
 * Keeps this process, the load generator, to one core until the function that it gives is called. Linux otherwise moves
 * it onto the core of the server's main thread whenever the server's garbage collector is busy on the other.
 */
function keepToOneCore(): () => void {
  const pid = String(process.pid);
  const cores =
    /list: (.+)/.exec(
      execFileSync('taskset', ['-pc', pid], { encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } }),
    )?.[1] ?? '0';
  execFileSync('taskset', ['-apc', String(Number.parseInt(cores, 10)), pid]);
  return () => void execFileSync('taskset', ['-apc', cores, pid]);
}

async function crowd(): Promise<void> {
  const minutes = Number(process.env.BENCH_MINUTES ?? 30);
  const many = await load(wordnight({ patches: true }), 2500);
  const unpin = process.platform === 'linux' && !process.env.BENCH_UNPINNED ? keepToOneCore() : null;
  await many.paced(RATE, 10, { heartbeats: true });
  const stretches: Measured[] = [];
  const memory: number[] = [];
  for (let minute = 1; minute <= minutes; minute++) {
    // Memory rises and falls between collections, so each minute gives its highest reading.
    const readings: Promise<number>[] = [];
    const timer = setInterval(() => readings.push(many.megabytes()), 2000);
    const played = await many.paced(RATE, 60, { heartbeats: true }).finally(() => clearInterval(timer));
    stretches.push(played);
    memory.push(Math.max(...(await Promise.all(readings))));
    console.error(`  Minute ${minute}: ${memory.at(-1)?.toFixed(0)} MB, ${delay(played)}, ${cost(played)}`);
  }
  unpin?.();
  const played = pooled(stretches);
  const lastThird = Math.floor((2 * minutes) / 3);
  const growth = Math.max(...memory.slice(lastThird)) / Math.max(...memory.slice(0, lastThird)) - 1;
  console.log(
    `10,000 players, ${played.perSecond.toFixed(0)} moves a second for ${minutes} minutes: ${delay(played)},`,
    `peak memory ${played.peakMegabytes.toFixed(0)} MB, ${cost(played)} a move.`,
    `The last ${minutes - lastThird} minutes raise the peak by ${(100 * growth).toFixed(1)}%`,
  );
}

async function manyRooms(): Promise<void> {
  const many = await load(wordnight({ patches: true }), 2500);
  const few = await load(wordnight({ patches: true }), 250, { warmUpGames: 3000 });
  await few.paced(RATE, 20);
  const rooms = await inTurns({ few, many }, 40, (each) => each.paced(RATE, 2));
  console.log(
    `Ten times the rooms: 250 ${cost(rooms.few)}, 2,500 ${cost(rooms.many)}: ${ratio(rooms.many, rooms.few)}`,
  );
  // A whole round of pings, which an open socket costs whether or not it moves.
  const [fewIdle, manyIdle] = await Promise.all([few.idle(30), many.idle(30)]);
  const less = (all: Measured, idle: number): Measured => ({
    ...all,
    microseconds: all.microseconds - idle / RATE,
  });
  const net = { few: less(rooms.few, fewIdle), many: less(rooms.many, manyIdle) };
  console.log(
    `  Less what they use with no moves: ${cost(net.few)}, ${cost(net.many)}: ${ratio(net.many, net.few)}`,
  );
}

async function history(): Promise<void> {
  const rooms = {
    young: await load(wordnight(), 200, { warmUpGames: 3000 }),
    old: await load(wordnight(), 200),
  };
  await rooms.young.flatOut(GAME);
  await rooms.old.flatOut(12 * GAME);
  const before = await rooms.old.heap();
  await rooms.old.flatOut(25 * GAME);
  const kept = ((await rooms.old.heap()) - before) / (200 * 25 * GAME);
  console.log(`A room in memory grows by ${kept.toFixed(0)} bytes a move`);
  const { young, old } = await inTurns(rooms, 15, (each) => each.flatOut(GAME / 5));
  console.log(`Ten times the history: 4 games ${cost(young)}, 40 games ${cost(old)}: ${ratio(old, young)}`);
}

async function bigRoom(): Promise<void> {
  for (const patches of [true, false]) {
    const big = await (await load(wordnight({ patches }), 1, { players: 64 })).paced(30, 20);
    console.log(
      `A room of 64 with ${patches ? 'patches' : 'whole views'}, 30 moves a second: all have a move in ${delay(big)};`,
      `${cost(big)} a move, ${((big.bytesEach * 30) / 64 / 1024).toFixed(0)} KB a second to each`,
    );
  }
}

async function noise(): Promise<void> {
  const seconds = 6;
  const starting = wordnight({ flags: [] });
  const rooms = await load(starting, 250);
  const script = fileURLToPath(new URL('server/noisy-client.ts', import.meta.url));
  const command = [process.execPath, ...process.execArgv, script, (await starting).api.url, `${seconds}`];
  const client = new Daemon(command, 'ready');
  const { quiet, noisy } = await inTurns({ quiet: rooms, noisy: rooms }, 5, async (_, name) => {
    if (name === 'noisy') await client.restart();
    const measured = await rooms.paced(RATE / 2, seconds);
    await until(() => !client.isRunning);
    return measured;
  });
  const sent = [...client.output.matchAll(/sent (\d+)/g)].map(([, count]) => Number(count));
  const perSecond = sent.reduce((sum, count) => sum + count, 0) / sent.length / seconds;
  console.log(
    `Other rooms while one member floods, getting ${perSecond.toFixed(0)} commands a second out: ${delay(noisy)}, ${cost(noisy)};`,
    `without: ${delay(quiet)}, ${cost(quiet)}`,
  );
}

async function postgres(): Promise<void> {
  const database = await Postgres.start().catch((error: Error) =>
    console.log(`No PostgreSQL: ${error.message}`),
  );
  if (!database) return;
  try {
    const flags = [...UNLIMITED, '--database-url', await database.createDatabase()];
    const stores = {
      sqlite: await load(wordnight({ patches: true }), 500),
      shared: await load(wordnight({ patches: true, flags }), 500),
    };
    const play = (each: Load): Promise<Measured> => each.paced(RATE, 2);
    await inTurns(stores, 4, play);
    const { sqlite, shared } = await inTurns(stores, 10, play);
    console.log(
      `500 rooms on PostgreSQL, not counting its own CPU: ${cost(shared)}, ${delay(shared)};`,
      `on SQLite ${cost(sqlite)}, ${delay(sqlite)}: ${ratio(shared, sqlite)}`,
    );
  } finally {
    await closeAll();
    await database.remove();
  }
}

async function closeAll(): Promise<void> {
  for (const each of open.splice(0)) await each.close();
}

// So that the servers are ended too.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

const wanted = process.env.BENCH_PARTS?.split(',');
for (const [name, part] of Object.entries({ compare, crowd, manyRooms, history, bigRoom, noise, postgres })) {
  if (wanted && !wanted.includes(name)) continue;
  try {
    await part();
  } finally {
    await closeAll();
  }
}
