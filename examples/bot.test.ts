import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { createRoom } from '../src/index.ts';
import { testServer } from '../src/server/testing/in-process.ts';
import { NODE } from '../src/server/testing/process.ts';
import { Daemon } from '../src/store/testing/daemon.ts';

const BOT = fileURLToPath(new URL('bot.js', import.meta.url));

test.each([
  ['wordle-party', { rounds: 2, difficulty: 'easy' }, (game) => game.boards[0].rows.length],
  [
    'worsch',
    { rounds: 1, words: ['tonight', 'elephant'] },
    (game) => Math.max(...Object.values(game.positions)),
  ],
])('two example bots play a game of %s, and then end', async (game, settings, progress) => {
  const { origin } = await testServer();
  const owner = await createRoom(origin, { game, settings });
  const bots = ['Robin', 'Sam'].map(
    (name) => new Daemon([...NODE, BOT, origin, owner.code, name], 'is in room'),
  );
  onTestFinished(() => {
    owner.close();
    return Promise.all(bots.map((bot) => bot.kill()));
  });
  for (const bot of bots) await bot.restart();

  await owner.send({ type: 'start' });
  for await (const { game } of owner.views()) {
    if (game.phase === 'over') break;
    if (game.phase === 'reveal' || game.phase === 'round-over') {
      expect(progress(game)).toBeGreaterThan(0);
      await owner.send({ type: 'next' });
    } else if (game.deal?.number > 3) {
      // The bot does not aim for 100 exactly.
      await owner.send({ type: 'end-round' });
    }
  }
  await expect.poll(() => bots.some((bot) => bot.isRunning)).toBe(false);
  const { members, game: over } = owner.view;
  for (const [index, { name, seat }] of members.entries()) {
    expect(bots[index].output).toContain(`${name} scored ${over.scores[seat]}.`);
  }
});
