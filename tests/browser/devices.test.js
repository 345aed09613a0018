// Keys, the wheel, gamepads and the browser's Back.

/* global probe */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Arcade } from './support.js';

const LEVEL = '?game=turret&level=1';

test('keys alone lead from home into play, and pause by position on any layout', async (t) => {
  const arcade = await Arcade.open(t);
  for (const screen of ['map', 'briefing', 'play']) {
    await arcade.rest();
    await arcade.page.keyboard.press('Enter');
    await arcade.screen(screen);
  }
  const session = await arcade.page.context().newCDPSession(arcade.page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyP', key: 'з' });
  await arcade.screen('pause');
});

test("shortcuts and unused keys are left to the browser, and the arcade's keys are not", async (t) => {
  const { page } = await Arcade.open(t, '?game=turret');
  await page.evaluate(() => addEventListener('keydown', (event) => { window.taken = event.defaultPrevented; }));
  for (const [key, taken] of Object.entries({ ArrowUp: true, 'Control+ArrowUp': false, F2: false, ShiftLeft: false })) {
    await page.keyboard.press(key);
    assert.equal(await page.evaluate(() => window.taken), taken, key);
  }
});

test('the wheel scrolls the map', async (t) => {
  const arcade = await Arcade.open(t, '?game=turret');
  await arcade.rest();
  const { y } = await arcade.widget('Level 1');
  await arcade.page.mouse.move(400, 225);
  await arcade.page.mouse.wheel(0, -50);
  await arcade.rest();
  assert.ok((await arcade.widget('Level 1')).y > y);
});

test('a left click counts while the right button is held', async (t) => {
  const arcade = await Arcade.open(t);
  await arcade.rest();
  const { x, y, width, height } = await arcade.widget('Turret');
  await arcade.page.mouse.move(x + width / 2, y + height / 2);
  await arcade.page.mouse.down({ button: 'right' });
  await arcade.page.mouse.down();
  await arcade.page.mouse.up();
  await arcade.screen('map');
});

test('a pad plays, pauses when unplugged, and is polled only while connected', async (t) => {
  const arcade = await Arcade.open(t, LEVEL, {
    prepare: () => {
      window.polls = 0;
      navigator.getGamepads = () => {
        window.polls++;
        if (!window.pad) throw new DOMException('refused', 'SecurityError');
        return [null, window.pad];
      };
    },
  });
  const plugInAndPressA = () => arcade.page.evaluate(() => {
    window.pad = { index: 1, connected: true, axes: [0, 0], buttons: [{ pressed: true }] };
    dispatchEvent(new Event('gamepadconnected'));
  });
  await plugInAndPressA();
  await arcade.until(() => window.polls > 3);
  await arcade.page.evaluate(() => { window.pad = null; });
  await arcade.screen('pause');
  const pollsWithoutPad = await arcade.page.evaluate(async () => {
    window.polls = 0;
    await probe.realFrames(10);
    return window.polls;
  });
  assert.equal(pollsWithoutPad, 0);
  await arcade.rest();
  await plugInAndPressA();
  await arcade.screen('play');
});

test("the browser's Back closes a dialog, leaves a map, pauses a run, and from there leaves the page", async (t) => {
  const arcade = await Arcade.open(t);
  const backTo = async (screen) => {
    await arcade.until(() => history.state?.inside);
    await arcade.page.evaluate(() => history.back());
    await arcade.screen(screen);
  };
  for (const words of ['Turret', 'Records']) await arcade.press(words);
  await backTo('map');
  await backTo('home');
  for (const words of ['Turret', 'Level 1', 'Play']) await arcade.press(words);
  await backTo('pause');
  await arcade.rest();
  await Promise.all([arcade.page.waitForURL('about:blank'), arcade.page.evaluate(() => history.back())]);
});
