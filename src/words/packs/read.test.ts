import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cases } from '../../node/testing/thorough.ts';
import { PackError } from './error.ts';
import { check, sheetXml, workbook } from './testing/packs.ts';

const FUZZ = { seed: 4, numRuns: cases(1500) };

test.each([
  ['d0cf11e0a1b11ae1', /old \.xls.*Save it as/],
  ['255044462d312e37', /PDF\. Copy/],
  ['89504e470d0a1a0a', /picture/],
  ['7f454c4602010101030405', /not a text file/],
  ['', /empty/],
])('a file that starts %j is told what to do', async (hex, message) => {
  await expect(check(Buffer.from(hex, 'hex'), { name: 'words.csv' })).rejects.toThrow(message);
});

test('the content decides the format, not the name', async () => {
  const expected = { accepted: [{ word: 'tiger' }], skipped: [] };
  expect(await check('["tiger"]', { name: 'a.txt' })).toEqual(expected);
  expect(await check('tiger', { name: 'a.json' })).toEqual(expected);
  expect(await check(workbook([{ rows: [['tiger']] }]), { name: 'a.csv' })).toEqual(expected);
});

describe('limits', () => {
  const limits = { bytes: 2048, entries: 3 };
  const forms = {
    lines: (words) => `word\n${words.join('\n')}`,
    'one line': (words) => words.join(', '),
    JSON: (words) => JSON.stringify(words),
    workbook: (words) => workbook([{ rows: [['Word'], ...words.map((word) => [word])] }]),
  };

  test.each(Object.entries(forms))('entries, as %s', async (_, write) => {
    const words = ['tiger', 'zebra', 'otter'];
    expect((await check(write(words), { limits })).accepted).toHaveLength(3);
    await expect(check(write([...words, 'camel']), { limits })).rejects.toMatchObject({
      code: 'too-large',
      message: expect.stringContaining('3 entries'),
    });
  });

  test('bytes', async () => {
    expect((await check('tiger'.padEnd(2048), { limits })).accepted).toHaveLength(1);
    await expect(check('tiger'.padEnd(2049), { limits })).rejects.toThrow('may be 2 KB');
  });
});

describe('any input gives a report or a PackError', () => {
  async function survives(content) {
    const outcome = await check(content).catch((error) => error);
    if (outcome instanceof PackError) return;
    if (outcome instanceof Error) throw outcome;
    for (const { word } of outcome.accepted) expect(word).toMatch(/^[a-z]{5,15}$/);
    for (const { line } of outcome.skipped) expect(line).toBeGreaterThanOrEqual(1);
  }
  const soup = (...pieces) =>
    fc.array(fc.constantFrom(...pieces), { size: 'medium' }).map((all) => all.join(''));
  const WORDS = ['tiger', 'Zebras', 'word', 'clue', 'words', 'A cat', 'é', '1'];

  test('text', () => {
    const text = soup(...WORDS, ...',;:\t|"\'–-.#*()[]{}\r\n\n\n  \0', 'sep=', '```');
    return fc.assert(fc.asyncProperty(fc.oneof(text, text, fc.uint8Array()), survives), FUZZ);
  });

  test('JSON', () => {
    const word = fc.constantFrom(...WORDS, '__proto__');
    const value = fc.anything({ key: word, values: [word, fc.integer(), fc.constant(null), fc.boolean()] });
    return fc.assert(
      fc.asyncProperty(
        value.map((any) => JSON.stringify(any)),
        survives,
      ),
      FUZZ,
    );
  });

  test('workbooks', () => {
    const rows = fc.array(fc.array(fc.constantFrom(...WORDS, ''))).map(sheetXml);
    const xml = soup(
      '<row r="0">',
      '</row>',
      '<c t="s">',
      '<c r="ZZZZ9">',
      '</c>',
      '<v>',
      '</v>',
      '&',
      '<',
      ...WORDS,
    );
    const flipped = fc.tuple(fc.nat(), fc.nat(255)).map(([at, byte]) => {
      const bytes = workbook([{ rows: [['tiger', 'A cat']] }]);
      return bytes.fill(byte, at % bytes.length, (at % bytes.length) + 1);
    });
    const made = fc.oneof(rows, xml).map((content) => workbook([{ xml: content }]));
    return fc.assert(fc.asyncProperty(fc.oneof(made, flipped), survives), { ...FUZZ, numRuns: cases(600) });
  });
});

test('every line of a list is accepted or reported', () => {
  const word = fc.stringMatching(/^[A-Za-z][a-z]{1,17}$/).filter((text) => text.toLowerCase() !== 'word');
  const line = fc.tuple(
    fc.constantFrom('', '- ', '7. '),
    word,
    fc.constantFrom('', ': A b c', ' – D, e f', ',G h'),
  );
  const property = fc.asyncProperty(fc.array(line, { minLength: 2 }), async (lines) => {
    const { accepted, skipped } = await check(lines.map((parts) => parts.join('')).join('\n'));
    expect(accepted.length + skipped.length).toBe(lines.length);
  });
  return fc.assert(property, FUZZ);
});
