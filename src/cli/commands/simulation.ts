// Plays and counts the games of `simulate`. It is apart so that the other commands do not load the games.

import { seeded } from '../../games/shared/chance.ts';
import { rotate } from '../../games/shared/seats.ts';
import { PRESETS as WORDLE_PARTY_PRESETS } from '../../games/wordle-party/presets.ts';
import { keepSearches } from '../../games/worsch/coach/choices.ts';
import { PRESETS as WORSCH_PRESETS } from '../../games/worsch/presets.ts';
import { loadServices } from '../../node/services.ts';
import { BOT_LEVELS } from '../../protocol/choices.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { BotLevel } from '../../protocol/view.ts';
import { nextBotTurn, nextWaking } from '../../rooms/bots/schedule.ts';
import { standingsOf } from '../../rooms/model/results.ts';
import type { Services } from '../../rooms/model/services.ts';
import { gameInPlay, rulesOf } from '../../rooms/model/state.ts';
import { MemoryRoom } from '../../rooms/runtime/memory-room.ts';

/** Enough for the deck's keyWords at two levels. */
const SEARCHES_KEPT = 2500;

export interface Setup {
  readonly game: string;
  readonly settings: Readonly<Record<string, unknown>>;
  /** One for each seat, in order. */
  readonly levels: readonly BotLevel[];
}

const PRESETS: ReadonlyMap<string, Readonly<Record<string, Setup['settings']>>> = new Map(
  Object.entries({ 'wordle-party': WORDLE_PARTY_PRESETS, worsch: WORSCH_PRESETS }),
);

/** A preset's settings, without its teams: a team of bots plays as one bot does. Throws a Refusal. */
export function presetSettings(game: string, name: string): Setup['settings'] {
  const presets = PRESETS.get(game);
  // The room names the games, if this is none of them.
  if (!presets) return {};
  if (!Object.hasOwn(presets, name))
    throw new Refusal('bad-settings', `The presets are ${Object.keys(presets).join(', ')}.`);
  return { ...presets[name], teams: 0 };
}

export interface Result {
  /** The rank of each seat, in order. Null if the game got stuck and paused itself. */
  readonly ranks: readonly number[] | null;
  readonly rounds: number;
  /** How many deals each round took, in a game that has them. */
  readonly deals: readonly number[];
  readonly moves: number;
  /** The time that the bots would have taken at a real table. */
  readonly seconds: number;
}

/** A game between bots in a room of its own. Bad settings throw a Refusal. */
export class Simulation extends MemoryRoom {
  constructor({ game, settings, levels }: Setup, services: Services) {
    super({ game, settings }, services);
    for (const level of levels) this.send(this.state.owner, { type: 'add-bot', level });
    this.send(this.state.owner, { type: 'start' });
  }

  playOut(): Result {
    let rounds = 0;
    let moves = 0;
    while (gameInPlay(this.state) && this.state.pause === null) {
      const turn = nextBotTurn(this.state);
      if (turn) {
        this.play(turn);
        moves++;
      } else if (this.state.show?.stopsClocks) {
        this.wait((nextWaking(this.state) ?? this.now) - this.now);
      } else {
        this.send(this.state.owner, { type: 'next' });
        rounds++;
      }
    }
    const [game] = this.state.finished;
    const ranks = game?.seats.map(({ id }) => standingsOf(game).find(({ seat }) => seat === id)?.rank ?? 0);
    const deals = (this.state.game && rulesOf(this.state).dealsByRound?.(this.state.game)) ?? [];
    return { ranks: ranks ?? null, rounds, deals, moves, seconds: this.now / 1000 };
  }
}

/** Shares of the finished games, from 0 to 1. */
interface Rates {
  /** With a shared win split among its winners. */
  readonly wins: number;
  readonly outright: number;
}

