import { FORMAT, type LogEntry } from '../../store/store.ts';
import { applyEntry } from './apply.ts';
import { type RoomEvent, type RoomState, rulesOf } from './state.ts';

/**
 * A list's words are stored beside the log, and only a room's newest are kept. An earlier list is replayed with
 * none, which ends in the same state, since setting a list first puts the game away.
 */
export function writeEvents(events: readonly RoomEvent[]): Pick<LogEntry, 'format' | 'events' | 'list'> {
  const set = events.findLast((event) => event.type === 'list-set');
  if (!set) return { format: FORMAT, events: JSON.stringify(events) };
  const list = JSON.stringify(set.list?.entries ?? []);
  return { format: FORMAT, events: JSON.stringify(withWords(events, '[]')), list };
}

export function readEvents({ events, list }: LogEntry): RoomEvent[] {
  const parsed: RoomEvent[] = JSON.parse(events);
  return upgrade(list === undefined ? parsed : withWords(parsed, list));
}

/** Throws if the entry is not the next one, or can't be understood. */
export function applyStored(state: RoomState, entry: LogEntry): RoomState {
  const { seq, at, format } = entry;
  if (seq !== state.seq + 1) throw new Error(`change ${state.seq + 1} is missing`);
  if (format > FORMAT) throw new Error('it was changed by a newer version of Wordnight. Upgrade this server');
  try {
    return applyEntry(state, readEvents(entry), at);
  } catch (error) {
    // A SyntaxError quotes its text, which may hold a secret word.
    throw new Error(`change ${seq} ${error instanceof SyntaxError ? 'is not JSON' : `fails with ${error}`}`);
  }
}

const FORMER_SETTINGS = { language: 'en', lesson: false, waitForReveals: false, moveOn: false } as const;

/** Gives a room that an earlier release stored the settings that were added since, so that none is ever undefined. */
function upgrade(events: RoomEvent[]): RoomEvent[] {
  return events.map((event) => {
    if (event.type !== 'configured') return event;
    const former = Object.entries({ ...FORMER_SETTINGS, ...rulesOf(event).formerSettings });
    const missing = former.filter(([name]) => !(name in event.settings));
    // On Node 20 a spread that adds fields gives each room's settings a shape of their own, which is slow to read.
    if (missing.length === 0) return event;
    return { ...event, settings: { ...event.settings, ...Object.fromEntries(missing) } };
  });
}

function withWords(events: readonly RoomEvent[], words: string): RoomEvent[] {
  return events.map((event) =>
    event.type === 'list-set' && event.list
      ? { ...event, list: { ...event.list, entries: JSON.parse(words) } }
      : event,
  );
}
