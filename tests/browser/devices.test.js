// Keys, the wheel, gamepads and sound.

/* global pentacade, probe */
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

/** Runs in the page. */
function recordChunks() {
  window.chunks = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    const end = when + this.buffer.duration;
    const loud = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
    window.chunks.push({ when, end, loud, backlog: end - this.context.currentTime, long: end - when > 0.1 });
    start.call(this, when);
  };
}

test('on a still screen music goes out in long chunks, and an effect does not wait behind them', async (t) => {
  const arcade = await Arcade.open(t, '?game=words&level=1', { prepare: recordChunks });
  await arcade.screen('words');
  await arcade.page.keyboard.press('t');
  await arcade.until(() => window.chunks.at(-1)?.long);
  // The audio clock is stopped, so that the long chunk is still ahead when the key comes.
  const last = await arcade.page.evaluate(() => new Promise((resolve) => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      start.call(this, when);
      if (!window.chunks.at(-1).long) return;
      AudioBufferSourceNode.prototype.start = start;
      Object.defineProperty(this.context, 'currentTime', { value: this.context.currentTime });
      resolve(window.chunks.splice(0).at(-1));
    };
  }));
  await arcade.page.keyboard.press('r');
  const effect = await arcade.until(() => window.chunks.find(({ loud }) => loud));
  assert.ok(effect.backlog < 0.1, `the effect ends ${effect.backlog} s ahead`);
  assert.ok(effect.end < last.end);
});

test('in play, sound is queued under 100 ms ahead, without overlaps', async (t) => {
  const arcade = await Arcade.open(t, LEVEL, { prepare: recordChunks });
  await arcade.page.mouse.move(400, 100);
  await arcade.page.mouse.down();
  const chunks = await arcade.until(() => window.chunks.filter(({ loud }) => loud).length >= 10 && window.chunks);
  chunks.forEach(({ when, backlog }, i) => {
    assert.ok(backlog < 0.1, `${backlog} s are queued`);
    assert.ok(i === 0 || when > chunks[i - 1].end - 1e-9);
  });
});

for (const [lack, prepare] of Object.entries({
  'no AudioContext': () => { delete window.AudioContext; },
  'sound withheld for ever': () => {
    window.AudioContext = class {
      state = 'suspended';
      resume = () => new Promise(() => {});
    };
  },
})) {
  test(`with ${lack} it plays on`, async (t) => {
    const arcade = await Arcade.open(t, LEVEL, { prepare });
    await arcade.page.mouse.down();
    await arcade.until(() => pentacade.describe().ticks > 30);
  });
}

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
