import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES } from '../games/registry.ts';
import { pick, seeded } from '../games/shared/chance.ts';
import { cases } from '../node/testing/thorough.ts';
import { clubCommand } from '../protocol/clubs.ts';
import { roomCommand } from '../protocol/requests.ts';
import { KEY_WORDS, nextMove } from './testing/autoplay.ts';
import { makeClub, makeLink } from './testing/clubs.ts';
import { testServer } from './testing/in-process.ts';
import { failureLog } from './testing/log.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS = Number(process.env.FUZZ_RUNS ?? cases(400));

const SCHEMAS = [roomCommand, ...[...GAMES.values()].map(({ command }) => command)].flatMap(
  ({ options }) => options,
);
const SETTINGS = ['words', ...[...GAMES.values()].flatMap(({ settings }) => Object.keys(settings.shape))];
const TEXTS = [
  'crane',
  'thing',
  'a',
  '',
  ' ',
  '\0',
  '\ud800',
  'ß',
  '__proto__',
  'constructor',
  'GY--G',
  'easy',
  'worsch',
];

function junk(ids: string[] = []) {
  const values = [
    fc.constantFrom(...TEXTS, ...ids, ...ids),
    fc.constantFrom(-1, 0, 1, 2, 5, 0.5, 1e308, true, false, null),
    fc.string({ unit: 'binary' }),
  ];
  const key = fc.constantFrom(...SETTINGS, 'word', 'locked', 'toString');
  return fc.oneof(
    { weight: 4, arbitrary: fc.oneof(...values) },
    fc.anything({ key, values, maxDepth: 2, maxKeys: 3 }),
  );
}

/** Every command that there is, with its own field names and any values. */
function commands(ids: string[]) {
  const shaped = SCHEMAS.filter(({ shape }) => !['leave', 'remove'].includes(shape.type.value)).map(
    ({ shape }) => {
      const fields = Object.fromEntries(Object.keys(shape).map((name) => [name, junk(ids)]));
      return fc.record({ ...fields, type: fc.constant(shape.type.value) }, { requiredKeys: ['type'] });
    },
  );
  return fc.oneof(...shaped);
}

async function quietServer() {
  const { lines: failures, log } = failureLog();
  const limits = { commandBurst: 1e9, wrongCodesPerMinute: 1e9, roomsPerHour: 1e9, joinsPerMinute: 1e9 };
  return { ...(await testServer({ log, limits })), failures };
}

test.each([
  ['wordle-party', {}],
  ['worsch', { words: KEY_WORDS }],
])(
  'odd commands amid a game of %s cause no failure, and a refusal changes nothing',
  async (game, settings) => {
    const { api, restart, failures } = await quietServer();
    const players = await api.room(game, ['Ann', 'Bo', 'Cy'], settings);
    const lines = await Promise.all(players.map((player) => player.connect()));
    const random = seeded(SEED);
    const outcomes = new Set();

    for (const odd of fc.sample(commands(players.map(({ memberId }) => memberId)), {
      seed: SEED,
      numRuns: RUNS,
    })) {
      const index = pick([0, 1, 2], random);
      const line = lines[index];
      await line.sync();
      const before = line.view;
      const command = (random() < 0.3 && nextMove(before, random)) || odd;
      const answer = random() < 0.5 ? (await players[index].send(command)).body : await line.send(command);
      outcomes.add(answer.error?.code ?? 'accepted');
      await line.socket.emitWithAck('sync', 0);
      if (answer.error) expect(line.view, JSON.stringify(command)).toEqual(before);
      else expect(line.view.seq).toBe(before.seq + 1);
    }

    expect(failures).toEqual([]);
    expect([...outcomes]).toEqual(
      expect.arrayContaining(['accepted', 'bad-command', 'not-owner', 'wrong-phase']),
    );
    expect(outcomes).not.toContain('unavailable');
    const live = await Promise.all(players.map((player) => player.view()));
    await restart();
    expect(await Promise.all(players.map((player) => player.view()))).toEqual(live);
  },
);

