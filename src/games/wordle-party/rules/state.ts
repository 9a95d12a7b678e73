import { MOST_ROUNDS } from '../../../protocol/choices.ts';
import type { SeatId, Standing } from '../../../protocol/view.ts';
import type { Entry } from '../../../words/entry.ts';
import { type ScriptId, scriptOf } from '../../../words/scripts.ts';
import type { Table } from '../../game.ts';
import {
  type BySeat,
  type GameOver,
  type PresenceChanged,
  type Seating,
  seating,
} from '../../shared/seats.ts';
import type { Phase, Ruling, Settings } from '../schema.ts';

export interface MarkedRow {
  readonly expired: false;
  readonly word: string;
  /** As they were placed. A tabletop host may have placed them wrongly. */
  readonly marks: string;
  /** The guesser let wrong chips stand. */
  readonly waived: boolean;
}

export type Row = MarkedRow | { readonly expired: true };

export interface Board {
  readonly seat: SeatId;
  readonly rows: readonly Row[];
  /** A guess that waits for the host's chips. `upheld` once it has survived a challenge. */
  readonly waiting: { readonly word: string; readonly upheld: boolean } | null;
  readonly ruling: Ruling | null;
  readonly skipped: boolean;
  readonly crossedOff: readonly string[];
  /** How many letters the owner has given this seat. */
  readonly helped: number;
  /** How many of the secret's first letters it has been told: those given, and its own greens between them. */
  readonly told: number;
  /** Rises whenever the seat is due a fresh clock. */
  readonly clock: number;
  /** With fast scoring: its seat waits for a shared device, so another's solve does not stop it. */
  readonly passes?: true;
  /** In a round that goes by time: how long the seat took to solve. */
  readonly solvedMs?: number;
}

/** What the reveal tells of a secret. */
export interface Meaning {
  readonly definition: string | null;
  /** Left out if the secret is written as its tiles. */
  readonly spelling?: string;
  /** From the room's list. */
  readonly clue?: string;
}

/** A line of the score sheet. */
export interface RoundRecord {
  readonly host: SeatId | null;
  readonly secret: string;
  readonly isHostsSecret: boolean;
  readonly spelling: string;
  /** From the room's list. */
  readonly clue: string | null;
  readonly definition: string | null;
  readonly boards: readonly Board[];
  /** As it was at the reveal. */
  readonly presence: Seating['presence'];
  /** For the seats that were at the table then. */
  readonly points: BySeat<number>;
}

export interface State extends Seating {
  readonly settings: Settings;
  readonly list: readonly Entry[] | null;
  /** With `wholeList`, the rounds that the list takes. Null if `rounds` counts. */
  readonly listRounds: number | null;
  /** The script that most of the list is in, if that is not the language's own. */
  readonly listScript: ScriptId | null;
  /** The room's earlier secrets, which the server avoids. */
  readonly dealt: readonly string[];
  readonly firstHost: SeatId | null;
  /** The seats that have yet to host, in order. */
  readonly toHost: readonly SeatId[];
  /** The latecomers who have neither guessed nor hosted yet. One that leaves is dropped from the game. */
  readonly yetToPlay: readonly SeatId[];
  /** What a latecomer scores for a round that was over before it came. */
  readonly latePoints: number;
  readonly phase: Phase;
  /** 0 until the first round opens. */
  readonly round: number;
  readonly host: SeatId | null;
  /** For this round: the server steps in for a tabletop host who is gone. */
  readonly referee: 'server' | 'host';
  readonly secret: string | null;
  /** The secret's. Until that is set it is the list's, so that a host can type a word of the list. */
  readonly script: ScriptId | null;
  /** What the guessers are shown, with `clues`. */
  readonly clue: string | null;
  /** False until the host sets the secret, and if the server sets it. */
  readonly isHostsSecret: boolean;
  readonly suggestions: readonly string[];
  /** True if this round's point goes to the least time, in place of the first solve. */
  readonly isByTime: boolean;
  readonly boards: readonly Board[];
  readonly sheet: readonly RoundRecord[];
  readonly standings: readonly Standing[] | null;
}

