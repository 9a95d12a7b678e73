// A room's finished games as tables, and practising their missed words.
import type { ScoreLine } from '../../protocol/answers.ts';
import { parse } from '../../protocol/parse.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { practiceRequest } from '../../protocol/requests.ts';
import type { WordReport } from '../../protocol/word-report.ts';
import { practise } from '../commands/practice.ts';
import { requireMember, requireOwner } from '../model/access.ts';
import { namesOfPeople, standingsOf } from '../model/results.ts';
import { type RoomState, rulesOf } from '../model/state.ts';
import { requireFinished } from '../runtime/replays.ts';
import type { Caller } from './caller.ts';

const OUTCOMES = { unsolved: 'not solved', beaten: 'beaten to it', absent: 'absent', hosted: 'hosted' };

/** A line for each player of each finished game, under the name that the player has now. */
export function scoreLines(state: RoomState): ScoreLine[] {
  const names = namesOfPeople(state);
  return state.finished.flatMap((played, index) =>
    standingsOf(played).flatMap(({ seat, rank, score, average }) =>
      played.players
        .filter((player) => player.seat === seat)
        .map(({ person }) => ({
          number: index + 1,
          game: rulesOf(played).title,
          rank,
          name: names.get(person) ?? '',
          team: played.seats.find(({ id }) => id === seat)?.team ?? null,
          score,
          average,
        })),
    ),
  );
}

export function scoreRows(lines: ScoreLine[]): unknown[][] {
  const columns: (keyof ScoreLine)[] = ['number', 'game', 'rank', 'name', 'team', 'score'];
  if (lines.some(({ average }) => average !== undefined)) columns.push('average');
  return [columns, ...lines.map((line) => columns.map((column) => line[column]))];
}

/** Swedish writes 2026-12-25 14:30, which spreadsheets of every country read as a date. */
export function dateFormat(timeZone = 'UTC'): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  } catch {
    throw new Refusal('bad-request', 'timeZone: must be the name of a time zone, such as Europe/London');
  }
}

/** A solve without help is its number of guesses, so that a spreadsheet can do sums with it. */
export function reportRows({ seats, words }: WordReport, dates: Intl.DateTimeFormat): unknown[][] {
  const names = seats.map(({ name, team }) => (team === null ? name : `Team ${team}`));
  const rows = words.map(({ at, word, solved, tried, attempts }) => [
    dates.format(at),
    word,
    solved,
    tried,
    ...seats.map(({ id }) => {
      const { outcome = 'absent', guesses = 0, helped = 0 } = attempts[id] ?? {};
      const result = outcome === 'solved' ? guesses : OUTCOMES[outcome];
      return helped > 0 ? `${result} (helped)` : result;
    }),
  ]);
  return [['date', 'word', 'solved', 'tried', ...names], ...rows];
}

/** Sets up a game of the report's missed words, or of the rounds that `body` names. */
export function practiseWords(
  { room, tokenHash }: Caller,
  report: WordReport,
  body: unknown,
): Promise<RoomState> {
  const { rounds } = parse(practiceRequest, body ?? {}, 'bad-request');
  const words = report.words.filter(({ round, isMissed }) => rounds?.includes(round) ?? isMissed);
  return room.change((current) => {
    requireOwner(current, requireMember(current, tokenHash));
    return practise(current, requireFinished(current, report.number), words, room.runtime.services);
  });
}
