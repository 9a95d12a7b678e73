/**
 * Spares `make` while `inputs` are the same objects as last time under this name and place. A move changes
 * little of a view, so the rest need not be built and written again for each viewer.
 *
 * `inputs` must list all that `make` reads. What comes back may be the part's JSON rather than the part, so
 * it goes into the view unread. The property tests compare kept views with fresh ones.
 */
export type Keep = <Part extends object>(
  name: string,
  place: number,
  inputs: readonly unknown[],
  make: () => Part,
) => Part;

export const keepNothing: Keep = (_name, _place, _inputs, make) => make();
