import assert from 'node:assert/strict';
import { test } from 'node:test';
import { botRun } from './bot_run.js';
import { fingers, holdButtons, testJourney } from './journey.js';
import { Arcade, PHONE } from './support.js';

const FIELD_WIDTH = 480;

function mouse({ page }) {
  const hold = holdButtons(['left'], (button, down) => page.mouse[down ? 'down' : 'up']({ button }));
  return async (input, field) => {
    await page.mouse.move(field.x + field.width * (0.5 + input.aim / FIELD_WIDTH), field.y + field.height / 2);
    await hold(input);
  };
}

testJourney({ game: 'aliens', name: 'Alien Landing', by: 'the mouse', hands: mouse, hasAdventure: true });

const SEED = 7;
const DRAG_GAIN = 1.3;

// The expert's run by two thumbs: one drags, and the other taps for each shot.
test('stage 1-1 is won by touch alone, and its stars are on the map after a reload', async (t) => {
  const { result, changes } = botRun('aliens', '1-1', SEED);
  const arcade = await Arcade.open(t, `?seed=${SEED}`, PHONE);
  await arcade.press('Alien Landing');
  await arcade.widget('Stage 1-2, locked');
  await arcade.press('Stage 1-1');
  await arcade.screen('briefing');
  await arcade.rest();
  await arcade.holdTime();
  await arcade.press('Play');
  const { field } = await arcade.hurry({ screen: 'play' });

  const touch = await fingers(arcade);
  const y = PHONE.viewport.height * 0.92;
  const mover = (aim) => ({ id: 0, x: field.x + field.width * (0.5 + aim / DRAG_GAIN / FIELD_WIDTH), y });
  const trigger = { id: 1, x: PHONE.viewport.width / 2, y: y - 200 };
  for (const aim of [0, 20, 0]) await touch([mover(aim)]); // far enough to be a drag
  for (const { tick, buttons, aim } of changes) {
    if ((await arcade.hurry({ ticks: tick, screen: 'results' })).screen !== 'play') break;
    await touch([mover(aim)]);
    if (buttons) await touch([mover(aim), trigger]);
  }
  await touch([]);
  await arcade.hurry({ screen: 'results' });
  await arcade.releaseTime();
  const [saved] = await arcade.saved('run', 1);
  assert.match(saved, new RegExp(`^ticks = ${result.ticks}\nscore = ${result.score}\nwon = 1$`, 'm'));

  await arcade.visit('');
  await arcade.press('Alien Landing');
  await arcade.widget(`Stage 1-1, ${result.stars} of 3 stars`);
  assert.doesNotMatch((await arcade.widget('Stage 1-2')).label, /locked/);
});
