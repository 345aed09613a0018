// The commands under Wine, held against the same commands on Linux.

import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertHolds, exportOf, playerFact, runFact, sections } from '../desktop/facts.js';
import { until } from '../desktop/screen.js';
import { newFolder, root } from '../desktop/support.js';
import { onLinux, startWine, windowsPath } from './wine.js';

const RELEASED = join(root, 'tests/released/1');
const PROGRESS = join(RELEASED, 'progress.pentacade');
const SIM = ['sim', 'turret', '--level', 1, '--seed', 7, '--bot', 'expert'];

const wine = await startWine();
const launcher = join(wine.folder, 'pentacade.com');
const read = (...parts) => readFileSync(join(...parts), 'utf8');
const scoresOnLinux = (folder) => onLinux(['scores', '--json', '--data-dir', folder]);
const scoresOnWindows = (folder) => wine.pentacade(['scores', '--json', '--data-dir', windowsPath(folder)]);

const releasedFolder = newFolder();
onLinux(['import', PROGRESS, '--data-dir', releasedFolder]);
const releasedScores = scoresOnLinux(releasedFolder);

// ---- The same games ----

test('every released replay verifies, with the hash that it recorded', () => {
  const files = readdirSync(join(RELEASED, 'replays')).map((name) => `replays/${name}`);
  assert.equal(files.length, 61);
  for (const file of [...files, 'two-players.replay', 'daily.replay']) {
    const { hash } = JSON.parse(wine.pentacade(['verify', windowsPath(join(RELEASED, file)), '--json']));
    assert.equal(hash, sections(read(RELEASED, file)).get('result').hash, file);
  }
});

for (const game of ['turret', 'catcher', 'downward', 'aliens']) {
  test(`a bot's run of each stage of ${game} is the same replay as on Linux, byte for byte`, () => {
    const stages = JSON.parse(onLinux(['levels', game, '--json'])).filter(({ kind }) => kind === 'stage');
    assert.ok(stages.length > 0);
    const folder = newFolder();
    for (const { id } of stages) {
      const words = ['sim', game, '--level', id, '--seed', 4294967295, '--bot', 'expert', '--record'];
      assert.equal(wine.pentacade([...words, 'windows'], { cwd: folder }), onLinux([...words, join(folder, 'linux')]));
      assert.deepEqual(readFileSync(join(folder, 'windows')), readFileSync(join(folder, 'linux')), id);
    }
  });
}

test("a date's Daily and a seed's Tour are the same as on Linux", () => {
  for (const words of [['daily', '--date', '2040-02-29'], ['tour', '--seed', 4294967295, '--bot', 'expert']]) {
    assert.equal(wine.pentacade([...words, '--json']), onLinux([...words, '--json']));
  }
});

test('a screenshot is a whole PNG with a picture in it', () => {
  const file = join(newFolder(), 'снимок.png');
  wine.pentacade([...SIM, '--screenshot', windowsPath(file), '--size', '640x360']);
  const [size, colours] = execFileSync('identify', ['-format', '%wx%h %k', file], { encoding: 'utf8' }).split(' ');
  assert.equal(size, '640x360');
  assert.ok(colours > 1000, colours);
});

// ---- Output ----

test('a pipe gets the bytes that it gets on Linux, from the launcher and from the program itself', () => {
  const expected = onLinux(['solve', 'планета']);
  assert.match(expected, /лента/);
  assert.equal(wine.pentacade(['solve', 'планета']), expected);
  assert.equal(wine.run([join(wine.folder, 'pentacade.exe'), 'solve', 'планета']).stdout, expected);
});

test('in cmd, `pentacade` can be redirected, and gives its exit code', () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'run.bat'), [
    '@echo off', 'pentacade levels words --lang ru >out.txt', 'pentacade chess 2>errors.txt', 'echo %errorlevel%',
  ].join('\r\n'));
  const env = { ...wine.env, WINEPATH: windowsPath(wine.folder) };
  assert.equal(wine.run(['cmd', '/c', 'run.bat'], { cwd: folder, env }).stdout.trim(), '2');
  assert.equal(read(folder, 'out.txt'), onLinux(['levels', 'words', '--lang', 'ru']));
  assert.match(read(folder, 'errors.txt'), /^pentacade: there is no game or command "chess"/);
});

test('a console shows output and errors in any alphabet', () => {
  const inTerminal = (words) => spawnSync('script', ['-qec', `wine pentacade.com ${words}`, '/dev/null'],
    { cwd: wine.folder, env: wine.env, encoding: 'utf8' });
  assert.match(inTerminal('solve планета').stdout, /лента/);
  const { status, stdout } = inTerminal('Жук-λ');
  assert.match(stdout, /"Жук-λ"/);
  assert.equal(status, 2);
});

