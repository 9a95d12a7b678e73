import type { Game, GameTypes, MediaKind, Seat } from '../../games/game.ts';
import { GAMES } from '../../games/registry.ts';
import type { CommonSettings } from '../../games/shared/settings.ts';
import type { FaceId } from '../../protocol/faces.ts';
import type {
  AskedWord,
  BotLevel,
  MemberId,
  MemberStatus,
  RoomOptions,
  SeatId,
  SeatView,
  ShowView,
} from '../../protocol/view.ts';
import type { Entry } from '../../words/entry.ts';
import type { Device, Origin } from './origin.ts';
import type { SharedDevice } from './sharing.ts';

export interface Member {
  readonly id: MemberId;
  /** Null for an owner who only runs the room. */
  readonly name: string | null;
  /** Until it is in the room under a name, this is only the character that it asked for, or empty. */
  readonly face: FaceId;
  /** Whose results these are. Someone who leaves and joins again is a new member, but the same person. */
  readonly person: MemberId;
  readonly tokenHash: string | null;
  /** A second token, for the phone that is the remote of an owner's TV. */
  readonly remoteHash: string | null;
  readonly status: MemberStatus;
  /** The `seq` at which it last came in. Null if it never has. */
  readonly since: number | null;
  /** For a knocker: the member whose seat it asks for, or whose remote it asks to be. */
  readonly reclaims: MemberId | null;
  /** True for a knocker that asks to be a remote. Its name is the number that its screen shows. */
  readonly isRemote: boolean;
  readonly team: number | null;
  readonly away: boolean;
  readonly watching: boolean;
  readonly prefersText: boolean;
  /** Set for a bot, and for a person who is Away while a bot stands in. */
  readonly bot: BotLevel | null;
  /** For a player with no token of its own: the member on whose device it plays. */
  readonly sharesWith: MemberId | null;
  /** The member onto whose device it has asked to move. */
  readonly asksToShare: MemberId | null;
  /** True if its device is a screen that all the players on it see all the time. */
  readonly isWhiteboard: boolean;
}

export function hasGone({ status }: Member): boolean {
  return status === 'left' || status === 'removed';
}

/** A bot is never Away, which tells it from a person for whom one stands in. */
export function isBot({ bot, away }: Member): boolean {
  return bot !== null && !away;
}

export interface WordList {
  /** The whole list. `usableEntries` gives those that suit the game and the family filter. */
  readonly entries: readonly Entry[];
  /** The entries that no game could use, which are not kept. */
  readonly leftOut: number;
  /** The words that the family filter keeps out, once it has been on in the room's language. */
  readonly offensive?: readonly string[];
  /** No view shows it, since it may hold one of the words. */
  readonly name?: string;
  /** The language that its words seem to be in, if that is clear. */
  readonly language?: string;
}

/** What a room goes back to when it has practised some missed words. */
export interface SetAside {
  readonly list: WordList | null;
  readonly gameId: string;
  readonly settings: CommonSettings;
  readonly setups: RoomState['setups'];
}

/** How a game was set up when the room last left it for another. */
export interface Setup {
  readonly settings: CommonSettings;
  readonly teams: Readonly<Record<MemberId, number | null>>;
}

/** A member who owns the room, or may take it back. */
export interface Claim {
  readonly member: MemberId;
  /** Of its recovery key, if it has made one. */
  readonly keyHash: string | null;
}

/** A person who played at a seat. */
export interface Player {
  readonly person: MemberId;
  readonly seat: SeatId;
}

/** Running, it has `endsAt`; stopped, `leftMs`. */
export interface RoomClock {
  readonly id: string;
  readonly seat: SeatId;
  readonly seconds: number;
  readonly endsAt: number | null;
  readonly leftMs: number | null;
}

/** It read `ms` at `since`, which is null while it stands still. */
export interface RoomStopwatch {
  readonly id: string;
  readonly seat: SeatId;
  readonly ms: number;
  readonly since: number | null;
}

/** A move that a bot owes. `since` is the `seq` at which it came to owe it, which no other turn of the seat has. */
export interface BotTurn {
  readonly seat: SeatId;
  readonly id: string;
  readonly since: number;
  readonly dueAt: number;
}

export interface Upload {
  readonly id: string;
  readonly member: MemberId;
  readonly kind: MediaKind;
}

