import type { Draft } from './drafter.ts';

/**
 * The draft that a viewer was last sent, for the next patch to build on. It is changed in place: a new draft kept
 * for each move would live long enough to reach V8's old generation, where collecting it costs most.
 */
export class Held implements Draft {
  seq: number;
  heading: Draft['heading'];
  clocks: Draft['clocks'];
  you: Draft['you'];
  game: { table: object; readonly own: Record<string, unknown> } | null = null;

  constructor(draft: Draft) {
    this.seq = draft.seq;
    this.heading = draft.heading;
    this.clocks = [];
    this.you = draft.you;
    this.become(draft);
  }

  become({ seq, heading, clocks, you, game }: Draft): void {
    this.seq = seq;
    this.heading = heading;
    this.clocks = copyOver(this.clocks, clocks);
    this.you = you;
    if (game) this.becomeGame(game);
    else this.game = null;
  }

  /** Fields left over from another kind of game are never read. */
  private becomeGame({ table, own }: NonNullable<Draft['game']>): void {
    this.game ??= { table, own: {} };
    this.game.table = table;
    const held = this.game.own;
    for (const name in own) held[name] = copyOver(held[name], own[name as keyof object]);
  }
}

/** A list may belong to the room's state, so it is always copied. Anything else is never changed, and is shared. */
function copyOver<Value>(held: unknown, now: Value): Value {
  if (!Array.isArray(now)) return now;
  const list: unknown[] = Array.isArray(held) && held.length === now.length ? held : new Array(now.length);
  for (let index = 0; index < now.length; index++) list[index] = copyOver(list[index], now[index]);
  return list as Value;
}
