import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io as connect } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Outlet } from './outlet.ts';
import { Written } from './views/json.ts';
import { parser } from './views/wire.ts';

async function connected(transports) {
  const http = createServer().listen(0, '127.0.0.1');
  const server = new Server(http, { parser });
  let outlet: Outlet;
  server.engine.on('connection', (connection) => {
    outlet = new Outlet(connection);
  });
  await once(http, 'listening');
  const client = connect(`http://127.0.0.1:${http.address().port}`, { transports });
  onTestFinished(() => {
    client.close();
    return server.close();
  });
  const heard = [];
  client.on('view', ({ seq }) => heard.push(seq));
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'connect')]);
  const send = (seq, padding = '') => {
    const view = new Written(JSON.stringify({ seq, padding }));
    const wentAtOnce = outlet.sendAtOnce('view', view);
    if (!wentAtOnce) socket.emit('view', view);
    return wentAtOnce;
  };
  return { client, socket, outlet, heard, send };
}

test('views to a client that has stopped reading are counted, and reach it in order when it goes on', async () => {
  const { client, outlet, heard, send } = await connected(['websocket']);
  client.io.engine.transport.ws.pause();
  let sent = 0;
  expect(send(sent++)).toBe(true);
  for (; outlet.unread < 5 && sent < 1000; await new Promise(setImmediate)) send(sent++, 'é'.repeat(50_000));
  expect(outlet.unread).toBe(5);

  client.io.engine.transport.ws.resume();
  while (!send(sent++)) await new Promise(setImmediate);
  await vi.waitFor(() => expect(heard).toEqual([...Array(sent).keys()]), 5000);
});

test('a view does not overtake what Socket.IO is still holding', async () => {
  const { socket, heard, send } = await connected(['websocket']);
  for (const seq of [1, 2]) socket.emit('view', { seq });
  expect(send(3)).toBe(false);
  await vi.waitFor(() => expect(heard).toEqual([1, 2, 3]));
});

test('a connection that began with polling, or has closed, is left to Socket.IO', async () => {
  const upgraded = await connected(['polling', 'websocket']);
  await vi.waitFor(() => expect(upgraded.socket.conn.transport.name).toBe('websocket'));
  expect(upgraded.send(1)).toBe(false);
  await vi.waitFor(() => expect(upgraded.heard).toEqual([1]));

  const closed = await connected(['websocket']);
  closed.socket.conn.close(true);
  expect(closed.send(1)).toBe(false);
});
