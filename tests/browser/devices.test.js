// Keys, input methods, the wheel and gamepads.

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
  const arcade = await Arcade.open(t, '?game=turret&pack=turret');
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
  // A button that was used in play is ignored until it has rested: see RESTED_MS in app/leftover_input.c.
  await arcade.until((since) => Date.now() - since > 700, await arcade.page.evaluate(() => Date.now()));
  await plugInAndPressA();
  await arcade.screen('play');
});

/** Runs in the page: pads that the test can move, a wake lock, and a browser that takes no pad for a gesture. */
function standInForPads() {
  const pad = (index, mapping, axes) => ({ index, mapping, axes, connected: true, buttons: [{ pressed: false }] });
  window.pads = [pad(0, 'standard', [0, 0]), pad(1, 'standard', [0, 0]), pad(2, '', [-1, 0, -1, 0, 0, -1, 0, 0])];
  navigator.getGamepads = () => window.pads;
  Object.defineProperty(navigator, 'wakeLock', { value: { request: async (kind) => { window.awake = kind; } } });
  window.AudioContext = class {
    state = 'suspended';
    resume = () => new Promise(() => {});
  };
  window.AudioContext.prototype.audioWorklet = { addModule: () => new Promise(() => {}) };
}

test('a third pad that the browser does not know plays by its D-pad, keeps the screen on, and is told of sound',
  async (t) => {
    const arcade = await Arcade.open(t, '', { prepare: standInForPads });
    await arcade.rest();
    assert.match((await arcade.describe()).focus, /^Turret/);
    await arcade.page.evaluate(() => { window.pads[2].axes[6] = 1; });
    await arcade.until(() => pentacade.describe().focus.startsWith('Catcher'));
    await arcade.until(() => /sound/.test(pentacade.describe().notice));
    assert.equal(await arcade.page.evaluate(() => window.awake), 'screen');
  });

test("an input method types on the Words board, and its Enter submits no name", async (t) => {
  const arcade = await Arcade.open(t, '?game=words&level=40');
  const session = await arcade.page.context().newCDPSession(arcade.page);
  await arcade.widget('Shuffle');
  await arcade.rest();
  await session.send('Input.imeSetComposition', { text: 'hea', selectionStart: 3, selectionEnd: 3 });
  await session.send('Input.insertText', { text: 'hear' });
  await arcade.page.keyboard.type('t\n');
  await arcade.widget('heart');

  await arcade.visit('?lang=en');
  for (const words of ['Players', 'New player']) await arcade.press(words);
  await arcade.page.getByRole('textbox').fill('Ann');
  for (const type of ['rawKeyDown', 'keyUp']) {
    await session.send('Input.dispatchKeyEvent', { type, key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 });
  }
  assert.equal((await arcade.describe()).screen, 'prompt');
});

test("remapping takes F2 and the keypad, and says that Ctrl is the browser's", async (t) => {
  const arcade = await Arcade.open(t, '', { viewport: { width: 600, height: 900 } });
  for (const words of ['Settings', 'Controls', 'Fire, key']) await arcade.press(words);
  await arcade.page.keyboard.press('Control');
  await arcade.until(() => /^Ctrl belongs to the browser/.test(pentacade.describe().news));
  await arcade.page.keyboard.press('F2');
  await arcade.widget('Fire, key: F2');
  for (const key of ['Enter', 'NumpadDivide']) await arcade.page.keyboard.press(key);
  await arcade.widget('Fire, key: Num /');
});

test('Tab goes through the controls and then leaves the arcade, on the Words board too', async (t) => {
  const arcade = await Arcade.blank(t);
  for (const query of ['', '?game=words&level=1']) {
    await arcade.visit(query);
    await arcade.rest();
    await arcade.page.evaluate(() => {
      const link = () => Object.assign(document.createElement('a'), { href: '#', textContent: 'Outside' });
      document.body.prepend(link());
      document.body.append(link());
    });
    const { length } = (await arcade.describe()).widgets;
    const isOutside = () => arcade.page.evaluate(() => document.activeElement.tagName === 'A');
    const tabsOut = async (key) => {
      for (let presses = 0; presses <= length && !await isOutside(); presses++) await arcade.page.keyboard.press(key);
      assert.ok(await isOutside(), `${key} stays in ${query}`);
    };
    await tabsOut('Tab');
    await arcade.page.keyboard.press('Shift+Tab');
    assert.equal(await isOutside(), false);
    await tabsOut('Shift+Tab');
  }
});
