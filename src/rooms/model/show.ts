// What the screens are showing in place of play: a lesson, a countdown or a game's reveal. A game names its reveal,
// and the room times it as each entry closes, so every node and every replay of the log works out the same.
import type { Reveal } from '../../games/game.ts';
import { COUNTDOWN_SECONDS, LESSON_SECONDS, READING_SECONDS } from '../../games/shared/timing.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { ShowView } from '../../protocol/view.ts';
import { contextOf, type Services } from './services.ts';
import { changed, gameInPlay, type RoomEvent, type RoomState, rulesOf, toRoomEvents } from './state.ts';

type Opening = NonNullable<RoomState['opening']>;

const OPENING_SECONDS: Record<Opening, number> = { lesson: LESSON_SECONDS, countdown: COUNTDOWN_SECONDS };

/** What a game that is starting opens with. `dealt` has a key for each kind of game that the room has played. */
export function openingOf({ settings, dealt, gameId }: RoomState): RoomState['opening'] {
  if (!settings.lesson) return null;
  return gameId in dealt ? 'countdown' : 'lesson';
}

/** Brings the show in line with the game at time `at`. Every move passes through, and most get `state` back. */
export function timeShow(state: RoomState, at: number): RoomState {
  const { game, show: before } = state;
  const reveal = (game && rulesOf(state).reveal?.(game)) ?? null;
  if (reveal === null && before === null && state.opening === null) return state;

  const opening = reveal === null && gameInPlay(state) ? state.opening : null;
  const hasLeftResults = before?.endsRound === true && before.id !== reveal?.id;
  const isPlayed = state.isPlayed && !hasLeftResults;
  const show = reveal ? timeReveal(state, reveal, isPlayed, at) : opening && timeOpening(state, opening, at);
  return show === before && opening === state.opening ? state : changed(state, { show, opening, isPlayed });
}

function begin(
  kind: ShowView['kind'],
  id: string,
  seconds: number,
  at: number,
  stopsClocks: boolean,
): ShowView {
  return {
    kind,
    id,
    seconds,
    startedAt: at,
    endsAt: at + Math.round(seconds * 1000),
    pausedAt: null,
    skipped: false,
    stopsClocks,
    endsRound: false,
    movesOnAt: null,
    held: null,
  };
}

/** A lesson or a countdown stands still in a pause. */
function timeOpening({ show: before, pause }: RoomState, kind: Opening, at: number): ShowView {
  const show = before?.kind === kind ? before : begin(kind, kind, OPENING_SECONDS[kind], at, true);
  if (show.pausedAt === null) return pause === null ? show : { ...show, pausedAt: at };
  if (pause !== null) return show;
  const lost = at - show.pausedAt;
  return { ...show, startedAt: show.startedAt + lost, endsAt: show.endsAt + lost, pausedAt: null };
}

/** A skip or a pause ends a reveal at once. After either, the results get their full time to be read. */
function timeReveal(
  state: RoomState,
  { id, seconds, endsRound }: Reveal,
  isPlayed: boolean,
  at: number,
): ShowView {
  const { show: before, settings, pause } = state;
  const show =
    before?.kind === 'reveal' && before.id === id
      ? before
      : begin('reveal', id, seconds, at, settings.waitForReveals);
  const isCut = show.skipped || pause !== null;
  const endsAt = isCut ? Math.min(show.endsAt, at) : show.endsAt;
  const isOn = gameInPlay(state) !== null;
  const stopsClocks = show.stopsClocks && isOn && !isCut && !endsRound;

  const mayMoveOn = settings.moveOn && isOn && endsRound;
  const held = show.held ?? (mayMoveOn && !isPlayed ? 'by-itself' : null);
  const promised = endsAt === show.endsAt ? show.movesOnAt : null;
  const movesOnAt =
    mayMoveOn && held === null && pause === null
      ? (promised ?? Math.max(endsAt, at) + READING_SECONDS * 1000)
      : null;

  const isSame =
    endsAt === show.endsAt &&
    stopsClocks === show.stopsClocks &&
    endsRound === show.endsRound &&
    held === show.held &&
    movesOnAt === show.movesOnAt;
  return isSame ? show : { ...show, endsAt, stopsClocks, endsRound, held, movesOnAt };
}

/** When the show next needs the room to act. A reveal that delays nothing ends with nothing stored. */
export function showDeadline({ show }: RoomState): number | null {
  if (show === null || show.pausedAt !== null) return null;
  return show.stopsClocks ? show.endsAt : show.movesOnAt;
}

/** What happens at the show's deadline. `wasMissed` is true if no server was up then. */
export function showTimeOut(state: RoomState, wasMissed: boolean, services: Services): RoomEvent[] {
  const { game, show } = state;
  if (game === null || show?.stopsClocks) return [{ type: 'show-ended' }];
  if (wasMissed) return [{ type: 'reading-restarted' }];
  const room = { seat: null, isOwner: true, uploads: [] };
  const next = rulesOf(state).decide(game, room, { type: 'next' }, contextOf(state, services));
  // A deadline that stayed due would be tried for ever.
  return next instanceof Refusal ? [{ type: 'results-held', by: 'by-itself' }] : toRoomEvents(next);
}

type ShowEvent = Extract<
  RoomEvent,
  { type: 'show-ended' | 'show-skipped' | 'results-held' | 'reading-restarted' }
>;

/** These only say what happened. `timeShow` then sets the times. */
export function applyToShow(state: RoomState, event: ShowEvent): RoomState {
  const { show } = state;
  if (show === null) return state;
  if (show.kind !== 'reveal') {
    return { ...state, opening: event.type === 'show-ended' && show.kind === 'lesson' ? 'countdown' : null };
  }
  switch (event.type) {
    case 'show-ended':
      return { ...state, show: { ...show, stopsClocks: false } };
    case 'show-skipped':
      return { ...state, show: { ...show, skipped: true } };
    case 'results-held':
      return { ...state, show: { ...show, held: event.by } };
    case 'reading-restarted':
      return { ...state, show: { ...show, movesOnAt: null } };
  }
}
