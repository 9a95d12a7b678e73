import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, SqliteDialect, sql } from 'kysely';
import Database from 'libsql';
import { migrate, type Tables } from './schema.ts';
import { SqlStore } from './sql-store.ts';
import { SqliteLog } from './sqlite-log.ts';
import { asStoreError, OUTAGE_MS, type Store, StoreError } from './store.ts';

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
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    await migrateWhole(database, db);
    await emptyWal(db);
    const close = async (): Promise<void> => {
      await emptyWal(db);
      await db.destroy();
      lock?.close();
    };
    return new SqlStore({ isShared: false, db, log: new SqliteLog(database, db), checkIn: uptime(), close });
  } catch (error) {
    lock?.close();
    throw asStoreError(error, `The data in ${folder} can't be opened`);
  }
}

/**
 * Leaves a stopped server's rooms all in the one file, and gives back the space that a migration took. The driver
 * does not do it on closing. If it can't be done, as on a full disk or during a backup, the WAL still holds them.
 */
async function emptyWal(db: Kysely<Tables>): Promise<void> {
  await sql`PRAGMA wal_checkpoint(TRUNCATE)`.execute(db).catch(() => {});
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
