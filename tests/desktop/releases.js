// Reads tests/released/, for released.test.js here and in the browser's suite.

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { assertHolds } from './facts.js';
import { root } from './support.js';

/** What a version stored. A file may be kept as NAME.gz, which only `path` doesn't see through. */
export function released(version) {
  const path = (name) => join(root, `tests/released/${version}`, name);
  const bytes = (name) => (
    existsSync(path(name)) ? readFileSync(path(name)) : gunzipSync(readFileSync(path(`${name}.gz`)))
  );
  const read = (name) => bytes(name).toString();
  return { version, path, bytes, read, store: JSON.parse(read('browser-store.json')) };
}

/** The part of a replay that says what was played: its level, grid and modifiers. */
export const levelIn = (replay) => replay.match(/^\[level [^]*?(?=^\[options\])/m)[0];

const gridsIn = (text) => text.match(/^\[grid .*\n(.+\n)*/gm) ?? [];

/** Asserts that `text` has each level of `earlier` with its keys and its grid. A later version may add both. */
export function assertHasLevels(text, earlier) {
  assertHolds(text, earlier);
  const grids = gridsIn(text);
  for (const grid of gridsIn(earlier)) {
    const header = grid.slice(0, grid.indexOf('\n'));
    assert.equal(grids.find((candidate) => candidate.startsWith(header)), grid);
  }
}
