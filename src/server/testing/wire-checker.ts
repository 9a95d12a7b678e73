import { strictEqual } from 'node:assert';
import jsonPatch from 'fast-json-patch';
import { seeded } from '../../games/shared/chance.ts';
import { cases } from '../../node/testing/thorough.ts';
import { patched } from '../../protocol/patch.ts';
import { roomView } from '../../rooms/model/view.ts';
import { copy, expectSame } from '../../rooms/testing/plain-data.ts';
import { viewJson } from '../sockets/encoder.ts';
import { PatchWriter } from '../sockets/patches.ts';

const SHARE_CHECKED = cases(40) / 100;

/**
 * Gives a function to be told of each state of one room. It checks that what sockets are sent, whether made
 * of memoized parts or of patches, is the view that is built afresh. Each viewer misses some of the states.
 */
export function wireChecker(seed) {
  const random = seeded(seed + 2);
  const lastViews = new Map();
  return (state) => {
    // No part of a copy has been memoized.
    let unseen = null;
    for (const place of [-1, ...state.members.keys()].filter(() => random() < SHARE_CHECKED)) {
      unseen ??= copy(state);
      const member = state.members[place] ?? null;
      const fresh = JSON.stringify(roomView(unseen, unseen.members[place] ?? null, '/base'));
      const view = roomView(state, member, '/base');
      strictEqual(viewJson(view), fresh);

      const before = lastViews.get(member?.id);
      const writer = before?.writer ?? new PatchWriter();
      const patch = writer.next(view);
      lastViews.set(member?.id, { writer, held: patch ? before.held : JSON.parse(fresh) });
      if (!patch) continue;
      const received = JSON.parse(JSON.stringify(patch));
      const result = patched(before.held, received);
      strictEqual(JSON.stringify(result), fresh);
      // A library that knows only the standard gives the same. It changes the client's copy in place.
      expectSame(jsonPatch.applyPatch(before.held, received, true).newDocument, result, 'the patched view');
    }
  };
}
