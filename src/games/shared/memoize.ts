type Inputs = readonly [object, ...unknown[]];

/**
 * Gives the same object again while all the `inputs` are unchanged, so that viewers and successive views share the
 * parts that a move leaves alone. `inputs` must list all that `make` reads.
 *
 * The latest result is kept under the first input, which should outlast many moves. A WeakMap that gets a new key with
 * every move grows huge on a busy node, and V8 then stops for half a second to tidy it.
 */
export function memoize<A, Part, B = void, C = void>(
  inputs: (a: NoInfer<A>, b: NoInfer<B>, c: NoInfer<C>) => Inputs,
  make: (a: A, b: B, c: C) => Part,
): (a: A, b: B, c: C) => Part {
  const latest = new WeakMap<object, { inputs: Inputs; part: Part }>();
  let last: { a: A; b: B; c: C; part: Part } | undefined;
  const lookUp = (a: A, b: B, c: C): Part => {
    const now = inputs(a, b, c);
    const before = latest.get(now[0]);
    if (before && areSame(before.inputs, now)) return before.part;
    const part = make(a, b, c);
    if (before) {
      before.inputs = now;
      before.part = part;
    } else {
      latest.set(now[0], { inputs: now, part });
    }
    return part;
  };
  // A room's viewers ask one after another. Spreading the arguments would be much of the cost.
  return (a, b, c) => {
    if (!last || a !== last.a || b !== last.b || c !== last.c) last = { a, b, c, part: lookUp(a, b, c) };
    return last.part;
  };
}

function areSame(before: Inputs, now: Inputs): boolean {
  for (let place = 1; place < now.length; place++) if (before[place] !== now[place]) return false;
  return true;
}
