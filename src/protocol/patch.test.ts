import { expect, test } from 'vitest';
import { patched } from './patch.ts';

const PATCH = [
  { op: 'test', path: '/seq', value: 1 },
  { op: 'replace', path: '/seq', value: 3 },
  { op: 'replace', path: '/game/boards/1', value: 'new' },
];

test('a patch makes a new view, which shares what did not change', () => {
  const view = { seq: 1, members: [], game: { boards: ['kept', 'old'] } };
  const next = patched(view, PATCH);
  expect(next).toStrictEqual({ seq: 3, members: [], game: { boards: ['kept', 'new'] } });
  expect(next.members).toBe(view.members);
  expect(view).toEqual({ seq: 1, members: [], game: { boards: ['kept', 'old'] } });
});

test('a patch for another view is not applied', () => {
  expect(patched({ seq: 2, game: { boards: [] } }, PATCH)).toBeNull();
});
