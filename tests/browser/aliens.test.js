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

// The expert's run by two thumbs: one drags, and the other taps for each shot. Fingers land on whole pixels, so the
// run is not quite the expert's, and is judged only by its winning.
test('stage 1-1 is won by touch alone, and its stars are on the map after a reload', async (t) => {
  const { changes } = botRun('aliens', '1-1', SEED);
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
  await touch([mover(0)]);
  // A place is worth giving only for a shot, or now and then on the way to one.
  for (const [i, { tick, buttons, aim }] of changes.entries()) {
    if (!buttons && !changes[i - 1]?.buttons && !changes[i + 1]?.buttons && tick % 4 !== 0) continue;
    if ((await arcade.hurry({ ticks: tick, screen: 'results' })).screen !== 'play') break;
    await touch([mover(aim)]);
    if (buttons) await touch([mover(aim), trigger]);
  }
  await touch([]);
  await arcade.hurry({ screen: 'results' });
  await arcade.releaseTime();
  const [saved] = await arcade.saved('run', 1);
  assert.match(saved, /^level = 1-1$.*^won = 1$/ms);
  assert.ok(Number(saved.match(/^score = (\d+)$/m)[1]) > 10000, saved);

  await arcade.visit('');
  await arcade.press('Alien Landing');
  assert.match((await arcade.widget('Stage 1-1')).label, /[123] of 3 stars/);
  assert.doesNotMatch((await arcade.widget('Stage 1-2')).label, /locked/);
});