test('a launcher with no program beside it says so', () => {
  const alone = join(newFolder(), 'pentacade.com');
  copyFileSync(launcher, alone);
  const { status, stderr } = wine.run([alone, '--version']);
  assert.match(stderr, /can't start pentacade.exe/);
  assert.equal(status, 1);
});

// ---- Saves ----

test("progress is saved in the user's application data", () => {
  wine.pentacade(['import', windowsPath(PROGRESS)]);
  assert.equal(scoresOnLinux(join(wine.userFolder, 'AppData/Roaming/Pentacade')), releasedScores);
  assert.match(wine.pentacade(['--help']), /default %APPDATA%\\Pentacade/);
});

test('the released database opens whole, and its export from Windows goes back to Linux', () => {
  const folder = newFolder(), back = newFolder(), file = join(newFolder(), 'прогресс.pentacade');
  writeFileSync(join(folder, 'pentacade.db'), readFileSync(join(RELEASED, 'pentacade.db')));
  assert.equal(scoresOnWindows(folder), releasedScores);
  wine.pentacade(['export', windowsPath(file), '--data-dir', windowsPath(folder)]);
  assertHolds(read(file), read(PROGRESS));
  onLinux(['import', file, '--data-dir', back]);
  assert.equal(scoresOnLinux(back), releasedScores);
});

for (const [kind, name] of Object.entries({
  'in several alphabets': 'Сохранения/λ 保存 🎮',
  'of over 1,000 characters': Array(12).fill('длинное имя '.repeat(7).trim()).join('/'),
})) {
  test(`a new folder with a path ${kind} takes saves and files`, () => {
    const above = newFolder(), folder = join(above, name), copy = newFolder();
    wine.pentacade(['import', windowsPath(PROGRESS), '--data-dir', name], { cwd: above });
    assert.deepEqual(readdirSync(folder).sort(), ['pentacade.db', 'pentacade.db.backup', 'pentacade.lock']);
    wine.pentacade(['export', windowsPath(join(folder, 'копия')), '--data-dir', `${windowsPath(folder)}\\`]);
    wine.pentacade(['import', windowsPath(join(folder, 'копия')), '--data-dir', windowsPath(copy)]);
    assert.equal(scoresOnLinux(copy), releasedScores);
  });
}

test('a damaged database is set aside, and its backup restored', () => {
  const folder = newFolder();
  wine.pentacade(['import', windowsPath(PROGRESS), '--data-dir', windowsPath(folder)]);
  writeFileSync(join(folder, 'pentacade.db'), 'not a database');
  assert.equal(scoresOnWindows(folder), releasedScores);
  assert.equal(read(folder, 'pentacade.db.damaged-1'), 'not a database');
});

test("a run's date is the local one", () => {
  const folder = newFolder(), file = join(folder, 'run.pentacade'), player = '00000000000000a1';
  const time = Date.UTC(2023, 10, 14, 22);
  writeFileSync(file, exportOf([playerFact(player, 'Ann'), runFact('00000000000000b1', { player, time })]));
  onLinux(['import', file, '--data-dir', folder]);
  const words = ['scores', '--json', '--data-dir', windowsPath(folder)];
  const dateIn = (TZ) => JSON.parse(wine.pentacade(words, { env: { ...wine.env, TZ } }))[0].date;
  assert.deepEqual(['America/New_York', 'Asia/Tokyo'].map(dateIn), ['2023-11-14', '2023-11-15']);
});

// ---- Files that another program has open ----

/** Has cmd keep a file open for writing, until the function that this returns is called. */
async function holdOpen(context, folder, name) {
  const holder = spawn('wine', ['cmd', '/c', `pause >>${name}`],
    { cwd: folder, env: wine.env, stdio: ['pipe', 'ignore', 'ignore'] });
  const exit = once(holder, 'exit');
  context.after(() => holder.kill());
  await until(() => existsSync(join(folder, name)) && /Press/.test(read(folder, name)), true);
  return () => {
    holder.stdin.end('\n');
    return exit;
  };
}

test('a file is replaced whole, or left as it was with no draft beside it', async (context) => {
  const folder = newFolder(), words = [...SIM, '--record', 'run.replay'];
  const release = await holdOpen(context, folder, 'run.replay');
  const { status, stderr } = wine.run([launcher, ...words], { cwd: folder });
  assert.match(stderr, /^run.replay: can't write the file/);
  assert.equal(status, 1);
  assert.match(read(folder, 'run.replay'), /^Press/);
  assert.deepEqual(readdirSync(folder), ['run.replay']);

  await release();
  assert.equal(wine.pentacade(words, { cwd: folder }), onLinux(['verify', join(folder, 'run.replay')]));
  assert.deepEqual(readdirSync(folder), ['run.replay']);
});

test("no database is made while another program has the folder's lock", async (context) => {
  const folder = join(newFolder(), 'data'), words = ['scores', '--data-dir', windowsPath(folder)];
  mkdirSync(folder);
  const release = await holdOpen(context, folder, 'pentacade.lock');
  assert.match(wine.run([launcher, ...words]).stderr, /database is locked/);
  assert.deepEqual(readdirSync(folder), ['pentacade.lock']);
  await release();
  wine.pentacade(words);
  assert.ok(existsSync(join(folder, 'pentacade.db')));
});