test('odd requests to every route are answered without a failure', async () => {
  const { api, failures } = await quietServer();
  const [ann] = await api.room('worsch', ['Ann']);
  const room = `/api/rooms/${ann.code}`;
  const text = fc.string({ unit: 'grapheme' }).map(encodeURIComponent);
  const route = fc.oneof(
    fc.constantFrom('POST /api/rooms', `POST ${room}/members`, `POST ${room}/commands`, `POST ${room}/media`),
    text.map((name) => `PUT ${room}/words?name=${name}&name=x.csv`),
    fc
      .tuple(
        fc.constantFrom('/', '/api/rooms/', '/assets/', '/assets/..%2F', `${room}/games/`, `${room}/media/`),
        text,
      )
      .map(([start, rest]) => `GET ${start}${rest}`),
  );
  const body = fc.oneof(
    fc.record(
      { game: fc.constantFrom(...GAMES.keys()), name: junk(), settings: junk() },
      { requiredKeys: ['game'] },
    ),
    junk(),
    fc.uint8Array(),
    fc.constant(
      Buffer.from(
        `{"game":"worsch","id":"1","type":"configure","settings":{"themes":${'['.repeat(5000)}${']'.repeat(5000)}}}`,
      ),
    ),
  );
  const type = fc.constantFrom('application/json', 'application/json', 'text/plain', 'a/b; charset=', '');

  for (const [line, sent, contentType] of fc.sample(fc.tuple(route, body, type), {
    seed: SEED,
    numRuns: RUNS,
  })) {
    const [method, path] = line.split(' ');
    const call = method === 'GET' ? {} : { body: sent, headers: { 'content-type': contentType } };
    const { seq } = await ann.view();
    const answer = await api.call(method, path, { token: ann.token, ...call });
    expect(answer.status, line).toBeLessThan(500);
    // Outside the API, a wrong address gets the app.
    const isPage = !path.startsWith('/api/') && answer.headers['content-type']?.startsWith('text/html');
    if (answer.status < 400 || isPage) continue;
    expect(answer.body.error, line).toMatchObject({ code: expect.any(String), message: expect.any(String) });
    expect((await ann.view()).seq).toBe(seq);
  }
  expect(failures).toEqual([]);
});

test('odd values in the requests of puzzles and clubs cause no failure', async () => {
  const { api, failures } = await quietServer();
  const [ann] = await makeClub(api, ['Ann', 'Bo']);
  const [club, link, words] = [`clubs/${ann.code}`, await makeLink(api, ['crane']), ['crane']];
  const puzzle = { words, title: 'Birds', settings: {} };
  const requests = [
    ['POST puzzles', { ...puzzle, setter: 'Ann', replyTo: undefined, checkWords: false }],
    ['POST clubs', { name: 'Otters', owner: 'Ann', timeZone: 'UTC', settings: {}, options: {} }],
    [`POST puzzles/${link.id}/attempts`, { name: 'Cy', key: undefined, face: undefined }],
    [`POST ${club}/members`, { name: 'Cy' }],
    [`POST ${club}/puzzles`, { ...puzzle, list: undefined, closesAt: null }],
    [`POST ${club}/lists`, { name: 'Birds', words }],
    [`POST ${club}/live`, { game: 'worsch', settings: {} }],
    [`POST ${club}/devices`, { key: 'BCDF' }],
    [`GET ${club}/table`, { period: 'month', day: '9999-12-31' }],
    [`GET ${club}/puzzles`, { kind: 'daily', before: '2030' }],
    ['GET daily', { timeZone: 'UTC', language: 'en', wordLength: 5 }],
    ...clubCommand.options.map(({ shape }) => [
      `POST ${club}/commands`,
      { ...Object.fromEntries(Object.keys(shape).map((name) => [name, undefined])), type: shape.type.value },
    ]),
  ];
  const odd = fc.oneof(junk([ann.memberId, link.id]), fc.array(fc.record({ word: junk(), clue: junk() })));
  const statuses = new Set();
  for (const [[route, usual], place, value] of fc.sample(
    fc.tuple(fc.constantFrom(...requests), fc.nat(), odd),
    {
      seed: SEED,
      numRuns: RUNS,
    },
  )) {
    const [method, path] = route.split(' ');
    const names = Object.keys(usual);
    const sent = { ...usual, [names[place % names.length]]: value };
    const query = new URLSearchParams(
      names.map((name) => [name, typeof sent[name] === 'string' ? sent[name] : JSON.stringify(sent[name])]),
    );
    const token = path.startsWith(club) ? ann.token : undefined;
    const { status } = await (method === 'GET'
      ? api.call(method, `/api/${path}?${query}`, { token })
      : api.call(method, `/api/${path}`, { token, body: sent }));
    expect(status, route + JSON.stringify(sent)).toBeLessThan(500);
    statuses.add(status);
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400]));
  expect((await ann.call('GET', '/export')).status).toBe(200);
  expect(failures).toEqual([]);
});
