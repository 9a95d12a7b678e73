import type { Server, Socket } from 'socket.io';
import type { SentReaction } from '../../protocol/reactions.ts';
import type { Audience, ClientMessages, ServerMessages } from '../../protocol/socket.ts';
import type { MemberId } from '../../protocol/view.ts';
import type { LiveRoom } from '../../rooms/runtime/live-room.ts';
import type { Prediction } from './predictions.ts';
import type { SendQueue } from './send-queue.ts';

/** What nodes tell each other. No view or event is among it: each node reads the log for itself. */
export type Notice = { readonly room: string } & (
  | { readonly kind: 'stored'; readonly seq: number | null }
  /** `asks` wants the other nodes' audiences in return. */
  | { readonly kind: 'audience'; readonly audience: Audience; readonly asks: boolean }
  | { readonly kind: 'typing'; readonly member: MemberId; readonly text: string }
  | { readonly kind: 'reaction'; readonly sent: SentReaction }
  | { readonly kind: 'prediction'; readonly prediction: Prediction }
  | { readonly kind: 'owner-heard' }
);

interface NodeMessages {
  notices(node: string, notices: readonly Notice[]): void;
}

export interface SocketData {
  room: LiveRoom;
  tokenHash: string | null;
  isTv: boolean;
  takesPatches: boolean;
  takesPatchAnswers: boolean;
  address: string;
  queue: SendQueue;
}

export type SocketServer = Server<ClientMessages, ServerMessages, NodeMessages, SocketData>;
export type RoomSocket = Socket<ClientMessages, ServerMessages, NodeMessages, SocketData>;
