import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { addFrame } from './wire.ts';

test('a frame of any length, in any script, is read whole by a WebSocket client', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  const [[, { socket }]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  // Around the two lengths at which a frame's head grows.
  for (const bytes of [4, 124, 125, 126, 65_534, 65_535, 65_536]) {
    for (const ending of ['z', 'é', '👩']) {
      const data = 'a'.repeat(bytes - Buffer.byteLength(ending)) + ending;
      const options = {};
      addFrame({ type: 'message', data, options });
      socket.write(options.wsPreEncodedFrame[0]);
      const [heard, isBinary] = await once(client, 'message');
      expect([String(heard), isBinary]).toEqual([`4${data}`, false]);
    }
  }
});
