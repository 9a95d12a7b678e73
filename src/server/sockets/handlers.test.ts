import { describe, expect, test } from 'vitest';
import { patched } from '../../protocol/patch.ts';
import { readTrust } from '../limits/sender.ts';
import { testServer } from '../testing/in-process.ts';
import { guessing } from '../testing/rooms.ts';

describe.each(['websocket', 'polling'])('over %s', (transport) => {
  test('a command is answered with the view that HTTP gives, and everyone is told', async () => {
    const { api, time } = await testServer();
    const { ann, bo, code } = await guessing(api);
    const options = { transports: [transport] };
    const [host, guesser] = [await ann.connect(options), await bo.connect(options)];
    const tv = await api.connect({ code }, options);

    const { view } = await guesser.send({ id: 'one', type: 'guess', word: 'slate' });
    expect(view).toEqual(await bo.view());
    await expect.poll(() => host.view).toEqual(await ann.view());
    await expect.poll(() => tv.view).toEqual(await api.view(code));
    expect(await bo.move({ id: 'one', type: 'guess', word: 'slate' })).toEqual(view);
    expect(await tv.sync()).toEqual({ now: time.now() });
  });
});

describe.each(['websocket', 'polling'])('a socket that asks for patches, over %s', (transport) => {
  const options = { transports: [transport], patches: true };

  test('is sent what changed, which brings it to the view that HTTP gives', async () => {
    const { api } = await testServer();
    const { ann, bo, cy } = await guessing(api);
    const [line, plain] = [await bo.connect(options), await ann.connect()];
    await line.send({ type: 'guess', word: 'moist' });
    const { seq } = await cy.move({ type: 'guess', word: 'pluck' });
    await expect.poll(() => line.view).toEqual(await bo.view());
    await expect.poll(() => plain.view).toEqual(await ann.view());
    expect(line.bodies('view')).toHaveLength(1);
    expect(line.bodies('patch')).toEqual([
      [
        { op: 'test', path: '/seq', value: seq - 1 },
        { op: 'replace', path: '/seq', value: seq },
        { op: 'replace', path: '/game/boards/1/rows', value: line.view.game.boards[1].rows },
      ],
    ]);
    expect(JSON.stringify(line.heard)).not.toMatch(/pluck|crane/);
    expect(plain.bodies('patch')).toEqual([]);
  });

  test('is answered with a patch only if it asks for that too, and never for a command sent again', async () => {
    const { api } = await testServer();
    const { bo, cy, code } = await guessing(api);
    const auth = { code, token: bo.token, patches: true, patchAnswers: true };
    const [line, other] = [await api.connect(auth, { transports: [transport] }), await cy.connect(options)];
    const command = { id: 'one', type: 'guess', word: 'moist' };
    const before = line.view;
    const answer = await line.socket.emitWithAck('command', command);
    expect(Object.keys(answer)).toEqual(['patch']);
    line.view = patched(before, answer.patch);
    expect(line.view).toEqual(await bo.view());
    expect(await line.socket.emitWithAck('command', command)).toEqual({ view: line.view });

    expect(await other.send({ type: 'guess', word: 'pluck' })).toEqual({ view: await cy.view() });
    await expect.poll(() => line.view).toEqual(await bo.view());
    expect([line.bodies('view').length, line.bodies('patch').length]).toEqual([1, 1]);
  });

  test('gets a whole view after one that it missed', async () => {
    const { api } = await testServer();
    const { bo, cy } = await guessing(api);
    const line = await bo.connect(options);
    const before = line.view;
    await cy.move({ type: 'guess', word: 'pluck' });
    await expect.poll(() => line.view.seq).toBe(before.seq + 1);
    line.view = before;
    await cy.move({ type: 'guess', word: 'fjord' });
    await expect.poll(() => line.view).toEqual(await bo.view());
    expect(line.bodies('view')).toHaveLength(2);
  });
});

test('a socket is turned away with a coded refusal', async () => {
  const { api } = await testServer({ limits: { watchers: 1 } });
  const [{ code }] = await api.room('worsch', ['Ann']);
  const refusal = (auth: object) => api.connect(auth).catch(({ error }) => error.code);
  expect(await refusal({})).toBe('bad-request');
  expect(await refusal({ code: 'BBBBB' })).toBe('no-such-room');
  expect(await refusal({ code, token: 'nobody' })).toBe('bad-token');
  await api.connect({ code });
  expect(await refusal({ code })).toBe('too-many-watchers');
});

