import { countChips } from '../../words/marks.ts';
import type { Reveal, Viewer } from '../game.ts';
import { memoize } from '../shared/memoize.ts';
import { winners } from '../shared/seats.ts';
import { isInTheOpen } from './passing.ts';
import { revealId, revealSteps } from './reveal.ts';
import {
  alphabet,
  boardOf,
  hasStopped,
  isRaceWon,
  isSolved,
  mayPeek,
  roundLength,
  rowsUnderReview,
} from './rules/board.ts';
import { comingHosts, roundsInAll } from './rules/rounds.ts';
import { finalStandings, linePoints, standings, totals } from './rules/scoring.ts';
import type { Board, RoundRecord, Row, State } from './rules/state.ts';
import type { BoardView, Replay, RowView, SheetLine, ShieldView, View } from './schema.ts';

/** Rules 3 and 5: letters and positions are for a board's own seat and the host, until the reveal or a peek. */
export function view(state: State, { seat, isBot, device }: Viewer): View {
  const isHost = seat !== null && seat === state.host;
  const isRevealed = isShown(state);
  const own = boardOf(state, seat);
  const beside = device && state.boards.filter((board) => device.seats.includes(board.seat));
  // A peek waits until nobody who might look over her shoulder is still guessing.
  const peeks = !isBot && mayPeek(state, own) && !beside?.some((board) => !hasStopped(state, board));
  const seesAll = isHost || isRevealed || peeks;
  const inTheOpen = isInTheOpen(state.settings, device) ? beside : undefined;
  const boards = boardViews(state);
  const shield = boards.find(({ board }) => board === own)?.shield ?? null;
  const shared = sharedView(state);
  const review = rowsUnderReview(state).map((wrong) =>
    isHost ? wrong : { seat: wrong.seat, row: wrong.row },
  );
  return {
    ...shared,
    secret: isHost || isRevealed ? state.secret : null,
    suggestions: isHost ? state.suggestions : shared.suggestions,
    boards: boards.map(({ board, open, hidden }) =>
      seesAll || board === own || inTheOpen?.includes(board) ? open : hidden,
    ),
    shield:
      shield && inTheOpen
        ? { ...shield, alphabet: alphabet({ rows: inTheOpen.flatMap(({ rows }) => rows) }) }
        : shield,
    review: review.length > 0 ? review : shared.review,
  };
}

/** What every viewer sees alike, with the rest left empty. A guess changes none of it. */
const sharedView = memoize(
  (state) => [
    state.seats,
    state.presence,
    state.phase,
    state.round,
    state.host,
    state.secret,
    state.script,
    state.clue,
    state.isHostsSecret,
    state.toHost,
    state.listRounds,
    state.referee,
    state.sheet,
    state.settings,
    state.standings,
  ],
  buildSharedView,
);

function isShown({ phase }: State): boolean {
  return phase === 'reveal' || phase === 'over';
}

/** A board as the others see it, and as its own seat does. */
interface BoardViews {
  readonly board: Board;
  readonly hidden: BoardView;
  readonly open: BoardView;
  readonly shield: ShieldView;
}

/** The views of each board as it last was. They last while nothing changes for all the boards at once. */
const latestBoardViews = memoize(
  (state) => [state.seats, state.secret, isShown(state), isRaceWon(state)],
  (_: State): BoardViews[] => [],
);

function boardViews(state: State): BoardViews[] {
  const latest = latestBoardViews(state);
  return state.boards.map((board, place) => {
    const known = latest[place];
    if (known?.board === board) return known;
    const stopped = isShown(state) || hasStopped(state, board);
    const rows = (side: 'hidden' | 'open'): RowView[] =>
      board.rows.map(
        (row, at) => (known?.board.rows[at] === row && known[side].rows[at]) || rowView(row, side === 'open'),
      );
    const startsWith = state.secret?.slice(0, board.told);
    const shield = { alphabet: alphabet(board), crossedOff: board.crossedOff, ruling: board.ruling };
    latest[place] = {
      board,
      hidden: boardView(board, rows('hidden'), false, stopped),
      open: boardView(board, rows('open'), true, stopped),
      shield: startsWith ? { ...shield, startsWith } : shield,
    };
    return latest[place];
  });
}

function buildSharedView(state: State): View {
  const rounds = state.phase === 'over' ? state.round : roundsInAll(state);
  const isLastReveal = state.phase === 'reveal' && state.round >= rounds;
  const revealed = state.sheet[state.round - 1];
  return {
    phase: state.phase,
    round: state.round,
    rounds,
    host: state.host,
    nextHost: state.round < rounds ? (comingHosts(state)[0] ?? null) : null,
    isHostsSecret: state.isHostsSecret,
    referee: state.referee,
    wordLength: roundLength(state),
    script: state.script,
    clue: revealed ? revealed.clue : state.clue,
    spelling: revealed?.spelling ?? null,
    definition: revealed?.definition ?? null,
    sheet: state.sheet.map((line) => sheetLine(state, line)),
    scores: totals(state),
    standings: state.standings ?? (isLastReveal ? finalStandings(state) : standings(state)),
    winners: winners(state.standings),
    secret: null,
    suggestions: [],
    boards: [],
    shield: null,
    review: [],
  };
}

export function reveal(state: State): Reveal | null {
  if (state.phase !== 'reveal') return null;
  const boards = boardViews(state).map(({ open }) => open);
  const ms = revealSteps(boards, roundLength(state) ?? 0).reduce((sum, step) => sum + step.ms, 0);
  return { id: revealId(state.round), seconds: ms / 1000, endsRound: true };
}

export function replay(state: State): Replay {
  return {
    scoring: state.settings.scoring,
    freeGuesses: state.settings.freeGuesses,
    rounds: state.sheet.map((line) => ({
      ...sheetLine(state, line),
      spelling: line.spelling,
      clue: line.clue,
      definition: line.definition,
      boards: line.boards.filter(({ seat }) => seat in state.presence).map(revealedBoard),
    })),
  };
}

function sheetLine(state: State, line: RoundRecord): SheetLine {
  const helped = line.boards
    .filter((board) => board.helped > 0 && board.seat in state.presence)
    .map(({ seat }) => seat);
  return {
    host: line.host,
    secret: line.secret,
    points: linePoints(state, line),
    ...(helped.length > 0 && { helped }),
  };
}

function revealedBoard(board: Board): BoardView {
  return boardView(
    board,
    board.rows.map((row) => rowView(row, true)),
    true,
    true,
  );
}

function boardView(board: Board, rows: RowView[], showsLetters: boolean, stopped: boolean): BoardView {
  const waiting = stopped ? null : board.waiting;
  return {
    seat: board.seat,
    solved: isSolved(board),
    rows,
    stopped,
    skipped: board.skipped,
    waiting:
      waiting && (showsLetters ? { upheld: waiting.upheld, word: waiting.word } : { upheld: waiting.upheld }),
    ...(board.helped > 0 && { helped: board.helped }),
    ...(board.passes && { passes: true }),
    ...(board.solvedMs !== undefined && { solvedMs: board.solvedMs }),
  };
}

function rowView(row: Row, showsLetters: boolean): RowView {
  if (row.expired) return { green: 0, yellow: 0, expired: true };
  const { word, marks } = row;
  const green = countChips(marks, 'G');
  const yellow = countChips(marks, 'Y');
  return showsLetters ? { green, yellow, expired: false, word, marks } : { green, yellow, expired: false };
}
