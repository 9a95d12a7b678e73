// Socket.IO's own wire format, written more cheaply. Most of a view is the same for all viewers and seldom changes, so it is
// turned into JSON once. JSON is reused only for the very same value, so nothing can pass from one viewer to another.
// Nor are messages searched for binary data, of which we send none.
import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';
import type { RoomView } from '../../protocol/view.ts';

class ViewEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const { type, id = '', data } = packet;
    if (type === PacketType.EVENT) {
      return [data[0] === 'view' ? `${type}["view",${viewJson(data[1])}]` : `${type}${JSON.stringify(data)}`];
    }
    if (type !== PacketType.ACK) return super.encode(packet);
    const view = data[0]?.view;
    return [view ? `${type}${id}[{"view":${viewJson(view)}}]` : `${type}${id}${JSON.stringify(data)}`];
  }
}

export const parser = { Encoder: ViewEncoder, Decoder };

/** Enough for a few moves by each. */
const PARTS_A_MEMBER = 24;

/** By the view's `members`, a list that lasts until the room's members, seats or settings change. */
const roomCaches = new WeakMap<RoomView['members'], PrefixCache>();

/** The same text as `JSON.stringify` gives. */
export function viewJson(view: RoomView): string {
  let cache = roomCaches.get(view.members);
  if (!cache) {
    const parts = new PartCache(PARTS_A_MEMBER * (view.members.length + 1));
    cache = new PrefixCache(parts, new PrefixCache(parts));
    roomCaches.set(view.members, cache);
  }
  return cache.stringify(view);
}

/** A room's views, and its game's, begin with many fields that seldom change. This keeps the JSON of that run. */
class PrefixCache {
  private readonly parts: PartCache;
  private readonly game: PrefixCache | undefined;
  private keys: readonly string[] = [];
  private values: readonly unknown[] = [];
  /** The run ends before this field. It begins at the second, since the first is `seq`. */
  private end = 0;
  private json = '';

  constructor(parts: PartCache, game?: PrefixCache) {
    this.parts = parts;
    this.game = game;
  }

  stringify(object: object): string {
    const [keys, values] = [Object.keys(object), Object.values(object)];
    if (values[0] === undefined) return JSON.stringify(object);
    let same = 1;
    while (same < keys.length && values[same] === this.values[same] && keys[same] === this.keys[same]) same++;
    // A short run is tried again, since the next view may share more with this one.
    if (same < this.end || this.end < keys.length / 2) {
      const run = keys.slice(1, same).map((key, place) => this.field(key, values[place + 1]));
      [this.keys, this.values, this.end, this.json] = [keys, values, same, run.join('')];
    }
    let json = `{"${keys[0]}":${JSON.stringify(values[0])}${this.json}`;
    for (let place = this.end; place < keys.length; place++) json += this.field(keys[place], values[place]);
    return `${json}}`;
  }

  private field(key: string | undefined, value: unknown): string {
    if (value === undefined) return '';
    return `,"${key}":${key === 'game' && value && this.game ? this.game.stringify(value) : this.parts.stringify(value)}`;
  }
}

/** The JSON of the objects that a room's views have lately held, such as boards. Lists are new in each view, but their items are not. */
class PartCache {
  private readonly texts = new Map<object, string>();
  private readonly most: number;

  constructor(most: number) {
    this.most = most;
  }

  stringify(value: unknown): string {
    if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
    if (Array.isArray(value)) {
      let items = '';
      for (const item of value) items += items ? `,${this.stringify(item)}` : this.stringify(item);
      return `[${items}]`;
    }
    let json = this.texts.get(value);
    if (json === undefined) {
      if (this.texts.size >= this.most) this.texts.clear();
      json = JSON.stringify(value);
      this.texts.set(value, json);
    }
    return json;
  }
}
