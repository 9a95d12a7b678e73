import { memoize } from '../../games/shared/memoize.ts';
import type { MemberView, Ownership, RoomView, YouView } from '../../protocol/view.ts';
import { admitsBetweenRounds } from '../commands/joining.ts';
import { wantsSeatOn } from '../commands/sharing.ts';
import { keepsGameGoing, mayTakeBack } from './access.ts';
import { isAttempt, originView } from './origin.ts';
import { evening } from './results.ts';
import { knockersOf, namedMembers, seatOf, seatViews } from './seating.ts';
import { deviceOf, deviceView, playerAt, type SharedDevice, seatsOn, tokenHolderFor } from './sharing.ts';
import { type Member, type RoomState, rulesOf } from './state.ts';
import { usableEntries } from './word-list.ts';

/** What a member may see; with no member, what the TV may. `basePath` is where the server is mounted. */
export function roomView(state: RoomState, member: Member | null, basePath: string): RoomView {
  const device = member?.status === 'in' ? deviceOf(state, member) : undefined;
  const you =
    member && (device ? sharedYouView(state, tokenHolderFor(state, member), device) : youView(state, member));
  const viewer = {
    seat: you?.seat ?? null,
    prefersText: you?.prefersText ?? false,
    mediaPath: `${basePath}/api/rooms/${state.code}/media/`,
    device: device && seatsOn(state, device),
  };
  const view = {
    ...commonView(state),
    seq: state.seq,
    clocks: clockViews(state),
    show: state.show,
    you,
    game: state.game && rulesOf(state).view(state.game, viewer),
  };
  return state.origin ? { ...view, ...originView(state, member) } : view;
}

/** What all viewers share, and a move seldom changes. The other fields are there but empty, which makes it quick to copy. */
const commonView = memoize((state) => {
  const { members, settings, owner, code, pause, gameId, list, options, finished, game } = state;
  return [
    members,
    settings,
    game && rulesOf(state).seats(game),
    owner,
    code,
    pause,
    gameId,
    list,
    state.setAside,
    options,
    finished,
  ];
}, buildCommonView);

/** It lasts from game to game while the same seats play. */
const rosterView = memoize(
  (state) => [state.members, state.settings, state.game && rulesOf(state).seats(state.game).join()],
  (state: RoomState): Pick<RoomView, 'members' | 'seats'> => ({
    members: namedMembers(state).map((member) => ({
      id: member.id,
      name: member.name,
      face: member.face,
      seat: seatOf(state, member),
      away: member.away,
      watching: member.watching,
      bot: member.bot,
      ...sharingOf(state, member),
    })),
    seats: seatViews(state),
  }),
);

const clockViews = memoize(
  ({ members, clocks }) => [members, clocks],
  ({ clocks }: RoomState) =>
    clocks.map(({ seat, seconds, endsAt, leftMs }) => ({ seat, seconds, endsAt, leftMs })),
);

const youView = memoize(
  (state, member) => {
    const { members, settings, game, owner, claims, options, askedWords } = state;
    return [
      member,
      members,
      settings,
      game && rulesOf(state).seats(game),
      owner,
      claims,
      options,
      askedWords,
    ];
  },
  (state: RoomState, member: Member) => buildYouView(state, member),
);

function buildCommonView(state: RoomState): RoomView {
  // The size of an attempt's list could tell whether its word is in the dictionary.
  const list = isAttempt(state) ? null : state.list;
  const usable = usableEntries(state).length;
  const { members, seats } = rosterView(state);
  return {
    seq: 0,
    code: state.code,
    owner: state.owner,
    paused: state.pause !== null,
    selfPaused: state.pause === 'by-itself',
    members,
    seats,
    seatRange: rulesOf(state).seatRange(state.settings),
    gameId: state.gameId,
    settings: state.settings,
    wordList: list && {
      usable,
      leftOut: list.leftOut + list.entries.length - usable,
      ...(list.language && list.language !== state.settings.language && { looksLike: list.language }),
      ...(state.setAside && { isPractice: true }),
    },
    options: state.options,
    gamesFinished: state.finished.length,
    evening: evening(state),
    clocks: [],
    show: null,
    you: null,
    game: null,
  };
}

function sharingOf(state: RoomState, member: Member): Pick<MemberView, 'device' | 'atWhiteboard'> {
  const device = deviceOf(state, member);
  if (!device) return {};
  return { device: device.member, ...(tokenHolderFor(state, member).isWhiteboard && { atWhiteboard: true }) };
}

/** The owner's tools stay with the device, whoever holds it. */
function sharedYouView(state: RoomState, own: Member, device: SharedDevice): YouView {
  return { ...buildYouView(state, own, playerAt(state, own)), device: deviceView(state, device) };
}

function buildYouView(state: RoomState, member: Member, player: Member | null = member): YouView {
  const isOwner = member.id === state.owner && member.status === 'in' && !isAttempt(state);
  const knockers = knockersOf(state).filter((each) =>
    isOwner ? !each.isRemote : wantsSeatOn(state, member, each),
  );
  return {
    id: member.id,
    name: member.name,
    status: member.status,
    seat: player && seatOf(state, player),
    keepsGameGoing: keepsGameGoing(state, member),
    prefersText: player?.prefersText ?? false,
    askedWords: state.askedWords.filter(
      (asked) => asked.member === player?.id || (isOwner && asked.answer === 'waiting'),
    ),
    knocks: knockers.map(({ id, name, reclaims }) => ({ id, name: name ?? '', reclaims: reclaims !== null })),
    waitsForRound: member.status === 'knocking' && member.reclaims === null && admitsBetweenRounds(state),
    turnedAway: member.status === 'removed' && member.since === null,
    mayTakeBack: mayTakeBack(state, member),
    ownership: isOwner ? ownership(state, member) : null,
  };
}

function ownership(state: RoomState, owner: Member): Ownership {
  const screens = state.members.filter(
    (each) => each.id !== owner.id && each.status === 'in' && each.name === null,
  );
  return {
    hasRecoveryKey: state.claims.some(({ member, keyHash }) => member === owner.id && keyHash !== null),
    hasRemote: owner.remoteHash !== null,
    remoteRequests: knockersOf(state)
      .filter(({ isRemote, reclaims }) => isRemote && reclaims === owner.id)
      .map(({ id, name }) => ({ id, number: name ?? '' })),
    screens: screens.map(({ id }) => id),
  };
}
