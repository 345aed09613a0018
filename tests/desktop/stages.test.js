// Designed stages on the command line: `levels`, and `sim` with --players and --inputs.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertFails, fileOf, json, newFolder } from './support.js';

const sim = (game, level, ...flags) => ['sim', game, '--level', level, '--seed', 3, ...flags];

test('levels gives the released rows first, and then the stages', () => {
  const rows = json(['levels', 'aliens']).map(({ id, kind }) => `${id} ${kind}`);
  const count = (length, make) => Array.from({ length }, (_, i) => make(i));
  assert.deepEqual(rows, [
    ...count(12, (i) => `${i + 1} map`), 'classic classic',
    ...count(18, (i) => `${Math.floor(i / 6) + 1}-${i % 6 + 1} stage`),
  ]);
});

test('two bots win a stage and earn stars, and their replay verifies', () => {
  const replay = join(newFolder(), 'pair.replay');
  const result = json(sim('aliens', '1-1', '--bot', 'expert', '--players', 2, '--record', replay));
  assert.ok(result.outcome === 'won' && result.stars > 0);
  assert.match(readFileSync(replay, 'utf8'), /^format = 2$.*^players = 2$/ms);
  assert.deepEqual(json(['verify', replay]), result);
  assert.notEqual(json(sim('aliens', '1-1', '--bot', 'expert')).hash, result.hash);
});

test('two bots play any level of Downward', () => {
  const replay = join(newFolder(), 'pair.replay');
  const result = json(sim('downward', '1', '--bot', 'expert', '--players', 2, '--record', replay));
  assert.deepEqual([result.outcome, result.stars], ['won', 0]);
  assert.deepEqual(json(['verify', replay]), result);
});

test('a file of inputs repeats until the run ends', () => {
  const sweep = '40 1 -200\n40 1 200\n';
  const once = json(sim('aliens', '1', '--inputs', fileOf(sweep)));
  assert.ok(once.outcome !== 'running' && once.score > 0);
  assert.deepEqual(json(sim('aliens', '1', '--inputs', fileOf(sweep.repeat(3)))), once);
  assert.deepEqual(json(sim('aliens', '1-3', '--inputs', fileOf('1 0 0'))), json(sim('aliens', '1-3',
    '--bot', 'idle')));
});

test('wrong players and inputs are refused by name', () => {
  assertFails(sim('aliens', '1-1', '--bot', 'expert', '--players', 3), 2, /players must be 1 or 2, not "3"/);
  assertFails(sim('aliens', '1', '--bot', 'expert', '--players', 2), 2, /level "1" of aliens is for one player/);
  assertFails(sim('aliens', '1'), 2, /sim needs --bot, or --inputs/);
  assertFails(sim('aliens', '1', '--bot', 'idle', '--inputs', fileOf('1 0 0')), 2, /not both/);
  assertFails(sim('aliens', '1', '--inputs', fileOf('1 0 0\n1 fire 0', 'inputs.txt')), 1,
    /inputs\.txt:2: BUTTONS must be/);
  assertFails(sim('aliens', '4-1', '--bot', 'idle'), 2, /classic, 1-1, /);
});
