import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Beat } from './beat.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a room that has the server to itself never waits', () => {
  const beat = new Beat();
  expect([beat.wait('A'), beat.wait('A'), beat.wait('A')]).toEqual([null, null, null]);
});

test('rooms that move close together go on together, and nobody waits once it is quiet', async () => {
  const beat = new Beat();
  beat.wait('A');
  const gone = [];
  for (const room of ['B', 'C', 'A']) beat.wait(room).then(() => gone.push(room));
  await vi.advanceTimersByTimeAsync(11);
  expect(gone).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(gone).toEqual(['B', 'C', 'A']);
  await vi.advanceTimersByTimeAsync(12);
  expect(beat.wait('D')).toBeNull();
});

test('a room that is left alone stops waiting', async () => {
  const beat = new Beat();
  beat.wait('A');
  expect(beat.wait('B')).not.toBeNull();
  await vi.advanceTimersByTimeAsync(12);
  expect(beat.wait('B')).toBeNull();
});
