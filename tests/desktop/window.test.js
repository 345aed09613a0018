import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launch, openDisplay, until } from './screen.js';
import { json, newFolder, pentacade, root, tinyPack } from './support.js';

const NATIVE = { build: 'native' };
const HOME = 'Pentacade';
/** Of S, E and T in Words' level 40. */
const TILES = [[794, 570], [698, 570], [890, 570]];
const MAP = 'Turret · Map · Pentacade';
const level = (...parts) => ['Turret', `Level ${parts.shift()}`, ...parts, 'Pentacade'].join(' · ');

const display = await openDisplay();
after(display.close);

const start = (context, folder) => launch(context, display, ['turret', '--pack', tinyPack, '--data-dir', folder]);

function query(folder, sql) {
  return execFileSync('sqlite3', ['-cmd', '.timeout 10000', join(folder, 'pentacade.db'), sql], { encoding: 'utf8' });
}

const savedRuns = (folder) => query(folder, 'SELECT game, pack, level, won FROM runs');

async function enterLevel(arcade) {
  await arcade.shows(MAP);
  await arcade.press('Return', level(1, 'Briefing'));
  await arcade.press('Return', level(1));
}

async function win(arcade) {
  await enterLevel(arcade);
  arcade.xdotool('mousemove', '--window', arcade.id, 640, 200, 'mousedown', 1);
  await arcade.shows(level(1, 'Won')).finally(() => arcade.xdotool('mouseup', 1));
}

test('a level won from home, with no audio device, is still won after a restart', async (context) => {
  const folder = newFolder();
  const first = await start(context, folder);
  await first.shows(MAP);
  await first.press('Escape', HOME);
  await first.press('Return', MAP);
  await win(first);
  await until(() => savedRuns(folder), 'turret|tiny|1|1\n'); // while it is still running
  await first.quit();
  assert.doesNotMatch(first.errors(), /pentacade:/);

  const second = await start(context, folder);
  await second.shows(MAP);
  await second.press('Return', level(2, 'Briefing'));
  await second.quit();
  assert.equal(savedRuns(folder), 'turret|tiny|1|1\n');
});

test('losing focus pauses', async (context) => {
  const arcade = await start(context, newFolder());
  await enterLevel(arcade);
  const rootWindow = arcade.xdotool('search', '--maxdepth', 0, '--name', '');
  arcade.xdotool('windowfocus', rootWindow);
  await arcade.shows(level(1, 'Paused'));
});

test('a win while another program locks the database is saved once it lets go', async (context) => {
  const folder = newFolder();
  const arcade = await start(context, folder);
  await arcade.shows(MAP);
  const holder = spawn('sqlite3', [join(folder, 'pentacade.db')]);
  context.after(() => holder.kill());
  holder.stdin.write(".timeout 10000\nBEGIN EXCLUSIVE;\nSELECT 'locked';\n");
  await once(holder.stdout, 'data');
  await win(arcade);
  await until(() => arcade.errors().includes('not saved yet'), true);
  holder.stdin.end();
  await once(holder, 'close');
  await until(() => savedRuns(folder), 'turret|tiny|1|1\n');
});

test('a garbage database is set aside, and the arcade opens and says so', async (context) => {
  const folder = newFolder();
  writeFileSync(join(folder, 'pentacade.db'), 'not a database');
  const arcade = await start(context, folder);
  await arcade.shows(MAP);
  await arcade.quit();
  assert.match(arcade.errors(), /set aside.*pentacade.db.damaged-1/);
  assert.equal(readFileSync(join(folder, 'pentacade.db.damaged-1'), 'utf8'), 'not a database');
  assert.equal(savedRuns(folder), '');
});

