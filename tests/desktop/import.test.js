// What `import` adds and what it leaves alone, `merge`, and the largest exports.

import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertHolds, exportOf, facts, fileFact, playerFact, runFact, settingFact, wordFact } from './facts.js';
import { assertFails, fileOf, json, newFolder, root, succeed } from './support.js';

const NATIVE = { build: 'native' };
const LATER = { time: 1_750_000_000_000 };
const packText = (goal) => `"[pack]\\nid = mine\\ngame = aliens\\n[level 1]\\ngoal = ${goal}\\n"`;

const MINE = exportOf([
  playerFact('me', 'Zoe'), runFact('1', { player: 'me' }), settingFact('player', 'me'), settingFact('muted', 'yes'),
  fileFact('pack-aliens-mine', packText(3)),
]);
const FRIENDS = exportOf([
  playerFact('me', 'Renamed', LATER), playerFact('friend', 'Friend', LATER),
  runFact('1', { ...LATER, player: 'friend', score: 1 }), runFact('2', { player: 'friend' }),
  wordFact('3', { player: 'friend' }), settingFact('player', 'friend', LATER), settingFact('muted', 'no', LATER),
  settingFact('language', 'ru', LATER), fileFact('pack-aliens-mine', packText(9), LATER),
  fileFact('pack-aliens-theirs', packText(5).replace('mine', 'theirs')),
]);

const run = (folder, ...words) => succeed([...words, '--data-dir', folder], NATIVE).stdout;

function deviceWith(text) {
  const folder = newFolder();
  run(folder, 'import', fileOf(text));
  return folder;
}

function exported(folder, ...flags) {
  const file = fileOf('');
  run(folder, 'export', file, ...flags);
  return readFileSync(file, 'utf8');
}

const scores = (folder, ...words) => json(['scores', ...words, '--data-dir', folder], NATIVE);

test("an import changes none of this device's settings, packs, names or runs, and says what it added", () => {
  const folder = deviceWith(MINE);
  const said = run(folder, 'import', fileOf(FRIENDS)), after = exported(folder);
  assertHolds(after, MINE);
  assert.deepEqual([...facts(after).keys()].filter((name) => !facts(MINE).has(name)),
    ['player friend', 'run 2', 'word 3', 'file pack-aliens-theirs']);
  assert.match(said, /^Imported 3 new records.\n +1 player\n +Friend\n +1 run\n +1 found word\n +1 level pack\n/);
  assert.match(said, /Left out 1 of its level packs/);
  assert.match(said, /--settings/);
  assert.match(said, /still plays as "Zoe". To go on as "Friend"/);
});

test("--settings takes the file's settings, but not its choice of player", () => {
  const folder = deviceWith(MINE);
  run(folder, 'import', fileOf(FRIENDS), '--settings');
  const after = facts(exported(folder));
  const values = ['muted', 'language', 'player'].map((name) => after.get(`setting ${name}`).value);
  assert.deepEqual(values, ['no', 'ru', 'me']);
});

test('a device that never chose a player stays with its own, though a newcomer is first by name', () => {
  const folder = deviceWith(exportOf([playerFact('me', 'Zoe'), runFact('1', { player: 'me' })]));
  run(folder, 'import', fileOf(FRIENDS));
  assert.equal(facts(exported(folder)).get('setting player').value, 'me');
});

test('two imports of 30 players make 60, and each can be named', () => {
  const thirty = (mark) => exportOf(Array.from({ length: 30 }, (_, i) => [
    playerFact(`${mark}${i}`, `Name ${mark}${i}`), wordFact(`${mark}${i}`, { player: `${mark}${i}` }),
  ]).flat());
  const folder = deviceWith(thirty('a'));
  run(folder, 'import', fileOf(thirty('b')));
  assert.equal(scores(folder, 'words').length, 60);
  assert.equal(scores(folder, '--profile', 'Name b29')[0].player, 'Name b29');
});

test('merged players are one here, after importing the old file again, and on the other device', () => {
  const released = join(root, 'tests/released/1/progress.pentacade');
  const folder = deviceWith(readFileSync(released)), other = deviceWith(readFileSync(released));
  const before = scores(folder);
  assert.equal(run(folder, 'merge', 'ёжик', '--into', 'Ann'), 'Merged Ёжик into Ann.\n');
  const expected = before.map((row) => ({ ...row, player: 'Ann' }));
  assert.deepEqual(scores(folder), expected);
  assert.match(run(folder, 'import', released), /^Imported 0 new records.\n$/);
  run(other, 'import', fileOf(exported(folder, '--profile', 'Ann')));
  assert.deepEqual(scores(other), expected);
  assert.equal(exported(other), exported(folder));
  assertFails(['merge', 'Ann', '--into', 'ann', '--data-dir', folder], 2, /same player/, NATIVE);
  assertFails(['merge', 'Ёжик', '--into', 'Ann', '--data-dir', folder], 2, /no player "Ёжик".*Ann/, NATIVE);
});

const LONG = exportOf(Array.from({ length: 2000 }, (_, i) => runFact(i, { score: i })));

test('a long export imports as any editor saves it', () => {
  const windows = `\uFEFF${LONG.replaceAll('\n', '\r\n')}`;
  for (const contents of [windows, Buffer.from(windows, 'utf16le'), LONG.replaceAll('\n', '\r  ')]) {
    assert.match(run(newFolder(), 'import', fileOf(contents)), /Imported 2000 new/);
  }
});

test('a fault deep in a long export is told with its line, and nothing is imported', () => {
  const folder = newFolder(), line = LONG.slice(0, LONG.indexOf('score = 1900')).split('\n').length;
  const assertRefused = (text, message) => assertFails(['import', fileOf(text), '--data-dir', folder], 1, message);
  for (const ending of ['\n', '\r\n']) {
    const spoilt = (text) => LONG.replace('score = 1900', text).replaceAll('\n', ending);
    assertRefused(spoilt('score = x'), new RegExp(`file:${line}: score must be a whole number`));
    assertRefused(spoilt('score'), new RegExp(`file:${line}: expected`));
    assertRefused(Buffer.from(spoilt('score = é'), 'latin1'), new RegExp(`file:${line}: this is not text`));
  }
  assertRefused(LONG.slice(0, LONG.indexOf('score = 1900')), /cut short/);
  assertRefused('', /file: this is not a Pentacade export/);
  assertRefused(LONG + LONG, /goes on after its \[end\]/);
  assert.deepEqual(scores(folder), []);
});

// A player who has found every word, counted or bonus, has 5,544 facts in English and 2,492 in Russian.
test('200,000 runs and 50 players who have finished Words are exported, and imported again', () => {
  const hex = (number) => number.toString(16).padStart(16, '0');
  const texts = Array.from({ length: 50 }, (_, i) => playerFact(hex(i), `Player ${i}`));
  for (let i = 0; i < 200_000; i++) texts.push(runFact(hex(i), { player: hex(i % 50), seed: 4_000_000_000 }));
  for (let i = 0; i < 50 * 8036; i++) {
    texts.push(wordFact(hex(i), { player: hex(i % 50), language: 'ru', pack: 'words-ru', level: 60, word: 'родина' }));
  }
  const file = fileOf(exportOf(texts)), again = fileOf(''), folder = newFolder();
  assert.match(run(folder, 'import', file), /^Imported 601850 new records/);
  run(folder, 'export', again);
  assert.ok(statSync(again).size > 100e6);
  assert.ok(readFileSync(again).equals(readFileSync(file)));
});
