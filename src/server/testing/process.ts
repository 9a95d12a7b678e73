import { fileURLToPath } from 'node:url';
import { Daemon, freePort, removeFolder, tempFolder } from '../../store/testing/daemon.ts';

export const MAIN = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));

/** Node, with the V8 flags that vitest.config.ts gives the unit tests. They spare a short process a fifth of its time. */
export const NODE = [
  process.execPath,
  ...process.execArgv.filter((flag) => /gc$|semi-space|budget/.test(flag)),
];

export interface ProcessOptions {
  /** Further flags of `serve`. */
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** Flags of Node itself. */
  readonly nodeArgs?: readonly string[];
}

/** The built server as a child process on loopback. It keeps its port and its data folder over restarts. */
export class ServerProcess extends Daemon {
  readonly port: number;
  /** Like `http://127.0.0.1:4321`. */
  readonly url: string;
  readonly data: string;

  private constructor(port: number, data: string, { args = [], env, nodeArgs = [] }: ProcessOptions) {
    const place = ['--host', '127.0.0.1', '--port', String(port), '--data', data];
    super([...NODE, ...nodeArgs, MAIN, 'serve', ...place, ...args], 'Wordnight is ready', { env });
    this.port = port;
    this.url = `http://127.0.0.1:${port}`;
    this.data = data;
  }

  /** Resolves once the server is listening. */
  static async start(options: ProcessOptions = {}): Promise<ServerProcess> {
    const server = new ServerProcess(await freePort(), tempFolder(), options);
    await server.restart().catch(async (error: unknown) => {
      await server.remove();
      throw error;
    });
    return server;
  }

  /** Kills the server and deletes its data. */
  async remove(): Promise<void> {
    await this.kill();
    removeFolder(this.data);
  }
}
