import fc from 'fast-check';
import { expect, test } from 'vitest';
import { viewJson } from './encoder.ts';

test('whatever fields differ between the views of a room, each is written as its own', () => {
  const parts = [
    null,
    undefined,
    1,
    'a "word"',
    [],
    [{ row: 1 }, undefined],
    { club: 'BCDFG' },
    { club: null },
  ];
  const names = ['a', 'b', 'c', 'd', 'e'];
  const changes = fc.dictionary(fc.constantFrom(...names, 'extra'), fc.constantFrom(...parts), {
    maxKeys: 2,
  });
  const usual = Object.fromEntries(names.map((name) => [name, { name }]));
  const games = fc.oneof(
    fc.constantFrom(null, {}),
    changes.map((changed) => ({ ...usual, ...changed })),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(changes, games), { maxLength: 8 }), (viewers) => {
      const members = [];
      for (const [seq, [changed, game]] of viewers.entries()) {
        const view = { seq, members, ...usual, ...changed, game };
        expect(viewJson(view)).toBe(JSON.stringify(view));
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('views are still written whole and right when there are more parts than are kept', () => {
  const members = [];
  const boards = [{ rows: 0 }, { rows: 0 }, { rows: 0 }];
  for (let seq = 1; seq < 200; seq++) {
    boards[seq % 3] = { rows: seq };
    const view = { seq, members, game: { round: 1, boards: [...boards] } };
    expect(viewJson(view)).toBe(JSON.stringify(view));
  }
});