export interface FinishedGame {
  readonly gameId: string;
  readonly seats: readonly SeatView[];
  /** Packed, since a busy node keeps many thousands. `standingsOf` reads it. */
  readonly packedStandings: string;
  readonly players: readonly Player[];
  /** The seats that had bots and no person. */
  readonly botSeats: readonly SeatId[];
  /** With these, its replay is rebuilt from the log. */
  readonly settings: CommonSettings;
  readonly firstSeq: number;
  readonly lastSeq: number;
}

/** The `seq` below which a view is too old to move from: for every seat, and for each that has moved since. */
export interface MovedOn {
  readonly all: number;
  readonly seats: readonly { readonly seat: SeatId; readonly seq: number }[];
}

export interface RoomState {
  readonly code: string;
  readonly seq: number;
  readonly owner: MemberId;
  /** Oldest first: the owners who lost the room without giving it up, and then the present one. */
  readonly claims: readonly Claim[];
  /** In seat order. Those who have gone stay listed while a score sheet names them. */
  readonly members: readonly Member[];
  /** Null unless a puzzle or a club made the room. */
  readonly origin: Origin | null;
  readonly devices: readonly Device[];
  /** The devices that several players share. */
  readonly shared: readonly SharedDevice[];
  readonly options: RoomOptions;
  readonly gameId: string;
  readonly settings: CommonSettings;
  /** For each kind of game that the room has left. */
  readonly setups: Readonly<Record<string, Setup>>;
  readonly list: WordList | null;
  /** Set while `list` holds missed words. */
  readonly setAside: SetAside | null;
  readonly allowedWords: readonly string[];
  readonly askedWords: readonly AskedWord[];
  readonly uploads: readonly Upload[];
  /** Null in the lobby. */
  readonly game: GameTypes['state'] | null;
  /** The `seq` at which the latest game started. */
  readonly gameSeq: number;
  /** Those who played in the game on the table, and then left the room. */
  readonly leavers: readonly Player[];
  /** For each kind of game, the words dealt in those that have been put away. */
  readonly dealt: Readonly<Record<string, readonly string[]>>;
  /** For each kind of game, what the last one left for the next. */
  readonly carried: Readonly<Record<string, readonly GameTypes['event'][]>>;
  readonly finished: readonly FinishedGame[];
  readonly movedOn: MovedOn;
  readonly pause: 'by-owner' | 'by-itself' | null;
  readonly clocks: readonly RoomClock[];
  readonly stopwatches: readonly RoomStopwatch[];
  /** What the game has yet to get through before play. */
  readonly opening: 'lesson' | 'countdown' | null;
  readonly show: ShowView | null;
  /** With `moveOn`: true once a person has moved in this round. */
  readonly isPlayed: boolean;
  readonly botTurns: readonly BotTurn[];
  /** Since the round began, or was last resumed. */
  readonly botMoves: number;
}

export type RoomEvent =
  | { readonly type: 'room-created'; readonly code: string; readonly owner: MemberId }
  | ({ readonly type: 'member-joined' } & Pick<Member, 'id' | 'name' | 'tokenHash' | 'status' | 'reclaims'> &
      Partial<Pick<Member, 'person' | 'isRemote' | 'face' | 'sharesWith'>>)
  | { readonly type: 'member-changed'; readonly id: MemberId; readonly change: Partial<Omit<Member, 'id'>> }
  | { readonly type: 'origin-set'; readonly origin: Origin }
  | { readonly type: 'devices-changed'; readonly devices: readonly Device[] }
  | { readonly type: 'device-passed'; readonly device: SharedDevice }
  | { readonly type: 'members-arranged'; readonly order: readonly MemberId[] }
  | { readonly type: 'members-forgotten'; readonly ids: readonly MemberId[] }
  /** `keepsClaim` is for an owner who was replaced for being offline. */
  | { readonly type: 'owner-changed'; readonly owner: MemberId; readonly keepsClaim?: boolean }
  | { readonly type: 'claim-changed'; readonly of: MemberId; readonly claim: Claim }
  | { readonly type: 'options-changed'; readonly change: Partial<RoomOptions> }
  | { readonly type: 'configured'; readonly gameId: string; readonly settings: CommonSettings }
  | { readonly type: 'list-set'; readonly list: WordList | null }
  | { readonly type: 'list-named'; readonly name: string }
  /** It comes before the `configured` that brings the practice's settings. */
  | { readonly type: 'practice-began'; readonly entries: readonly Entry[] }
  | { readonly type: 'practice-ended' }
  | { readonly type: 'list-screened'; readonly offensive: readonly string[] }
  | { readonly type: 'word-asked'; readonly member: MemberId; readonly word: string }
  | { readonly type: 'word-answered'; readonly word: string; readonly allowed: boolean }
  | ({ readonly type: 'media-uploaded' } & Upload)
  | { readonly type: 'game-started'; readonly seats: readonly Seat[]; readonly first: SeatId | null }
  | { readonly type: 'in-game'; readonly event: GameTypes['event'] }
  | { readonly type: 'bot-moved'; readonly seat: SeatId }
  | { readonly type: 'lobby-opened' }
  | { readonly type: 'paused'; readonly by: NonNullable<RoomState['pause']> }
  | { readonly type: 'resumed' }
  | { readonly type: 'show-ended' }
  | { readonly type: 'show-skipped' }
  | { readonly type: 'person-moved' }
  | { readonly type: 'results-held'; readonly by: NonNullable<ShowView['held']> }
  | { readonly type: 'reading-restarted' }
  /** `wasMissed` is true if no server was up when they were due, and the time since the last reading does not count. */
  | { readonly type: 'stopwatches-read'; readonly wasMissed: boolean }
  | { readonly type: 'clock-restarted'; readonly id: string; readonly endsAt: number };

