import { randomUUID } from 'node:crypto';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { type Patch, patched } from '../../protocol/patch.ts';
import type { RefusalBody } from '../../protocol/refusal.ts';
import type { Audience } from '../../protocol/socket.ts';
import type { View } from './api.ts';

export type LineOptions = Partial<ManagerOptions>;

/** A socket to a room, with all that it has been sent. */
export class Line {
  readonly socket: Socket;
  /** The newest. */
  view: View | undefined;
  audience: Audience | undefined;
  readonly heard: { readonly message: string; readonly body: unknown }[] = [];

  constructor(url: string, auth: object, options: LineOptions = {}) {
    const { origin, pathname } = new URL(url);
    this.socket = io(origin, {
      path: `${pathname.replace(/\/$/, '')}/socket.io`,
      auth,
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: 20,
      reconnectionDelayMax: 100,
      ...options,
    });
    this.socket.onAny((message: string, body: unknown) => this.heard.push({ message, body }));
    this.socket.on('view', (view: View) => this.see(view));
    this.socket.on('patch', (patch: Patch) => {
      const view = this.view && patched(this.view, patch);
      if (view) this.see(view);
      else this.socket.emit('sync', this.view?.seq ?? 0);
    });
    this.socket.on('audience', (audience: Audience) => {
      this.audience = audience;
    });
  }

  opened(): Promise<this> {
    return new Promise((resolve, reject) => {
      this.socket.once('view', () => resolve(this));
      this.socket.once('connect_error', (error: Error & { data?: RefusalBody }) =>
        reject(error.data ?? error),
      );
    });
  }

  bodies(message: string): unknown[] {
    return this.heard.filter((each) => each.message === message).map(({ body }) => body);
  }

  /** Sends a command, with a new id unless it has one. */
  async send(command: object): Promise<{ view?: View } & Partial<RefusalBody>> {
    const answer = await this.socket.emitWithAck('command', { id: randomUUID(), ...command });
    this.heard.push({ message: 'answer', body: answer });
    if (answer.view) this.see(answer.view);
    return answer;
  }

  /** Resolves once all that the server sent before it has arrived, the newest view too. */
  sync(): Promise<{ now: number }> {
    return this.socket.emitWithAck('sync', this.view?.seq ?? 0);
  }

  see(view: View): void {
    if (view.seq >= (this.view?.seq ?? 0)) this.view = view;
  }
}
