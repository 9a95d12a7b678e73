import type { EveningStanding, MemberId } from '../protocol/view.ts';
import { namedMembers } from './seating.ts';
import type { RoomState } from './state.ts';

/** The two games' scores can't be added, so the evening counts seats beaten. Best first. */
export function evening(state: RoomState): EveningStanding[] {
  const totals = new Map<MemberId, { games: number; wins: number; points: number }>();
  for (const { seats, standings } of state.finished) {
    for (const { seat, rank } of standings) {
      const beaten = standings.filter((other) => other.rank > rank).length;
      for (const member of seats.find(({ id }) => id === seat)?.members ?? []) {
        const { games = 0, wins = 0, points = 0 } = totals.get(member) ?? {};
        totals.set(member, {
          games: games + 1,
          wins: wins + Number(rank === 1),
          points: points + 1 + beaten,
        });
      }
    }
  }
  const lines = namedMembers(state)
    .flatMap(({ id }) => {
      const total = totals.get(id);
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
