// Saved facts as text, for tests that look inside exports and stores. docs/file-formats.md has the formats.

import assert from 'node:assert/strict';
import { inflateSync } from 'node:zlib';

/** The sections of an INI text that Pentacade wrote, as a Map from "kind id" to {key: value as written}. */
export function sections(text) {
  const found = new Map();
  let section;
  for (const line of text.split('\n')) {
    const equals = line.indexOf(' = ');
    if (line.startsWith('[')) found.set(line.slice(1, -1), section = {});
    else if (equals > 0) section[line.slice(0, equals)] = line.slice(equals + 3);
  }
  return found;
}

/** The same for an export, without its first and last section. */
export function facts(text) {
  const found = sections(text);
  found.delete('export');
  found.delete('end');
  return found;
}

/** Asserts that `text` has every fact of `earlier` with every value. A later version may add facts and columns. */
export function assertHolds(text, earlier) {
  const found = facts(text);
  for (const [name, values] of facts(earlier)) {
    assert.ok(found.has(name), `[${name}] is gone`);
    assert.deepEqual(found.get(name), { ...found.get(name), ...values }, name);
  }
}

/** The replay file that each code in a text stands for. */
export function replaysIn(text) {
  return [...text.matchAll(/run=([\w-]+)\.([\w-]*)/g)].map(([, frame, inputs]) => (
    inflateSync(Buffer.from(frame, 'base64url')).toString().replace('\n[inputs]\n', `\n[inputs]\n1 = ${inputs}\n`)
  ));
}
