import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { useNights } from './testing/fixture.ts';
import { button, dialog, guess, press, sees, typeWord } from './testing/hands.ts';
import { guessingCrane, rowsOf } from './testing/tables.ts';

const startNight = useNights();

/** Lets a test make a page's present sockets lose what they carry, as a sleeping phone's do. It is told what the page has lost. */
async function tapSockets(page) {
  const [lines, lost] = [[], []];
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    const line = { up: true, down: true };
    lines.push(line);
    socket.onMessage((message) => line.up && server.send(message));
    server.onMessage((message) => (line.down ? socket.send(message) : lost.push(message)));
  });
  await page.reload();
  await sees(page, 'Guess the secret');
  return (directions) => {
    for (const line of lines) Object.assign(line, directions);
    return lost;
  };
}

test('a phone that wakes with a dead socket has its seat and rows back within two seconds of its own time', async () => {
  const { ann, bo } = await guessingCrane(await startNight());
  await ann.clock.install();
  const set = await tapSockets(ann);
  await guess(ann, 'cloud');
  await ann.clock.pauseAt((await ann.evaluate(() => Date.now())) + 2000);
  set({ up: false, down: false });
  await bo.send({ type: 'guess', word: 'react' });
  await ann.clock.setSystemTime((await ann.evaluate(() => Date.now())) + 90_000);

  await ann.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const counts = ann.locator('.rivals').getByRole('img', { name: '1 green, 3 yellow' });
  expect(await counts.count()).toBe(0);
  // The page's clock stands still from here, so any wait past these two seconds would hang the test.
  await ann.clock.runFor(1500);
  let left = 500;
  await expect
    .poll(async () => {
      if (left-- > 0) await ann.clock.runFor(1);
      return counts.count();
    })
    .toBe(1);
  expect(await ann.getByRole('img', { name: /^cloud: / }).count()).toBe(1);
});

test('a move whose answer builds on a patch that was lost is asked again, and counts once', async () => {
  const night = await startNight();
  const { code, ann, bo } = await guessingCrane(night);
  const set = await tapSockets(ann);
  await guess(ann, 'music');
  const lost = set({ down: false });
  await bo.send({ type: 'guess', word: 'react' });
  await expect.poll(() => lost.join()).toContain('"patch"');
  set({ down: true });
  await guess(ann, 'cloud');
  await ann.locator('.rivals').getByRole('img', { name: '1 green, 3 yellow' }).waitFor();
  expect(await rowsOf(night, code)).toEqual([2, 1]);
});

test('a move whose answer is lost shows as pending, is sent again, and counts once', async () => {
  const night = await startNight();
  const { code, ann } = await guessingCrane(night);
  const set = await tapSockets(ann);
  await guess(ann, 'music');
  set({ down: false });
  await typeWord(ann, 'cloud');
  await ann.getByRole('img', { name: 'cloud, not marked yet' }).waitFor();
  await typeWord(ann, 'react');
  await ann.getByRole('img', { name: /^react: / }).waitFor();
  expect(await rowsOf(night, code)).toEqual([3, 0]);
  expect(await ann.getByRole('alert').count()).toBe(0);
});

test('a guess that could not be sent before its round ended is not played in the next', async () => {
  const night = await startNight();
  const { code, owner, ann, bo } = await guessingCrane(night);
  const set = await tapSockets(ann);
  await guess(ann, 'music');
  set({ up: false, down: false });
  await bo.send({ type: 'guess', word: 'crane' });
  await owner.send({ type: 'skip', seat: await night.idOf(code, 'Ann') });
  await owner.send({ type: 'next' });
  await typeWord(ann, 'cloud');
  await sees(ann.locator('header'), 'Round 2');
  await sees(ann.locator('body'), 'The game moved on first');
  await guess(ann, 'react');
  expect(await rowsOf(night, code)).toEqual([1, 0]);
});

test('a guess whose answer was lost as its round ended is not reported as refused', async () => {
  const night = await startNight();
  const { code, owner, ann, bo } = await guessingCrane(night);
  const set = await tapSockets(ann);
  await guess(ann, 'music');
  set({ down: false });
  await typeWord(ann, 'crane');
  await expect.poll(() => rowsOf(night, code)).toEqual([2, 0]);
  await bo.send({ type: 'guess', word: 'crane' });
  await owner.send({ type: 'next' });
  await sees(ann.locator('header'), 'Round 2');
  await guess(ann, 'react');
  expect(await ann.getByRole('alert').count()).toBe(0);
  expect(await rowsOf(night, code)).toEqual([1, 0]);
});