export interface Tally {
  readonly games: number;
  /** Games that paused themselves. They count in no other figure. */
  readonly stuck: number;
  readonly seats: readonly (Rates & { readonly seat: number })[];
  readonly levels: readonly (Rates & { readonly level: BotLevel })[];
  /** How far the seat that is furthest from an equal share of the wins is from it, from 0 to 1. */
  readonly unfairness: number;
  /** Averages for a game, and the median number of deals in a round, if the game has deals. */
  readonly length: {
    readonly rounds: number;
    readonly moves: number;
    readonly seconds: number;
    readonly medianDeals: number | null;
  };
}

/** The levels move up one seat with each game, so that no level gains from its seat. */
export function simulate(setup: Setup, games: number, seed: number): Tally {
  const services = loadServices(seeded(seed));
  // An expert's search finds many times the words, so those are not hoarded.
  if (!setup.levels.includes('expert')) keepSearches(SEARCHES_KEPT);
  const finished = Array.from({ length: games }, (_, index) => {
    const levels = rotate(setup.levels, index);
    return { levels, ...new Simulation({ ...setup, levels }, services).playOut() };
  }).filter(({ ranks }) => ranks !== null);

  type Played = Result & Pick<Setup, 'levels'>;
  const mean = (of: (game: Played) => number): number =>
    finished.reduce((sum, game) => sum + of(game), 0) / Math.max(1, finished.length);
  const rates = (counts: (game: Played, seat: number) => boolean): Rates => {
    const share = (game: Played): number => {
      const winners = (game.ranks ?? []).flatMap((rank, seat) => (rank === 1 ? [seat] : []));
      return winners.filter((seat) => counts(game, seat)).length / winners.length;
    };
    return { wins: mean(share), outright: mean((game) => Number(share(game) === 1)) };
  };

  const seats = setup.levels.map((_, index) => ({ seat: index + 1, ...rates((_, seat) => seat === index) }));
  const deals = finished.flatMap((game) => game.deals).sort((a, b) => a - b);
  const gaps = seats.map(({ wins }) => Math.abs(wins - 1 / seats.length));

  return {
    games,
    stuck: games - finished.length,
    seats,
    levels: BOT_LEVELS.filter((level) => setup.levels.includes(level)).map((level) => ({
      level,
      ...rates(({ levels }, seat) => levels[seat] === level),
    })),
    unfairness: finished.length > 0 ? Math.max(...gaps) : 0,
    length: {
      rounds: mean(({ rounds }) => rounds),
      moves: mean(({ moves }) => moves),
      seconds: mean(({ seconds }) => seconds),
      medianDeals: deals[Math.floor(deals.length / 2)] ?? null,
    },
  };
}

export function describe({ games, stuck, seats, levels, unfairness, length }: Tally): string {
  const finished = games - stuck;
  const heading = `${finished} of ${games} games finished${stuck > 0 ? `; ${stuck} got stuck and paused` : ''}.`;
  if (finished === 0) return heading;
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`.padStart(10);
  const line = (name: string, { wins, outright }: Rates): string => {
    const margin = 1.96 * Math.sqrt((wins * (1 - wins)) / finished);
    return `${name.padEnd(8)}${percent(wins)}${percent(margin)}${percent(outright)}`;
  };
  const minutes = (length.seconds / 60).toFixed(1);
  return [
    heading,
    '',
    `${''.padEnd(8)}${['Wins', '±', 'Outright'].map((title) => title.padStart(10)).join('')}`,
    ...seats.map((each) => line(`Seat ${each.seat}`, each)),
    ...(levels.length > 1 ? levels.map((each) => line(each.level, each)) : []),
    '',
    `No seat is more than ${(100 * unfairness).toFixed(1)} points from its fair share of ${percent(1 / seats.length).trim()}.`,
    ...(length.medianDeals === null ? [] : [`The median Round took ${length.medianDeals} deals.`]),
    `A game took ${length.rounds.toFixed(1)} rounds and ${Math.round(length.moves)} moves: ${minutes} minutes at the bots' pace.`,
  ].join('\n');
}
