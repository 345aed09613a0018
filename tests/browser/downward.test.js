import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unpackInputs } from './bot_run.js';
import { fingers, keys, pressSpace, startHeld, tapAnywhere, testJourney, thumbs } from './journey.js';
import { Arcade, PHONE } from './support.js';

const DOWNWARD = { game: 'downward', name: 'Downward', hasAdventure: true };

testJourney({ ...DOWNWARD, by: 'the arrows', hands: keys('ArrowLeft', 'ArrowRight'), start: pressSpace });
testJourney({ ...DOWNWARD, by: 'two thumbs', hands: thumbs, start: tapAnywhere, ...PHONE });

const DIVE = 4;
const SWIPE = 70;
const TICKS_A_SIDE = 100;

// One thumb holds each side in turn and the other swipes down. That is enough for the first stage.
test('stage 1-1 is won by touch alone, with one dive for each swipe', async (t) => {
  const arcade = await Arcade.open(t, '?seed=7', PHONE);
  await arcade.press('Downward');
  await startHeld(arcade, 'Stage 1-1');
  await tapAnywhere(arcade);

  const touch = await fingers(arcade);
  const { width, height } = PHONE.viewport;
  for (let turn = 0, screen = 'play'; screen === 'play'; turn++) {
    const thumb = { id: turn % 2, x: width * (turn % 2 ? 0.8 : 0.2), y: height * 0.9 };
    const swiper = { id: 2, x: thumb.x, y: height * 0.6 };
    await touch([thumb]);
    await arcade.hurry({ ticks: (turn + 0.5) * TICKS_A_SIDE, screen: 'results' });
    await touch([thumb, swiper]);
    await touch([thumb, { ...swiper, y: swiper.y + SWIPE }]);
    await touch([thumb]);
    ({ screen } = await arcade.hurry({ ticks: (turn + 1) * TICKS_A_SIDE, screen: 'results' }));
  }
  await touch([]);
  await arcade.releaseTime();
  const [saved] = await arcade.saved('run', 1);
  assert.match(saved, /^level = 1-1$.*^won = 1$/ms);
  const [, inputs] = (await arcade.saved('file', 1)).join('\n').match(/run=[\w-]+\.([\w-]+)/);
  const held = unpackInputs(`[inputs]\n${inputs}`).map(({ buttons }) => buttons);
  const dives = held.filter((buttons, tick) => buttons & ~held[tick - 1] & DIVE);
  assert.ok(Math.abs(dives.length - held.length / TICKS_A_SIDE) <= 1, `${dives.length} dives in ${held.length} ticks`);
});