test('a command too large for the socket is refused, also one that an earlier release left in the outbox', async () => {
  const night = await startNight();
  const { code, ann } = await guessingCrane(night);
  await press(ann, 'Menu');
  await press(ann, 'Players (2)');
  await dialog(ann).locator('summary').click();
  await dialog(ann).getByLabel('Name').fill('n'.repeat(300_000));
  await press(ann, 'Rename');
  await sees(dialog(ann), 'That is too long to send');

  await ann.evaluate((room) => {
    const [{ token }] = JSON.parse(localStorage.getItem('wordnight:rooms'));
    const letters = [{ command: { id: '1', type: 'rename', name: 'n'.repeat(300_000) }, moment: null }];
    sessionStorage.setItem(`wordnight:outbox:${room}:${token.slice(0, 6)}`, JSON.stringify(letters));
  }, code);
  await ann.reload();
  await sees(ann.locator('body'), 'That is too long to send');
  await guess(ann, 'cloud');
});

test('an open tab plays on through a clean shutdown and a new server, with no reload and no new files', async () => {
  const night = await startNight();
  const { ann } = await guessingCrane(night);
  const files = [];
  // The browser fetches the tab's icon when it likes, and the app does not need it.
  const notFiles = /\/(api|socket\.io)\/|\/icon-[^/]+\.svg$/;
  ann.on('request', (request) => notFiles.test(request.url()) || files.push(request.url()));
  await ann.keyboard.type('cra');
  await night.server.kill('SIGTERM');
  await night.server.restart();
  await ann.keyboard.type('ne');
  await ann.keyboard.press('Enter');
  await sees(ann, 'You solved it in 1');
  expect(files).toEqual([]);
});

test('two tabs are one seat, and both stay current', async () => {
  const night = await startNight();
  const { code, ann } = await guessingCrane(night);
  const second = await ann.context().newPage();
  await second.goto(`${night.address}${code.toLowerCase()}`);
  await guess(second, 'cloud');
  await ann.getByRole('img', { name: /^cloud: / }).waitFor();
  await guess(ann, 'react');
  await second.getByRole('img', { name: /^react: / }).waitFor();
  expect(await rowsOf(night, code)).toEqual([2, 0]);
});

test('a phone whose clock is five minutes fast counts down with the TV, after a spell in the background too', async () => {
  const night = await startNight();
  const { code, ann } = await guessingCrane(night, 'phone', { guessSeconds: 600 });
  const tv = await night.open(`${code}/tv`, 'tv');
  await ann.clock.install({ time: Date.now() + 300_000 });
  await ann.reload();
  await sees(ann, 'Guess the secret');
  const gap = async () => {
    const [own, shown] = await Promise.all(
      [ann, tv].map((page) => page.getByRole('timer').first().innerText()),
    );
    return Math.abs(Number(own) - Number(shown));
  };
  await expect.poll(gap).toBeLessThanOrEqual(1);
  await ann.clock.fastForward(20_000);
  await ann.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(gap).toBeLessThanOrEqual(1);
  expect(Number(await tv.getByRole('timer').first().innerText())).toBeGreaterThan(500);
});

test('over plain HTTP, a first solo guess is three taps away, and the first load is under 80 KB gzipped', async () => {
  const night = await startNight();
  const ann = await night.device('phone');
  const responses = [];
  ann.on('response', (response) => responses.push(response));
  await ann.goto(night.address, { waitUntil: 'networkidle' });
  expect(await ann.evaluate(() => isSecureContext)).toBe(false);
  const sizes = await Promise.all(responses.map(async (response) => gzipSync(await response.body()).length));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(80_000);
  const script = responses.find((response) => response.url().endsWith('.js')).headers();
  expect(script).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': expect.stringContaining('immutable'),
  });

  await button(ann, 'Play solo').tap();
  await button(ann, 'Skip').tap();
  await button(ann, 'Q').tap();
  await sees(ann.locator('.draft'), 'Q');
});

test('a TV opened on localhost gives phones the server’s own address, and can hide the code', async () => {
  const night = await startNight({ publicUrl: 'http://192.0.2.7:3000/' });
  night.address = `http://localhost:${night.server.port}/`;
  const { code } = await night.room('worsch');
  const tv = await night.open(`${code}/tv`, 'tv');
  await tv.getByRole('img', { name: `QR code for http://192.0.2.7:3000/${code}` }).waitFor();

  await press(tv, 'Hide the room code');
  await expect.poll(() => tv.url()).not.toContain(code);
  await tv.reload();
  await sees(tv, 'The room code is hidden');
  expect(await tv.content()).not.toContain(code);
});

test('a WebSocket that is never answered gives way to polling', async () => {
  const { ann } = await guessingCrane(await startNight());
  await ann.routeWebSocket(/socket\.io/, () => {});
  await ann.reload();
  await guess(ann, 'cloud');
});
