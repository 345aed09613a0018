// Measures what docs/performance.md reports of the page and of the window. Run it through scripts/bench.

/* global pentacade */
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Device } from '../../src/host/web/core.js';
import { launchChromium, root, startServer } from '../browser/server.js';
import { openDisplay } from '../desktop/screen.js';
import { bareEnvironment, binaries, newFolder } from '../desktop/support.js';
import { startedCore } from '../wasm/support.js';

const BUSY_LEVELS = { turret: 20, catcher: 12, downward: 12, aliens: 12 };
const FRAMES = 600;
const IDLE_SECONDS = 10;
const CLOCK_TICKS_A_SECOND = 100;
const ENTER = 40, SPACE = 44;

const report = (name, figure) => console.log(name.padEnd(46), figure);

/** Runs in the page. Each frame is told that a sixtieth of a second has passed, however slowly software draws it. */
function timeScripts() {
  const clock = { frames: 0, ms: 0, firstFrameMs: 0 };
  const timed = (callback) => (...values) => {
    const started = performance.now();
    callback(...values);
    clock.ms += performance.now() - started;
  };
  const [request, later] = [window.requestAnimationFrame, window.setTimeout];
  window.requestAnimationFrame = (callback) => request(() => timed(callback)(++clock.frames * 1000 / 60));
  window.setTimeout = (callback, ms) => later(timed(callback), ms);
  window.clock = clock;
}

async function press(page, words, across = 0.5) {
  const handle = await page.waitForFunction((start) => window.pentacade?.describe().widgets
    .find(({ label }) => label.startsWith(start)), words);
  const { x, y, width, height } = await handle.jsonValue();
  await page.mouse.click(x + width * across, y + height / 2);
}

/** The expert's run of each game's last level, played back from its middle, with sound. */
async function measureFrames(browser, address) {
  for (const [game, level] of Object.entries(BUSY_LEVELS)) {
    const file = join(newFolder(), 'run.replay');
    execFileSync(binaries.native,
      ['sim', game, '--level', `${level}`, '--seed', '1', '--bot', 'expert', '--record', file]);
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
    await page.addInitScript(timeScripts);
    await page.goto(address);
    await page.waitForFunction(() => window.pentacade);
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'run.replay'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, readFileSync(file, 'utf8'));
    await press(page, 'Watch');
    await press(page, 'Seek', 0.5);
    const clockAfter = async (frames) => {
      const from = await page.evaluate(() => window.clock.frames);
      return (await page.waitForFunction((until) => window.clock.frames >= until && { ...window.clock }, from + frames,
        { polling: 500, timeout: 0 })).jsonValue();
    };
    const before = await clockAfter(120), after = await clockAfter(FRAMES);
    report(`Script time a frame, ${game}`,
      `${((after.ms - before.ms) / (after.frames - before.frames)).toFixed(2)} ms`);
    await page.close();
  }
}

/** As a share of one core, once the screen has come to rest. */
async function idleShare(cpuSeconds) {
  await pause(6000);
  const before = await cpuSeconds();
  await pause(IDLE_SECONDS * 1000);
  return `${((await cpuSeconds() - before) / IDLE_SECONDS * 100).toFixed(1)}%`;
}

async function measureIdlePage(browser, address) {
  const session = await browser.newBrowserCDPSession();
  const cpuSeconds = async () => (await session.send('SystemInfo.getProcessInfo')).processInfo
    .filter(({ type }) => type === 'renderer').reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  for (const [state, query, key] of [['paused', 'turret', 'Escape'], ['thinking in Words', 'words', 'a']]) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${address}?game=${query}&level=1`);
    await page.waitForFunction(() => window.pentacade && pentacade.describe().widgets.length > 0);
    await page.keyboard.press(key);
    report(`The page's CPU, ${state}`, await idleShare(cpuSeconds));
    await page.close();
  }
}

async function measureIdleWindow() {
  const display = await openDisplay();
  const env = { ...bareEnvironment(), DISPLAY: display.name, SDL_AUDIODRIVER: 'dummy' };
  for (const [state, game, key] of [['paused', 'turret', 'Escape'], ['thinking in Words', 'words', 'a']]) {
    const child = spawn(binaries.native, [game, '--level', '1'], { env, stdio: 'ignore' });
    execFileSync('xdotool',
      ['search', '--sync', '--onlyvisible', '--name', 'Level', 'windowfocus', '--sync', 'key', key], { env });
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
    core.frame(ms, new Date(ms));
    if (ms % 2000 === 0 && core.describe().screen === 'results') {
      for (const type of [Device.KEY_DOWN, Device.KEY_UP]) core.event(type, { code: ENTER });
      core.factsSaved(core.unsavedRecords().length);
    }
    if (ms % 900_000 === 0) sizes.push((memory.buffer.byteLength / 2 ** 20).toFixed(1));
    supply();
  }
  report('Wasm memory each quarter of an hour', `${sizes.join(', ')} MB`);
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
