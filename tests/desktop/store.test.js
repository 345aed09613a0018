// The database and its backup when things go wrong, as the commands meet them.

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertHolds, exportOf, facts, runFact } from './facts.js';
import { askSqlite, bareEnvironment, binaries, fileOf, newFolder, root, succeed } from './support.js';

const EXPORT = join(root, 'tests/released/1/progress.pentacade');
const PROGRESS = readFileSync(EXPORT, 'utf8');
const ONE_RUN = exportOf([runFact('new', { player: 'new' })]);

const database = (folder) => join(folder, 'pentacade.db');
const backup = (folder) => join(folder, 'pentacade.db.backup');
const sql = (file, query) => askSqlite(file, query).trim();

const run = (folder, ...words) => succeed([...words, '--data-dir', folder], { build: 'native' });

function withProgress() {
  const folder = newFolder();
  run(folder, 'import', EXPORT);
  return folder;
}

/** Asserts that the folder still has the released progress, and returns what the program said while opening it. */
function assertWhole(folder) {
  const file = fileOf('');
  const { stderr } = run(folder, 'export', file);
  assertHolds(readFileSync(file, 'utf8'), PROGRESS);
  return stderr;
}

test('a missing database is restored from its backup, which a later save leaves whole', () => {
  const folder = withProgress();
  rmSync(database(folder));
  assert.match(run(folder, 'import', fileOf(ONE_RUN)).stderr, /missing.*restored from: pentacade.db.backup/);
  assert.equal(sql(backup(folder), 'SELECT count(*) FROM runs'), '76');
  assert.equal(assertWhole(folder), '');
});

test('a repair that the disk has no room for changes nothing, and the next start makes it', () => {
  const folder = withProgress(), before = readFileSync(backup(folder));
  writeFileSync(database(folder), '');
  const cramped = (...words) => spawnSync('bash', ['-c', 'ulimit -f 200; exec "$@"', '-', binaries.native, ...words,
    '--data-dir', folder], { env: bareEnvironment(), encoding: 'utf8' });
  assert.equal(cramped('import', fileOf(ONE_RUN)).status, 1);
  assert.match(cramped('scores').stdout, /Ann/); // from the backup, meanwhile
  assert.deepEqual(readFileSync(backup(folder)), before);
  assert.match(assertWhole(folder), /backup is restored/);
});

test('an older copy put in the place of the database gets back what the backup has', () => {
  const folder = newFolder(), old = join(newFolder(), 'old');
  run(folder, 'import', fileOf(ONE_RUN));
  copyFileSync(database(folder), old);
  run(folder, 'import', EXPORT, '--settings');
  const file = fileOf('');
  run(folder, 'export', file);
  const before = readFileSync(file, 'utf8');
  copyFileSync(old, database(folder));
  assert.match(run(folder, 'export', file).stderr, /missing/);
  assert.equal(readFileSync(file, 'utf8'), before);
});

test("another device's larger database put in its place is joined by what the backup has", () => {
  const folder = newFolder();
  run(folder, 'import', fileOf(ONE_RUN));
  copyFileSync(join(root, 'tests/released/1/pentacade.db'), database(folder));
  assert.match(assertWhole(folder), /missing/);
  assert.equal(sql(database(folder), 'SELECT count(*) FROM runs'), '76');
});

for (const [name, before, after] of [
  ["a column's name", '"ticks"', '"tickr"'],
  ["a column's type", '"level" TEXT', '"level" TEXU'],
  ["a table's name", 'TABLE "runs"', 'TABLE "runr"'],
]) {
  test(`a flipped bit in ${name} counts as damage, and the backup is used`, () => {
    const folder = withProgress(), bytes = readFileSync(database(folder), 'latin1');
    assert.ok(bytes.includes(before));
    writeFileSync(database(folder), bytes.replaceAll(before, after), 'latin1');
    assert.match(assertWhole(folder), /damaged.*pentacade.db.damaged-1/);
  });
}

test('a dropped table, and a row that can no longer be read, come back from the backup', () => {
  for (const harm of ['DROP TABLE words', "UPDATE runs SET score = 'x' WHERE level = '3'"]) {
    const folder = withProgress();
    sql(database(folder), harm);
    assert.match(assertWhole(folder), /backup/);
    assert.equal(assertWhole(folder), '');
  }
});

test('what was saved since the last backup is rescued from a damaged database', () => {
  const folder = withProgress(), bytes = readFileSync(database(folder));
  rmSync(backup(folder));
  const page = Number(sql(database(folder), "SELECT rootpage FROM sqlite_master WHERE name LIKE '%index_runs%'"));
  writeFileSync(database(folder), bytes.fill('x', (page - 1) * 4096, page * 4096));
  assert.match(assertWhole(folder), /damaged/);
});

test('a damaged backup is set aside, not overwritten', () => {
  const folder = withProgress();
  writeFileSync(backup(folder), 'garbage');
  run(folder, 'import', fileOf(ONE_RUN));
  assert.equal(readFileSync(`${backup(folder)}.damaged-1`, 'utf8'), 'garbage');
  rmSync(database(folder));
  assertWhole(folder);
});

test('the empty file and the draft that version 1 left when killed are cleared away in silence', () => {
  const folder = newFolder();
  writeFileSync(database(folder), '');
  writeFileSync(`${database(folder)}.draft-1234`, 'half');
  assert.equal(run(folder, 'scores').stderr, '');
  assert.deepEqual(readdirSync(folder), ['pentacade.db']);
});

// The moment is only likely, never certain. tests/bulk/store/nothing_lost_test.c tries every one.
for (const [moment, hasCome] of Object.entries({
  'the first start': (names) => names.length > 0,
  'a backup': (names) => names.includes('pentacade.db') && names.some((name) => /draft|backup/.test(name)),
})) {
  test(`a kill during ${moment} leaves no draft and no false damage`, async () => {
    const folder = newFolder();
    const child = spawn(binaries.native, ['import', EXPORT, '--data-dir', folder], { env: bareEnvironment() });
    for (const deadline = Date.now() + 30000; !hasCome(readdirSync(folder));) assert.ok(Date.now() < deadline);
    child.kill('SIGKILL');
    await once(child, 'close');
    assert.equal(run(folder, 'import', EXPORT).stderr, '');
    assert.deepEqual(readdirSync(folder).filter((name) => /draft|damaged/.test(name)), []);
    assertWhole(folder);
  });
}

test("a fact whose id can't be written in an export is left out of it, so that the rest imports", () => {
  const folder = withProgress(), file = fileOf('');
  sql(database(folder), "INSERT INTO settings VALUES ('a]b', 1, ''), (' c', 1, ''), ('', 1, '')");
  run(folder, 'export', file);
  run(newFolder(), 'import', file);
  assert.equal(facts(readFileSync(file, 'utf8')).size, facts(PROGRESS).size);
});
