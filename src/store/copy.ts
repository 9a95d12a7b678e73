import { type Kysely, sql } from 'kysely';
import { LIST_CHAINS } from './chains.ts';
import type { Flavour, Tables } from './schema.ts';
import { asBuffer } from './sql-store.ts';
import { StoreError } from './store.ts';

const PAGE = 500;

export interface Copied {
  readonly rooms: number;
  readonly entries: number;
  readonly media: number;
}

export interface Side {
  readonly db: Kysely<Tables>;
  readonly flavour: Flavour;
}

/** `id` is there if it came from SQLite. */
type Entry = Tables['entries'] & { readonly id?: number };

/** Copies every room, a page at a time, into a store that has none. It is all stored, or none of it. */
export function copyRooms(source: Side, to: Side): Promise<Copied> {
  const from = source.db;
  return to.db.transaction().execute(async (into) => {
    if (await into.selectFrom('rooms').select('code').limit(1).executeTakeFirst()) {
      throw new StoreError('The destination already has rooms. Use an empty data folder or database.');
    }
    const rooms = await inPages<Tables['rooms']>(
      (last) =>
        from
          .selectFrom('rooms')
          .selectAll()
          .where('code', '>', last?.code ?? '')
          .orderBy('code')
          .limit(PAGE)
          .execute(),
      (rows) => into.insertInto('rooms').values(rows).execute(),
    );
    const entries = await copyEntries(source, { db: into, flavour: to.flavour });
    const media = await inPages<Tables['media']>(
      (last) =>
        from
          .selectFrom('media')
          .selectAll()
          .where(sql<boolean>`(room, id) > (${last?.room ?? ''}, ${last?.id ?? ''})`)
          .orderBy('room')
          .orderBy('id')
          .limit(1)
          .execute(),
      (rows) =>
        into
          .insertInto('media')
          .values(rows.map((row) => ({ ...row, bytes: asBuffer(row.bytes) })))
          .execute(),
    );
    return { rooms, entries, media };
  });
}

async function copyEntries(from: Side, to: Side): Promise<number> {
  const newest = new Map<string, number>();
  let lastId = 0;
  const chained = (entry: Entry): Entry & { readonly previous: number | null } => {
    const previous = newest.get(entry.room) ?? null;
    newest.set(entry.room, ++lastId);
    return { ...entry, id: lastId, previous };
  };
  const count = await inPages<Entry>(
    (last) => entriesAfter(from, last),
    (entries) =>
      to.db
        .insertInto('entries')
        .values(entries.map(({ id: _, ...entry }) => (to.flavour === 'sqlite' ? chained(entry) : entry)))
        .execute(),
  );
  if (to.flavour === 'sqlite') for (const statement of LIST_CHAINS) await sql.raw(statement).execute(to.db);
  return count;
}

/** Each room's come in order. A SQLite file may be from before chains, which `rowid` also suits. */
function entriesAfter({ db, flavour }: Side, last: Entry | undefined): Promise<Entry[]> {
  const page = db
    .selectFrom('entries')
    .select(['room', 'seq', 'at', 'format', 'command_key', 'events'])
    .limit(PAGE);
  const rowid = sql<number>`rowid`;
  if (flavour === 'sqlite') {
    return page
      .select(rowid.as('id'))
      .where(rowid, '>', last?.id ?? 0)
      .orderBy(rowid)
      .execute();
  }
  return page
    .where(sql<boolean>`(room, seq) > (${last?.room ?? ''}, ${last?.seq ?? 0})`)
    .orderBy('room')
    .orderBy('seq')
    .execute();
}

async function inPages<Row>(
  read: (last: Row | undefined) => Promise<Row[]>,
  write: (rows: Row[]) => Promise<unknown>,
): Promise<number> {
  let count = 0;
  for (let rows = await read(undefined); rows.length > 0; rows = await read(rows.at(-1))) {
    await write(rows);
    count += rows.length;
  }
  return count;
}
