import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { MAIN, NODE } from '../../server/testing/process.ts';
import { Daemon, freePort } from '../../store/testing/daemon.ts';
import { testFolder } from '../../store/testing/folder.ts';

/** Prints what would have been opened. The download's test goes through the real `open` to a stand-in browser. */
const NO_BROWSER = `data:text/javascript,import child from 'node:child_process';
  child.spawn = (...command) => { console.log('Opening', command[1].join(' ')); throw new Error('No browser'); };`;

test('--open takes the next port, and sends a second start to the first', async () => {
  const [port, data] = [await freePort(), testFolder()];
  const start = async () => {
    const flags = ['--open', '--host', '127.0.0.1', '--port', `${port}`, '--data', data];
    const server = new Daemon([...NODE, '--import', NO_BROWSER, MAIN, ...flags], 'Opening');
    onTestFinished(() => server.kill());
    await server.restart();
    return { server, port: Number(/:(\d+)\/host\n/.exec(server.output)[1]) };
  };
  const squatter = createServer().listen(port, '127.0.0.1');
  await once(squatter, 'listening');
  const first = await start().finally(() => squatter.close());
  expect(first.port).toBeGreaterThan(port);
  expect(first.server.output).toContain(`Port ${port} was busy, so it took ${first.port}.`);
  expect(first.server.output).toContain('To stop, close this window or press Ctrl+C.');

  const second = await start();
  expect([second.port, second.server.output]).toEqual([
    first.port,
    expect.stringContaining('already running'),
  ]);
  await expect.poll(() => second.server.isRunning).toBe(false);
  expect(await second.server.kill()).toBe(0);
});
