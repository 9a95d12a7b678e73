import { existsSync, statfsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

// The time-outs only catch a hang: no test asserts a speed.
const patience = { testTimeout: 180_000, hookTimeout: 120_000, expect: { poll: { timeout: 20_000 } } };

// A browser can lose a race with its test on a busy machine. The report marks a test that needed its second try.
const inBrowser = { fileParallelism: false, retry: 1, ...patience };

// These start PostgreSQL and Redis.
const CLUSTER = '{src,scripts}/**/*.cluster.test.ts';
// This installs from the registry.
const PACKAGE = 'scripts/package/*.test.ts';
// These need Firefox, WebKitGTK, QtWebEngine, and the packages of their own folder.
const ENGINES = 'e2e/engines/*.test.ts';

// Every stored move waits for the disk to sync, which in memory takes no time. A container's /dev/shm can be tiny.
const MEMORY = '/dev/shm';
const { bavail = 0, bsize = 0 } = existsSync(MEMORY) ? statfsSync(MEMORY) : {};
const scratch = bavail * bsize > 2 ** 30 ? { TMPDIR: MEMORY } : {};

const V8_FLAGS = [
  // Most code runs too briefly in a test to repay being optimised.
  '--interrupt-budget=600000',
  // Every core has a worker already, so more threads to collect garbage would only wait for each other.
  '--single-threaded-gc',
  // Keeps the young generation at its usual largest size, so that it is collected less often.
  '--min-semi-space-size=16',
];
// Later versions of Node may not know these flags.
const execArgv = process.versions.node.startsWith('20.') ? V8_FLAGS : [];

const LONGEST = /src\/.*(game|bot|main|serve|moves|fuzz|secrecy|read)\.test\.ts$/;

/** With no earlier run to go by, Vitest starts the largest files first, and could leave a long one to run alone at the end. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: LongestFirst },
    // One more than there are cores, since tests with real sockets and processes spend some of their time waiting.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{src,scripts,examples}/**/*.test.ts'],
          exclude: [CLUSTER, PACKAGE, '**/node_modules/**'],
          // Files share a worker, so that modules and the lexicon load once. A test must undo what it changes globally.
          isolate: false,
          // Node imports the source itself. Vite's module runner would put a getter before each call between modules.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          setupFiles: ['scripts/testing/setup.js'],
          // No test here uses TLS, and every process that a test starts would first read any extra certificates.
          env: { ...scratch, NODE_EXTRA_CA_CERTS: '' },
          execArgv,
          ...patience,
        },
      },
      { test: { name: 'package', include: [PACKAGE], ...patience, hookTimeout: 600_000 } },
      { test: { name: 'cluster', include: [CLUSTER], fileParallelism: false, ...patience } },
      { test: { name: 'engines', include: [ENGINES], ...inBrowser } },
      {
        test: {
          name: 'browser',
          include: ['e2e/**/*.test.ts'],
          exclude: [ENGINES, '**/node_modules/**'],
          ...inBrowser,
        },
      },
    ],
  },
});
