import { noSuchRoom, Refusal } from '../../protocol/refusal.ts';
import type { Audience } from '../../protocol/socket.ts';
import type { MemberId } from '../../protocol/view.ts';
import { memberWith } from '../../rooms/model/access.ts';
import { seatOf } from '../../rooms/model/seating.ts';
import { deviceIdOf, playerAt } from '../../rooms/model/sharing.ts';
import type { RoomState } from '../../rooms/model/state.ts';
import { roomView } from '../../rooms/model/view.ts';
import type { LiveRoom, RoomRuntime } from '../../rooms/runtime/live-room.ts';
import type { Peers } from '../cluster/peers.ts';
import { RemotePresence } from '../cluster/remote-presence.ts';
import { OwnerWatch } from './owner-watch.ts';
import { ReactionRelay } from './reactions.ts';
import type { Subscriber } from './subscriber.ts';
import type { Notice } from './types.ts';

const AUDIENCE_DELAY_MS = 250;
/** In a room with more sockets than this, changes that come close together go out as one view. */
const BIG_ROOM = 16;
/** The gap between them grows with the number of readers, and more for those that are sent whole views. */
const GAP_MS_A_PATCH = 1;
const GAP_MS_A_VIEW = 4;
const LONGEST_GAP_MS = 400;
const SLICE_MS = 20;

export interface ChannelContext {
  readonly runtime: RoomRuntime;
  readonly peers: Peers;
  readonly basePath: string;
}

/** The sockets of one room on this node: keeps each one's view current, and tells them who else is there. */
export class RoomChannel {
  readonly subscribers = new Set<Subscriber>();
  readonly room: LiveRoom;
  readonly reactions: ReactionRelay;
  private readonly context: ChannelContext;
  private readonly remote = new RemotePresence();
  private readonly ownerWatch: OwnerWatch;
  private readonly stopListening: () => void;
  private shown: RoomState;
  private shownAt = -Infinity;
  private dueViews: 'soon' | 'after-gap' | null = null;
  private audienceTimer: NodeJS.Timeout | null = null;

  constructor(room: LiveRoom, context: ChannelContext) {
    this.room = room;
    this.context = context;
    this.shown = room.state;
    this.ownerWatch = new OwnerWatch(room, context.runtime, () => this.audience().online);
    this.reactions = new ReactionRelay(room, this.subscribers, context.peers);
    this.stopListening = room.listen(() => {
      this.scheduleViews();
      this.reactions.roomChanged();
    });
  }

  add(subscriber: Subscriber): void {
    this.subscribers.add(subscriber);
    this.tellAudience(this.subscribers.size === 1);
    this.audienceChanged();
    this.sendView(subscriber);
    this.reactions.welcome(subscriber);
  }

  /** A RoomChannel ends with its last subscriber. */
  remove(subscriber: Subscriber): void {
    this.subscribers.delete(subscriber);
    this.tellAudience();
    if (this.subscribers.size > 0) {
      this.audienceChanged();
    } else {
      this.stopListening();
      this.ownerWatch.stop();
      this.reactions.stop();
      if (this.audienceTimer) clearTimeout(this.audienceTimer);
    }
  }

  /** On all nodes. */
  audience(): Audience {
    const [here, there] = [this.audienceHere(), this.remote.audience];
    const online = new Set([...here.online, ...there.online]);
    const members = this.room.state.members.filter(
      (member) => member.status === 'in' && online.has(deviceIdOf(member)),
    );
    return {
      online: members.map(({ id }) => id),
      screens: here.screens + there.screens,
      tvs: here.tvs + there.tvs,
    };
  }

  /** A subscriber that is behind with its reading gets only the view that is newest when it catches up. */
  sendView(subscriber: Subscriber): void {
    subscriber.send(() => {
      const { state, isDeleted } = this.room;
      const member = memberWith(state, subscriber.tokenHash);
      if (isDeleted) {
        subscriber.dismiss(noSuchRoom());
      } else if (subscriber.tokenHash !== null && !member) {
        subscriber.dismiss(new Refusal('bad-token', 'Your seat has moved to another device.'));
      } else if (subscriber.seq < state.seq) {
        subscriber.show(roomView(state, member, this.context.basePath));
      }
    }, 'view');
  }

  /** Sends the views that are about to go. Straight after the mover's answer they cost least, since they share its parts. */
  flushViews(): void {
    if (this.dueViews === 'soon') this.sendViews();
  }

