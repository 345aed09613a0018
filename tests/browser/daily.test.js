// A Daily's result, from one player's clipboard to another's page.

/* global pentacade */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { json } from '../desktop/support.js';
import { Arcade, onDate, PHONE } from './support.js';

test("a copied result's link opens that day's Daily on a friend's phone, two days later", async (t) => {
  const [{ seed }] = json(['daily', '--date', '2027-01-04'], { build: 'native' });
  const permissions = ['clipboard-read', 'clipboard-write'];
  const arcade = await Arcade.open(t, '', { ...onDate('2027-01-04'), permissions });
  await arcade.press('Daily');
  const { label } = await arcade.widget('Turret');
  await arcade.press('Turret');
  await arcade.screen('play');
  await arcade.playIdly();
  await arcade.press('Daily');
  await arcade.press('Copy result');
  await arcade.until(() => /Link copied/.test(pentacade.describe().notice));
  const copied = await arcade.page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, /^Pentacade Daily 2027-01-04\n[★☆]{3} Turret: .*\n1-day streak\nhttp\S+#daily=2027-01-04$/);

  const friend = await Arcade.blank(t, { ...PHONE, ...onDate('2027-01-06') });
  await friend.page.goto(copied.split('\n').at(-1));
  await friend.until(() => /Monday, 4 Jan/.test(window.pentacade?.describe().news));
  await friend.widget('Words, POETRY');
  await friend.press(label.replace('Play', 'Practise'));
  await friend.screen('play');
  assert.equal((await friend.describe()).seed, seed);
});
