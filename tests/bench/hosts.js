// Measures what docs/performance.md reports of the page and of the window. Run it through scripts/bench.

/* global pentacade */
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Device } from '../../src/host/web/core.js';
import { Synth } from '../../src/host/web/sound/synth.js';
import { launchChromium, onPlainHttp, root, startServer } from '../browser/server.js';
import { openDisplay } from '../desktop/screen.js';
import { bareEnvironment, binaries, newFolder } from '../desktop/support.js';
import { builtFile, startedCore } from '../wasm/support.js';

const BUSY_LEVELS = { turret: 20, catcher: 12, downward: 12, aliens: 12 };
const PLAY_SECONDS = 10;
const ROUNDS = 5;
const IDLE_SECONDS = 10;
/** Each with a game, and a key to press in its first level. */
const IDLE_STATES = [['paused', 'turret', 'Escape'], ['hidden', 'turret', 'a'], ['thinking in Words', 'words', 'a']];
const CLOCK_TICKS_A_SECOND = 100;
const ENTER = 40, SPACE = 44;

const report = (name, figure) => console.log(name.padEnd(46), figure);

/**
 * Runs in the page. With no graphics card, filling the pixels would take both cores and slow the frames, so they are
 * scissored to one. Every WebGL call is still made.
 */
function countFrames() {
  const { clear } = WebGLRenderingContext.prototype;
  window.frameCount = 0;
  WebGLRenderingContext.prototype.clear = function (mask) {
    if (window.frameCount++ === 0) {
      this.enable(this.SCISSOR_TEST);
      this.scissor(0, 0, 1, 1);
    }
    clear.call(this, mask);
  };
}

async function press(page, words, across = 0.5) {
  const handle = await page.waitForFunction((start) => window.pentacade?.describe().widgets
    .find(({ label }) => label.startsWith(start)), words);
  const { x, y, width, height } = await handle.jsonValue();
  await page.mouse.click(x + width * across, y + height / 2);
}

/** The expert's run of a game's last level, played back from its middle, with sound. */
async function scriptMsAFrame(browser, address, game) {
  const file = join(newFolder(), 'run.replay');
  execFileSync(binaries.native,
    ['sim', game, '--level', `${BUSY_LEVELS[game]}`, '--seed', '1', '--bot', 'expert', '--record', file]);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  await page.addInitScript(countFrames);
  await page.goto(address);
  await page.waitForFunction(() => window.pentacade);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'run.replay'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, readFileSync(file, 'utf8'));
  await press(page, 'Watch');
  await press(page, 'Seek', 0.5);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const totalsAfter = async (seconds) => {
    await pause(seconds * 1000);
    const { metrics } = await session.send('Performance.getMetrics');
    return [metrics.find(({ name }) => name === 'ScriptDuration').value * 1000, await page.evaluate('frameCount')];
  };
  const before = await totalsAfter(3), after = await totalsAfter(PLAY_SECONDS);
  const [ms, frames] = after.map((total, i) => total - before[i]);
  await page.close();
  return ms / frames;
}

/** The games take turns, so that a slow spell of the machine falls on them all. */
async function measureFrames(browser, address) {
  const times = Object.fromEntries(Object.keys(BUSY_LEVELS).map((game) => [game, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const game of Object.keys(times)) times[game].push(await scriptMsAFrame(browser, address, game));
  }
  for (const [game, all] of Object.entries(times)) {
    const sorted = all.sort((a, b) => a - b).map((ms) => ms.toFixed(2));
    report(`Script time a frame, ${game}`, `${sorted[(ROUNDS - 1) / 2]} ms (${sorted[0]} to ${sorted.at(-1)})`);
  }
  const plain = await scriptMsAFrame(browser, onPlainHttp(address), 'turret');
  report('Script time a frame, turret, on plain HTTP', `${plain.toFixed(2)} ms`);
}

/** As a share of one core, once the screen has come to rest. */
async function idleShare(cpuSeconds) {
  await pause(6000);
  const before = await cpuSeconds();
  await pause(IDLE_SECONDS * 1000);
  return `${((await cpuSeconds() - before) / IDLE_SECONDS * 100).toFixed(1)}%`;
}

/** Runs in the page. Headless Chromium never hides a tab. */
function actHidden() {
  Object.defineProperty(document, 'hidden', { value: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

async function measureIdlePage(browser, address) {
  const session = await browser.newBrowserCDPSession();
  const cpuSeconds = async () => (await session.send('SystemInfo.getProcessInfo')).processInfo
    .filter(({ type }) => type === 'renderer').reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const plain = ['in Words, on plain HTTP', 'words', 'a', onPlainHttp(address)];
  for (const [state, game, key, site = address] of [...IDLE_STATES, plain]) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${site}?game=${game}&level=1`);
    await page.waitForFunction(() => window.pentacade && pentacade.describe().widgets.length > 0);
    await page.keyboard.press(key);
    if (state === 'hidden') await page.evaluate(actHidden);
    report(`The page's CPU, ${state}`, await idleShare(cpuSeconds));
    await page.close();
  }
}

async function measureIdleWindow() {
  const display = await openDisplay();
  const env = { ...bareEnvironment(), DISPLAY: display.name, SDL_AUDIODRIVER: 'dummy' };
  for (const [state, game, key] of IDLE_STATES) {
    const child = spawn(binaries.native, [game, '--level', '1'], { env, stdio: 'ignore' });
    execFileSync('xdotool', ['search', '--sync', '--onlyvisible', '--name', 'Level', 'windowfocus', '--sync',
      'key', key, ...(state === 'hidden' ? ['windowunmap'] : [])], { env });
    const cpuSeconds = () => readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(' ').slice(13, 15)
      .reduce((sum, ticks) => sum + ticks / CLOCK_TICKS_A_SECOND, 0);
    report(`The window's CPU, ${state}`, await idleShare(cpuSeconds));
    child.kill();
    await new Promise((resolve) => { child.on('exit', resolve); });
  }
  display.close();
}

/** Classic Turret with the trigger held, retried at each loss. */
async function measureMemory() {
  const { core, memory, supply } = await startedCore();
  const sizes = [];
  core.open({ game: 'turret', level: 'classic', seed: null });
  core.event(Device.KEY_DOWN, { code: SPACE });
  for (let ms = 0; ms <= 3_600_000; ms += 80) {
    core.frame(ms, ms);
    if (ms % 2000 === 0 && core.describe().screen === 'results') {
      for (const type of [Device.KEY_DOWN, Device.KEY_UP]) core.event(type, { code: ENTER });
      core.factsSaved(core.unsavedRecords().length);
    }
    if (ms % 900_000 === 0) sizes.push((memory.buffer.byteLength / 2 ** 20).toFixed(1));
    supply();
  }
  report('Wasm memory each quarter of an hour', `${sizes.join(', ')} MB`);
  const { instance } = await WebAssembly.instantiate(builtFile('sound.wasm'));
  new Synth(instance);
  report('Wasm memory of the sound module', `${(instance.exports.memory.buffer.byteLength / 2 ** 20).toFixed(1)} MB`);
}

const server = await startServer('python3', [join(root, 'tools/serve_site.py'), '--port', '0']);
const browser = await launchChromium();
try {
  await measureFrames(browser, server.address);
  await measureIdlePage(browser, server.address);
} finally {
  await browser.close();
  await server.stop();
}
await measureIdleWindow();
await measureMemory();
