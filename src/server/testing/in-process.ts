import { readFileSync, writeFileSync } from 'node:fs';
import { Agent } from 'node:http';
import { onTestFinished } from 'vitest';
import { sqliteFile } from '../../store/sqlite/connection.ts';
import { openSqlite } from '../../store/sqlite/sqlite.ts';
import type { Store } from '../../store/store.ts';
import { removeFolder, tempFolder } from '../../store/testing/daemon.ts';
import { assembleServer, type ServerOptions } from '../start.ts';
import { Api } from './api.ts';
import { FakeTime } from './fake-time.ts';

/** A database with its tables and nothing else, since migrating one takes as long as most tests. */
let emptyDatabase: Buffer | undefined;

async function newDataFolder(): Promise<string> {
  const folder = tempFolder();
  if (emptyDatabase) writeFileSync(sqliteFile(folder), emptyDatabase);
  else await (await openSqlite(folder)).close();
  emptyDatabase ??= readFileSync(sqliteFile(folder));
  return folder;
}

/** A real server in this process, with a fake clock. It goes, with its data and clients, when the test ends. */
export async function testServer(options: Partial<ServerOptions> = {}, folder?: string) {
  const data = folder ?? (await newDataFolder());
  const time = new FakeTime();
  let store: Store;
  const start = async (port: number) => {
    store = await openSqlite(data);
    return assembleServer({ store, host: '127.0.0.1', port, time, ...options });
  };
  let running = await start(0);
  const origin = `http://127.0.0.1:${running.port}`;
  const agent = new Agent({ keepAlive: true });
  const api = new Api(origin + (options.publicUrl?.pathname.replace(/\/$/, '') ?? ''), agent);
  onTestFinished(async () => {
    api.hangUp();
    await running.close();
    removeFolder(data);
  });
  return {
    api,
    time,
    data,
    origin,
    store: () => store,
    /** Stops the server, lets `downMs` pass, and starts another on the same port and data. */
    async restart(downMs = 0) {
      await running.close();
      agent.destroy();
      time.advance(downMs);
      running = await start(running.port);
    },
  };
}
