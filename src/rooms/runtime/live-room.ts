import type { GameTypes } from '../../games/game.ts';
import type { Review } from '../../games/shared/coach.ts';
import type { Joined } from '../../protocol/answers.ts';
import { noSuchRoom, Refusal, unavailable } from '../../protocol/refusal.ts';
import { isFull, nextTurn } from '../../store/pages.ts';
import { type EntryOrigin, isDamage, type Store } from '../../store/store.ts';
import { BotDriver } from '../bots/driver.ts';
import type { BotTask } from '../bots/moves.ts';
import { nextWaking } from '../bots/schedule.ts';
import { settle } from '../commands/settle.ts';
import { nextDeadline, timeOuts } from '../model/clocks.ts';
import type { Services } from '../model/services.ts';
import { NO_ROOM, type RoomEvent, type RoomState } from '../model/state.ts';
import { applyStored, writeEvents } from '../model/stored-events.ts';
import type { ChangeBatcher } from './batcher.ts';
import type { CoachTask } from './coach.ts';
import type { Time } from './time.ts';

/** A room whose log can't be replayed is refused for this long before it is read again. */
const UNREADABLE_MS = 60_000;

/** Where bots and the coach work, so that they hold up no room. */
export interface GameThreads {
  think(task: BotTask, room: string): Promise<readonly GameTypes['command'][] | 'busy'>;
  review(task: CoachTask): Promise<Review>;
}

/** A new member's id and token. Only the token's hash is stored. */
export interface Credentials extends Joined {
  readonly tokenHash: string;
}

/** All that live rooms need of the platform that they run on. */
export interface RoomRuntime {
  readonly store: Store;
  readonly services: Services;
  readonly threads: GameThreads;
  readonly newCredentials: () => Credentials;
  readonly time: Time;
  readonly batcher: ChangeBatcher;
  /** What a change to a room that has an `origin` means to its puzzle or club, if anything. It is stored with the change. */
  readonly outcomeOf: (before: RoomState, after: RoomState, at: number) => string | null;
  /** Told of each change that this server stores, and with null of each room that it deletes. */
  readonly announce: (code: string, seq: number | null) => void;
  /** Told of a failure that no caller is waiting for. */
  readonly report: (error: unknown) => void;
}

/** Gives the events of one change, or null if there is nothing to store. It may be called more than once. */
export type Decider = (state: RoomState) => readonly RoomEvent[] | null;

/** A room in memory: a cache of its log, which takes one change at a time and stores it before anyone sees it. */
export class LiveRoom {
  readonly code: string;
  /** True once the room has been deleted from the store. */
  isDeleted = false;
  readonly runtime: RoomRuntime;
  private readonly bots: BotDriver;
  private readonly listeners = new Set<() => void>();
  private current: RoomState = NO_ROOM;
  private changedAt = -Infinity;
  private queue: Promise<unknown> = Promise.resolve();
  private cancelTimer: (() => void) | null = null;
  private waitingRefresh: Promise<void> | null = null;
  /** An append failed, and may have been stored all the same. */
  private isInDoubt = false;
  /** A time-out could not be stored, so nor could the moves that would have beaten it. */
  private missedDeadline = false;
  private unreadableUntil: number | null = null;
  private closed = false;

  constructor(code: string, runtime: RoomRuntime) {
    this.code = code;
    this.runtime = runtime;
    this.bots = new BotDriver(this, runtime);
  }

  get state(): RoomState {
    return this.current;
  }

  get isWatched(): boolean {
    return this.listeners.size > 0;
  }

  /** True if the last try to replay its log failed, through a fault of that log. */
  get isUnreadable(): boolean {
    return this.unreadableUntil !== null;
  }

  /** Calls `listener` after each stored change, until the function that it gives is called. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Reads what the store has beyond the state in memory, and acts on deadlines that have passed. */
  refresh(): Promise<void> {
    // One that has not begun yet will see all that a second one would.
    this.waitingRefresh ??= this.enqueue(async () => {
      this.waitingRefresh = null;
      await this.catchUp();
      await this.expire().catch(this.runtime.report);
    });
    return this.waitingRefresh;
  }

  /** Makes sure that `state` holds every change that any server has answered. */
  async ensureFresh(): Promise<void> {
    if (this.mayBeBehind || this.isOverdue) await this.refresh();
  }

  /** Stores a change and gives the state after it. One with a `commandKey` that is already stored is skipped. */
  async change(decide: Decider, commandKey: string | null = null): Promise<RoomState> {
    // Outside its turn, so that a room's queue of changes waits for one batch, not for one each.
    await this.runtime.batcher.wait(this.code);
    return this.enqueue(async () => {
      if (this.closed) throw this.isDeleted ? noSuchRoom() : unavailable();
      for (let isFresh = !this.mayBeBehind; ; isFresh = true) {
        // A move made after its deadline must not beat a timer that is running late.
        if (this.isOverdue) await this.expire();
        if (await this.attempt(decide, commandKey, isFresh)) return this.current;
      }
    });
  }

  markDeleted(): void {
    this.isDeleted = true;
    void this.close();
    for (const listener of this.listeners) listener();
  }

