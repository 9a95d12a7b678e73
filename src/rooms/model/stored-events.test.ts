import { expect, test } from 'vitest';
import { seeded } from '../../games/shared/chance.ts';
import { KEY_WORDS, nextMove } from '../../server/testing/autoplay.ts';
import { Table } from '../testing/table.ts';
import { NO_ROOM } from './state.ts';
import { applyStored, writeEvents } from './stored-events.ts';

/** As a store gives it back: only the newest list is left. */
function reloaded(table: Table) {
  const log = table.log.map(({ at, events }, index) => ({
    seq: index + 1,
    at,
    ...writeEvents(JSON.parse(events)),
  }));
  const newest = log.findLast(({ list }) => list !== undefined);
  return log
    .map((entry) => (entry === newest ? entry : { ...entry, list: undefined }))
    .reduce(applyStored, NO_ROOM);
}

function playToTheEnd(table: Table) {
  const random = seeded(1);
  table.send('ann', 'start');
  for (let step = 0; step < 1000 && table.game().phase !== 'over'; step++) {
    const id = table.state.members[step % 3].id;
    const move = nextMove(table.view(id), random);
    if (move) table.refused(id, move.type, move);
  }
}

test.each([
  ['worsch', { words: KEY_WORDS }],
  ['wordle-party', { words: ['crane', 'zorbs', 'blorp'], secrets: 'server', rounds: 2 }],
])('games of %s replay to the same room without the lists that they were played with', (game, settings) => {
  const table = new Table(game, { settings });
  for (const words of [settings.words.slice(1), null, settings.words]) {
    playToTheEnd(table);
    expect(reloaded(table)).toEqual(table.state);
    table.send('ann', 'configure', { settings: { words } });
    expect(reloaded(table)).toEqual(table.state);
  }
  expect(table.state.finished).toHaveLength(3);
});

test('an entry with an event that this version does not know is refused, not skipped', () => {
  const entry = { seq: 1, at: 0, ...writeEvents([{ type: 'room-painted' }]) };
  expect(() => applyStored(NO_ROOM, entry)).toThrow('unknown event room-painted');
});
