import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fingers, holdButtons, startHeld, testJourney } from './journey.js';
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

const DRAG_GAIN = 1.3;
const TICKS_A_SHOT = 18;
const SWEEP = [-200, -160, -120, -80, -40, 0, 40, 80, 120, 160, 200, 160, 120, 80, 40, 0, -40, -80, -120, -160];

// One thumb drags from side to side and the other taps. That is enough for the first stage, which doing nothing loses.
test('stage 1-1 is won by touch alone, and its stars are on the map after a reload', async (t) => {
  const arcade = await Arcade.open(t, '?seed=7', PHONE);
  await arcade.press('Alien Landing');
  await arcade.widget('Stage 1-2, locked');
  const { field } = await startHeld(arcade, 'Stage 1-1');

  const touch = await fingers(arcade);
  const y = field.y + field.height * 0.8;
  const mover = (aim) => ({ id: 0, x: field.x + field.width * (0.5 + aim / DRAG_GAIN / FIELD_WIDTH), y });
  const trigger = { id: 1, x: PHONE.viewport.width / 2, y: y - 200 };
  await touch([mover(0)]);
  for (let shot = 0, screen = 'play'; screen === 'play'; shot++) {
    const place = mover(SWEEP[shot % SWEEP.length]);
    await touch([place]);
    await touch([place, trigger]);
    ({ screen } = await arcade.hurry({ ticks: (shot + 1) * TICKS_A_SHOT, screen: 'results' }));
  }
  await touch([]);
  await arcade.releaseTime();
  const [saved] = await arcade.saved('run', 1);
  assert.match(saved, /^level = 1-1$.*^won = 1$/ms);

  await arcade.visit('');
  await arcade.press('Alien Landing');
  await arcade.widget('Stage 1-1, [123] of 3 stars');
  assert.doesNotMatch((await arcade.widget('Stage 1-2')).label, /locked/);
});