  /** Passes what a member is typing to the others of that seat, and to nobody else. */
  relayTyping(from: Subscriber, typed: string): void {
    const { state, code } = this.room;
    const member = memberWith(state, from.tokenHash);
    const typist = member && playerAt(state, member);
    if (!typist || state.settings.teams === 0) return;
    const isFiltered =
      state.settings.familyFilter &&
      this.context.runtime.services.lexiconOf(state.settings.language).holdsOffence(typed);
    const text = isFiltered ? '' : typed;
    this.showTyping(typist.id, text);
    if (this.remote.audience.online.length > 0) {
      this.context.peers.tell({ kind: 'typing', room: code, member: typist.id, text });
    }
  }

  heardFromOwner(): void {
    this.ownerWatch.restart();
  }

  handleNotice(notice: Notice, node: string): void {
    if (notice.kind === 'typing') this.showTyping(notice.member, notice.text);
    if (notice.kind === 'reaction') this.reactions.showReaction(notice.sent);
    if (notice.kind === 'prediction') this.reactions.addPrediction(notice.prediction);
    if (notice.kind === 'owner-heard') this.heardFromOwner();
    if (notice.kind !== 'audience') return;
    if (notice.asks) {
      this.tellAudience();
      this.reactions.repeatPredictions();
    }
    if (this.remote.update(node, notice.audience)) this.audienceChanged();
  }

  /** Repeats to the other nodes who is here, and gives up on those that have stopped repeating. */
  heartbeat(): void {
    this.tellAudience();
    if (this.remote.heartbeat()) this.audienceChanged();
  }

  private showTyping(id: MemberId, text: string): void {
    const { state } = this.room;
    const typist = state.members.find((member) => member.id === id);
    const seat = typist ? seatOf(state, typist) : null;
    if (seat === null) return;
    for (const subscriber of this.subscribers) {
      const member = memberWith(state, subscriber.tokenHash);
      const player = member && playerAt(state, member);
      if (player && player !== typist && seatOf(state, player) === seat) {
        subscriber.send(() => subscriber.socket.emit('typing', { member: id, text }), `typing ${id}`);
      }
    }
  }

  private audienceHere(): Audience {
    const hashes = [...this.subscribers].map(({ tokenHash }) => tokenHash);
    const online = new Set(hashes.flatMap((hash) => memberWith(this.room.state, hash)?.id ?? []));
    return {
      online: [...online],
      screens: hashes.filter((hash) => hash === null).length,
      tvs: [...this.subscribers].filter(({ isTv }) => isTv).length,
    };
  }

  private tellAudience(asks = false): void {
    this.context.peers.tell({ kind: 'audience', room: this.room.code, audience: this.audienceHere(), asks });
  }

  private scheduleViews(): void {
    if (this.dueViews) return;
    const wait = this.subscribers.size > BIG_ROOM ? this.shownAt + this.gap() - performance.now() : 0;
    this.dueViews = wait > 0 ? 'after-gap' : 'soon';
    // Never at once: the sender's view goes with its answer, and need not be sent twice.
    if (wait > 0) setTimeout(() => this.sendViews(), wait);
    else setImmediate(() => this.flushViews());
  }

  private gap(): number {
    let gap = 0;
    for (const { takesPatches } of this.subscribers) gap += takesPatches ? GAP_MS_A_PATCH : GAP_MS_A_VIEW;
    return Math.min(gap, LONGEST_GAP_MS);
  }

  private sendViews(): void {
    const [before, now] = [this.shown, this.room.state];
    this.dueViews = null;
    this.shown = now;
    this.shownAt = performance.now();
    this.sendInSlices(this.subscribers.values());
    if (this.subscribers.size === 0) return;
    if (before.members !== now.members) {
      this.tellAudience();
      this.audienceChanged();
    } else if (before.owner !== now.owner || before.options !== now.options) {
      this.ownerWatch.review();
    }
  }

  /** Hundreds of large views take a while to write, so other rooms get a turn in between. */
  private sendInSlices(subscribers: Iterator<Subscriber>): void {
    const until = performance.now() + SLICE_MS;
    for (let next = subscribers.next(); !next.done; next = subscribers.next()) {
      this.sendView(next.value);
      if (performance.now() > until) return void setImmediate(() => this.sendInSlices(subscribers));
    }
  }

  private audienceChanged(): void {
    this.ownerWatch.review();
    this.audienceTimer ??= setTimeout(() => {
      this.audienceTimer = null;
      const audience = this.audience();
      for (const subscriber of this.subscribers)
        subscriber.send(() => subscriber.socket.emit('audience', audience), 'audience');
    }, AUDIENCE_DELAY_MS);
  }
}
