// One member sends far more than is allowed, over HTTP and a socket that reconnects whenever it is cut off.
// It has a process of its own, so that the other players' delays are the server's. Usage: noisy-client.ts URL SECONDS
import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '../../src/server/testing/api.ts';

const COMMAND = { type: 'set-away', away: false };
const REQUESTS_AT_ONCE = 8;

const [url = '', seconds] = process.argv.slice(2);
const api = new Api(url);
const [member] = await api.room('worsch', ['Noisy']);
const { socket } = await member.connect();
const end = performance.now() + Number(seconds) * 1000;
let sent = 0;

async function overHttp(): Promise<void> {
  for (; performance.now() < end; sent++) await member.send(COMMAND);
}

async function overSocket(): Promise<void> {
  while (performance.now() < end) {
    if (!socket.active) socket.connect();
    for (let count = 0; count < 50 && socket.connected; count++)
      socket.emit('command', { id: `${sent++}`, ...COMMAND });
    await sleep(10);
  }
}

console.log('ready');
await Promise.all([overSocket(), ...Array.from({ length: REQUESTS_AT_ONCE }, overHttp)]);
api.hangUp();
console.log(`sent ${sent}`);
