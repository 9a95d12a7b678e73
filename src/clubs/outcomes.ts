// How what happens in a room reaches its puzzle or club exactly once: a transactional outbox.
//
// `outcomeOf` says what an entry of a room's log means, and the store writes that in the same commit as the entry.
// `countOutcomes` deletes each in the same transaction that counts it. Every reader of results runs it first, so they
// hold a move as soon as it is answered, whichever node took it, and whatever crashed in between.

import type { State } from '../games/wordle-party/rules/state.ts';
import type { MemberId } from '../protocol/view.ts';
import { standingsOf } from '../rooms/model/results.ts';
import type { RoomState } from '../rooms/model/state.ts';
import { todayOf } from './calendar.ts';
import { type Attempt, type Club, type Guesses, timeKey, type Writer } from './model.ts';
import { type Finish, livePlaces, Scorer } from './tables.ts';

/** The round that an attempt is in, as it stands. */
interface RoundOutcome {
  readonly kind: 'round';
  readonly at: number;
  readonly puzzle: string;
  readonly player: MemberId;
  readonly round: number;
  readonly guesses: Guesses;
  readonly hasEnded: boolean;
}

interface GameOutcome {
  readonly kind: 'game';
  readonly at: number;
  readonly gameId: string;
  readonly number: number;
  readonly finishes: readonly Finish[];
}

/** For `RoomRuntime`. A room's first entry has none, since it only repeats what its attempt holds. */
export function outcomeOf(before: RoomState, after: RoomState, at: number): string | null {
  if (before.seq === 0) return null;
  const attempt = after.origin?.attempt;
  const outcome = attempt
    ? roundOutcome(before.game as State, after.game as State, attempt, at)
    : gameOutcome(before, after, at);
  return outcome && JSON.stringify(outcome);
}

function roundOutcome(
  before: State,
  { round, boards, sheet }: State,
  { puzzle, player }: Pick<RoundOutcome, 'puzzle' | 'player'>,
  at: number,
): RoundOutcome | null {
  const rows = boards[0]?.rows ?? [];
  if (round === before.round && rows.length === before.boards[0]?.rows.length) return null;
  const guesses = rows.map((row) => (row.expired ? null : row.word));
  return { kind: 'round', at, puzzle, player, round, guesses, hasEnded: sheet.length === round };
}

function gameOutcome(before: RoomState, { finished }: RoomState, at: number): GameOutcome | null {
  const game = finished[before.finished.length];
  if (!game) return null;
  const finishes = standingsOf(game).flatMap(({ seat, rank, score }) =>
    game.players
      .filter((player) => player.seat === seat)
      .map(({ person }) => ({ member: person, seat, rank, score })),
  );
  return { kind: 'game', at, gameId: game.gameId, number: finished.length, finishes };
}

export async function countOutcomes(tables: Writer, scope: string): Promise<void> {
  const taken = await tables.takeOutcomes(scope);
  if (taken.length === 0) return;
  const club = await tables.club(scope);
  const scorer = new Scorer(tables, scope);
  const roundsByRoom = new Map<string, RoundOutcome[]>();
  for (const { room, outcome: json } of taken) {
    const outcome: RoundOutcome | GameOutcome = JSON.parse(json);
    if (outcome.kind === 'round') roundsByRoom.set(room, [...(roundsByRoom.get(room) ?? []), outcome]);
    else if (club) await countGame(tables, scorer, club, room, outcome);
  }
  for (const [room, rounds] of roundsByRoom) await countRounds(tables, scorer, room, rounds);
  await scorer.store();
}

async function countRounds(
  tables: Writer,
  scorer: Scorer,
  room: string,
  outcomes: RoundOutcome[],
): Promise<void> {
  const last = outcomes.at(-1);
  const before = last && (await tables.attempt(last.puzzle, last.player));
  // The attempt has been erased, or this is a room that lost the race to be its own.
  if (!last || before?.room !== room || before.finishedAt !== null) return;
  const puzzle = await tables.puzzle(last.puzzle);
  if (!puzzle) return;

  const [rounds, endedAt] = [[...before.rounds], [...before.endedAt]];
  for (const { round, guesses, hasEnded, at } of outcomes) {
    rounds[round - 1] = guesses;
    if (hasEnded) endedAt[round - 1] = at;
  }
  const attempt: Attempt = {
    ...before,
    rounds,
    endedAt,
    finishedAt: endedAt[puzzle.words.length - 1] ?? null,
  };
  await tables.putAttempt(attempt);
  if (puzzle.kind === 'link')
    await tables.putPuzzle({ ...puzzle, changedAt: Math.max(puzzle.changedAt, last.at) });
  if (puzzle.kind === 'daily' && attempt.finishedAt !== null) {
    const solved = last.guesses.at(-1) === puzzle.words[0]?.word;
    await scorer.addDailyWord(attempt.player, puzzle.position, { solved, guesses: last.guesses.length });
  }
}

async function countGame(
  tables: Writer,
  scorer: Scorer,
  club: Club,
  room: string,
  { at, gameId, number, finishes }: GameOutcome,
): Promise<void> {
  const places = livePlaces(finishes.filter(({ member }) => club.members.some(({ id }) => id === member)));
  if (places.length === 0) return;
  await tables.putRecord(club.code, 'game', timeKey(at, `${room}-${number}`), {
    at,
    gameId,
    room,
    number,
    places,
  });
  for (const place of places) await scorer.addLiveGame(place, todayOf(club, at));
}
