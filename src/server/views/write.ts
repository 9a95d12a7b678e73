import type { Draft } from './drafter.ts';
import { fieldsOf, jsonOf, Written } from './json.ts';

/** The same text as `JSON.stringify` gives for `roomView`. */
export function writeView({ seq, heading, clocks, you, game }: Draft): Written {
  return new Written(
    `{"seq":${seq},${fieldsOf(heading)},"clocks":${jsonOf(clocks)},"you":${jsonOf(you)},"game":${gameJson(game)}}`,
  );
}

/** The Patch from one of a viewer's views to a later one. Null if so much has changed that a whole view is as good. */
export function writePatch(before: Draft, now: Draft): Written | null {
  if (before.heading !== now.heading) return null;
  const game =
    before.game && now.game && before.game.table === now.game.table
      ? changes('/game', before.game.own, now.game.own)
      : replace('/game', gameJson(now.game));
  const room = changes('/clocks', before.clocks, now.clocks) + changes('/you', before.you, now.you);
  return new Written(
    `[{"op":"test","path":"/seq","value":${before.seq}}${replace('/seq', `${now.seq}`)}${room}${game}]`,
  );
}

function gameJson(game: Draft['game']): string {
  return game ? `{${fieldsOf(game.table)},${fieldsOf(game.own)}}` : 'null';
}

function changes(path: string, before: unknown, now: unknown): string {
  let all = '';
  if (Array.isArray(before) && Array.isArray(now) && before.length === now.length) {
    for (let index = 0; index < now.length; index++) {
      if (before[index] !== now[index]) all += changes(`${path}/${index}`, before[index], now[index]);
    }
  } else if (path === '/game') {
    const [old, own] = [before as Record<string, unknown>, now as Record<string, unknown>];
    for (const name in own)
      if (old[name] !== own[name]) all += changes(`${path}/${name}`, old[name], own[name]);
  } else if (before !== now) {
    const json = jsonOf(now);
    if (json !== jsonOf(before)) all = replace(path, json);
  }
  return all;
}

function replace(path: string, json: string): string {
  return `,{"op":"replace","path":"${path}","value":${json}}`;
}
