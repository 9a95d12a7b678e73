// Who appears as which character. `apply` keeps this up, so members who were stored without a face have one too.
import { characterOf, copyOf, type FaceId, freeFace, freeFaces } from '../../protocol/faces.ts';
import { type Member, type RoomState, rulesOf } from './state.ts';

/** Those on the screens: named members, and those who have left a seat in the game on the table. */
export function holdsFace(state: RoomState, { id, name, status }: Member): boolean {
  if (status === 'in') return name !== null;
  return state.game !== null && rulesOf(state).seats(state.game).includes(id);
}

export function facesOfOthers(state: RoomState, member: Member): FaceId[] {
  return state.members
    .filter((other) => other.id !== member.id && holdsFace(state, other))
    .map(({ face }) => face);
}

/** A member who comes on screen keeps its character if that is free, and else gets one that is. */
export function withFreeFace(state: RoomState, member: Member): Member {
  if (!holdsFace(state, member)) return member;
  return { ...member, face: freeFace(facesOfOthers(state, member), member.id, member.face) };
}

/** In the lobby, a member who shares a character takes one that has come free: its own, if it can. */
export function shareOutFaces(state: RoomState): RoomState {
  if (state.game !== null) return state;
  const holders = state.members.filter((member) => holdsFace(state, member));
  if (holders.every(({ face }) => copyOf(face) === 1)) return state;
  const free = freeFaces(holders.map(({ face }) => face));
  const sharers = holders.filter(({ face }) => free.some((each) => copyOf(each) < copyOf(face)));
  const mover =
    sharers.find(({ face }) => free.map(characterOf).includes(characterOf(face))) ?? sharers.at(-1);
  if (!mover) return state;
  const members = state.members.map((member) => (member === mover ? withFreeFace(state, mover) : member));
  return shareOutFaces({ ...state, members });
}
