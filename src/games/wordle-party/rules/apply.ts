import type { SeatId } from '../../../protocol/view.ts';
import { scriptOf } from '../../../words/scripts.ts';
import { bySeat } from '../../shared/seats.ts';
import { boardOf } from './board.ts';
import { type Board, type BoardEvent, changed, type Event, type Row, type State } from './state.ts';

export function apply(state: State, event: Event): State {
  return changed(state, effectOf(state, event));
}

function effectOf(state: State, event: Event): Partial<State> {
  switch (event.type) {
    case 'presence-changed':
      return { presence: { ...state.presence, [event.seat]: event.presence } };
    case 'hosts-ordered':
      return { toHost: event.hosts };
    case 'latecomer-seated':
      return {
        seats: [...state.seats, event.seat],
        presence: { ...state.presence, [event.seat]: 'here' },
        toHost: state.settings.secrets === 'host' ? [...state.toHost, event.seat] : [],
        yetToPlay: [...state.yetToPlay, event.seat],
        latePoints: event.missedPoints,
      };
    case 'latecomers-dropped': {
      const dropped = new Set(event.seats);
      const stays = (seat: SeatId): boolean => !dropped.has(seat);
      const seats = state.seats.filter(stays);
      return {
        seats,
        presence: bySeat(seats, (seat) => state.presence[seat] ?? 'left'),
        toHost: state.toHost.filter(stays),
        yetToPlay: state.yetToPlay.filter(stays),
        boards: state.boards.filter(({ seat }) => stays(seat)),
      };
    }
    case 'round-opened':
      return {
        phase: 'secret',
        round: state.round + 1,
        host: event.host,
        toHost: state.toHost.filter((seat) => seat !== event.host),
        yetToPlay: state.yetToPlay.filter((seat) => seat !== event.host),
        referee: state.settings.referee,
        secret: null,
        script: state.listScript,
        clue: null,
        isHostsSecret: false,
        suggestions: [],
        isByTime: false,
        boards: event.guessers.map(emptyBoard),
      };
    case 'suggested':
      return { suggestions: event.words };
    case 'secret-set':
      return {
        phase: 'guessing',
        secret: event.word,
        script: scriptOf(event.word),
        clue: event.clue ?? null,
        isHostsSecret: state.host !== null && !event.byServer,
        suggestions: [],
        dealt: [...state.dealt, event.word],
        isByTime: event.passing !== undefined,
        boards: event.passing
          ? state.boards.map((board) =>
              event.passing?.includes(board.seat) ? { ...board, passes: true } : board,
            )
          : state.boards,
      };
    case 'server-took-over':
      return { referee: 'server' };
    case 'revealed': {
      const secret = state.secret ?? '';
      const { definition, spelling = secret, clue = null, points } = event;
      const boards = state.boards.map((board) => ({ ...board, waiting: null, ruling: null }));
      const { host, isHostsSecret, presence } = state;
      const line = { host, secret, isHostsSecret, spelling, clue, definition, boards, presence, points };
      return { phase: 'reveal', boards, sheet: [...state.sheet, line] };
    }
    case 'game-over':
      return { phase: 'over', standings: event.standings };
    default: {
      const isGuess = event.type === 'guess-marked' || event.type === 'guess-handed-in';
      const { yetToPlay } = state;
      return {
        yetToPlay:
          isGuess && yetToPlay.includes(event.seat)
            ? yetToPlay.filter((seat) => seat !== event.seat)
            : yetToPlay,
        boards: state.boards.map((board) => (board.seat === event.seat ? applyToBoard(board, event) : board)),
      };
    }
  }
}

function emptyBoard(seat: SeatId): Board {
  return {
    seat,
    rows: [],
    waiting: null,
    ruling: null,
    skipped: false,
    crossedOff: [],
    helped: 0,
    told: 0,
    clock: 0,
  };
}

function applyToBoard(board: Board, event: BoardEvent): Board {
  switch (event.type) {
    case 'guess-handed-in':
      return { ...board, waiting: { word: event.word, upheld: false }, ruling: null };
    case 'guess-upheld':
      return { ...board, waiting: board.waiting && { ...board.waiting, upheld: true } };
    case 'guess-erased':
      return { ...board, waiting: null, ruling: { kind: 'erased', word: event.word } };
    case 'guess-marked':
      return withRows(
        board,
        board.rows.concat({ expired: false, word: event.word, marks: event.marks, waived: false }),
      );
    case 'row-expired':
      return withRows(board, [...board.rows, { expired: true }]);
    case 'solve-timed':
      return { ...board, solvedMs: event.ms };
    case 'row-corrected': {
      const kept = board.rows.slice(0, event.row);
      const rowsErased = board.rows.length - kept.length + (board.waiting ? 1 : 0);
      const rows = changeRow(kept, event.row, { marks: event.marks, waived: false });
      // A solve below the row is erased, and its time with it.
      const { solvedMs: _, ...unsolved } = board;
      return { ...withRows(unsolved, rows), ruling: { kind: 'corrected', row: event.row, rowsErased } };
    }
    case 'row-waived':
      return { ...board, rows: changeRow(board.rows, event.row, { waived: true }) };
    case 'guesser-skipped':
      return { ...board, skipped: true, waiting: null };
    case 'help-given':
      return { ...board, helped: board.helped + 1, told: event.told };
    case 'letter-crossed': {
      const others = board.crossedOff.filter((letter) => letter !== event.letter);
      return { ...board, crossedOff: event.crossed ? [...others, event.letter] : others };
    }
  }
}

function withRows(board: Board, rows: readonly Row[]): Board {
  // Every guess comes this way, and on Node 20 a spread is slow.
  const { seat, skipped, crossedOff, helped, told, clock, passes, solvedMs } = board;
  return {
    seat,
    rows,
    waiting: null,
    ruling: null,
    skipped,
    crossedOff,
    helped,
    told,
    clock: clock + 1,
    passes,
    solvedMs,
  } satisfies Record<keyof Board, unknown>;
}

function changeRow(rows: readonly Row[], number: number, change: { marks?: string; waived: boolean }): Row[] {
  return rows.map((row, index) => (index === number - 1 && !row.expired ? { ...row, ...change } : row));
}

/** Crossing off a letter, asking for suggestions and giving help are not moves. */
export function movesOn(state: State, event: Event): SeatId | 'all' | null {
  switch (event.type) {
    case 'round-opened':
    case 'revealed':
    case 'game-over':
      return 'all';
    case 'guess-handed-in':
    case 'row-expired':
    case 'row-waived':
    case 'guesser-skipped':
      return event.seat;
    case 'guess-marked':
      // Chips on a guess that was waiting are the host's move.
      return boardOf(state, event.seat)?.waiting ? state.host : event.seat;
    case 'secret-set':
    case 'guess-upheld':
    case 'guess-erased':
    case 'row-corrected':
      return state.host;
    default:
      return null;
  }
}
