/** Letters that Unicode does not split into a base letter and an accent. */
const PLAIN: Readonly<Record<string, string>> = { æ: 'ae', œ: 'oe', ß: 'ss', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/** Trims, lower-cases and strips accents. Punctuation stays, because a verdict names what it shows. */
export function fold(input: string): string {
  if (isLetters(input)) return input;
  return input
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(/[æœßøłđı]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/[‐-―−]/g, '-')
    .trim();
}

export function isLetters(word: string): boolean {
  return /^[a-z]+$/.test(word);
}
