// Drives the built site in Chromium. Importing this gives a test file a server and a browser for its tests.

/* global pentacade, probe */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { launchChromium, onPlainHttp, root, startServer } from './server.js';

export { root, startServer };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const TIMEOUT_MS = 30_000;
const POLL_MS = 25;
const TICK_MS = 1000 / 60;

let server;
let browser;

before(async () => {
  server = await startServer('python3', [join(root, 'tools/serve_site.py'), '--port', '0']);
  browser = await launchChromium();
});

after(async () => {
  server?.stop();
  await browser?.close();
});

/** The options of a tab in which it is noon, UTC, on that date. */
export function onDate(date) {
  const prepare = `{
    const realNow = Date.now, aheadMs = Date.parse('${date}T12:00Z') - realNow();
    Date.now = () => realNow() + aheadMs;
  }`;
  return { timezoneId: 'UTC', prepare };
}

/** One tab of the arcade. */
export class Arcade {
  /**
   * A tab of a fresh profile, which closes with the test. An error that the page doesn't catch fails the test.
   * Unless a test asks for motion it is reduced, so that screens come to rest at once.
   */
  static async blank(t, { prepare, expectedErrors, ...options } = {}) {
    const context = await browser.newContext({
      viewport: { width: 800, height: 450 },
      reducedMotion: 'reduce',
      serviceWorkers: 'block', // or a test's routes would miss the page's requests
      ...options,
    });
    const errors = [];
    context.on('weberror', (report) => errors.push(report.error()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors.filter(({ message }) => !expectedErrors?.test(message)), []);
    });
    context.setDefaultTimeout(TIMEOUT_MS);
    await context.addInitScript({ path: join(root, 'tests/browser/probe.js') });
    if (prepare) await context.addInitScript(prepare);
    return new Arcade(await context.newPage(), Boolean(options.hasTouch));
  }

  static async open(t, query = '', { plainHttp = false, ...options } = {}) {
    const arcade = await Arcade.blank(t, options);
    if (plainHttp) arcade.address = onPlainHttp(arcade.address);
    await arcade.visit(query);
    return arcade;
  }

  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
    this.address = server.address;
  }

  async newTab() {
    return new Arcade(await this.page.context().newPage(), this.touch);
  }

  async visit(query) {
    await this.page.goto(this.address + query);
    await this.until(() => window.pentacade && probe.drawn > 0);
  }

  describe() {
    return this.page.evaluate(() => pentacade.describe());
  }

  /** Waits until a function, run in the page, returns something true, and returns that. */
  async until(condition, argument) {
    try {
      return await (await this.page.waitForFunction(condition, argument, { polling: POLL_MS })).jsonValue();
    } catch (problem) {
      const shown = await this.page.evaluate(() => window.pentacade?.describe() ?? document.body.innerText);
      throw new Error(`waited for ${condition} (${argument}) at ${JSON.stringify(shown)}`, { cause: problem });
    }
  }

  screen(name) {
    return this.until((wanted) => pentacade.describe().screen === wanted, name);
  }

  /** Waits until the page has stopped asking for frames. */
  rest() {
    return this.until(() => probe.resting());
  }

  /** Waits for sound, or for dead silence. */
  hears(sound) {
    return this.until((wanted) => (wanted ? probe.peak() > 0.01 : probe.peak() === 0), sound);
  }

  /** The box, in CSS pixels, of the widget whose label starts with these words. */
  widget(words) {
    return this.until((start) => {
      const found = pentacade.describe()
        .widgets.find(({ label }) => new RegExp(`^${start}(?![\\p{L}\\d])`, 'u').test(label));
      const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => found?.[key] / devicePixelRatio);
      return found && { label: found.label, x, y, width, height };
    }, words);
  }

  pressAt(x, y) {
    return this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /** Clicks or taps a widget, once it has stopped moving. */
  async press(words) {
    await this.widget(words);
    if (await this.page.evaluate(() => !probe.held && pentacade.describe().screen !== 'play')) await this.rest();
    const { x, y, width, height } = await this.widget(words);
    const at = [x + width / 2, y + height / 2];
    await this.until((place) => probe.deliberate(...place, /pause|results/.test(pentacade.describe().screen)), at);
    await this.pressAt(...at);
  }

  /** Stops time, so that only `hurry` moves it. */
  holdTime() {
    return this.page.evaluate(() => { probe.held = true; });
  }

  releaseTime() {
    return this.page.evaluate(() => probe.release());
  }

  /** Runs held time until a screen shows, or until a run has made exactly that many ticks. */
  hurry({ screen, ticks }) {
    return this.page.evaluate(([wantedScreen, wantedTicks, tickMs]) => {
      const FRAMES_MAX = 50_000;
      const FRAME_TICKS_MAX = 4;
      for (let frame = 0; frame < FRAMES_MAX; frame++) {
        const shown = pentacade.describe();
        const ticksLeft = (wantedTicks ?? Infinity) - (shown.ticks ?? 0);
        if (shown.screen === wantedScreen || ticksLeft <= 0) return shown;
        probe.step(tickMs * Math.min(ticksLeft / 2, FRAME_TICKS_MAX)); // a modifier may double the speed
      }
      throw new Error(`time ran out at ${JSON.stringify(pentacade.describe())}`);
    }, [screen, ticks, TICK_MS]);
  }

  /** Plays the level in progress without touching anything, to its results. */
  async playIdly() {
    await this.holdTime();
    await this.hurry({ screen: 'results' });
    await this.releaseTime();
  }

  /** What IndexedDB holds. It must exist already. */
  records() {
    return this.page.evaluate(() => new Promise((done) => {
      indexedDB.open('pentacade').onsuccess = ({ target: { result: database } }) => {
        database.transaction('facts').objectStore('facts').getAll().onsuccess = ({ target }) => done(target.result);
        database.close();
      };
    }));
  }

  /** Waits until that many facts of a kind are stored, and returns their text. */
  async saved(kind, count) {
    const deadline = Date.now() + TIMEOUT_MS;
    for (;;) {
      const runs = (await this.records()).filter(({ key }) => key.startsWith(`${kind} `));
      if (runs.length >= count) return runs.map(({ text }) => text);
      assert.ok(Date.now() < deadline, `${runs.length} ${kind}s are saved, not ${count}`);
      await this.page.waitForTimeout(POLL_MS);
    }
  }

  /** Headless Chromium never hides a tab, so this stands in for it. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  /** How many frames the page asks for and draws while the browser shows twenty. */
  activity() {
    return this.page.evaluate(async () => {
      const { requests, drawn } = probe;
      await probe.realFrames(20);
      return { requests: probe.requests - requests, drawn: probe.drawn - drawn };
    });
  }
}