test('Words is typed at full speed on a Russian keyboard, and saved after each word', async (context) => {
  const setLayout = (layout) => execFileSync('setxkbmap', ['-display', display.name, layout]);
  const { id } = json(['levels', 'words', '--lang', 'ru']).find(({ word }) => word === 'родина');
  const folder = newFolder();
  setLayout('ru');
  context.after(() => setLayout('us'));
  const arcade = await launch(context, display, ['words', '--lang', 'ru', '--level', id, '--data-dir', folder]);
  const keycodes = { д: 46, н: 29, о: 44, р: 43, а: 41, '\n': 36 };
  arcade.xdotool('key', '--delay', 0, ...[...'дно\nнора\n'].map((letter) => keycodes[letter]));
  await until(() => query(folder, 'SELECT word, points FROM words ORDER BY points'), 'дно|30\nнора|50\n');
  await arcade.quit();
});

test('closing the window mid-run brings the run back, paused', async (context) => {
  const words = ['--data-dir', newFolder(), '--profile', 'Ann'];
  const first = await launch(context, display, ['turret', '--level', 'classic', ...words]);
  const suspended = () => query(words[1], "SELECT count(*) FROM files WHERE id LIKE 'suspended-%'");
  // A run with no tick yet is not worth keeping, so pause and go on until it has one.
  await until(() => first.xdotool('key', 'Escape') + suspended(), '1\n');
  await first.quit();
  const second = await launch(context, display, words);
  await second.shows('Turret · Classic · Paused · Pentacade');
  await second.quit();
});

test('two windows at once keep both results', async (context) => {
  const folder = newFolder();
  const first = await start(context, folder), second = await start(context, folder);
  await win(second);
  await second.quit();
  first.xdotool('windowfocus', '--sync', first.id);
  await win(first);
  await first.quit();
  assert.equal(savedRuns(folder), 'turret|tiny|1|1\n'.repeat(2));
});

test('watch opens a replay, and keeps it out of the records', async (context) => {
  const folder = newFolder();
  const replay = join(root, 'tests/replays/catcher-level-1.replay');
  const arcade = await launch(context, display, ['watch', replay, '--data-dir', folder]);
  await arcade.shows('Catcher · Level 1 · Replay · Pentacade');
  await arcade.quit();
  assert.equal(savedRuns(folder), '');
});

test('keys work by position on a French layout, and the language follows the system', async (context) => {
  const setLayout = (layout) => execFileSync('setxkbmap', ['-display', display.name, layout]);
  setLayout('fr');
  context.after(() => setLayout('us'));
  const folder = newFolder();
  const arcade = await launch(context, display, ['turret', '--data-dir', folder], { LANGUAGE: 'ru' });
  await arcade.shows('Турель · Карта · Pentacade');
  arcade.xdotool('key', 58); // where M is on a US keyboard, and a comma here
  await until(() => query(folder, "SELECT value FROM settings WHERE id = 'muted'"), 'yes\n');
  await arcade.quit();
});

test('a pack in the packs folder is there at the start, and a saved edit reloads at once', async (context) => {
  const folder = newFolder(), file = join(folder, 'packs/mine.ini');
  const pack = (name) => `[pack]\nid = mine\ngame = turret\n[level 1]\nkind = classic\nname = ${name}\n`;
  mkdirSync(join(folder, 'packs'));
  writeFileSync(join(folder, 'packs/bad.ini'), '[pack]\nid = turret\ngame = turret\n[level 1]');
  writeFileSync(file, pack('Before'));
  const arcade = await launch(context, display, ['--pack', file, '--level', '1', '--data-dir', folder]);
  await arcade.shows('Turret · Before · Pentacade');
  writeFileSync(file, pack('After'));
  await arcade.shows('Turret · After · Pentacade');
  await arcade.quit();
  assert.match(arcade.errors(), /skipped a level pack: bad.ini:2: .*built-in/);

  query(folder, "INSERT INTO settings VALUES ('turret.pack', 1, 'mine'); DELETE FROM files"); // the waiting run,
  rmSync(join(folder, 'pentacade.db.backup')); // which would bring it back
  const again = await launch(context, display, ['turret', '--data-dir', folder]);
  await again.shows(MAP);
  await again.press('Return', 'Turret · After · Briefing · Pentacade');
  await again.quit();
});

