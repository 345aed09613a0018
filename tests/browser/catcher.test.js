import assert from 'node:assert/strict';
import { test } from 'node:test';
import { botRun } from './bot_run.js';
import {
  dateEventsByProbe, followBot, holdButtons, keys, pressSpace, startHeld, tapAnywhere, testJourney, thumbs,
} from './journey.js';
import { Arcade, PHONE } from './support.js';

const CATCHER = { game: 'catcher', name: 'Catcher', hasAdventure: true };

async function mouse({ page }) {
  await page.mouse.move(400, 200);
  return holdButtons(['left', 'right'], (button, down) => page.mouse[down ? 'down' : 'up']({ button }));
}

testJourney({ ...CATCHER, by: 'F and J', hands: keys('KeyF', 'KeyJ'), start: pressSpace });
testJourney({ ...CATCHER, by: 'both mouse buttons', hands: mouse, start: tapAnywhere });
testJourney({ ...CATCHER, by: 'two thumbs', hands: thumbs, start: tapAnywhere, ...PHONE });

test('stage 1-1 is won by two thumbs with the sound off, and its stars are on the map after a reload', async (t) => {
  const { changes } = botRun('catcher', '1-1', 7);
  const arcade = await Arcade.open(t, '?seed=7', { ...PHONE, prepare: dateEventsByProbe });
  await arcade.press('Turn sound off');
  await arcade.press('Catcher');
  await arcade.widget('Stage 1-2, locked');
  await startHeld(arcade, 'Stage 1-1');
  await tapAnywhere(arcade);
  await followBot(arcade, await thumbs(arcade), changes);
  await arcade.releaseTime();
  const [saved] = await arcade.saved('run', 1);
  assert.match(saved, /^level = 1-1$.*^won = 1$/ms);
  assert.ok((await arcade.saved('setting', 1)).some((text) => /muted.*yes/s.test(text)));

  await arcade.visit('');
  await arcade.press('Catcher');
  await arcade.widget('Stage 1-1, 3 of 3 stars');
  assert.doesNotMatch((await arcade.widget('Stage 1-2')).label, /locked/);
});
