// The whole journey by real input: home, the map, the briefing, a win, and the stars still there after a reload.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { botRun } from './bot_run.js';
import { Arcade, PHONE } from './support.js';

const SEED = 7;
const ANGLE_STEPS = 1024;
const AIM_RADIUS = 0.3; // of the field's width

function mouse({ page }) {
  return {
    async down(x, y) {
      await page.mouse.move(x, y);
      await page.mouse.down();
    },
    move: (x, y) => page.mouse.move(x, y),
    up: () => page.mouse.up(),
  };
}

async function finger({ page }) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    down: (x, y) => send('touchStart', [{ x, y }]),
    move: (x, y) => send('touchMove', [{ x, y }]),
    up: () => send('touchEnd', []),
  };
}

async function followBot(arcade, pointer, changes) {
  let held = false;
  for (const { tick, buttons, aim } of changes) {
    const { field, screen } = await arcade.hurry({ ticks: tick, screen: 'results' });
    if (screen !== 'play') break;
    const angle = (aim / ANGLE_STEPS) * 2 * Math.PI;
    const x = field.x + field.width * (0.5 + AIM_RADIUS * Math.sin(angle));
    const y = field.y + field.height * (0.5 - AIM_RADIUS * Math.cos(angle));
    if (buttons) await (held ? pointer.move(x, y) : pointer.down(x, y));
    else if (held) await pointer.up();
    held = buttons !== 0;
  }
  await arcade.hurry({ screen: 'results' });
  if (held) await pointer.up();
}

for (const [device, options] of [[mouse, {}], [finger, PHONE]]) {
  test(`level 1 is won by ${device.name}, and its stars are on the map after a reload`, async (t) => {
    const { result, changes } = botRun('turret', 1, SEED);
    assert.equal(result.outcome, 'won');
    const arcade = await Arcade.open(t, `?seed=${SEED}`, options);
    await arcade.screen('home');
    await arcade.press('Turret');
    await arcade.screen('map');
    await arcade.widget('Level 2, locked');
    await arcade.press('Level 1');
    await arcade.screen('briefing');
    await arcade.rest();

    await arcade.holdTime();
    await arcade.press('Play');
    await arcade.hurry({ screen: 'play' });
    await followBot(arcade, await device(arcade), changes);
    await arcade.releaseTime();
    await arcade.widget('Next level');
    const [saved] = await arcade.savedRuns(1);
    assert.match(saved, new RegExp(`^ticks = ${result.ticks}\nscore = ${result.score}\nwon = 1$`, 'm'));

    await arcade.visit('');
    await arcade.press('Turret');
    await arcade.widget(`Level 1, ${result.stars} of 3 stars`);
    assert.doesNotMatch((await arcade.widget('Level 2')).label, /locked/);
    assert.equal(await arcade.page.title(), 'Turret · Map · Pentacade');
  });
}
