import { expect, test } from 'vitest';
import { PRESETS as WORDLE_PRESETS } from '../src/games/wordle-party/presets.ts';
import { PRESETS as WORSCH_PRESETS } from '../src/games/worsch/presets.ts';
import { useNights } from './testing/fixture.ts';
import { button, guess, press, read, sees, spoken, typeWord } from './testing/hands.ts';
import { heldDevice } from './testing/held-time.ts';
import { look, settle } from './testing/look.ts';
import { expectLargeText } from './testing/small-text.ts';

const startNight = useNights();

test('a new room is a Party, which goes from its lesson to moving on by itself', async () => {
  const night = await startNight();
  const ann = await night.open('', 'phone', { staged: true });
  await press(ann.getByRole('region', { name: 'WORSCH' }), 'Start a room');
  await ann.getByLabel('Your name').fill('Ann');
  await press(ann, 'Play on this device');
  await sees(ann, 'Everyone plays at once');
  const code = await ann.locator('.code').innerText();
  const tv = await night.open(`${code}/tv`, 'tv', { staged: true });
  const bo = await night.joinByScript(code, 'Bo');
  await sees(tv, 'Estimated time: about 20 minutes');
  await look(tv, 'party-lobby-tv');
  await press(ann, 'Wordle Party');
  for (const page of [ann, tv]) await sees(page, 'Estimated time: about 15 minutes');
  expect(await button(ann, 'Party').getAttribute('aria-pressed')).toBe('true');
  await look(ann, 'party-lobby');
  const asAnn = await night.scriptOf(ann, code);
  await asAnn.send({ type: 'configure', settings: { words: ['crane'] } });

  await press(ann, 'Start');
  await sees(tv, 'How to play Wordle Party');
  // The pause keeps the lesson for as long as a slow machine needs.
  await asAnn.send({ type: 'pause' });
  await sees(ann, 'The game is paused');
  const told = (await spoken(ann)).filter((line) => line.startsWith('How to play'));
  expect(told).toEqual([expect.stringMatching(/hides a word of 5 letters.*yellow ring.*45 seconds.*Fewest/)]);
  const scene = await read(ann.locator('.lesson'));
  await ann.reload();
  await sees(ann.locator('.lesson'), scene);
  await sees(tv.locator('.lesson'), scene);
  expect(await button(tv, 'Skip').count()).toBe(0);
  await look(ann, 'party-lesson-paused');
  await press(ann, 'Resume');
  await press(ann, 'Skip');
  await sees(tv, 'Guess the secret');
  expect((await night.view(code)).show).toBeNull();

  await guess(ann, 'cloud');
  await settle(tv);
  await expectLargeText(tv, 'a race against the clock');
  await bo.send({ type: 'guess', word: 'crane' });
  await typeWord(ann, 'crane');
  await sees(tv, 'What did they guess?');
  await press(ann, 'Skip');
  for (const page of [tv, ann]) await sees(page, 'Moving on in');
  await settle(tv);
  await expectLargeText(tv, 'moving on');
  await sees(ann.locator('header'), 'Round 2 of 5');

  for (const player of [bo, asAnn]) await player.send({ type: 'guess', word: 'crane' });
  await asAnn.send({ type: 'skip-show' });
  await press(ann, 'Stay here');
  await sees(tv, 'Waiting for Ann to go on');
  expect((await night.view(code)).show).toMatchObject({ held: 'by-owner', movesOnAt: null });
});

