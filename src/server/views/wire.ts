import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';
import { jsonOf } from './json.ts';

/** Socket.IO's own format, without its search of every message for binary data, of which we send none. */
class ViewEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const { type, id = '', data } = packet;
    if (type !== PacketType.EVENT && type !== PacketType.ACK) return super.encode(packet);
    return [`${type}${id}${jsonOf(data)}`];
  }
}

export const parser = { Encoder: ViewEncoder, Decoder };

const WHOLE_TEXT_FRAME = 0x81;
const ENGINE_MESSAGE = '4'.charCodeAt(0);

/** An Engine.IO packet on its way out. */
export interface Outgoing {
  readonly type: string;
  readonly data?: unknown;
  readonly options: { wsPreEncodedFrame?: Buffer[] };
}

/**
 * Frames a message for a WebSocket, by the option that Socket.IO's own broadcasts use. Left to itself, `ws`
 * copies the text twice more and writes the head apart, which is a tenth of what a move costs.
 */
export function addFrame({ type, data, options }: Outgoing): void {
  if (type === 'message' && typeof data === 'string') options.wsPreEncodedFrame = [frameOf(data)];
}

export function eventFrame(event: string, json: string): Buffer {
  return frameOf(`${PacketType.EVENT}["${event}",${json}]`);
}

/** RFC 6455, section 5.2. */
function frameOf(message: string): Buffer {
  const length = 1 + Buffer.byteLength(message);
  const head = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(head + length);
  frame[0] = WHOLE_TEXT_FRAME;
  frame[1] = head === 2 ? length : head === 4 ? 126 : 127;
  if (head === 4) frame.writeUInt16BE(length, 2);
  if (head === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame[head] = ENGINE_MESSAGE;
  frame.write(message, head + 1, length - 1 === message.length ? 'latin1' : 'utf8');
  return frame;
}
