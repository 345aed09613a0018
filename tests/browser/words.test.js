// Words in the page: typing, tiles, the text field, and what it fetches.

/* global pentacade */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { Arcade, PHONE, root } from './support.js';

const hears = (arcade, words) => arcade.until((wanted) => pentacade.describe().news.includes(wanted), words);

test('a typed word is found, defined, and still there after a reload', async (t) => {
  const arcade = await Arcade.open(t, '?game=words&level=40');
  await arcade.rest();
  await arcade.page.keyboard.type('heart\nRat\n');
  await arcade.press('rat');
  await hears(arcade, 'rodent');
  await arcade.saved('word', 2);
  await arcade.visit('?game=words&level=40');
  await arcade.widget('heart');
  await arcade.widget('rat');
});

test('on a phone, free play takes its word from a real input and is played by tiles', async (t) => {
  const arcade = await Arcade.open(t, '?game=words', PHONE);
  await arcade.press('Русский');
  await arcade.press('Free play');
  await arcade.page.getByRole('textbox', { name: 'Free play' }).fill('Родина');
  await arcade.press('Play');
  await arcade.screen('words');
  for (const letter of 'ДНО') await arcade.press(`Tile ${letter}`);
  await arcade.press('Enter');
  await arcade.widget('дно');
  assert.equal(await arcade.page.getByRole('textbox').count(), 0);
});

test('a word list that fails to load is asked for again', async (t) => {
  const arcade = await Arcade.blank(t);
  await arcade.page.route('**/en.list', (route) => route.abort(), { times: 1 });
  await Promise.all([arcade.page.waitForResponse('**/en.list'), arcade.visit('?game=words&level=40')]);
  await arcade.until(() => pentacade.describe().widgets.length > 0 && window.probe.resting());
  await arcade.page.keyboard.type('rat\n');
  await arcade.widget('rat');
});

for (const [language, level] of [['en', '1'], ['ru', 'c1']]) {
  test(`opening Words in ${language} fetches under 300 KB more, and no definitions`, async (t) => {
    const arcade = await Arcade.blank(t);
    const paths = [];
    arcade.page.on('request', (request) => paths.push(new URL(request.url()).pathname));
    const query = `?game=words&level=${level}&lang=${language}`;
    await Promise.all([arcade.page.waitForResponse('**/*.list'), arcade.visit(query)]);
    await arcade.rest();
    const extra = paths.filter((path) => /words|fonts/.test(path));
    const bytes = extra.reduce((sum, path) => sum + gzipSync(readFileSync(join(root, 'build/web', path))).length, 0);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes < 300_000, `${bytes} bytes`);
    assert.deepEqual(extra.filter((path) => path.endsWith('.text')), []);
  });
}
