import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Api } from '../server/testing/api.ts';
import { MAIN, NODE } from '../server/testing/process.ts';
import { findProgram, freePort, tempFolder } from '../store/testing/daemon.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const isLinux = process.platform === 'linux';

/** Runs a command that starts a server, in a process group of its own, which goes when the test ends. */
async function launch([program, ...args]: string[], { stdio = 'ignore', env = {} } = {}) {
  const [port, data] = [await freePort(), tempFolder()];
  const flags = ['--host', '127.0.0.1', '--port', `${port}`, '--data', data, '--log-level', 'debug'];
  const options = { cwd: ROOT, stdio, detached: true, env: { ...process.env, ...env } };
  const child = spawn(program, [...args, ...flags], options);
  onTestFinished(() => {
    spawnSync('sh', ['-c', `kill -KILL -${child.pid}`]);
    rmSync(data, { recursive: true, force: true, maxRetries: 5 });
  });
  const api = new Api(`http://127.0.0.1:${port}`);
  const isUp = () => api.call('GET', '/healthz').then(Boolean, () => false);
  return { child, isUp, comes: (up: boolean) => expect.poll(isUp, { timeout: 30_000 }).toBe(up) };
}

describe.skipIf(!isLinux)('the server', () => {
  test.each(['SIGTERM', 'SIGINT', 'SIGKILL'])('stops when npm start gets %s', async (signal) => {
    const { child, comes } = await launch(['npm', 'start', '--']);
    await comes(true);
    child.kill(signal);
    await comes(false);
  });

  test('stops when the shell that npx put above it is ended', async () => {
    const command = ['sh', '-c', '"$@"; true', 'sh', ...NODE, MAIN];
    const { child, comes } = await launch(command, { env: { npm_lifecycle_script: "'wordnight'" } });
    await comes(true);
    child.kill('SIGTERM');
    await comes(false);
  });

  test('outlives its shell and a hang-up under nohup', async () => {
    const { child, comes, isUp } = await launch(['sh', '-c', 'nohup "$@" & wait', 'sh', ...NODE, MAIN]);
    await comes(true);
    await isUp();
    process.kill(-child.pid, 'SIGHUP');
    await once(child, 'exit');
    // Two looks at its parent, if it were looking.
    await sleep(1200);
    expect(await isUp()).toBe(true);
  });

  test.each(['a full disk', 'a closed pipe'])('goes on when its output meets %s', async (trouble) => {
    const full = openSync('/dev/full', 'w');
    const output = trouble === 'a full disk' ? full : 'pipe';
    const { child, comes, isUp } = await launch([...NODE, MAIN], {
      stdio: ['ignore', output, output],
    });
    closeSync(full);
    for (const pipe of [child.stdout, child.stderr]) pipe?.destroy();
    await comes(true);
    for (let count = 0; count < 10; count++) expect(await isUp()).toBe(true);
    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test.skipIf(!findProgram(['prlimit']))('logs again once its disk has room', async () => {
    const folder = tempFolder();
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const log = join(folder, 'log');
    const { child, comes, isUp } = await launch(['sh', '-c', `exec "$@" 2>>${log}`, 'sh', ...NODE, MAIN]);
    await comes(true);
    execFileSync('prlimit', [`--pid=${child.pid}`, '--fsize=1:']);
    for (let count = 0; count < 3; count++) await isUp();
    const before = readFileSync(log, 'utf8');
    execFileSync('prlimit', [`--pid=${child.pid}`, '--fsize=unlimited:']);
    await isUp();
    await expect.poll(() => readFileSync(log, 'utf8').slice(before.length)).toContain('/healthz');
  });
});

test.each([
  ['crane,eerie', [], { status: 0, stdout: '--Y-G\n', stderr: '' }],
  [
    'crane',
    [],
    { status: 1, stdout: '', stderr: expect.stringMatching(/^wordnight: standard input, line 1/) },
  ],
  ['', ['--nope'], { status: 2, stdout: '', stderr: expect.stringContaining('unknown option') }],
])('the built command reads %j from a pipe with flags %j, and sets its status', (input, flags, expected) => {
  const args = [MAIN, 'mark', '--file', '-', ...flags];
  expect(spawnSync(process.execPath, args, { input, encoding: 'utf8' })).toMatchObject(expected);
});

test.skipIf(!isLinux)('another command says that its output was lost, and fails', () => {
  const { status, stderr } = spawnSync('sh', [
    '-c',
    '"$@" >/dev/full',
    'sh',
    ...NODE,
    MAIN,
    'mark',
    'crane',
    'slate',
  ]);
  expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/^wordnight: .*ENOSPC.*\n$/)]);
});

test.each([
  ['18.20.8', 1],
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['23.0.0', 0],
])('the check before a build takes Node %s with status %i', (version, status) => {
  const script = `Object.defineProperty(process.versions, 'node', { value: '${version}' }); import('./scripts/node-version.js')`;
  expect(spawnSync(process.execPath, ['-e', script], { cwd: ROOT }).status).toBe(status);
});
