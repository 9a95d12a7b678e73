import type { AskedWord, SeatId } from '../../protocol/view.ts';
import { scheduleBots } from '../bots/schedule.ts';
import { retime } from './clocks.ts';
import { holdsFace, shareOutFaces, withFreeFace } from './faces.ts';
import { finishedGame } from './results.ts';
import { seatOf } from './seating.ts';
import { listDevices } from './sharing.ts';
import { applyToShow, openingOf, timeShow } from './show.ts';
import {
  type Claim,
  changed,
  gameInPlay,
  hasGone,
  type Member,
  type MovedOn,
  NO_ROOM,
  type RoomEvent,
  type RoomState,
  rulesOf,
  type WordList,
} from './state.ts';
import { readStopwatches } from './stopwatches.ts';
import { usableEntries } from './word-list.ts';

type EventOf<Type extends RoomEvent['type']> = Extract<RoomEvent, { type: Type }>;

/** Replays one stored change. */
export function applyEntry(state: RoomState, events: readonly RoomEvent[], at: number): RoomState {
  return closeEntry(events.reduce(apply, state), at);
}

/** What follows the last event of each stored change. */
export function closeEntry(applied: RoomState, at: number): RoomState {
  const state = timeShow(applied, at);
  const seq = state.seq + 1;
  const clocks = retime(state, at);
  const { botTurns, botMoves } = scheduleBots(state, { seq, clocks, at });
  return changed(state, { seq, clocks, stopwatches: readStopwatches(state, at), botTurns, botMoves });
}

export function apply(state: RoomState, event: RoomEvent): RoomState {
  return changed(state, effectOf(state, event));
}

function effectOf(state: RoomState, event: RoomEvent): Partial<RoomState> {
  switch (event.type) {
    case 'room-created':
      return { code: event.code, owner: event.owner, claims: [{ member: event.owner, keyHash: null }] };
    case 'origin-set':
      return { origin: event.origin };
    case 'devices-changed':
      return { devices: event.devices };
    case 'device-passed':
      return passDevice(state, event);
    case 'member-joined': {
      // Spelled out: on Node 20 a spread with further fields gives each member a shape of its own, which is slow to read.
      const { id, name, tokenHash, status, reclaims, person = id, isRemote = false, face = '' } = event;
      const member: Member = {
        id,
        name,
        face,
        person,
        tokenHash,
        remoteHash: null,
        status,
        since: status === 'knocking' ? null : state.seq + 1,
        reclaims,
        isRemote,
        team: null,
        away: false,
        watching: false,
        prefersText: false,
        bot: null,
        sharesWith: event.sharesWith ?? null,
        asksToShare: null,
        isWhiteboard: false,
      };
      return listDevices({ ...state, members: [...state.members, withFreeFace(state, member)] });
    }
    case 'member-changed':
      return listDevices(shareOutFaces(changeMember(state, event)));
    case 'members-forgotten':
      return { members: state.members.filter(({ id }) => !event.ids.includes(id)) };
    case 'members-arranged': {
      const place = ({ id }: Member): number =>
        event.order.includes(id) ? event.order.indexOf(id) : event.order.length;
      return { members: state.members.toSorted((a, b) => place(a) - place(b)) };
    }
    case 'owner-changed':
      // A word was shown to one owner, with its asker's consent. The next has to be asked again.
      return { owner: event.owner, claims: claimsAfter(state, event), askedWords: [] };
    case 'claim-changed':
      return { claims: state.claims.map((each) => (each.member === event.of ? event.claim : each)) };
    case 'options-changed':
      return { options: { ...state.options, ...event.change } };
    case 'configured': {
      const { gameId, settings } = event;
      const sameTeams = settings.teams === state.settings.teams;
      const members = sameTeams ? state.members : state.members.map((member) => ({ ...member, team: null }));
      return {
        gameId,
        settings,
        members,
        ...(settings.language !== state.settings.language && changeLanguage(state)),
        setups: gameId === state.gameId ? state.setups : putAside(state),
      };
    }
    case 'list-set':
      return { list: event.list, setAside: null };
    case 'list-named': {
      const { list, setAside } = state;
      const named = (own: WordList | null): WordList | null => own && { ...own, name: event.name };
      return setAside ? { setAside: { ...setAside, list: named(setAside.list) } } : { list: named(list) };
    }
    case 'practice-began': {
      const { list, gameId, settings, setups } = state;
      const setAside = state.setAside ?? { list, gameId, settings, setups };
      return { list: { entries: event.entries, leftOut: 0 }, setAside };
    }
    case 'practice-ended': {
      const { list, setups } = state.setAside ?? state;
      // It is screened again, since the language may have changed meanwhile.
      return { list: list && { ...list, offensive: undefined }, setups, setAside: null };
    }
    case 'list-screened':
      return { list: state.list && { ...state.list, offensive: event.offensive } };
    case 'word-asked': {
      const { member, word } = event;
      const others = state.askedWords.filter((asked) => asked.member !== member);
      return { askedWords: [...others, { member, word, answer: 'waiting' }] };
    }
    case 'word-answered': {
      const answer = event.allowed ? 'allowed' : 'denied';
      const others = state.allowedWords.filter((word) => word !== event.word);
      return {
        allowedWords: event.allowed ? [...others, event.word] : others,
        askedWords: state.askedWords.map(
          (asked): AskedWord => (asked.word === event.word ? { ...asked, answer } : asked),
        ),
      };
    }
    case 'media-uploaded':
      return { uploads: [...state.uploads, { id: event.id, member: event.member, kind: event.kind }] };
    case 'game-started': {
      const { seats, first } = event;
      const usable = usableEntries(state);
      const [list, dealt] = [usable.length > 0 ? usable : null, state.dealt[state.gameId] ?? []];
      const { begin, apply: play } = rulesOf(state);
      const fresh = begin({ settings: state.settings, seats, first, list, dealt });
      const game = (state.carried[state.gameId] ?? []).reduce(
        (before, carried) => play(before, carried),
        fresh,
      );
      const opening = openingOf(state);
      return { game, gameSeq: state.seq + 1, leavers: [], opening, show: null, isPlayed: false };
    }
    case 'in-game':
      return applyInGame(state, event);
    case 'bot-moved': {
      const botTurns = state.botTurns.filter(({ seat }) => seat !== event.seat);
      return { botTurns, botMoves: state.botMoves + 1 };
    }
    case 'lobby-opened': {
      const { game, gameId } = state;
      const dealt = game ? { ...state.dealt, [gameId]: rulesOf(state).dealt(game) } : state.dealt;
      const carried = game
        ? { ...state.carried, [gameId]: rulesOf(state).carryOver?.(game) ?? [] }
        : state.carried;
      return shareOutFaces(changed(state, { game: null, dealt, carried, askedWords: [] }));
    }
    case 'paused':
      return { pause: event.by };
    case 'resumed':
      return { pause: null };
    case 'show-ended':
    case 'show-skipped':
    case 'results-held':
    case 'reading-restarted':
      return applyToShow(state, event);
    case 'person-moved':
      return { isPlayed: true };
    case 'stopwatches-read':
      return event.wasMissed
        ? { stopwatches: state.stopwatches.map((each) => ({ ...each, since: null })) }
        : state;
    case 'clock-restarted':
      return {
        clocks: state.clocks.map((clock) =>
          clock.id === event.id ? { ...clock, endsAt: event.endsAt } : clock,
        ),
      };
    default:
      throw new Error(`unknown event ${(event satisfies never as RoomEvent).type}`);
  }
}

