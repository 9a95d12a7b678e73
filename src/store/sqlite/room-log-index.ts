// Finds a room's entries by seq and by command. An index that every move wrote to would rewrite a page for each move, and
// one in memory would grow with the room. So the newest entries are indexed in memory, and go to the file in batches.
import { randomInt } from 'node:crypto';
import type Database from 'libsql';
import { asEntry, PAGE_ENTRIES, type PageRow, pageLength } from '../pages.ts';
import type { LogEntry } from '../store.ts';
import type { Link } from './chains.ts';

/** Each room has a batch size of its own, so that rooms which began together do not all write at once. */
const SMALLEST_BATCH = 64;
export const LARGEST_BATCH = 192;

/** So that a sender can't choose keys that collide. */
const SEED = randomInt(2 ** 31);

export const INDEX_TABLES = [
  'CREATE TABLE positions (room text, seq integer, id integer NOT NULL, PRIMARY KEY (room, seq)) WITHOUT ROWID',
  'CREATE TABLE commands (room text, command_key text, PRIMARY KEY (room, command_key)) WITHOUT ROWID',
];

/** The statements that index some entries. They skip one that is indexed already, or has no command. */
export function indexEntries(where = 'true'): string[] {
  return [
    `INSERT OR IGNORE INTO positions SELECT room, seq, id FROM entries WHERE ${where}`,
    `INSERT OR IGNORE INTO commands SELECT room, command_key FROM entries WHERE ${where}`,
  ];
}

/** The ids in the JSON array ?1. */
const GIVEN_IDS = 'SELECT value FROM json_each(?1)';

/** Up to ?4 entries of room ?2 after the seq ?3, from those that are in `positions` or given. */
const PAGE = `
  FROM entries WHERE seq > ?3 AND id IN (
    SELECT id FROM (SELECT id FROM positions WHERE room = ?2 AND seq > ?3 ORDER BY seq LIMIT ?4) UNION ${GIVEN_IDS})
  ORDER BY id LIMIT ?4`;

/** Prepared once, for all rooms. */
export type IndexQueries = Record<'write' | 'remove', Database.Statement[]> &
  Record<'lastWritten' | 'writtenCommand' | 'entryWithCommand' | 'pageSizes' | 'page', Database.Statement>;

export function indexQueries(database: Database.Database): IndexQueries {
  return {
    write: indexEntries(`id IN (${GIVEN_IDS})`).map((statement) => database.prepare(statement)),
    lastWritten: database.prepare('SELECT coalesce(max(seq), 0) AS seq FROM positions WHERE room = ?'),
    writtenCommand: database.prepare('SELECT 1 FROM commands WHERE room = ? AND command_key = ?'),
    entryWithCommand: database.prepare('SELECT 1 FROM entries WHERE id = ? AND command_key = ?'),
    pageSizes: database.prepare(`SELECT octet_length(events) AS bytes ${PAGE}`),
    page: database.prepare(`
      SELECT seq, at, format, events,
        (SELECT words FROM lists WHERE room = entries.room AND seq = entries.seq) AS list ${PAGE}`),
    remove: ['positions', 'commands'].map((table) => database.prepare(`DELETE FROM ${table} WHERE room = ?`)),
  };
}

export class RoomLogIndex {
  /** Of the room's newest entry. */
  seq = 0;
  private readonly room: string;
  private readonly queries: IndexQueries;
  private readonly batchSize = randomInt(SMALLEST_BATCH, LARGEST_BATCH + 1);
  /** Of the commands in the file's index, which spares most moves a query. Null until it has any. */
  private written: BloomFilter | null;
  /** The newest entry, and all others that the file's index lacks. */
  private ids: number[] = [];
  /** Of the command's key, for each of `ids`. The keys themselves would take far more memory. */
  private hashes: number[] = [];

  /** `linksAfter` gives the room's entries after a seq, oldest first, and always its newest. */
  constructor(room: string, queries: IndexQueries, linksAfter: (seq: number) => readonly Link[]) {
    this.room = room;
    this.queries = queries;
    const { seq } = queries.lastWritten.get([room]) as { seq: number };
    this.written = seq > 0 ? new BloomFilter('unknown') : null;
    for (const link of linksAfter(seq)) this.remember(link);
  }

  /** Of the room's newest entry. */
  get id(): number | null {
    return this.ids.at(-1) ?? null;
  }

  /** Within the transaction that stores the entry. If that fails, this object must be dropped. */
  add(link: Link): void {
    if (this.ids.length >= this.batchSize) {
      for (const statement of this.queries.write) statement.run([JSON.stringify(this.ids)]);
      this.written ??= new BloomFilter('empty');
      for (const hash of this.hashes) this.written.add(hash);
      [this.ids, this.hashes] = [[], []];
    }
    this.remember(link);
  }

  hasCommand(commandKey: string): boolean {
    const hash = hashOf(commandKey);
    // Keys can share a hash, so the entry itself is checked.
    for (let at = this.hashes.indexOf(hash); at >= 0; at = this.hashes.indexOf(hash, at + 1)) {
      if (this.queries.entryWithCommand.get([this.ids[at], commandKey])) return true;
    }
    if (!this.written?.mayHave(hash)) return false;
    return this.queries.writtenCommand.get([this.room, commandKey]) !== undefined;
  }

  page(afterSeq: number): LogEntry[] {
    const which = [JSON.stringify(this.ids), this.room, afterSeq];
    const length = pageLength(this.queries.pageSizes.all([...which, PAGE_ENTRIES]) as { bytes: number }[]);
    return (this.queries.page.all([...which, length]) as PageRow[]).map(asEntry);
  }

  private remember({ id, seq, commandKey }: Link): void {
    this.seq = seq;
    this.ids.push(id);
    this.hashes.push(hashOf(commandKey ?? ''));
  }
}

const FILTER_BYTES = 1024;

/** A set of hashes in a fixed space. It never misses one that was added. With 1,000 in it, it mistakes one other in twelve. */
class BloomFilter {
  private readonly bits = new Uint8Array(FILTER_BYTES);

  /** One whose contents are unknown may have any hash. */
  constructor(contents: 'empty' | 'unknown') {
    if (contents === 'unknown') this.bits.fill(0xff);
  }

  add(hash: number): void {
    const at = (hash >>> 9) % FILTER_BYTES;
    this.bits[at] = (this.bits[at] ?? 0) | bitsOf(hash);
  }

  mayHave(hash: number): boolean {
    return ((this.bits[(hash >>> 9) % FILTER_BYTES] ?? 0) & bitsOf(hash)) === bitsOf(hash);
  }
}

function bitsOf(hash: number): number {
  return (1 << (hash & 7)) | (1 << ((hash >>> 3) & 7));
}

/** FNV-1a. */
export function hashOf(key: string): number {
  let hash = SEED;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return hash;
}
