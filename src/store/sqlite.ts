import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, SqliteDialect, sql } from 'kysely';
import Database from 'libsql';
import type { Commit } from './group-commit.ts';
import { migrate, type Tables } from './schema.ts';
import { SqlStore } from './sql-store.ts';
import { type Append, asStoreError, OUTAGE_MS, type Store, StoreError } from './store.ts';

/** Each changes two or three pages. A checkpoint holds up every room, so each is kept short. */
const CHECKPOINT_ENTRIES = 250;

export function sqliteFile(folder: string): string {
  return join(folder, 'wordnight.db');
}

/** A connection that takes no lock and changes nothing by itself. */
export function connectSqlite(file: string): { database: Database.Database; db: Kysely<Tables> } {
  const database = new Database(file, { timeout: 5000 });
  return { database, db: new Kysely<Tables>({ dialect: new SqliteDialect({ database }) }) };
}

export async function openSqlite(folder: string): Promise<SqlStore> {
  let lock: Database.Database | undefined;
  try {
    lock = lockFolder(folder);
    const { database, db } = connectSqlite(sqliteFile(folder));
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 4000');
    await migrateWhole(database, db);
    const close = async (): Promise<void> => {
      await db.destroy();
      lock?.close();
    };
    return new SqlStore({ isShared: false, db, commit: committer(database, db), checkIn: uptime(), close });
  } catch (error) {
    lock?.close();
    throw asStoreError(error, `The data in ${folder} can't be opened`);
  }
}

/** Kysely migrates SQLite outside a transaction, where a crash would leave half the tables. */
export async function migrateWhole(database: Database.Database, db: Kysely<Tables>): Promise<void> {
  database.exec('BEGIN');
  try {
    await migrate(db, 'sqlite');
    database.exec('COMMIT');
  } finally {
    if (database.inTransaction) database.exec('ROLLBACK');
  }
}

/**
 * This SQLite can corrupt a WAL that two processes write to. An open transaction on a file of its own keeps
 * a second server out, and the system lets go of it when a process dies.
 */
function lockFolder(folder: string): Database.Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new Database(join(folder, 'wordnight.lock'), { timeout: 0 });
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    if (!String(error).includes('database is locked')) throw error;
    throw new StoreError(
      `Another Wordnight server is using ${folder}. Stop it, or give this one its own --data.`,
    );
  }
}

/** Every move passes through here, so the statements are prepared once rather than built by Kysely. */
function committer(database: Database.Database, db: Kysely<Tables>): Commit {
  const insert = database.prepare(`
    INSERT INTO entries (room, seq, at, format, command_key, events)
    SELECT ?1, ?2, ?3, ?4, ?5, ?6 WHERE ?2 = 1 OR EXISTS (SELECT 1 FROM rooms WHERE code = ?1)
    ON CONFLICT DO NOTHING`);
  const index = database.prepare(`
    INSERT INTO rooms (code, touched_at, wake_at) VALUES (?, ?, ?)
    ON CONFLICT (code) DO UPDATE SET touched_at = excluded.touched_at, wake_at = excluded.wake_at`);

  const commit = (entries: readonly Append[]): Set<string> => {
    const stored = new Set<string>();
    database.exec('BEGIN');
    try {
      for (const { room, seq, at, format, commandKey, events, wakeAt, isRoutine } of entries) {
        if (insert.run([room, seq, at, format, commandKey, events]).changes === 0) continue;
        if (!isRoutine) index.run([room, at, wakeAt]);
        stored.add(room);
      }
      database.exec('COMMIT');
    } catch (error) {
      // A full disk rolls back by itself.
      if (database.inTransaction) database.exec('ROLLBACK');
      throw error;
    }
    return stored;
  };
  const count = checkpointer(db);
  return (entries) => {
    count(entries.length);
    // Waits for any transaction that Kysely has open on the one connection.
    return db.connection().execute(async () => commit(entries));
  };
}

/**
 * SQLite's own checkpoint runs inside a commit, and holds up its answers. This one runs once they are out,
 * and leaves SQLite's as the fallback, also when it fails.
 */
function checkpointer(db: Kysely<Tables>): (entries: number) => void {
  const checkpoint = (): unknown => sql`PRAGMA wal_checkpoint(PASSIVE)`.execute(db).catch(() => {});
  let written = 0;
  return (entries) => {
    written += entries;
    if (written < CHECKPOINT_ENTRIES) return;
    written = 0;
    // The timer fires after the commit, by when the views are queued as immediates.
    setTimeout(() => setImmediate(checkpoint)).unref();
  };
}

/** With one server nothing need be written. A gap in its own check-ins is a machine that slept. */
function uptime(): Store['checkIn'] {
  let seenAt = -Infinity;
  let upSince = 0;
  return async (now) => {
    if (now - seenAt > OUTAGE_MS) upSince = now;
    seenAt = now;
    return upSince;
  };
}
