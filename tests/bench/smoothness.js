// Measures what a player feels: frames a second in the page and the window, script time, and the wait for a level.
// Every pixel is really drawn. Run it through scripts/bench, or: node smoothness.js BENCH.json [PART...]

/* global pentacade, frameTimes, paintTimes */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { launchChromium, onPlainHttp, root } from '../browser/server.js';
import { openDisplay } from '../desktop/screen.js';
import { bareEnvironment, binaries, newFolder } from '../desktop/support.js';
import { clickWidget } from './widgets.js';

const SETTLE_MS = 3000;
const MEASURE_MS = 4000;
const WIDE = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 1.6e6 / 8 };
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm' };

const [benchFile, ...chosenParts] = process.argv.slice(2);
/** From `pentacade bench --json`, which plays every level of every built-in pack. */
const levels = JSON.parse(readFileSync(benchFile, 'utf8')).map(({ game, busiest_level: level }) => ({ game, level }));

const report = (name, figure) => console.log(name.padEnd(46), figure);

/** Serves the site gzipped, as any static host does. */
async function serveSite() {
  const zipped = new Map();
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://site').pathname.replace(/\/$/, '/index.html');
    try {
      if (!zipped.has(path)) zipped.set(path, gzipSync(readFileSync(join(root, 'build/web', path))));
    } catch {
      response.writeHead(404).end();
      return;
    }
    response.writeHead(200, { 'Content-Encoding': 'gzip', 'Content-Type': TYPES[extname(path)] ?? 'text/plain' });
    response.end(zipped.get(path));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, address: `http://127.0.0.1:${server.address().port}/` };
}

/** Runs in the page. It asks for a frame only after one that it drew, so those that it gets are its frames. */
function noteTimes() {
  const request = requestAnimationFrame.bind(window), { drawImage } = CanvasRenderingContext2D.prototype;
  Object.assign(window, { frameTimes: [], paintTimes: [] });
  window.requestAnimationFrame = (callback) => request((nowMs) => {
    if (frameTimes.at(-1) !== nowMs) frameTimes.push(nowMs);
    callback(nowMs);
  });
  CanvasRenderingContext2D.prototype.drawImage = function (...values) {
    drawImage.apply(this, values);
    paintTimes.push(performance.now());
  };
}

