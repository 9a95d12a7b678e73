import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonOf, Written } from './json.ts';

test('plain data is written as JSON.stringify writes it', () => {
  const anyData = fc.jsonValue({ stringUnit: 'binary' });
  fc.assert(
    fc.property(anyData, (value) => jsonOf(value) === JSON.stringify(value)),
    { seed: 1, numRuns: 500 },
  );
  expect(jsonOf({ gone: undefined, list: [undefined, Number.NaN, 'a\n', '\ud800'] })).toBe(
    '{"list":[null,null,"a\\n","\\ud800"]}',
  );
});

test('what is already written goes in as it is', () => {
  expect(jsonOf(['view', { game: new Written('{"a":1}') }])).toBe('["view",{"game":{"a":1}}]');
});