  async close(): Promise<void> {
    this.closed = true;
    this.bots.stop();
    this.cancelTimer?.();
    await this.queue;
    this.runtime.store.release(this.code);
  }

  private enqueue<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => {});
    return result;
  }

  private get mayBeBehind(): boolean {
    return this.runtime.store.isShared || this.isInDoubt;
  }

  private get isOverdue(): boolean {
    return (nextDeadline(this.current) ?? Infinity) <= this.runtime.time.now();
  }

  private async expire(): Promise<void> {
    const { store, time, services } = this.runtime;
    try {
      while (this.isOverdue && !this.closed) {
        const upSince = this.missedDeadline ? Infinity : await store.checkIn(time.now());
        const due: Decider = (state) => {
          const events = timeOuts(state, time.now(), upSince, services);
          return events.length > 0 ? events : null;
        };
        if (await this.attempt(due, null, true)) return;
      }
    } catch (error) {
      this.missedDeadline = true;
      throw error;
    }
  }

  /** Gives false if the state in memory was behind the store's, which it has now caught up with. */
  private async attempt(decide: Decider, commandKey: string | null, isFresh: boolean): Promise<boolean> {
    const { store, services, time, announce } = this.runtime;
    const isRepeat = async (): Promise<boolean> => {
      if (commandKey === null || !(await store.hasCommand(this.code, commandKey))) return false;
      await this.catchUp();
      return true;
    };

    let decided: readonly RoomEvent[] | null;
    try {
      decided = decide(this.current);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!isFresh && (await this.catchUp())) return false;
      // A command sent again is often refused because of what it did the first time.
      if (await isRepeat()) return true;
      throw error;
    }
    if (decided === null) return isFresh || !(await this.catchUp());

    const at = time.now();
    const { state, events } = settle(this.current, decided, at, services);
    const wakeAt = nextWaking(state);
    const isRoutine = wakeAt === nextWaking(this.current) && minuteOf(at) === minuteOf(this.changedAt);
    let isStored: boolean;
    try {
      isStored = await store.append({
        room: this.code,
        seq: state.seq,
        at,
        commandKey,
        wakeAt,
        isRoutine,
        origin: this.entryOrigin(state, at),
        ...writeEvents(events),
      });
    } catch (error) {
      this.isInDoubt = true;
      throw error;
    }
    if (isStored) {
      this.setState(state, at);
      announce(this.code, state.seq);
      return true;
    }
    if (await isRepeat()) return true;
    if (await this.catchUp()) return false;
    this.markDeleted();
    throw noSuchRoom();
  }

  private entryOrigin(after: RoomState, at: number): EntryOrigin | undefined {
    if (after.origin === null) return undefined;
    const { scope, attempt } = after.origin;
    const outcome = this.runtime.outcomeOf(this.current, after, at);
    return { scope, puzzle: attempt?.puzzle ?? null, player: attempt?.player ?? null, outcome };
  }

  /** Gives true if there was anything new. Only the last state is shown, since those before may lack their lists. */
  private async catchUp(): Promise<boolean> {
    if (this.runtime.time.now() < (this.unreadableUntil ?? -Infinity)) throw unreadable();
    let [state, at] = [this.current, this.changedAt];
    for (let mayBeMore = true; mayBeMore; ) {
      const page = await this.runtime.store.read(this.code, state.seq).catch((error: unknown) => {
        throw isDamage(error) ? this.markUnreadable(error) : error;
      });
      mayBeMore = isFull(page);
      if (mayBeMore) {
        await nextTurn();
        if (this.closed) throw this.isDeleted ? noSuchRoom() : unavailable();
      }
      try {
        state = page.reduce(applyStored, state);
      } catch (error) {
        throw this.markUnreadable(error);
      }
      at = page.at(-1)?.at ?? at;
    }
    this.isInDoubt = false;
    this.unreadableUntil = null;
    if (state === this.current) return false;
    this.setState(state, at);
    return true;
  }

  private markUnreadable(cause: unknown): Refusal {
    const { time, report } = this.runtime;
    this.unreadableUntil = time.now() + UNREADABLE_MS;
    const why = cause instanceof Error ? cause.message : cause;
    report(
      new Error(`Room ${this.code} can't be loaded: ${why}. See "wordnight rooms --help" to delete it.`),
    );
    return unreadable();
  }

  private setState(state: RoomState, at: number): void {
    this.current = state;
    this.changedAt = at;
    this.missedDeadline &&= this.isOverdue;
    this.setDeadlineTimer();
    this.bots.schedule();
    for (const listener of this.listeners) listener();
  }

  private setDeadlineTimer(): void {
    const { time, report } = this.runtime;
    const deadline = nextDeadline(this.current);
    this.cancelTimer?.();
    if (deadline === null || this.closed) return;
    this.cancelTimer = time.after(deadline - time.now(), () => {
      // A timer can fire a moment early, so it is set again if nothing was due.
      this.enqueue(() => this.expire()).then(() => this.setDeadlineTimer(), report);
    });
  }
}

function unreadable(): Refusal {
  return new Refusal('unavailable', "This room can't be loaded. The server's log says why.");
}

function minuteOf(time: number): number {
  return Math.floor(time / 60_000);
}