test('a TV that runs a Party of eight has room for its buttons and for large text', async () => {
  const night = await startNight();
  const settings = { ...WORDLE_PRESETS.party, rounds: 2, words: ['night'] };
  const { code, owner } = await night.room('wordle-party', settings);
  const players = [];
  for (const name of 'Ann Bo Christopher Dee Elizabeth Femi Gabriella Hiro'.split(' '))
    players.push(await night.joinByScript(code, name));
  const rooms = JSON.stringify([{ code, token: owner.token, name: null, since: Date.now() }]);
  const origins = [
    { origin: new URL(night.address).origin, localStorage: [{ name: 'wordnight:rooms', value: rooms }] },
  ];
  const tv = await night.open(`${code}/tv`, 'tv', { storageState: { cookies: [], origins } });
  const measure = async (name: string, words: string) => {
    await sees(tv, words);
    await (process.env.SCREENSHOTS ? look(tv, `party-of-eight-${name}`) : settle(tv));
    await expectLargeText(tv, name);
  };
  const playRound = async () => {
    for (const player of players)
      for (const word of 'crane mount thing light might night'.split(' '))
        await player.send({ type: 'guess', word });
  };
  await measure('lobby', 'Party Rounds: 2 Time for a guess: 45 seconds Own list');
  await press(tv, 'Start');
  await press(tv, 'Skip');
  await sees(tv, 'Guess the secret');
  await playRound();
  await measure('result', 'Best guess');
  await press(tv, 'Next round');
  await sees(tv, 'Guess the secret');
  await measure('race', 'Fewest points wins');
  await playRound();
  await press(tv, 'See the results');
  await measure('finale', 'The hardest secret');
});

/** Runs in the page: it never hears that the lesson has ended. */
function stayInLesson(): void {
  let hasEnded = false;
  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', (event) => {
        hasEnded ||= event.data.includes('"countdown"');
        if (hasEnded && event.data.startsWith('42')) event.stopImmediatePropagation();
      });
    }
  };
}

test.each([
  {
    game: 'wordle-party',
    settings: { ...WORDLE_PRESETS.party, wordLength: 8, hardMode: true },
    scenes: ['a word of 8 letters', 'right place', 'Keep the letters', '3 tries: 3 points'],
    word: 'B Ü C H E R E I',
  },
  {
    game: 'worsch',
    settings: WORSCH_PRESETS.party,
    scenes: ['Everyone makes', '2nd = 10', 'bounce back', 'G A R T E N', 'Sie leuchtet'],
    word: 'L A T E R N E',
  },
])('the lesson of $game follows the room, on a TV and on a small phone that keeps still', async (lesson) => {
  const night = await startNight();
  const { code, owner } = await night.room(lesson.game, { ...lesson.settings, language: 'de' });
  for (const name of ['Ann', 'Bo']) await night.joinByScript(code, name);
  const tv = await heldDevice(night, 'tv');
  const phone = await heldDevice(night, 'small', {
    locale: 'de',
    reducedMotion: 'reduce',
    colorScheme: 'light',
  });
  for (const { page } of [tv, phone]) await page.addInitScript(stayInLesson);
  await tv.page.goto(`${night.address}${code}/tv`);
  await phone.page.goto(`${night.address}${code}`);
  await phone.page.getByRole('textbox').fill('Cy');
  await phone.page.keyboard.press('Enter');
  await sees(tv.page, '3 players');
  await phone.page.locator('.estimate').waitFor();
  const { show } = await owner.send({ type: 'start' });

  const sceneMs = (show.endsAt - show.startedAt) / lesson.scenes.length;
  for (const [scene, words] of lesson.scenes.entries()) {
    // The still picture at a scene's start holds all that the moving one has by its end.
    await tv.setTime(show.startedAt + (scene + 0.9) * sceneMs);
    await phone.setTime(show.startedAt + (scene + 0.1) * sceneMs);
    await sees(tv.page, words);
    await expect.poll(() => phone.page.locator('.lesson-steps .done').count()).toBe(scene + 1);
    const rows = (page) => page.locator('.lesson-picture .tiles').allTextContents();
    expect(await rows(phone.page)).toEqual(await rows(tv.page));
    if (process.env.SCREENSHOTS || scene === 1) {
      await look(tv.page, `lesson-${lesson.game}-${scene}-tv`);
      await look(phone.page, `lesson-${lesson.game}-${scene}`);
    }
    await expectLargeText(tv.page, `scene ${scene}`);
    expect(await phone.page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  }
  await sees(tv.page, lesson.word);
});