/** One tab, emptied for each visit. A new one would share the cores with the browser's own work on it. */
async function openTab(options) {
  const page = await browser.newPage({ ...options, serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await page.addInitScript(noteTimes);
  await pause(2000);
  return {
    page,
    session,
    async visit(query, site = address) {
      await page.goto('about:blank');
      await pause(200); // for the page that is leaving to save
      await session.send('Storage.clearDataForOrigin', { origin: new URL(site).origin, storageTypes: 'all' });
      await page.goto(site + query);
      await page.waitForFunction(() => window.pentacade);
    },
  };
}

/** Calls `act` again and again for a while. */
async function keepDoing(act, ms) {
  for (let step = 0, end = Date.now() + ms; Date.now() < end; step++) await Promise.all([act(step), pause(30)]);
}

async function measure({ page, session }, name, screen, act = () => {}) {
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const totals = async () => [
    (await session.send('Performance.getMetrics')).metrics.find((metric) => metric.name === 'ScriptDuration').value,
    ...await page.evaluate(() => [frameTimes.length, performance.now()]),
  ];
  await keepDoing(act, SETTLE_MS);
  const before = await totals();
  await keepDoing(act, MEASURE_MS);
  const [scriptSeconds, frames, ms] = (await totals()).map((total, i) => total - before[i]);
  const [shown, size, tick] = await page.evaluate(() => {
    const { width, height } = document.querySelector('canvas'), described = pentacade.describe();
    const resting = performance.now() - frameTimes.at(-1) > 300; // as after a replay's end, which is no slow frame
    return [resting ? 'rest' : described.screen, `${width}x${height}`, described.ticks];
  });
  await session.send('Performance.disable');
  const rate = frames / ms * 1000, scriptMs = scriptSeconds * 1000 / frames;
  const figures = `${rate.toFixed(0)} a second, ${scriptMs.toFixed(2)} ms of script${tick ? `, to tick ${tick}` : ''}`;
  report(name, shown === screen ? `${figures}, first canvas ${size}` : `not measured: it went on to ${shown}`);
}

/** Aims, walks and fires, which keeps a level going for some seconds. */
function playWith({ page }, { viewport, hasTouch }) {
  const KEYS = [['ArrowLeft', 'f'], ['ArrowRight', 'j']];
  return async (step) => {
    const x = viewport.width * (0.5 + 0.12 * Math.sin(step / 6)), y = viewport.height * 0.6;
    if (hasTouch) {
      if (step % 8 === 0) await page.touchscreen.tap(x, y);
      return;
    }
    await page.mouse.move(x, y);
    if (step % 8 !== 0) return;
    await page.mouse[step % 16 === 0 ? 'down' : 'up']();
    for (const key of KEYS[(step / 8) % 2]) await page.keyboard.press(key);
  };
}

async function measurePlay(options, device) {
  const tab = await openTab(options);
  for (const { game, level } of levels) {
    await tab.visit(`?game=${game}&level=${level}&seed=1`);
    await measure(tab, `${device}, ${game} ${level}, live`, 'play', playWith(tab, options));
  }
  await tab.visit('');
  await measure(tab, `${device}, home with a demo`, 'home');
  await tab.visit(`?game=${levels[0].game}`);
  await tab.page.mouse.move(20, 400);
  await measure(tab, `${device}, a map that scrolls`, 'map',
    (step) => step % 2 === 0 && tab.page.mouse.wheel(0, step % 40 < 20 ? -60 : 60));
  await tab.page.close();
}

function recordExpert({ game, level }) {
  const file = join(newFolder(), 'run.replay');
  execFileSync(binaries.native, ['sim', game, '--level', level, '--seed', '1', '--bot', 'expert', '--record', file]);
  return file;
}

/** Watches the expert's run of a level from that share of its length. */
async function watchExpert(tab, level, share) {
  const replay = readFileSync(recordExpert(level), 'utf8');
  await tab.visit('');
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'run.replay'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, replay);
  await clickWidget(tab.page, 'Watch');
  await pause(1000); // the bar is elsewhere while the screen slides in
  await clickWidget(tab.page, 'Seek', share);
}

/** A level is at its most crowded long after its start, so the expert's run is watched from its middle. */
async function measureReplays() {
  const tab = await openTab(WIDE);
  for (const busiest of levels) {
    await watchExpert(tab, busiest, 0.5);
    await measure(tab, `Page, ${busiest.game} ${busiest.level}, mid-run`, 'watch');
  }
  await tab.page.close();
}

/** The largest crowd in the arcade: the ring of mites that ends Turret's stage 3-1. */
async function measureHorde() {
  for (const [device, options] of [['Page', WIDE], ['Phone', PHONE]]) {
    const tab = await openTab(options);
    await watchExpert(tab, { game: 'turret', level: '3-1' }, 0.78);
    await measure(tab, `${device}, turret 3-1, its last horde`, 'watch');
    await tab.page.close();
  }
}

async function measurePlainHttp() {
  const tab = await openTab(WIDE), [{ game, level }] = levels;
  await tab.visit(`?game=${game}&level=${level}&seed=1`, onPlainHttp(address));
  await measure(tab, `Page, ${game} ${level}, on plain HTTP`, 'play', playWith(tab, WIDE));
  await tab.page.close();
}

/** Until the frame after the one that first has all of its sheets. */
async function measureWait() {
  const tab = await openTab(WIDE);
  await tab.session.send('Network.enable');
  await tab.session.send('Network.emulateNetworkConditions', SLOW_LINE);
  for (const { game, level } of levels) {
    await tab.session.send('Network.clearBrowserCache');
    await tab.visit(`?game=${game}&level=${level}`);
    const handle = await tab.page.waitForFunction((name) => {
      const sheets = performance.getEntriesByType('resource').filter((entry) => entry.name.includes('/sheets/'));
      const painted = paintTimes.find((time) => sheets.every(({ responseEnd }) => responseEnd <= time));
      return sheets.some((entry) => entry.name.includes(`/sheets/${name}`)) && frameTimes.find((ms) => ms > painted);
    }, game, { polling: 500 });
    const ms = await handle.jsonValue();
    report(`From the address to play, ${game} ${level}`, `${(ms / 1000).toFixed(1)} s`);
  }
  await tab.page.close();
}

async function measureWindow() {
  const display = await openDisplay(), counter = join(root, 'build/native/count_frames.so');
  execFileSync('cc', ['-shared', '-fPIC', '-o', counter, join(root, 'tests/bench/count_frames.c')]);
  for (const busiest of levels) {
    const env = { ...bareEnvironment(), DISPLAY: display.name, SDL_AUDIODRIVER: 'dummy' };
    const child = spawn(binaries.native, ['watch', recordExpert(busiest)],
      { env: { ...env, LD_PRELOAD: counter }, stdio: ['ignore', 'pipe', 'ignore'] });
    let lines = '';
    child.stdout.on('data', (text) => { lines += text; });
    await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
    assert.equal(child.exitCode, null, 'the window did not open');
    execFileSync('xdotool', ['search', '--sync', '--onlyvisible', '--name', 'Pentacade', 'windowfocus', '--sync',
      'key', '--repeat', '6', 'Right'], { env });
    await pause(SETTLE_MS);
    lines = '\n';
    await pause(MEASURE_MS);
    const times = lines.split('\n').slice(2, -1).map(Number);
    report(`Window, ${busiest.game} ${busiest.level}`,
      `${((times.length - 1) / (times.at(-1) - times[0]) * 1000).toFixed(0)} a second`);
    child.kill();
    await once(child, 'exit');
  }
  display.close();
}

const PARTS = {
  page: () => measurePlay(WIDE, 'Page'),
  phone: () => measurePlay(PHONE, 'Phone'),
  replays: measureReplays,
  horde: measureHorde,
  plain: measurePlainHttp,
  wait: measureWait,
  window: measureWindow,
};

const { server, address } = await serveSite();
const browser = await launchChromium();
try {
  for (const part of chosenParts.length > 0 ? chosenParts : Object.keys(PARTS)) await PARTS[part]();
} finally {
  await browser.close();
  server.close();
}
