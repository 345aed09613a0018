// The replays in tests/replays/ must verify for ever: one that fails means that the rules have changed.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { json, root } from './support.js';

const folder = join(root, 'tests/replays');
const files = readdirSync(folder);

test('there are replays to verify', () => assert.notEqual(files.length, 0));

for (const file of files) {
  test(`${file} verifies under both builds`, () => {
    const words = ['verify', join(folder, file)];
    assert.deepEqual(json(words, { build: 'native' }), json(words, { build: 'sanitize' }));
  });
}
