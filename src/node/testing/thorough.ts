/** How many random cases a slow test tries: all of `most` with THOROUGH=1, as in CI, and otherwise the first quarter. */
export function cases(most: number): number {
  return process.env.THOROUGH ? most : Math.ceil(most / 4);
}
