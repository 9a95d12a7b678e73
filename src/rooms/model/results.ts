import type { EveningStanding, MemberId, SeatView, Standing } from '../../protocol/view.ts';
import { namedMembers, seatViews } from './seating.ts';
import { type FinishedGame, isBot, type Player, type RoomState } from './state.ts';

/** Each person's latest name. */
export function namesOfPeople({ members }: RoomState): Map<MemberId, string> {
  const byArrival = members.toSorted((a, b) => (a.since ?? 0) - (b.since ?? 0));
  return new Map(byArrival.flatMap(({ person, name }) => (name === null ? [] : [[person, name]])));
}

/** The two games' scores can't be added, so the evening counts seats beaten. Best first. */
export function evening(state: RoomState): EveningStanding[] {
  const totals = new Map<MemberId, { games: number; wins: number; points: number }>();
  for (const game of state.finished) {
    const { players } = game;
    const played = standingsOf(game).filter(({ seat }) => players.some((player) => player.seat === seat));
    // A game played alone has nobody to beat.
    if (played.length < 2) continue;
    for (const { seat, rank } of played) {
      const beaten = played.filter((other) => other.rank > rank).length;
      for (const { person } of players.filter((player) => player.seat === seat)) {
        const { games = 0, wins = 0, points = 0 } = totals.get(person) ?? {};
        totals.set(person, {
          games: games + 1,
          wins: wins + Number(rank === 1),
          points: points + 1 + beaten,
        });
      }
    }
  }
  const lines = namedMembers(state)
    .flatMap(({ id, person }) => {
      const total = totals.get(person);
      return total ? [{ member: id, ...total }] : [];
    })
    .sort((a, b) => b.points - a.points);
  return lines.map(({ member, games, wins, points }) => ({
    member,
    games,
    wins,
    points,
    rank: 1 + lines.findIndex((line) => line.points === points),
  }));
}

/** What a room keeps of a game for the rest of the evening, which on a busy node adds up. */
export function finishedGame(state: RoomState, standings: readonly Standing[]): FinishedGame {
  const before = state.finished.at(-1);
  const seats = seatViews(state);
  const players = playersOf(state, seats);
  const bots = state.members.filter(isBot).map(({ person }) => person);
  const botSeats = seats
    .map(({ id }) => id)
    .filter((id) => players.some(({ seat }) => seat === id))
    .filter((id) => players.every(({ seat, person }) => seat !== id || bots.includes(person)));
  return {
    gameId: state.gameId,
    seats: shared(seats, before?.seats),
    packedStandings: packStandings(standings, seats),
    players: shared(players, before?.players),
    botSeats: shared(botSeats, before?.botSeats),
    settings: state.settings,
    firstSeq: state.gameSeq,
    lastSeq: state.seq + 1,
  };
}

/** A seat's place among the game's seats, and its figures. */
type PackedStanding = [place: number, score: number, rank: number, average?: number | null];

function packStandings(standings: readonly Standing[], seats: readonly SeatView[]): string {
  const packed = standings.map(({ seat, score, rank, average }): PackedStanding => {
    const place = seats.findIndex(({ id }) => id === seat);
    return average === undefined ? [place, score, rank] : [place, score, rank, average];
  });
  return JSON.stringify(packed);
}

export function standingsOf({ packedStandings, seats }: FinishedGame): Standing[] {
  const packed: PackedStanding[] = JSON.parse(packedStandings);
  return packed.map(([place, score, rank, average]) => {
    const standing = { seat: seats[place]?.id ?? '', score, rank };
    return average === undefined ? standing : { ...standing, average };
  });
}

function shared<T>(value: T, earlier: T | undefined): T {
  return earlier && JSON.stringify(value) === JSON.stringify(earlier) ? earlier : value;
}

/** Each person once. Someone who left has no share in a seat that a bot took over, unless it is a team's. */
function playersOf({ members, leavers }: RoomState, seats: readonly SeatView[]): Player[] {
  const stayed = seats.flatMap((seat) =>
    members.filter(({ id }) => seat.members.includes(id)).map(({ person }) => ({ person, seat: seat.id })),
  );
  const left = leavers.filter(
    ({ person, seat }) =>
      !stayed.some((player) => player.person === person) &&
      seats.some(({ id, team, presence }) => id === seat && (team !== null || presence === 'left')),
  );
  return [...stayed, ...left];
}
