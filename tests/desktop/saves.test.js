// The commands that read and write saved progress, and the released formats.

import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { askSqlite, assertFails, json, newFolder, root, succeed } from './support.js';

const EXPORT = join(root, 'tests/saves/format-1.pentacade');
const DATABASE = join(root, 'tests/saves/format-1.db');

const sql = (folder, query) => askSqlite(join(folder, 'pentacade.db'), query);

const run = (folder, ...words) => succeed([...words, '--data-dir', folder]).stdout;

function exported(folder, ...flags) {
  run(folder, 'export', join(folder, 'out'), ...flags);
  return readFileSync(join(folder, 'out'), 'utf8');
}

function imported() {
  const folder = newFolder();
  run(folder, 'import', EXPORT);
  return folder;
}

test('a format 1 export and a format 1 database both open whole', () => {
  const folder = newFolder();
  copyFileSync(DATABASE, join(folder, 'pentacade.db'));
  assert.equal(exported(folder), readFileSync(EXPORT, 'utf8'));
  assert.equal(exported(imported()), readFileSync(EXPORT, 'utf8'));
});

test('importing twice changes nothing', () => {
  const folder = imported(), before = sql(folder, '.dump');
  assert.match(run(folder, 'import', EXPORT), /0 new/);
  assert.equal(sql(folder, '.dump'), before);
});

test('a damaged file imports nothing', () => {
  const folder = newFolder(), file = join(folder, 'bad');
  writeFileSync(file, readFileSync(EXPORT, 'utf8').replace('won = 1', 'won = 0'));
  assertFails(['import', file, '--data-dir', folder], 1, /bad:\d+: the export is damaged/);
  assert.deepEqual(json(['scores', '--data-dir', folder]), []);
});

test('a deleted player is hidden, and an import brings them back only when asked to', () => {
  const folder = imported(), names = () => json(['scores', '--data-dir', folder]).map(({ player }) => player);
  sql(folder, "UPDATE players SET deleted = 1, time = time + 1 WHERE name = 'Ёжик'");
  assert.match(run(folder, 'import', EXPORT), /Ёжик was deleted.*--restore/);
  assert.ok(!names().includes('Ёжик') && !exported(folder).includes('Ёжик'));
  run(folder, 'import', EXPORT, '--restore');
  assert.ok(names().includes('Ёжик'));
});

test('scores ranks every player, and names stay text in SQL, JSON and CSV', () => {
  const folder = imported();
  const rows = json(['scores', 'turret', '--data-dir', folder]);
  const names = ['Ёжик', 'x; y]', '=1+1', '<b>', '%s%n', 'O\'Neil, "Jr"'];
  assert.deepEqual(rows.map(({ rank, player }) => [rank, player]), names.map((name, i) => [i + 1, name]));
  assert.deepEqual(rows[0], {
    game: 'turret', pack: 'turret', level: '1', players: 1, rank: 1, player: 'Ёжик', score: 500, stars: 2, speed: 100,
    date: '2027-01-15',
  });
  assert.deepEqual(sql(folder, 'SELECT name FROM players').trim().split('\n').sort(), [...names].sort());
  const csv = run(folder, 'scores', '--csv');
  assert.ok(csv.includes(',\'=1+1,') && csv.includes(',"O\'Neil, ""Jr""",'), csv);
  assert.match(run(folder, 'scores'), /^words, words-en\n +1 +62 +2027-01-15 +Ёжик$/m);
});

test('--profile picks one player, and an unknown one gets the choices', () => {
  const folder = imported();
  assert.deepEqual(json(['scores', '--profile', '<B>', '--data-dir', folder]).map(({ rank }) => rank), [4]);
  assert.doesNotMatch(exported(folder, '--profile', '<b>'), /Ёжик/);
  assertFails(['scores', '--profile', 'Zed', '--data-dir', folder], 2, /no player "Zed".*Ёжик/);
});

test('a newer database is named, and nothing is imported into it', () => {
  const folder = imported();
  sql(folder, 'PRAGMA user_version = 99');
  const before = readFileSync(join(folder, 'pentacade.db'));
  assertFails(['import', EXPORT, '--data-dir', folder], 1, /newer/);
  assert.deepEqual(readFileSync(join(folder, 'pentacade.db')), before);
});