test('when the database is damaged under a running window, all that it knows is saved again', async (context) => {
  const folder = newFolder(), words = () => query(folder, 'SELECT count(*) FROM words');
  const arcade = await launch(context, display, ['words', '--level', '40', '--data-dir', folder]);
  arcade.xdotool('type', 'rat\r');
  await until(words, '1\n');
  writeFileSync(join(folder, 'pentacade.db'), 'garbage '.repeat(99));
  arcade.xdotool('type', 'tea\r');
  await until(() => /set aside/.test(arcade.errors()), true);
  await arcade.quit();
  assert.equal(words(), '2\n');
});

test('a database that is deleted between starts, or under a running window, comes back whole', async (context) => {
  const folder = newFolder(), database = join(folder, 'pentacade.db');
  const count = (table) => query(folder, `SELECT count(*) FROM ${table}`);
  pentacade(['import', join(root, 'tests/released/1/progress.pentacade'), '--data-dir', folder], NATIVE);
  rmSync(database);
  const arcade = await launch(context, display, ['words', '--level', '40', '--data-dir', folder]);
  arcade.xdotool('type', 'rat\r');
  await until(() => count('words'), '43\n');
  rmSync(database);
  await arcade.quit();
  assert.match(arcade.errors(), /missing, and is restored/);
  rmSync(database);
  pentacade(['scores', '--data-dir', folder], NATIVE);
  assert.deepEqual([count('runs'), count('words')], ['75\n', '43\n']);
});

test('Alt+S types no letter, and a dead key with Space does not shuffle', async (context) => {
  const setLayout = (...words) => execFileSync('setxkbmap', ['-display', display.name, ...words]);
  setLayout('us', '-variant', 'intl');
  context.after(() => setLayout('us', '-variant', ''));
  const folder = newFolder(), SPACE = 65, DEAD_ACUTE = 48;
  const arcade = await launch(context, display, ['words', '--level', '40', '--data-dir', folder]);
  arcade.xdotool('key', 'alt+s', 'r', 'a', 't', 'Return');
  await until(() => query(folder, 'SELECT word FROM words'), 'rat\n');
  // The tiles then spell SET, unless they have been shuffled.
  arcade.xdotool('key', DEAD_ACUTE, SPACE, DEAD_ACUTE, SPACE);
  for (const at of TILES) arcade.xdotool('mousemove', '--window', arcade.id, ...at, 'click', 1);
  arcade.xdotool('key', 'Return');
  await until(() => query(folder, 'SELECT word FROM words ORDER BY word'), 'rat\nset\n');
});

test('the window comes back at its size and place, and on the screen', async (context) => {
  const folder = newFolder();
  const geometry = (arcade) => arcade.xdotool('getwindowgeometry', '--shell', arcade.id)
    .split('\n').slice(1, 5).join(' ');
  const first = await launch(context, display, ['turret', '--data-dir', folder]);
  first.xdotool('windowsize', '--sync', first.id, 700, 500, 'windowmove', '--sync', first.id, 150, 60);
  await first.press('Escape', HOME); // by when it has heard of both
  await first.quit();
  const second = await launch(context, display, ['--data-dir', folder]);
  await until(() => geometry(second), 'X=150 Y=60 WIDTH=700 HEIGHT=500');
  await second.quit();

  writeFileSync(join(folder, 'window.ini'), '[window]\nx = 3000\ny = 0\nwidth = 700\nheight = 500\n');
  const third = await launch(context, display, ['--data-dir', folder]);
  await until(() => geometry(third), 'X=0 Y=0 WIDTH=1280 HEIGHT=720');
});

test('a pack that an editor saved as night.ini.txt is in the packs folder too', async (context) => {
  const folder = newFolder();
  mkdirSync(join(folder, 'packs'));
  writeFileSync(join(folder, 'packs/night.ini.TXT'), '[pack]\nid = night\ngame = turret\n[level 1]\nwavs = 1\n');
  const arcade = await launch(context, display, ['--data-dir', folder]);
  await until(() => /night.ini.TXT:5: /.test(arcade.errors()), true);
});
