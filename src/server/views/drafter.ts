import type { Keep } from '../../games/keep.ts';
import type { Member, RoomState } from '../../rooms/state.ts';
import { type ViewParts, viewParts } from '../../rooms/view.ts';
import { Written } from './json.ts';

/** A view in which `Written` JSON stands for each kept part. */
export type Draft = ViewParts;

/** A kept part, and then its inputs. */
type Slot = [Written, ...unknown[]];

/** Drafts the views of one room. It keeps each part as JSON until what the part was made from changes. */
export class Drafter {
  private readonly basePath: string;
  private readonly slots = new Map<string, Slot[]>();

  constructor(basePath: string) {
    this.basePath = basePath;
  }

  draft(state: RoomState, member: Member | null): Draft {
    return viewParts(state, member, this.basePath, this.keep as Keep);
  }

  private readonly keep = (
    name: string,
    place: number,
    inputs: readonly unknown[],
    make: () => object,
  ): object => {
    let places = this.slots.get(name);
    if (!places) {
      places = [];
      this.slots.set(name, places);
    }
    const slot = places[place];
    if (slot && holds(slot, inputs)) return slot[0];
    const written = new Written(flat(JSON.stringify(make())));
    // Copied, since V8 makes all arrays from one line in its old generation once some have lived long.
    if (slot) slot.splice(0, slot.length, written, ...inputs);
    else places[place] = [written, ...inputs];
    return written;
  };
}

function holds(slot: Slot, inputs: readonly unknown[]): boolean {
  for (let index = 0; index < inputs.length; index++) if (slot[index + 1] !== inputs[index]) return false;
  return true;
}

/** `JSON.stringify` gives a chain of pieces, which V8 joins when it is first read. */
function flat(text: string): string {
  return text.trim();
}
