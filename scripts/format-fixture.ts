// Writes the backup by which later versions prove that they still read this format and layout. Run it once for
// each new one, and never change a fixture that has been released. Usage: npx tsx scripts/format-fixture.ts
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '../src/games/chance.ts';
import { Api, type Client } from '../src/server/testing/api.ts';
import { KEY_WORDS, nextMove } from '../src/server/testing/autoplay.ts';
import { ServerProcess } from '../src/server/testing/process.ts';
import { guessing, uploadedTheme } from '../src/server/testing/rooms.ts';
import { backUp } from '../src/store/backup.ts';
import { CURRENT_FIXTURE as FIXTURE } from '../src/store/testing/fixtures.ts';

const LONGEST_GAME_MS = 180_000;

async function playToTheEnd(players: readonly [Client, ...Client[]]): Promise<void> {
  const random = seeded(1);
  const end = Date.now() + LONGEST_GAME_MS;
  while ((await players[0].view()).game?.phase !== 'over') {
    if (Date.now() > end) throw new Error('The game did not end.');
    for (const player of players) {
      const view = await player.view();
      const move = view.game?.phase !== 'over' && nextMove(view, random);
      if (move) await player.send(move);
    }
    await sleep(50);
  }
}

if (existsSync(`${FIXTURE}.db`)) {
  console.error(`${FIXTURE}.db already exists. A new fixture needs a new format or migration.`);
  process.exit(1);
}

const server = await ServerProcess.start();
try {
  const api = new Api(server.url);
  const withBot = await api.room('wordle-party', ['Ann', 'Bo']);
  await withBot[0].move({ type: 'add-bot', level: 'expert' });
  const withList = await api.room('worsch', ['Ann', 'Bo', 'Cy'], { words: KEY_WORDS, teams: 2 });
  await Promise.all([playToTheEnd(withBot), playToTheEnd(withList)]);

  const tabletop = await guessing(api, { referee: 'host', guessSeconds: 5 });
  await tabletop.bo.move({ type: 'guess', word: 'eerie' });
  await sleep(5500);
  await tabletop.ann.move({ type: 'mark', seat: tabletop.bo.memberId, marks: '--Y-G' });
  await tabletop.ann.move({ id: 'pause', type: 'pause' });
  const withUpload = await uploadedTheme(api);

  const readers = [withBot[0], withList[0], tabletop.bo, tabletop.ann, withUpload.ann];
  const reads = [
    ...readers.map(({ code, token }) => ({ path: `/api/rooms/${code}`, token })),
    ...[withBot[0], withList[0]].map(({ code, token }) => ({ path: `/api/rooms/${code}/games/1`, token })),
  ];
  const expected = {
    reads: await Promise.all(
      reads.map(async ({ path, token }) => ({
        path,
        token,
        body: (await api.call('GET', path, { token })).body,
      })),
    ),
    media: { path: withUpload.url, bytes: (await api.call('GET', withUpload.url)).bytes.length },
    repeat: { code: tabletop.code, token: tabletop.ann.token, command: { id: 'pause', type: 'pause' } },
  };
  console.log(await backUp({ data: server.data }, `${FIXTURE}.db`));
  chmodSync(`${FIXTURE}.db`, 0o644);
  writeFileSync(`${FIXTURE}.json`, `${JSON.stringify(expected)}\n`);
} finally {
  await server.remove();
}
