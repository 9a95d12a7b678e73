/** A green chip, a yellow chip, or none. */
export type Chip = 'G' | 'Y' | '-';

/** The chips for a guess, like `--Y-G`: greens first, then yellows from the left while copies remain. */
export function mark(secret: string, guess: string): string {
  const letters = [...guess];
  const secretLetters = [...secret];
  const unmatched = secretLetters.filter((letter, place) => letter !== letters[place]);
  return letters
    .map((letter, place): Chip => {
      if (letter === secretLetters[place]) return 'G';
      const copy = unmatched.indexOf(letter);
      if (copy < 0) return '-';
      unmatched.splice(copy, 1);
      return 'Y';
    })
    .join('');
}

export function countChips(marks: string, chip: Chip): number {
  let count = 0;
  for (let place = 0; place < marks.length; place++) if (marks[place] === chip) count++;
  return count;
}
