import type { Patch } from '../../protocol/patch.ts';
import type { RoomView } from '../../protocol/view.ts';

type Replacement = Patch[1];
type Fields = Readonly<Record<string, unknown>>;

/**
 * Writes the patches of one viewer. Clients are promised `replace` only, which no JSON Patch library keeps to.
 * Views share their unchanged parts, which are skipped.
 */
export class PatchWriter {
  private readonly last = new LastFields();
  private seq = 0;

  /** The patch from the view that it was last given to this one. Null for the first, or if most has changed. */
  next(view: RoomView): Patch | null {
    const from = this.seq;
    const changes: Replacement[] = [];
    this.seq = view.seq;
    return this.last.update('', view, changes)
      ? [{ op: 'test', path: '/seq', value: from }, ...changes]
      : null;
  }
}

/**
 * A copy of the fields of a view, or of its game, that is changed in place. Keeping each new view instead would
 * double the garbage that only a full collection frees.
 */
class LastFields {
  private keys: readonly string[] = [];
  private values: unknown[] = [];

  /** As `diffInside`, from the object that it was last given. */
  update(path: string, now: object, changes: Replacement[]): boolean {
    const start = changes.length;
    let size = 0;
    let replaced = 0;
    for (const key in now) {
      const place = size++;
      const is = (now as Fields)[key];
      const was = this.values[place];
      if (key === this.keys[place] && was === is) continue;
      if (key !== this.keys[place] || was === undefined || is === undefined) {
        size = Infinity;
        break;
      }
      if (!this.updateField(place, `${path}/${key}`, is, changes)) replaced++;
    }
    if (size === this.keys.length) return keepIfFew(changes, start, replaced, size);
    this.copy(now);
    changes.length = start;
    return false;
  }

  private updateField(place: number, path: string, is: unknown, changes: Replacement[]): boolean {
    const was = this.values[place];
    if (was instanceof LastFields && isObject(is))
      return was.update(path, is, changes) || replace(path, is, changes);
    this.values[place] = path === '/game' && isObject(is) ? new LastFields().copy(is) : is;
    return diff(path, was, is, changes);
  }

  private copy(object: object): this {
    this.keys = Object.keys(object);
    this.values = Object.values(object);
    return this;
  }
}

/** Adds the changes within a value. Returns false, adding none, if the value should be replaced whole. */
function diffInside(path: string, before: unknown, now: unknown, changes: Replacement[]): boolean {
  if (Array.isArray(before) && Array.isArray(now)) return diffLists(path, before, now, changes);
  return isObject(before) && isObject(now) && diffObjects(path, before, now, changes);
}

function diffLists(path: string, before: unknown[], now: unknown[], changes: Replacement[]): boolean {
  if (before.length !== now.length) return false;
  const start = changes.length;
  let replaced = 0;
  for (let place = 0; place < now.length; place++) {
    if (before[place] !== now[place] && !diff(`${path}/${place}`, before[place], now[place] ?? null, changes))
      replaced++;
  }
  return keepIfFew(changes, start, replaced, now.length);
}

function diffObjects(path: string, before: Fields, now: Fields, changes: Replacement[]): boolean {
  const start = changes.length;
  const keys = Object.keys(before);
  let size = 0;
  let replaced = 0;
  for (const key in now) {
    if (key !== keys[size++]) return keepIfFew(changes, start, Infinity, size);
    const was = before[key];
    const is = now[key];
    if (was === is) continue;
    if (was === undefined || is === undefined) replaced = Infinity;
    else if (!diff(`${path}/${key}`, was, is, changes)) replaced++;
  }
  return keepIfFew(changes, start, size === keys.length ? replaced : Infinity, size);
}

/** Adds the changes to a value. Returns false if that took a replacement of all of it. */
function diff(path: string, before: unknown, now: unknown, changes: Replacement[]): boolean {
  return diffInside(path, before, now, changes) || replace(path, now, changes);
}

function replace(path: string, value: unknown, changes: Replacement[]): false {
  changes.push({ op: 'replace', path, value });
  return false;
}

/** Takes back the changes since `start` if they replace more than half of their container. */
function keepIfFew(changes: Replacement[], start: number, replaced: number, size: number): boolean {
  if (replaced <= size / 2) return true;
  changes.length = start;
  return false;
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
