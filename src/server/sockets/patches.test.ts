import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { PatchWriter } from './patches.ts';

const copy = (value) => JSON.parse(JSON.stringify(value));
const unchanged = { code: 'BCDFG', owner: 'ann', paused: false };

function makePatch(before, now) {
  const writer = new PatchWriter();
  expect(writer.next(before)).toBeNull();
  return writer.next(now);
}

test('a patch of replacements alone turns any view into any other', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, 'a'),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', 'a', 'b'), fc.option(tie('value'), { nil: undefined }), {
        maxKeys: 2,
      }),
    ),
  }));
  const turnsInto = (games) => {
    const writer = new PatchWriter();
    let held = null;
    for (const [seq, game] of games.entries()) {
      const now = { seq, ...unchanged, game };
      const patch = copy(writer.next(now));
      if (held) {
        expect(patch.slice(1).filter(({ op }) => op !== 'replace')).toEqual([]);
        expect(jsonPatch.applyPatch(held, patch, true).newDocument).toStrictEqual(copy(now));
      }
      held = copy(now);
    }
  };
  fc.assert(fc.property(fc.array(value, { minLength: 2, maxLength: 4 }), turnsInto), {
    seed: 1,
    numRuns: 1500,
  });
});

test('a view that gains or loses a field is sent whole', () => {
  const before = { seq: 1, ...unchanged, club: 'A' };
  const { club, ...without } = before;
  for (const now of [
    { ...before, puzzle: 'B' },
    without,
    { ...without, puzzle: club },
    { ...before, club: undefined },
  ])
    expect(makePatch(before, { ...now, seq: 2 })).toBeNull();
});

test('a patch holds only what changed, and gives way to a whole view when most has', () => {
  const before = {
    seq: 1,
    ...unchanged,
    game: {
      boards: [
        { seat: 'a', rows: [] },
        { seat: 'b', rows: [] },
      ],
    },
  };
  const now = { ...copy(before), seq: 2 };
  now.game.boards[1].rows.push('crane');
  expect(makePatch(before, now)).toEqual([
    { op: 'test', path: '/seq', value: 1 },
    { op: 'replace', path: '/seq', value: 2 },
    { op: 'replace', path: '/game/boards/1/rows', value: ['crane'] },
  ]);
  expect(makePatch(before, { ...now, owner: 'bo', paused: true })).toBeNull();
});
