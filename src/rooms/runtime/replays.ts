import { LRUCache } from 'lru-cache';
import type { GameTypes } from '../../games/game.ts';
import { noSuchRoom, Refusal } from '../../protocol/refusal.ts';
import type { ReplayView, SeatView } from '../../protocol/view.ts';
import type { WordReport, WordResult } from '../../protocol/word-report.ts';
import { nextTurn } from '../../store/pages.ts';
import type { Store } from '../../store/store.ts';
import { namesOfPeople, standingsOf } from '../model/results.ts';
import { type FinishedGame, type RoomEvent, type RoomState, rulesOf } from '../model/state.ts';
import { readEvents } from '../model/stored-events.ts';
import { type DatedResult, hardestFirst } from '../model/word-report.ts';

type Log = Pick<Store, 'read'>;

interface Rebuilt {
  readonly replay: GameTypes['replay'];
  readonly results: readonly DatedResult[];
}

/** All of a room's phones ask for the same replay at the same moment. */
const recent = new LRUCache<FinishedGame, Rebuilt, { readonly code: string; readonly log: Log }>({
  max: 50,
  ignoreFetchAbort: true,
  fetchMethod: (game, _stale, { context }) => rebuildReplay(game, context.code, context.log),
});

/** `number` counts the room's finished games from 1. */
export function requireFinished({ finished }: RoomState, number: number): FinishedGame {
  const game = finished[number - 1];
  if (!game) throw new Refusal('not-found', `This room has finished ${finished.length} games.`);
  return game;
}

export async function replayView(state: RoomState, number: number, log: Log): Promise<ReplayView> {
  const { code } = state;
  const game = requireFinished(state, number);
  const { replay } = await recent.forceFetch(game, { context: { code, log } });
  return {
    code,
    number,
    gameId: game.gameId,
    language: game.settings.language,
    seats: seatsToday(state, game),
    standings: standingsOf(game),
    replay,
  };
}

/** It leaves out the seats that only bots had. */
export async function wordReportView(state: RoomState, number: number, log: Log): Promise<WordReport> {
  const { code } = state;
  const game = requireFinished(state, number);
  const { title, wordReport } = rulesOf(game);
  if (!wordReport) throw new Refusal('not-found', `${title} has no report of its words.`);
  const seats = seatsToday(state, game).filter(({ id }) => !game.botSeats.includes(id));
  const { results } = await recent.forceFetch(game, { context: { code, log } });
  const words = hardestFirst(
    results,
    seats.map(({ id }) => id),
  );
  return { code, number, language: game.settings.language, seats, words };
}

/** By today's names, so that one which the owner has changed is not shown again. */
function seatsToday(state: RoomState, { seats, players }: FinishedGame): SeatView[] {
  const names = namesOfPeople(state);
  return seats.map((seat) => {
    const person = seat.team === null ? players.find((player) => player.seat === seat.id)?.person : undefined;
    return { ...seat, name: names.get(person ?? '') ?? seat.name };
  });
}

/** Events hold outcomes, so the game's own entries are enough: it needs neither the list nor the earlier games. */
async function rebuildReplay(finished: FinishedGame, code: string, log: Log): Promise<Rebuilt> {
  const { settings, firstSeq, lastSeq } = finished;
  const rules = rulesOf(finished);
  const resultsOf = (game: GameTypes['state']): readonly WordResult[] =>
    rules.wordReport?.results(game) ?? [];
  /** When each word's round ended. */
  const times: number[] = [];
  const play = (game: GameTypes['state'], event: RoomEvent, at: number): GameTypes['state'] => {
    if (event.type === 'game-started') return rules.begin({ ...event, settings, list: null, dealt: [] });
    if (event.type !== 'in-game') return game;
    const after = rules.apply(game, event.event);
    if (rules.movesOn(game, event.event) === 'all' && resultsOf(after).length > times.length) times.push(at);
    return after;
  };
  let game = {};
  for (let seq = firstSeq - 1; seq < lastSeq; ) {
    await nextTurn();
    const page = (await log.read(code, seq)).filter((entry) => entry.seq <= lastSeq);
    if (page.length === 0) throw noSuchRoom();
    for (const entry of page) for (const event of readEvents(entry)) game = play(game, event, entry.at);
    seq += page.length;
  }
  const results = resultsOf(game).map((result, index) => ({ ...result, at: times[index] ?? 0 }));
  return { replay: rules.replay(game), results };
}
