// Progress and replays on their way between the page, files, links and the desktop program.

/* global pentacade */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { json, newFolder, pentacade as desktop } from '../desktop/support.js';
import { Arcade, root } from './support.js';

const EXPORT = join(root, 'tests/saves/format-1.pentacade');
const NATIVE = { build: 'native' };

async function download(arcade, button) {
  const [file] = await Promise.all([arcade.page.waitForEvent('download'), arcade.press(button)]);
  return file.path();
}

test('an export goes from the desktop into the page, outlives a reload, and goes back the same', async (t) => {
  const arcade = await Arcade.open(t);
  await arcade.press('Players');
  const [chooser] = await Promise.all([arcade.page.waitForEvent('filechooser'), arcade.press('Import')]);
  await chooser.setFiles(EXPORT);
  await arcade.saved('player', 6);
  await arcade.visit('');
  await arcade.press('Players, now Ёжик');
  await arcade.widget('<b>');
  await arcade.page.setViewportSize({ width: 600, height: 1000 });
  const folder = newFolder(), back = join(folder, 'back');
  assert.equal(desktop(['import', await download(arcade, 'Export'), '--data-dir', folder], NATIVE).status, 0);
  desktop(['export', back, '--data-dir', folder], NATIVE);
  assert.equal(readFileSync(back, 'utf8'), readFileSync(EXPORT, 'utf8'));
});

test('a run recorded in the page verifies on the desktop, and its link is raced in another browser', async (t) => {
  const arcade = await Arcade.open(t, '?game=aliens&level=1', { permissions: ['clipboard-read', 'clipboard-write'] });
  await arcade.page.keyboard.down('Space');
  await arcade.playIdly();
  const [saved] = await arcade.saved('run', 1);
  await arcade.press('Replay and share');
  const result = json(['verify', await download(arcade, 'Save file')], NATIVE);
  assert.match(saved, new RegExp(`^seed = ${result.seed}\nticks = ${result.ticks}\nscore = ${result.score}$`, 'm'));
  await arcade.press('Share');
  await arcade.press('OK'); // the first Share asks for a name
  await arcade.until(() => /Link copied/.test(pentacade.describe().notice));
  const link = await arcade.page.evaluate(() => navigator.clipboard.readText());

  const friend = await Arcade.open(t, new URL(link).hash);
  await friend.press('Race it');
  await friend.playIdly();
  assert.match((await friend.saved('run', 1))[0], new RegExp(`^seed = ${result.seed}$`, 'm'));
  await friend.visit(new URL(link).hash.slice(0, -9));
  await friend.until(() => /damaged/.test(pentacade.describe().notice));
});

test('a replay dropped on the page can be watched', async (t) => {
  const arcade = await Arcade.open(t);
  await arcade.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'run.replay'));
    document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, readFileSync(join(root, 'tests/replays/downward-level-1.replay'), 'utf8'));
  await arcade.press('Watch');
  await arcade.until(() => pentacade.describe().screen === 'watch' && pentacade.describe().ticks > 5);
});

test('closing the tab mid-run brings the run back, paused', async (t) => {
  const arcade = await Arcade.open(t, '?game=turret&level=2');
  await arcade.holdTime();
  const { ticks } = await arcade.hurry({ ticks: 200 });
  await arcade.page.goto('about:blank');
  await arcade.visit('');
  const shown = await arcade.describe();
  assert.deepEqual([shown.screen, shown.ticks], ['pause', ticks]);
  await arcade.saved('file', 1);
  await arcade.until(() => localStorage.length === 0);
});

test('a run that comes back is announced in the language that was chosen', async (t) => {
  const arcade = await Arcade.open(t, '?game=turret&level=2');
  await arcade.until(() => pentacade.describe().ticks > 0);
  await arcade.page.keyboard.press('Escape');
  for (const words of ['Settings', 'Language']) await arcade.press(words);
  await arcade.saved('setting', 1);
  await arcade.page.addInitScript(() => { window.probe.held = true; }); // or the toast could be gone
  await arcade.page.goto(arcade.address);
  assert.match(await arcade.until(() => window.pentacade?.describe().notice), /^[^a-z]+$/i);
});

test('a run that is open in two tabs is followed by the paused one, and recorded once', async (t) => {
  const first = await Arcade.open(t, '?game=aliens&level=12');
  await first.holdTime();
  await first.hurry({ ticks: 60 });
  await first.page.keyboard.press('Escape');
  await first.releaseTime();
  await first.saved('file', 1);
  const second = await first.newTab();
  await second.visit('');
  await second.press('Resume');
  await second.playIdly();
  await first.screen('home');
  assert.equal((await first.saved('run', 1)).length, 1);
});

test('a level pack opened by the button is played, and is there after a reload', async (t) => {
  const arcade = await Arcade.open(t, '?game=words');
  await arcade.press('Level packs');
  const [chooser] = await Promise.all([arcade.page.waitForEvent('filechooser'), arcade.press('Open a file')]);
  await chooser.setFiles(join(root, 'tests/packs/words.ini'));
  await arcade.saved('setting', 1);
  await arcade.visit('?game=words');
  for (const words of ['Level 1', 'Play', 'Tile Д', 'Tile Н', 'Tile О', 'Enter']) await arcade.press(words);
  assert.match((await arcade.saved('word', 1))[0], /^pack = sample$/m);
});
