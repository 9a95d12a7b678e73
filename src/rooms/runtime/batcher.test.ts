import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ChangeBatcher } from './batcher.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] }));
afterEach(() => vi.useRealTimers());

const commit = () => new Promise(setImmediate);

async function after(room) {
  const batcher = new ChangeBatcher(setImmediate);
  batcher.wait(room);
  await commit();
  return batcher;
}

test('a room that has the server to itself never waits', async () => {
  const batcher = await after('A');
  expect(batcher.wait('A')).toBeNull();
  await commit();
  expect(batcher.wait('A')).toBeNull();
});

test('rooms that move close together go on together, and nobody waits once it is quiet', async () => {
  const batcher = await after('A');
  const gone = [];
  for (const room of ['B', 'C', 'A']) batcher.wait(room).then(() => gone.push(room));
  await vi.advanceTimersByTimeAsync(19);
  expect(gone).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(gone).toEqual(['B', 'C', 'A']);
  await vi.advanceTimersByTimeAsync(20);
  await commit();
  expect(batcher.wait('D')).toBeNull();
});

test('moves that piled up while the server was busy all join the commit that is about to be made', async () => {
  const batcher = await after('A');
  batcher.wait('B');
  vi.advanceTimersByTime(30);
  expect([batcher.wait('C'), batcher.wait('D')]).toEqual([null, null]);
  await commit();
  vi.advanceTimersByTime(30);
  expect([batcher.wait('E'), batcher.wait('F')]).toEqual([null, null]);
  await commit();
  expect(batcher.wait('E')).not.toBeNull();
});

test('a room that is left alone stops waiting', async () => {
  const batcher = await after('A');
  expect(batcher.wait('B')).not.toBeNull();
  await vi.advanceTimersByTimeAsync(20);
  await commit();
  expect(batcher.wait('B')).toBeNull();
});