/** A room before its first event. */
export const NO_ROOM: RoomState = {
  code: '',
  seq: 0,
  owner: '',
  claims: [],
  members: [],
  origin: null,
  devices: [],
  shared: [],
  options: { locked: false, approveJoins: false, keepOwner: false, lockNames: false, muteAudience: false },
  gameId: '',
  settings: {
    teams: 0,
    familyFilter: true,
    language: 'en',
    lesson: false,
    waitForReveals: false,
    moveOn: false,
  },
  setups: {},
  list: null,
  setAside: null,
  allowedWords: [],
  askedWords: [],
  uploads: [],
  game: null,
  gameSeq: 0,
  leavers: [],
  dealt: {},
  carried: {},
  finished: [],
  movedOn: { all: 0, seats: [] },
  pause: null,
  clocks: [],
  stopwatches: [],
  opening: null,
  show: null,
  isPlayed: false,
  botTurns: [],
  botMoves: 0,
};

/** As `{ ...state, ...change }`, which on Node 20 takes twenty times as long for an object with this many fields. */
export function changed(state: RoomState, change: Partial<RoomState>): RoomState {
  const copy: Required<RoomState> = {
    code: state.code,
    seq: state.seq,
    owner: state.owner,
    claims: state.claims,
    members: state.members,
    origin: state.origin,
    devices: state.devices,
    shared: state.shared,
    options: state.options,
    gameId: state.gameId,
    settings: state.settings,
    setups: state.setups,
    list: state.list,
    setAside: state.setAside,
    allowedWords: state.allowedWords,
    askedWords: state.askedWords,
    uploads: state.uploads,
    game: state.game,
    gameSeq: state.gameSeq,
    leavers: state.leavers,
    dealt: state.dealt,
    carried: state.carried,
    finished: state.finished,
    movedOn: state.movedOn,
    pause: state.pause,
    clocks: state.clocks,
    stopwatches: state.stopwatches,
    opening: state.opening,
    show: state.show,
    isPlayed: state.isPlayed,
    botTurns: state.botTurns,
    botMoves: state.botMoves,
  };
  return Object.assign(copy, change);
}

export function rulesOf({ gameId }: { readonly gameId: string }): Game {
  const rules = GAMES.get(gameId);
  if (!rules) throw new Error(`The log names a game that this version does not have: ${gameId}`);
  return rules;
}

/** The state of the game, from its start until it is over. */
export function gameInPlay(state: RoomState): GameTypes['state'] | null {
  return state.game !== null && rulesOf(state).outcome(state.game) === null ? state.game : null;
}

/** Every move passes through, so it loops: `flatMap` is slow on Node 20. */
export function toRoomEvents(events: readonly GameTypes['event'][]): RoomEvent[] {
  const all: RoomEvent[] = [];
  for (const event of events) {
    all.push({ type: 'in-game', event });
    if (event.type === 'self-paused') all.push({ type: 'paused', by: 'by-itself' });
  }
  return all;
}