test('a room full of watchers still takes a TV, above all at the address of its owner', async () => {
  const { api } = await testServer({ limits: { watchers: 2 }, trust: readTrust('loopback') });
  const [ann] = await api.room('worsch', ['Ann']);
  const from = (host: number) => ({ extraHeaders: { 'x-forwarded-for': `192.0.2.${host}` } });
  const entered = async (hosts: number[], tv = true) => {
    const all = [];
    for (const host of hosts)
      all.push(await api.connect({ code: ann.code, tv }, from(host)).then(Boolean, () => false));
    return all;
  };
  await ann.connect(from(1));
  expect(await entered([2, 2, 2])).toEqual([true, true, false]);
  expect(await entered([3], false)).toEqual([false]);
  expect(await entered([3, 3, 4, 5, 6])).toEqual([true, true, true, true, false]);
  expect(await entered([1, 1, 1, 1, 1])).toEqual([true, true, true, true, false]);
});

test('a bad command gets the same refusal on both transports, and changes nothing', async () => {
  const { api } = await testServer();
  const { bo, code } = await guessing(api);
  const line = await bo.connect();
  const before = await bo.view();
  const cases = [
    [null, 400, 'bad-command'],
    ['guess', 400, 'bad-command'],
    [{ type: 'guess', word: 'slate' }, 400, 'bad-command'],
    [{ id: 1, type: 'guess', word: 'slate' }, 400, 'bad-command'],
    [{ id: 'x', type: 'constructor' }, 400, 'bad-command'],
    [{ id: 'x', type: 'guess', word: ['slate'] }, 400, 'bad-command'],
    [{ id: 'x', type: 'guess', word: 'a'.repeat(16_384) }, 413, 'too-large'],
    [{ id: 'x', type: 'set-secret', word: 'robot' }, 409, 'wrong-phase'],
    [{ id: 'x', type: 'pause' }, 403, 'not-owner'],
  ];
  for (const [body, status, refusal] of cases) {
    const overHttp = await bo.call('POST', '/commands', { body });
    const overSocket = await line.socket.emitWithAck('command', body);
    expect([overHttp.status, overHttp.body.error.code, overSocket.error.code]).toEqual([
      status,
      refusal,
      refusal,
    ]);
  }
  const headers = { 'content-type': 'application/json' };
  const broken = await bo.call('POST', '/commands', { body: Buffer.from('{"id":'), headers });
  expect([broken.status, broken.body.error.code]).toEqual([400, 'bad-request']);
  const tv = await api.connect({ code });
  expect((await tv.send({ type: 'guess', word: 'slate' })).error.code).toBe('bad-token');
  expect(await bo.view()).toEqual(before);
});

test('messages with no callback, or with odd arguments, do no harm', async () => {
  const { api } = await testServer();
  const { bo } = await guessing(api);
  const line = await bo.connect();
  for (const message of ['sync', 'typing', 'react', 'predict', 'unheard-of', 'error', 'news']) {
    line.socket.emit(message);
    line.socket.emit(message, { length: 1 }, 'no callback');
  }
  line.socket.emit('command', { id: '1', type: 'guess', word: 'zzzzz' });
  line.socket.emit('command', { id: '2', type: 'guess', word: 'slate' });
  await expect.poll(() => line.view.game.boards[0].rows).toHaveLength(1);
  expect(line.bodies('refusal')).toMatchObject([{ error: { code: 'unknown-word' } }]);
});

test.each([
  [undefined, 10_000],
  [30, 30_000],
])('with pingSeconds %s, sockets are pinged every %i ms', async (pingSeconds, interval) => {
  const { api } = await testServer({ pingSeconds });
  const { bytes } = await api.call('GET', '/socket.io/?EIO=4&transport=polling');
  expect(JSON.parse(String(bytes).slice(1)).pingInterval).toBe(interval);
});

test('sync sends the view again only to a phone that is behind', async () => {
  const { api } = await testServer();
  const { bo } = await guessing(api);
  const line = await bo.connect();
  await line.sync();
  expect(line.bodies('view')).toHaveLength(1);
  await line.socket.emitWithAck('sync', line.view.seq - 1);
  expect(line.bodies('view')).toHaveLength(2);
});

