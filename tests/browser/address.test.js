// The address follows the screen, so that a reload comes back to it.

/* global pentacade */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Arcade } from './support.js';

async function reloadAt(arcade, search, screen) {
  await arcade.until((wanted) => location.search === wanted, search);
  await arcade.page.reload();
  await arcade.until((wanted) => window.pentacade?.describe().screen === wanted, screen);
}

test('a reload comes back to a run, a map and home, whatever address the page began at', async (t) => {
  const arcade = await Arcade.open(t, '?game=turret&level=5&seed=3');
  await arcade.until(() => pentacade.describe().ticks > 5);
  await reloadAt(arcade, '?game=turret&level=5&seed=3', 'pause');
  await arcade.press('Level map');
  await reloadAt(arcade, '?game=turret&seed=3&pack=turret', 'map');
  await arcade.press('Back');
  await arcade.until(() => history.state.depth === 0);
  await reloadAt(arcade, '?seed=3', 'home');
});

test('a reload comes back to free play, with its words', async (t) => {
  const arcade = await Arcade.open(t, '?game=words');
  await arcade.press('Free play');
  await arcade.page.getByRole('textbox').fill('planet');
  await arcade.page.keyboard.press('Enter');
  await arcade.screen('words');
  await arcade.until(() => /PLANET/.test(pentacade.describe().news) && window.probe.resting());
  await arcade.page.keyboard.type('plan\n');
  await arcade.saved('word', 1);
  await arcade.page.reload();
  await arcade.until(() => window.pentacade);
  assert.equal((await arcade.describe()).screen, 'words');
  await arcade.widget('plan');
});
