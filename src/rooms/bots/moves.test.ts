import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cases } from '../../node/testing/thorough.ts';
import { BOT_LEVELS } from '../../protocol/choices.ts';
import { botMove, botMoves, botTable, gameEvents, playOut } from '../testing/bots.ts';
import { botTask, giveUp, playFirst } from './moves.ts';
import { nextWaking } from './schedule.ts';

const of = fc.constantFrom;
const levels = fc.array(of(...BOT_LEVELS), { minLength: 2, maxLength: 4 });
const common = { teams: of(0, 0, 2), familyFilter: fc.boolean(), rounds: of(1, 2) };

const SETTINGS = {
  'wordle-party': fc
    .record({
      ...common,
      referee: of('server', 'host'),
      secrets: of('host', 'server'),
      scoring: of('classic', 'fast'),
      guessSeconds: of(null, 5),
      hardMode: fc.boolean(),
      difficulty: of('any', 'familiar', 'easy'),
      words: of(null, ['cats', 'trees', 'paris']),
    })
    .filter(({ referee, secrets }) => referee === 'server' || secrets === 'host'),
  worsch: fc.record({
    ...common,
    consecutive: of(5, 4, 3),
    order: of('rotate', 'fixed'),
    overshoot: of('bounce', 'stay'),
    turnSeconds: of(null, 5),
    assist: fc.boolean(),
    keyWords: of('deck', 'players'),
    themes: of([], ['text', 'audio', 'video']),
    words: of(null, ['gryffindor', { word: 'strawberries', clue: 'Red, with cream' }, 'orchestra']),
  }),
};

test.each(Object.keys(SETTINGS))(
  'bots finish %s under any settings, in time and with clean words',
  (game) => {
    const property = fc.property(SETTINGS[game], levels, fc.nat(), (settings, chosen, seed) => {
      const { table } = botTable(game, chosen, { settings, seed });
      const moves = playOut(table.send('owner', 'start'));
      expect(moves.filter(({ gaveUp }) => gaveUp)).toEqual([]);
      expect(table.game().winners).not.toEqual([]);
      const log = table.log.map(({ events }) => events).join('');
      expect(log).not.toMatch(/row-expired|time-out/);
      const words = [...log.matchAll(/"(?:word|keyWord)":"(\w+)"/g)].map(([, word]) => word);
      expect(words.filter(table.services.lexiconOf('en').isOffensive)).toEqual([]);
      expect(table.reloaded()).toEqual(table.state);
    });
    fc.assert(property, { seed: 1, numRuns: cases(30) });
  },
);

function race(settings = {}, levels = ['easy', 'easy']) {
  const { table, bots } = botTable('wordle-party', levels, { settings: { secrets: 'server', ...settings } });
  return { table: table.send('owner', 'start'), bots };
}

test('a bot takes one to four seconds, and less on a short clock', () => {
  const waits = ({ table }) => table.state.botTurns.map(({ dueAt }) => dueAt - table.now);
  const many = new Array(20).fill('easy');
  const free = waits(race({}, many));
  expect(Math.min(...free)).toBeGreaterThanOrEqual(1000);
  expect(Math.max(...free)).toBeGreaterThan(2000);
  expect(Math.max(...free)).toBeLessThanOrEqual(4000);
  expect(Math.max(...waits(race({ guessSeconds: 5 }, many)))).toBe(2000);
});

test("a turn keeps its moment while others move, and a bot's next turn is a new one", () => {
  const { table } = race();
  const before = table.state.botTurns;
  const { seat } = botMove(table);
  const turnOf = (turns, isMover) => turns.find((turn) => (turn.seat === seat) === isMover);
  expect(turnOf(table.state.botTurns, false)).toEqual(turnOf(before, false));
  expect(turnOf(table.state.botTurns, true).since).toBeGreaterThan(turnOf(before, true).since);
});

test('a room wakes for its bots, but not while it is paused or showing results', () => {
  const { table } = race();
  expect(nextWaking(table.state)).toBe(Math.min(...table.state.botTurns.map(({ dueAt }) => dueAt)));
  expect(nextWaking(table.send('owner', 'pause').state)).toBeNull();
  botMoves(table.send('owner', 'resume'));
  expect(table.game().phase).toBe('reveal');
  expect(nextWaking(table.state)).toBeNull();
});

test('what a bot is asked does not depend on the secret', () => {
  const [one, other] = ['crane', 'moist'].map((word) => {
    const { table, bots } = race({ words: [word] });
    return botTask(table.state, bots[0], table.services);
  });
  expect(one).toEqual(other);
});

test('a refused move gives way to the next, and a bot with none skips itself', () => {
  const { table, bots } = race();
  const { state, services } = table;
  const [nonsense, word] = ['zzzzz', 'fuzzy'].map((word) => ({ type: 'guess', word }));
  expect(playFirst(state, bots[0], [nonsense, word], services).at(-1).event).toMatchObject({ word: 'fuzzy' });
  expect(playFirst(state, bots[0], [nonsense], services)).toBeNull();
  table.commit(giveUp(state, bots[0], services));
  expect(gameEvents(table, 'guesser-skipped')).toMatchObject([{ seat: bots[0] }]);
});

test('a Round that bots can never finish pauses itself, and can be resumed', () => {
  const { table } = botTable('worsch', ['expert', 'easy'], { settings: { words: ['qqqqq'] } });
  botMoves(table.send('owner', 'start'));
  expect(table.view()).toMatchObject({ selfPaused: true, game: { phase: 'play' } });
  expect(nextWaking(table.state)).toBeNull();
  botMove(table.send('owner', 'resume'));
  expect(table.view().paused).toBe(false);
});