function changeMember(state: RoomState, { id, change }: EventOf<'member-changed'>): RoomState {
  const before = state.members.find((member) => member.id === id);
  if (!before) return state;
  const comesIn = change.status === 'in' && before.status !== 'in';
  const updated = { ...before, ...change, since: comesIn ? state.seq + 1 : before.since };
  const after = holdsFace(state, before) ? updated : withFreeFace(state, updated);
  const members = state.members.map((member) => (member === before ? after : member));
  if (before.status !== 'in' || !hasGone(after)) return { ...state, members };

  // Someone who came and went within one round, or one deal, has not played.
  const seat = gameInPlay(state) && (before.since ?? 0) < state.movedOn.all ? seatOf(state, before) : null;
  const others = state.leavers.filter(({ person }) => person !== before.person);
  return {
    ...state,
    members,
    leavers: seat === null ? state.leavers : [...others, { person: before.person, seat }],
    askedWords: state.askedWords.filter(({ member }) => member !== id),
    // Being removed ends no claim, or whoever stood in for an absent owner could keep the room.
    claims: state.claims.filter(({ member }) => member !== id || after.status === 'removed'),
  };
}

/** A move that was made from the last holder's view must not count as the new holder's. */
function passDevice(state: RoomState, { device }: EventOf<'device-passed'>): Partial<RoomState> {
  const holder = state.members.find(({ id }) => id === device.holder);
  return {
    shared: state.shared.map((each) => (each.member === device.member ? device : each)),
    movedOn: moveOn(state, holder ? seatOf(state, holder) : null),
  };
}

/** An earlier owner who returns ends the claims of those who stood in. */
function claimsAfter(state: RoomState, { owner, keepsClaim }: EventOf<'owner-changed'>): readonly Claim[] {
  const givesUp = !keepsClaim && owner !== state.owner;
  const claims = state.claims.filter(({ member }) => !givesUp || member !== state.owner);
  const place = claims.findIndex(({ member }) => member === owner);
  return place < 0 ? [...claims, { member: owner, keyHash: null }] : claims.slice(0, place + 1);
}

/** The list stays, and is screened again. Words that were carried over belong to the old language. */
function changeLanguage({ list }: RoomState): Pick<RoomState, 'list' | 'carried'> {
  return { list: list && { ...list, offensive: undefined }, carried: {} };
}

function putAside({ gameId, settings, members, setups }: RoomState): RoomState['setups'] {
  if (gameId === NO_ROOM.gameId) return setups;
  const teams = Object.fromEntries(members.map(({ id, team }) => [id, team]));
  return { ...setups, [gameId]: { settings, teams } };
}

function applyInGame(state: RoomState, { event }: EventOf<'in-game'>): Partial<RoomState> {
  if (state.game === null) return {};
  const rules = rulesOf(state);
  const game = rules.apply(state.game, event);
  const standings = rules.outcome(game);
  const movedOn = moveOn(state, rules.movesOn(state.game, event));
  if (standings === null) return { game, movedOn };
  const result = standings.length > 0 && finishedGame(changed(state, { game }), standings);
  return { game, movedOn, pause: null, finished: result ? [...state.finished, result] : state.finished };
}

/** Notes that the entry being applied puts earlier views out of date. */
function moveOn({ seq, movedOn }: RoomState, whose: SeatId | 'all' | null): MovedOn {
  if (whose === null) return movedOn;
  if (whose === 'all') return { all: seq + 1, seats: [] };
  const others = movedOn.seats.filter(({ seat }) => seat !== whose);
  return { all: movedOn.all, seats: others.concat({ seat: whose, seq: seq + 1 }) };
}
