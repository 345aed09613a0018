// What phones do. No real one is tried: each test stands in for the platform, as its documentation describes it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Arcade, PHONE } from './support.js';

/** Runs in the page. */
function standInForAnIphone() {
  delete Document.prototype.fullscreenEnabled;
  delete Element.prototype.requestFullscreen;
  navigator.standalone = true;
}

test('an iPhone has no fullscreen switch, is told of its storage and its silent mode, and keeps its file input',
  async (t) => {
    const arcade = await Arcade.open(t, '', { ...PHONE, prepare: standInForAnIphone });
    assert.match((await arcade.describe()).notice, /Home Screen.*apart from Safari/);
    for (const words of ['Close', 'Settings']) await arcade.press(words);
    await arcade.widget('Reduced motion');
    assert.ok(!(await arcade.describe()).widgets.some(({ label }) => label.startsWith('Fullscreen')));
    await arcade.until(() => /Silent mode/.test(document.querySelector('#speech').textContent));
    for (const words of ['Close', 'Players']) await arcade.press(words);
    const [chooser] = await Promise.all([arcade.page.waitForEvent('filechooser'), arcade.press('Import')]);
    assert.ok(await chooser.element().evaluate((input) => input.isConnected));
  });

test('an audio context that stays dead after resume() is replaced at a later tap', async (t) => {
  const arcade = await Arcade.open(t, '?game=turret', {
    prepare: () => {
      const Working = AudioContext;
      window.AudioContext = class extends Working {
        constructor(options) {
          super(options);
          window.AudioContext = Working;
          Object.defineProperty(this, 'currentTime', { value: 0 });
          this.audioWorklet.addModule = () => new Promise(() => {});
        }
      };
    },
  });
  const hasSound = () => arcade.page.evaluate(() => window.probe.peak() > 0.01);
  for (const deadline = Date.now() + 30_000; !await hasSound(); await arcade.page.waitForTimeout(200)) {
    assert.ok(Date.now() < deadline, 'there is still no sound');
    await arcade.page.keyboard.press('Shift');
  }
});
