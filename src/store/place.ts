import type { Flavour } from './schema.ts';
import type { SqlStore } from './sql-store.ts';

/** Where the rooms are: in PostgreSQL if there is a URL, and otherwise in SQLite in the data folder. */
export interface Place {
  readonly data: string;
  readonly databaseUrl?: string;
}

export function flavourOf({ databaseUrl }: Place): Flavour {
  return databaseUrl === undefined ? 'sqlite' : 'postgres';
}

/** Loads only the driver that is needed. */
export async function openStore({ data, databaseUrl }: Place): Promise<SqlStore> {
  if (databaseUrl !== undefined) return (await import('./postgres.ts')).openPostgres(databaseUrl);
  return (await import('./sqlite.ts')).openSqlite(data);
}
