import { parse } from '../../protocol/parse.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { type RoomCommand, roomCommand } from '../../protocol/requests.ts';
import type { SeatId } from '../../protocol/view.ts';
import { keepsGameGoing, requireOwner, takeBack } from '../model/access.ts';
import { requireAllowedCommand } from '../model/origin.ts';
import { seatOf } from '../model/seating.ts';
import type { Services } from '../model/services.ts';
import { playerAt, tokenHolderFor } from '../model/sharing.ts';
import { type Member, type RoomEvent, type RoomState, rulesOf } from '../model/state.ts';
import { listName, requireOwnList } from '../model/word-list.ts';
import { addBot, standIn } from './bots.ts';
import { configure, returnToLobby } from './configure.ts';
import { holdResults, move, pause, resume, skip, skipShow, start } from './game.ts';
import { admit, rejoin } from './joining.ts';
import { arrange, changeMember, passOwnership, remove, setFace } from './members.ts';
import { endPractice } from './practice.ts';
import { addPlayer, answerForDevice, askToShare, passDevice, setWhiteboard, takeDevice } from './sharing.ts';
import { decideWord } from './words.ts';

const ROOM_COMMANDS: ReadonlySet<string> = new Set(roomCommand.options.map(({ shape }) => shape.type.value));

/** The events that a command causes. Throws a Refusal. */
export function decide(
  state: RoomState,
  member: Member,
  input: { readonly type: string; readonly seen?: number },
  services: Services,
): RoomEvent[] {
  const sender = tokenHolderFor(state, member);
  requireAllowedCommand(state, input.type);
  if (sender.status === 'left' && input.type === 'rejoin') return rejoin(state, sender, services);
  if (sender.status !== 'in' && !(sender.status === 'knocking' && input.type === 'leave')) {
    const why =
      sender.status === 'knocking' ? 'The owner has not let you in yet.' : 'You are no longer in this room.';
    throw new Refusal('not-playing', why);
  }
  if (!ROOM_COMMANDS.has(input.type)) {
    const player = playerAt(state, sender);
    requireCurrent(state, player && seatOf(state, player), input.seen);
    return move(state, sender, parse(rulesOf(state).command, input, 'bad-command'), services, player);
  }
  const command = parse(roomCommand, input, 'bad-command');
  if (command.type === 'skip') requireCurrent(state, command.seat, input.seen);
  if (command.type === 'next' || command.type === 'skip-show' || command.type === 'hold-results')
    requireCurrent(state, null, input.seen);
  return decideForRoom(state, sender, command, services);
}

function decideForRoom(
  state: RoomState,
  sender: Member,
  command: RoomCommand,
  services: Services,
): RoomEvent[] {
  switch (command.type) {
    case 'rename':
    case 'set-away':
    case 'set-watching':
    case 'set-team':
      return changeMember(state, sender, command, services);
    case 'set-face':
      return setFace(state, sender, command);
    case 'prefer-text': {
      const { id } = playerAt(state, sender) ?? sender;
      return [{ type: 'member-changed', id, change: { prefersText: command.prefersText } }];
    }
    case 'add-player':
      return addPlayer(state, sender, command, services);
    case 'take-device':
      return takeDevice(state, sender, command.member);
    case 'pass-device':
      return passDevice(state, sender, command.to);
    case 'set-whiteboard':
      return setWhiteboard(state, sender, command.whiteboard);
    case 'ask-to-share':
      return askToShare(state, sender, command.member);
    case 'admit':
    case 'remove': {
      const answer = answerForDevice(state, sender, command, services);
      if (answer) return answer;
      requireOwner(state, sender);
      return command.type === 'admit'
        ? admit(state, command.member, services)
        : remove(state, command.member);
    }
    case 'leave':
      return [{ type: 'member-changed', id: sender.id, change: { status: 'left' } }];
    case 'rejoin':
      throw new Refusal('wrong-phase', 'You are in the room already.');
    case 'take-back':
      return takeBack(state, sender);
    case 'drop-remote':
      return [{ type: 'member-changed', id: sender.id, change: { remoteHash: null } }];
    case 'ask-word':
    case 'allow-word':
    case 'deny-word':
      return decideWord(state, sender, command, services);
    case 'next':
    case 'skip':
    case 'skip-show':
    case 'hold-results':
    case 'pause':
    case 'resume':
      if (!keepsGameGoing(state, sender)) requireOwner(state, sender);
      if (command.type === 'next') return move(state, sender, command, services);
      if (command.type === 'skip') return skip(state, sender, command, services);
      if (command.type === 'skip-show') return skipShow(state);
      if (command.type === 'hold-results') return holdResults(state);
      return command.type === 'pause' ? pause(state) : resume(state);
  }

  requireOwner(state, sender);
  switch (command.type) {
    case 'configure':
      return configure(state, command, services).events;
    case 'start':
      return start(state, command);
    case 'end-game':
      return move(state, sender, command, services);
    case 'open-lobby':
      return returnToLobby(state);
    case 'name-list':
      requireOwnList(state);
      return [{ type: 'list-named', name: listName(command.name) }];
    case 'end-practice':
      return endPractice(state);
    case 'arrange':
      return arrange(state, command.members);
    case 'pass-ownership':
      return passOwnership(state, command.member);
    case 'add-bot':
      return addBot(state, command.level, services);
    case 'stand-in':
      return standIn(state, command, services);
    case 'set-options':
      return [{ type: 'options-changed', change: command.options }];
  }
}

/** Refuses a move that was made from view `seen`, if the seat has moved since, or its turn or round has ended. */
function requireCurrent({ movedOn }: RoomState, seat: SeatId | null, seen: number | undefined): void {
  if (seen === undefined) return;
  if (seen < movedOn.all || movedOn.seats.some((moved) => moved.seat === seat && seen < moved.seq)) {
    throw new Refusal('moved-on', 'The game has moved on since the view that this move was made from.');
  }
}