export type Event =
  | PresenceChanged
  | GameOver
  | { readonly type: 'hosts-ordered'; readonly hosts: readonly SeatId[] }
  | { readonly type: 'latecomer-seated'; readonly seat: SeatId; readonly missedPoints: number }
  | { readonly type: 'latecomers-dropped'; readonly seats: readonly SeatId[] }
  | { readonly type: 'round-opened'; readonly host: SeatId | null; readonly guessers: readonly SeatId[] }
  | { readonly type: 'suggested'; readonly words: readonly string[] }
  | {
      readonly type: 'secret-set';
      readonly word: string;
      readonly clue?: string;
      readonly byServer?: true;
      /** With fast scoring, the guessers who pass a device round. They are fixed for the round. */
      readonly passing?: readonly SeatId[];
    }
  | { readonly type: 'server-took-over' }
  | ({ readonly type: 'revealed'; readonly points: BySeat<number> } & Meaning)
  | BoardEvent;

export type BoardEvent = { readonly seat: SeatId } & (
  | { readonly type: 'guess-handed-in'; readonly word: string }
  | { readonly type: 'guess-upheld' }
  | { readonly type: 'guess-erased'; readonly word: string }
  | { readonly type: 'guess-marked'; readonly word: string; readonly marks: string }
  | { readonly type: 'row-expired' }
  | { readonly type: 'solve-timed'; readonly ms: number }
  | { readonly type: 'row-corrected'; readonly row: number; readonly marks: string }
  | { readonly type: 'row-waived'; readonly row: number }
  | { readonly type: 'guesser-skipped' }
  | { readonly type: 'help-given'; readonly told: number }
  | { readonly type: 'letter-crossed'; readonly letter: string; readonly crossed: boolean }
);

export function begin({ settings, seats, first, list, dealt }: Table<Settings>): State {
  const playsList = list !== null && settings.wholeList && settings.secrets === 'server';
  return {
    settings,
    list,
    listRounds: playsList ? Math.min(list.length, MOST_ROUNDS) : null,
    listScript: list && mainScript(list),
    dealt,
    firstHost: first,
    toHost: [],
    yetToPlay: [],
    latePoints: 0,
    phase: 'secret',
    round: 0,
    host: null,
    referee: settings.referee,
    secret: null,
    script: null,
    clue: null,
    isHostsSecret: false,
    suggestions: [],
    isByTime: false,
    boards: [],
    sheet: [],
    standings: null,
    ...seating(seats),
  };
}

/** As `{ ...state, ...change }`, which on Node 20 takes twenty times as long for an object with this many fields. */
export function changed(state: State, change: Partial<State>): State {
  const copy: Required<State> = {
    seats: state.seats,
    presence: state.presence,
    settings: state.settings,
    list: state.list,
    listRounds: state.listRounds,
    listScript: state.listScript,
    dealt: state.dealt,
    firstHost: state.firstHost,
    toHost: state.toHost,
    yetToPlay: state.yetToPlay,
    latePoints: state.latePoints,
    phase: state.phase,
    round: state.round,
    host: state.host,
    referee: state.referee,
    secret: state.secret,
    script: state.script,
    clue: state.clue,
    isHostsSecret: state.isHostsSecret,
    suggestions: state.suggestions,
    isByTime: state.isByTime,
    boards: state.boards,
    sheet: state.sheet,
    standings: state.standings,
  };
  return Object.assign(copy, change);
}

function mainScript(list: readonly Entry[]): ScriptId | null {
  const scripts = list.map(({ word }) => scriptOf(word));
  const count = (script: ScriptId | null): number => scripts.filter((each) => each === script).length;
  return [...new Set(scripts)].sort((a, b) => count(b) - count(a))[0] ?? null;
}
