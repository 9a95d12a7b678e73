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
      ? fieldChanges('/game', before.game.own, now.game.own)
      : replace('/game', gameJson(now.game));
  const room = changes('/clocks', before.clocks, now.clocks) + changes('/you', before.you, now.you);
  return new Written(
    `[{"op":"test","path":"/seq","value":${before.seq}}${replace('/seq', `${now.seq}`)}${room}${game}]`,
  );
}

function gameJson(game: Draft['game']): string {
  return game ? `{${fieldsOf(game.table)},${fieldsOf(game.own)}}` : 'null';
}

/** The two objects have the same fields. */
function fieldChanges(path: string, before: object, now: object): string {
  let all = '';
  for (const name of Object.keys(now) as (keyof typeof now)[]) {
    if (before[name] !== now[name]) all += changes(`${path}/${name}`, before[name], now[name]);
  }
  return all;
}

/** Only lists are looked into. Anything else that has changed is replaced whole. */
function changes(path: string, before: unknown, now: unknown): string {
  if (before === now) return '';
  if (Array.isArray(before) && Array.isArray(now) && before.length === now.length) {
    let all = '';
    for (let index = 0; index < now.length; index++) {
      if (before[index] !== now[index]) all += changes(`${path}/${index}`, before[index], now[index]);
    }
    return all;
  }
  const json = jsonOf(now);
  return json === jsonOf(before) ? '' : replace(path, json);
}

function replace(path: string, json: string): string {
  return `,{"op":"replace","path":"${path}","value":${json}}`;
}
