import { isDeepStrictEqual } from 'node:util';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { GameTypes } from '../games/game.ts';
import type { Standing } from '../protocol/view.ts';
import { seatViews } from './seating.ts';
import { type FinishedGame, type RoomState, rulesOf } from './state.ts';

/** Setting up zlib with its usual sizes takes longer than packing a replay. */
const SMALL = { level: 1, windowBits: 12, memLevel: 4, chunkSize: 2048 };

/** What a room keeps of a game for the rest of the evening, which on a busy node adds up. */
export function finishedGame(
  state: RoomState,
  game: GameTypes['state'],
  standings: readonly Standing[],
): FinishedGame {
  const [seats, seatsBefore] = [seatViews(state), state.finished.at(-1)?.seats];
  return {
    gameId: state.gameId,
    seats: seatsBefore && isDeepStrictEqual(seats, seatsBefore) ? seatsBefore : seats,
    standings,
    packedReplay: deflateRawSync(JSON.stringify(rulesOf(state).replay(game)), SMALL).toString('latin1'),
  };
}

export function replayOf({ packedReplay }: FinishedGame): GameTypes['replay'] {
  return JSON.parse(inflateRawSync(Buffer.from(packedReplay, 'latin1')).toString());
}
