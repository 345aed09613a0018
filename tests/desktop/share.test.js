// `pentacade share`, and the commands that read a code as they read a pack.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertFails, fileOf, json, pentacade, root, tinyPack } from './support.js';

const ADVENTURE = join(root, 'assets/levels/aliens.adventure.ini');

function share(...words) {
  const { status, stdout, stderr } = pentacade(['share', ...words]);
  assert.equal(status, 0, stderr);
  assert.match(stdout, /^stage=[\w-]+\n$/);
  return stdout;
}

test('a stage plays from its code as it does from its pack, even out of a wrapped message', () => {
  const code = share(ADVENTURE, '--level', '1-2');
  const message = fileOf(`\uFEFFTry this:\r\n${`https://example.org/#${code}`.replace(/.{72}/g, '> $&\r\n')} Ann`);
  const sim = ['sim', 'aliens', '--level', '1-2', '--seed', 3, '--bot', 'expert', '--ticks', 900];
  assert.deepEqual(json([...sim, '--pack', message]), json(sim));
  assert.deepEqual(json(['levels', 'aliens', '--pack', message]).map(({ id }) => id), ['1-2']);
  assert.equal(share(message), code);
});

test('check says of a whole pack\'s code what it says of the pack, for Words too', () => {
  for (const pack of [tinyPack, join(root, 'tests/packs/words.ini')]) {
    const [ofCode, ofPack] = [fileOf(share(pack)), pack].map((file) => pentacade(['check', file], { build: 'native' }));
    assert.deepEqual([ofCode.status, ofCode.stdout], [0, ofPack.stdout]);
  }
});

test('a cut code, an unknown level and the wrong game are refused by name', () => {
  const whole = join(root, 'tests/packs/stage.code');
  const cut = fileOf(readFileSync(whole, 'utf8').slice(0, 300), 'code.txt');
  assertFails(['check', cut], 1, /code\.txt: the stage is damaged or cut short/);
  assertFails(['--pack', cut], 1, /cut short/);
  assertFails(['share', whole, '--level', 'nope'], 2, /no level "nope"; choose one of: 1-6/);
  assertFails(['levels', 'turret', '--pack', whole], 1, /this pack is for "aliens"/);
  assertFails(['share'], 2, /share needs PACK/);
});
