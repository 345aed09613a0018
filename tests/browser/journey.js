// The whole journey by real input: home, the map, the briefing, a win, and the stars still there after a reload.
// The player is a bot's recorded run, given to the page through real devices, so the score must match to the point.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { botRun } from './bot_run.js';
import { Arcade } from './support.js';

const SEED = 7;

/** Real fingers. The function puts down, moves and lifts them until they are at the given places, by their ids. */
export async function fingers({ page }) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  let down = [];
  return async (wanted) => {
    const among = (points) => (point) => points.some(({ id }) => id === point.id);
    const lifted = down.filter((point) => !among(wanted)(point));
    if (lifted.length > 0) await send('touchEnd', lifted);
    if (wanted.length > 0) await send(wanted.every(among(down)) ? 'touchMove' : 'touchStart', wanted);
    down = wanted;
  };
}

/** For games whose lowest bits are plain buttons: holds each through `set(name, down)`. */
export function holdButtons(names, set) {
  let held = 0;
  return async ({ buttons }) => {
    for (const [bit, name] of names.entries()) {
      if (((buttons ^ held) >> bit) & 1) await set(name, Boolean((buttons >> bit) & 1));
    }
    held = buttons;
  };
}

export function keys(...names) {
  return ({ page }) => holdButtons(names, (name, down) => (down ? page.keyboard.down(name) : page.keyboard.up(name)));
}

/** A thumb on each half of the screen, for the two lowest buttons. */
export async function thumbs(arcade) {
  const touch = await fingers(arcade);
  const { width, height } = arcade.page.viewportSize();
  const places = [0.2, 0.8].map((across, id) => ({ id, x: width * across, y: height * 0.9 }));
  return ({ buttons }) => touch(places.filter(({ id }) => (buttons >> id) & 1));
}

/** Runs in the page. Time is held, so an event is dated by the held clock. */
export function dateEventsByProbe() {
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.probe.nowMs() + 1 });
}

export async function followBot(arcade, give, changes) {
  let field;
  for (const input of changes) {
    const shown = await arcade.hurry({ ticks: input.tick, screen: 'results' });
    if (shown.screen !== 'play') break;
    field = shown.field;
    await give(input, field);
  }
  await arcade.hurry({ screen: 'results' });
  await give({ buttons: 0, aim: 0 }, field);
}

/**
 * `hands(arcade)` makes a function that gives one input record to the page. `start` begins a game that waits for a
 * press, a game that `hasAdventure` opens on that map, and the rest are the browser's options.
 */
export function testJourney({ game, name, by, hands, start, hasAdventure, ...options }) {
  test(`${name}'s level 1 is won by ${by}, and its stars are on the map after a reload`, async (t) => {
    const { result, changes } = botRun(game, 1, SEED);
    assert.equal(result.outcome, 'won');
    const arcade = await Arcade.open(t, `?seed=${SEED}`, options);
    await arcade.screen('home');
    await arcade.press(name);
    await arcade.screen('map');
    if (hasAdventure) await arcade.press('Originals');
    await arcade.widget('Level 2, locked');
    await startHeld(arcade, 'Level 1');
    await start?.(arcade);
    await followBot(arcade, await hands(arcade), changes);
    await arcade.releaseTime();
    await arcade.widget('Next level');
    const [saved] = await arcade.saved('run', 1);
    assert.match(saved, new RegExp(`^ticks = ${result.ticks}\nscore = ${result.score}\nwon = 1$`, 'm'));

    await arcade.visit('');
    await arcade.press(name);
    await arcade.widget(`Level 1, ${result.stars} of 3 stars`);
    assert.doesNotMatch((await arcade.widget('Level 2')).label, /locked/);
    assert.equal(await arcade.page.title(), `${name} · Map · Pentacade`);
  });
}

export const pressSpace = ({ page }) => page.keyboard.press('Space');
export const tapAnywhere = (arcade) => arcade.pressAt(200, 300);

/** From a map, starts the level with that label and holds time. Returns what the page then describes. */
export async function startHeld(arcade, level) {
  await arcade.press(level);
  await arcade.screen('briefing');
  await arcade.rest();
  await arcade.holdTime();
  await arcade.press('Play');
  return arcade.hurry({ screen: 'play' });
}
