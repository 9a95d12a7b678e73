import { copyFileSync, existsSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Kysely } from 'kysely';
import { type Copied, copyRooms } from './copy.ts';
import { flavourOf, openStore, type Place } from './place.ts';
import { hasTables, refuseNewer, type Tables } from './schema.ts';
import { connectSqlite, migrateWhole, openSqlite, sqliteFile } from './sqlite.ts';
import { asStoreError, StoreError } from './store.ts';

/** Writes the rooms as they are at one moment to a SQLite file, whichever the store. Servers may be running. */
export async function backUp(place: Place, file: string): Promise<Copied> {
  const { data, databaseUrl } = place;
  const flavour = flavourOf(place);
  if (existsSync(file)) throw new StoreError(`${file} already exists. Give the backup a new name.`);
  // Under another name until it is whole, so that a failure leaves nothing that looks like a backup.
  const partial = `${file}.${process.pid}.partial`;
  try {
    writeFileSync(partial, '', { mode: 0o600 });
    const copied = await using(connectSqlite(partial), async ({ database, db }) => {
      await migrateWhole(database, db);
      const source =
        databaseUrl === undefined
          ? connectSqlite(existing(data))
          : { db: (await import('./postgres.ts')).connectPostgres(databaseUrl) };
      return using(source, async (from) => {
        if (!(await hasTables(from.db))) throw new StoreError('There is no Wordnight data there to back up.');
        await refuseNewer(from.db, flavour);
        // SQLite's driver ignores the level: its transactions always read from one moment.
        const snapshot = from.db.transaction().setIsolationLevel('repeatable read');
        return snapshot.execute((within) => copyRooms({ db: within, flavour }, { db, flavour: 'sqlite' }));
      });
    });
    renameSync(partial, file);
    return copied;
  } catch (error) {
    rmSync(partial, { force: true });
    throw asStoreError(error, 'The backup failed');
  }
}

/** Fills an empty store from a backup, which may be from an older version, and is left as it is. */
export async function restore(file: string, place: Place): Promise<Copied> {
  const folder = mkdtempSync(join(tmpdir(), 'wordnight-restore-'));
  try {
    copyFileSync(file, sqliteFile(folder));
    return await using(connectSqlite(sqliteFile(folder)), async ({ database, db }) => {
      if (!(await hasTables(db))) throw new StoreError(`${file} is not a Wordnight backup.`);
      await migrateWhole(database, db);
      return copyInto(place, db);
    });
  } catch (error) {
    throw asStoreError(error, `${file} can't be restored`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Copies a data folder into an empty PostgreSQL database. It takes the folder's lock, so no move is left behind. */
export async function move(place: Required<Place>): Promise<Copied> {
  existing(place.data);
  const from = await openSqlite(place.data);
  try {
    return await copyInto(place, from.db);
  } catch (error) {
    throw asStoreError(error, 'The move failed');
  } finally {
    await from.close();
  }
}

async function copyInto(place: Place, from: Kysely<Tables>): Promise<Copied> {
  const store = await openStore(place);
  try {
    return await copyRooms({ db: from, flavour: 'sqlite' }, { db: store.db, flavour: flavourOf(place) });
  } finally {
    await store.close();
  }
}

/** Opening a file that is not there would create it. */
function existing(folder: string): string {
  const file = sqliteFile(folder);
  if (!existsSync(file)) throw new StoreError(`There is no Wordnight data in ${folder}. Check --data.`);
  return file;
}

async function using<Connection extends { readonly db: Kysely<Tables> }, Result>(
  connection: Connection,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(connection);
  } finally {
    await connection.db.destroy();
  }
}
