import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MIGRATIONS } from '../schema.ts';
import { FORMAT } from '../store.ts';

const FOLDER = fileURLToPath(new URL('../fixtures', import.meta.url));
const LAYOUT = Object.keys(MIGRATIONS.sqlite).length;

/** Each is a path without its ending: a backup in `.db`, and what it gave when it was made in `.json`. */
export const FIXTURES = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.db'))
  .map((name) => join(FOLDER, name.replace(/\.db$/, '')));

export const CURRENT_FIXTURE = join(FOLDER, `format-${FORMAT}-layout-${LAYOUT}`);
