// Chromium in a window, with its own Back button and its own Esc, pressed by xdotool. A scripted history.back() would
// hide that the button skips some entries. So would Playwright's way of running scripts, which counts as a gesture.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { openDisplay } from '../desktop/screen.js';
import { launchChromium, root, startServer } from './server.js';

const PATIENCE_MS = 30_000;
const BEFORE = 'manifest.webmanifest'; // stands for the site that the player came from
const BACK_BUTTON = [22, 63];

test("in a window, the browser's own controls", async (t) => {
  const server = await startServer('python3', [join(root, 'tools/serve_site.py'), '--port', '0']);
  const display = await openDisplay(), env = { ...process.env, DISPLAY: display.name };
  const browser = await launchChromium({ headless: false, env }, ['--window-position=0,0', '--window-size=640,520']);
  t.after(async () => {
    await browser.close();
    display.close();
    await server.stop();
  });
  const page = await (await browser.newContext({ viewport: null, reducedMotion: 'reduce', serviceWorkers: 'block' }))
    .newPage();
  const session = await page.context().newCDPSession(page);
  const xdotool = (...words) => execFileSync('xdotool', words.map(String), { env });

  /** Waits until an expression, in which `shown` is what is on screen, is true in the page, and returns its value. */
  async function until(condition) {
    const look = (code) => session.send('Runtime.evaluate', {
      expression: `((shown) => ${code})(window.pentacade?.describe())`, returnByValue: true,
    }).then(({ result }) => result.subtype !== 'error' && result.value, () => false);
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(30)) {
      const value = await look(condition);
      if (value) return value;
    }
    return assert.fail(`waited for ${condition} at ${await look('location.href + " " + shown?.screen')}`);
  }
  const shows = (screen) => until(`shown.screen === '${screen}'`);
  const settles = (depth) => until(`history.state?.depth === ${depth}`);
  async function press(key, screen) {
    xdotool('mousemove', 320, 400, 'key', key);
    await shows(screen);
  }
  const clickBack = () => xdotool('mousemove', ...BACK_BUTTON, 'click', 1);
  async function visit(query, screen) {
    await page.goto(server.address + BEFORE);
    await page.goto(server.address + query);
    await shows(screen);
  }
  async function walkOut() {
    for (const screen of ['pause', 'map', 'home']) {
      clickBack();
      await shows(screen);
    }
    await settles(0);
    assert.equal(await until('location.href'), server.address);
    clickBack();
    await until(`location.pathname.endsWith('${BEFORE}')`);
  }

  await t.test('Back walks from a run to the pause, the map and home, and only then leaves', async () => {
    await visit('', 'home');
    for (const screen of ['map', 'briefing', 'play']) await press('Return', screen);
    await press('space', 'play'); // the card under the pointer may be of a game that waits for it
    await until('shown.ticks > 5');
    await walkOut();
  });

  await t.test('so it does from a run that an address began, once a key has been pressed', async () => {
    await visit('?game=aliens&level=2', 'play');
    await press('space', 'play');
    await until('shown.ticks > 5 && navigator.userActivation.hasBeenActive');
    await walkOut();
  });

  await t.test('Esc in fullscreen pauses', async () => {
    await visit('?game=catcher&level=1', 'play');
    await press('space', 'play');
    await page.evaluate(() => document.documentElement.requestFullscreen());
    await until('document.fullscreenElement !== null && shown.screen === "play" && shown.ticks > 5');
    await press('Escape', 'pause');
    await until('!document.fullscreenElement && shown.screen === "pause"');
  });
});
