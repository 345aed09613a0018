// Measures what the page and the window cost at rest, and their memory. Run it through scripts/bench.

/* global pentacade */
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Device } from '../../src/host/web/core.js';
import { Synth } from '../../src/host/web/sound/synth.js';
import { launchChromium, onPlainHttp, root, startServer } from '../browser/server.js';
import { openDisplay } from '../desktop/screen.js';
import { bareEnvironment, binaries } from '../desktop/support.js';
import { builtFile, startedCore } from '../wasm/support.js';

const IDLE_SECONDS = 10;
/** Each with a game, and a key to press in its first level. */
const IDLE_STATES = [['paused', 'turret', 'Escape'], ['hidden', 'turret', 'a'], ['thinking in Words', 'words', 'a']];
const CLOCK_TICKS_A_SECOND = 100;
const ENTER = 40, SPACE = 44;

const report = (name, figure) => console.log(name.padEnd(46), figure);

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
  new Synth(instance, () => {});
  report('Wasm memory of the sound module', `${(instance.exports.memory.buffer.byteLength / 2 ** 20).toFixed(1)} MB`);
}

const server = await startServer('python3', [join(root, 'tools/serve_site.py'), '--port', '0']);
const browser = await launchChromium();
try {
  await measureIdlePage(browser, server.address);
} finally {
  await browser.close();
  await server.stop();
}
await measureIdleWindow();
await measureMemory();
