// The real window under Wine, driven by xdotool.

import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { launch, until } from '../desktop/screen.js';
import { askSqlite, newFolder, tinyPack } from '../desktop/support.js';
import { startWine, windowsPath } from './wine.js';

const MAP = 'Turret · Map · Pentacade';
const level = (...parts) => ['Turret', `Level ${parts.shift()}`, ...parts, 'Pentacade'].join(' · ');
const TINY = ['turret', '--pack', windowsPath(tinyPack)];

const wine = await startWine();
const inFolder = (folder) => ['--data-dir', windowsPath(folder)];
const query = (folder, sql) => askSqlite(join(folder, 'pentacade.db'), sql);
const savedRuns = (folder) => query(folder, 'SELECT game, pack, level, won FROM runs');

function start(context, words, variables = {}) {
  const program = join(wine.folder, 'pentacade.exe');
  return launch(context, wine.display, [program, ...words], { ...wine.env, ...variables }, { program: 'wine' });
}

async function close(arcade) {
  arcade.xdotool('key', 'alt+F4');
  await arcade.ends();
}

async function win(arcade) {
  await arcade.shows(MAP);
  await arcade.press('Return', level(1, 'Briefing'));
  await arcade.press('Return', level(1));
  arcade.xdotool('mousemove', '--window', arcade.id, 640, 200, 'mousedown', 1);
  await arcade.shows(level(1, 'Won')).finally(() => arcade.xdotool('mouseup', 1));
}

function coloursIn(arcade) {
  const words = ['-silent', '-window', arcade.id, '-format', '%k', 'info:'];
  return Number(execFileSync('import', words, { env: wine.env }));
}

function sizeOf(arcade) {
  return arcade.xdotool('getwindowgeometry', arcade.id).match(/Geometry: (.*)/)[1];
}

function setRegistry(key, name, type, value) {
  assert.equal(wine.run(['reg', 'add', key, '/v', name, '/t', type, '/d', value, '/f']).status, 0);
  wine.restart();
}

test("a level is drawn, won, saved in the user's application data, and still won after a restart", async (context) => {
  const first = await start(context, TINY);
  await win(first);
  await until(() => coloursIn(first) > 1000, true);
  await close(first);
  assert.equal(savedRuns(join(wine.userFolder, 'AppData/Roaming/Pentacade')), 'turret|tiny|1|1\n');
  assert.doesNotMatch(first.errors(), /pentacade:/);

  const second = await start(context, TINY);
  await second.shows(MAP);
  await second.press('Return', level(2, 'Briefing'));
});

test('two windows on one Cyrillic folder keep both results', async (context) => {
  const folder = newFolder(), words = [...TINY, ...inFolder(folder)];
  const first = await start(context, words);
  await first.shows(MAP);
  const second = await start(context, words);
  await win(second);
  await close(second);
  first.xdotool('windowfocus', '--sync', first.id);
  await win(first);
  await close(first);
  assert.equal(savedRuns(folder), 'turret|tiny|1|1\n'.repeat(2));
});

test('Ctrl+C in the terminal closes the window as its button does', async (context) => {
  const folder = newFolder();
  const command = `exec wine pentacade.com --profile Пётр --data-dir '${windowsPath(folder)}'`;
  const terminal = spawn('script', ['-qec', command, '/dev/null'],
    { cwd: wine.folder, env: wine.env, stdio: ['pipe', 'ignore', 'ignore'] });
  const exit = once(terminal, 'exit');
  context.after(() => terminal.kill());
  await until(() => existsSync(join(folder, 'pentacade.db')) && query(folder, 'SELECT name FROM players'), 'Пётр\n');
  terminal.stdin.write('\x03');
  await until(() => existsSync(join(folder, 'window.ini')), true);
  assert.deepEqual(await exit, [0, null]);
});

test('a pack that Notepad saved is found in the packs folder, and reloads when it is edited', async (context) => {
  const folder = newFolder(), file = join(folder, 'packs/мой.ini');
  const pack = (name) => ['\uFEFF[pack]', 'id = mine', 'game = turret', '[level 1]', 'kind = classic', `name = ${name}`]
    .join('\r\n');
  mkdirSync(join(folder, 'packs'));
  writeFileSync(join(folder, 'packs/плохой.ini.txt'), '[pack]\r\nid = turret\r\ngame = turret\r\n[level 1]');
  writeFileSync(file, pack('Тут'));
  const arcade = await start(context, ['--pack', windowsPath(file), '--level', '1', ...inFolder(folder)]);
  await arcade.shows('Turret · Тут · Pentacade');
  writeFileSync(file, pack('Там'));
  await arcade.shows('Turret · Там · Pentacade');
  await until(() => /skipped a level pack: плохой.ini.txt:2: /.test(arcade.errors()), true);
});

test("the language is Windows' own", async (context) => {
  const locales = newFolder(); // Wine goes by a locale's name alone, but it must exist
  symlinkSync('/usr/lib/locale/C.utf8', join(locales, 'ru_RU.UTF-8'));
  const russian = { LOCPATH: locales, LC_ALL: 'ru_RU.UTF-8' };
  const arcade = await start(context, ['turret', ...inFolder(newFolder())], russian);
  await arcade.shows('Турель · Карта · Pentacade');
});

test('started with no terminal, as by its icon, the program tells of a failure in a box', async () => {
  const box = () => spawnSync('xdotool', ['search', '--onlyvisible', '--name', '^Pentacade$'],
    { env: wine.env, encoding: 'utf8' }).stdout.trim();
  await until(box, '');
  wine.run(['start', windowsPath(join(wine.folder, 'pentacade.exe')), 'chess'], { stdio: 'ignore' });
  await until(() => box() !== '', true);
  execFileSync('xdotool', ['windowfocus', '--sync', box(), 'key', 'Return'], { env: wine.env });
  await until(box, '');
});

test('on a screen scaled to 150%, the window has that many more pixels, and keeps its size', async (context) => {
  const setDpi = (dpi) => setRegistry('HKCU\\Control Panel\\Desktop', 'LogPixels', 'REG_DWORD', dpi);
  setDpi(144);
  const folder = newFolder(), place = join(folder, 'window.ini');
  writeFileSync(place, '[window]\nx = 40\ny = 40\nwidth = 600\nheight = 400\n');
  const arcade = await start(context, ['turret', ...inFolder(folder)]);
  context.after(() => setDpi(96));
  await arcade.shows(MAP);
  assert.equal(sizeOf(arcade), '900x600');
  await close(arcade);
  assert.match(readFileSync(place, 'utf8'), /^width = 600\nheight = 400$/m);
});

test('on a screen no taller than the window, the title bar is still on the screen', async (context) => {
  const folder = newFolder();
  const arcade = await start(context, ['turret', ...inFolder(folder)]);
  await arcade.shows(MAP);
  await close(arcade);
  const [y, height] = readFileSync(join(folder, 'window.ini'), 'utf8').match(/(?<=^(y|height) = ).*/gm).map(Number);
  assert.ok(y > 0, `y = ${y}`);
  assert.equal(y + height, 720);
});