test('one player with two tabs has one seat, and both tabs stay current', async () => {
  const { api } = await testServer();
  const { bo, code } = await guessing(api);
  const [first, second] = [await bo.connect(), await bo.connect()];
  await api.connect({ code });
  await api.connect({ code, tv: true });
  const { view } = await first.send({ type: 'guess', word: 'slate' });
  await expect.poll(() => second.view).toEqual(view);
  await expect.poll(() => first.audience).toEqual({ online: [bo.memberId], screens: 2, tvs: 1 });
});

test('a seat that is handed back shuts out the lost token', async () => {
  const { api } = await testServer();
  const { ann, bo, code } = await guessing(api);
  const lost = await bo.connect();
  const { body } = await api.call('POST', `/api/rooms/${code}/members`, {
    body: { name: 'Bo', reclaim: true },
  });
  const found = await api.connect({ code, token: body.token });
  await ann.move({ type: 'admit', member: body.memberId });
  await expect.poll(() => found.view.you.id).toBe(bo.memberId);
  await expect.poll(() => lost.socket.connected).toBe(false);
  expect(lost.bodies('refusal')).toMatchObject([{ error: { code: 'bad-token' } }]);
});

test('typing is seen by team-mates alone', async () => {
  const { api } = await testServer();
  const players = await api.room('wordle-party', ['Ann', 'Bo', 'Cy', 'Di'], { teams: 2, secrets: 'server' });
  const [ann] = players;
  const { seats } = await ann.move({ type: 'start' });
  const mate = seats.find(({ members }) => members.includes(ann.memberId)).members[1];
  const lines = await Promise.all([
    ...players.map((each) => each.connect()),
    api.connect({ code: ann.code }),
  ]);
  lines[0].socket.emit('typing', 'cra');
  lines[4].socket.emit('typing', 'tv');
  await lines[0].sync();
  for (const line of lines) await line.sync();
  for (const line of lines) {
    const isMate = line.view.you?.id === mate;
    expect(line.bodies('typing')).toEqual(isMate ? [{ member: ann.memberId, text: 'cra' }] : []);
  }
});

test("no frame or answer to a guesser or the TV holds a secret, another seat's letters or a token", async () => {
  const { api, restart } = await testServer();
  const { ann, bo, cy, code } = await guessing(api, { words: ['zebra', 'mango'] });
  const lines = [await bo.connect(), await api.connect({ code })];
  await cy.move({ type: 'guess', word: 'pluck' });
  await lines[0].send({ type: 'guess', word: 'moist' });
  await restart();
  const { seq } = await cy.move({ type: 'guess', word: 'fjord' });
  await expect.poll(() => lines.map(({ view }) => view.seq), { timeout: 20_000 }).toEqual([seq, seq]);

  const paths = ['', '/scores.json', '/scores.csv', '/games/1'];
  const answers = await Promise.all(paths.map((path) => bo.call('GET', path)));
  const seen = JSON.stringify([lines.map(({ heard }) => heard), answers.map(({ bytes }) => String(bytes))]);
  expect(seen).toContain('moist');
  expect(JSON.stringify(lines[1].heard)).not.toContain('moist');
  for (const hidden of ['crane', 'pluck', 'fjord', 'zebra', 'mango', 'tokenHash', ann.token, cy.token]) {
    expect(seen).not.toContain(hidden);
  }
});

test('a class on one address joins, mistypes the code, and reconnects all at once', async () => {
  const { api, restart } = await testServer();
  const [teacher] = await api.room('wordle-party', [], { secrets: 'server' });
  const lines = await Promise.all(
    Array.from({ length: 30 }, async (_, pupil) => {
      expect((await api.call('GET', '/api/rooms/BBBBB')).status).toBe(404);
      return (await api.join(teacher.code, `Pupil ${pupil}`)).connect();
    }),
  );
  await restart();
  const { seq } = await teacher.move({ type: 'start' });
  await expect.poll(() => lines.every(({ view }) => view.seq === seq), { timeout: 20_000 }).toBe(true);
  await expect.poll(() => lines[0].audience?.online, { timeout: 20_000 }).toHaveLength(30);
});
