import type Database from 'libsql';
import type { Append, LogEntry } from './store.ts';

/** An entry's place in the table, and in its room's log. */
export interface Link {
  readonly id: number;
  readonly seq: number;
  readonly commandKey: string | null;
}

const UNLISTED = 'entries WHERE id > (SELECT listed_to FROM status)';

/** Brings `chains` up to date. Later entries come last, and so win. */
export const LIST_CHAINS = [
  `INSERT INTO chains (room, newest) SELECT room, id FROM ${UNLISTED} ORDER BY id
   ON CONFLICT (room) DO UPDATE SET newest = excluded.newest`,
  'UPDATE status SET listed_to = (SELECT coalesce(max(id), 0) FROM entries)',
] as const;

const LISTED_NEWEST = '(SELECT newest FROM chains WHERE room = ?1)';
const NEWEST = `(
  SELECT coalesce((SELECT id FROM ${UNLISTED} AND room = ?1 ORDER BY id DESC LIMIT 1), ${LISTED_NEWEST})
  FROM rooms WHERE code = ?1)`;

/** The ids of the entries from `newest` back to the one after `seq` ?2. */
function idsFrom(newest: string): string {
  return `(
    WITH RECURSIVE chain (entry) AS (
      SELECT id FROM entries WHERE id = ${newest} AND seq > ?2
      UNION ALL
      SELECT previous FROM chain JOIN entries ON id = entry WHERE seq > ?2 + 1
    )
    SELECT entry FROM chain)`;
}

/**
 * SQLite's entries have no index, since one would rewrite a page of its own for each move. They are in the
 * order that they came, and each points to its room's one before. `chains` lists each room's newest as of
 * `status.listed_to`, and the few entries since then are read through.
 */
export class Chains {
  private readonly database: Database.Database;
  private readonly insert: Database.Statement;
  private readonly selectEntries: Database.Statement;
  private readonly selectLinks: Database.Statement;
  private readonly selectCommand: Database.Statement;

  constructor(database: Database.Database) {
    const ofRoom = `FROM entries WHERE id IN ${idsFrom(NEWEST)} ORDER BY id`;
    this.database = database;
    this.insert = database.prepare(`
      INSERT INTO entries (previous, room, seq, at, format, command_key, events) VALUES (?, ?, ?, ?, ?, ?, ?)`);
    this.selectEntries = database.prepare(`SELECT seq, at, format, events ${ofRoom}`);
    this.selectLinks = database.prepare(`SELECT id, seq, command_key AS commandKey ${ofRoom}`);
    this.selectCommand = database.prepare('SELECT command_key AS commandKey FROM entries WHERE id = ?');
  }

  add({ room, seq, at, format, commandKey, events }: Append, previous: number | null): Link {
    const { lastInsertRowid } = this.insert.run([previous, room, seq, at, format, commandKey, events]);
    return { id: Number(lastInsertRowid), seq, commandKey };
  }

  entries(room: string, afterSeq: number): LogEntry[] {
    return this.selectEntries.all([room, afterSeq]) as LogEntry[];
  }

  links(room: string): Link[] {
    return this.selectLinks.all([room, 0]) as Link[];
  }

  commandKey(id: number): string | null {
    const [row] = this.selectCommand.all([id]) as Pick<Link, 'commandKey'>[];
    return row?.commandKey ?? null;
  }

  /** Within a transaction. */
  list(): void {
    for (const statement of LIST_CHAINS) this.database.exec(statement);
  }

  /** Within a transaction. */
  remove(rooms: readonly string[]): void {
    this.list();
    const deleteEntries = this.database.prepare(`DELETE FROM entries WHERE id IN ${idsFrom(LISTED_NEWEST)}`);
    const deleteChain = this.database.prepare('DELETE FROM chains WHERE room = ?');
    for (const room of rooms) {
      deleteEntries.run([room, 0]);
      deleteChain.run([room]);
    }
    // SQLite uses the highest ids again once they are free, and they must not then count as listed.
    this.list();
  }
}
