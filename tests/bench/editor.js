// Measures the page's script time in the editor, on a stage of the most rows allowed with every cell filled. Run it
// through scripts/bench, or with games' ids for only those.

/* global pentacade, tasks */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { launchChromium, root, startServer } from '../browser/server.js';
import { newFolder, pentacade as desktop } from '../desktop/support.js';
import { findWidget } from './widgets.js';

const ROWS = 600;
const MEASURE_MS = 2000, WARM_MS = 1000, MOVE_MS = 16, MOVES_A_STROKE = 12;
const SIZES = [{ width: 1280, height: 720 }, { width: 390, height: 844 }];
/** Two rows of each game, which take turns. */
const GAMES = {
  turret: ['mcdmcdmcdmcd', 'MwipSsMwipSs'],
  catcher: ['oo', 'cx'],
  downward: ['*b*b***b*b*', '====***===='],
  aliens: ['sbacsbacsba', 'Ldm*sLdm*sL'],
};

function linkOf(game) {
  const file = join(newFolder(), 'full.ini');
  const rows = Array.from({ length: ROWS }, (_, row) => GAMES[game][row % 2]).join('\n');
  writeFileSync(file, `[pack]\nformat = 2\nid = full\ngame = ${game}\n[level 1]\nworld = 1\n[grid 1]\n${rows}\n`);
  return `#${desktop(['share', file], { build: 'native' }).stdout.trim()}`;
}

/** Runs in the page. It times each frame and each pointer event. WebGL is scissored to one pixel, as filling
 * pixels in software would take both cores. */
function watchTasks() {
  window.tasks = { frames: 0, times: [] };
  const timed = (callback) => (...values) => {
    const start = performance.now();
    callback(...values);
    tasks.times.push(performance.now() - start);
  };
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => request((ms) => {
    tasks.frames++;
    timed(callback)(ms);
  });
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    addEventListener.call(this ?? window, type, type.startsWith('pointer') ? timed(listener) : listener, options);
  };
  const gl = WebGLRenderingContext.prototype, { scissor, drawElements } = gl;
  gl.drawElements = function (...values) {
    this.enable(this.SCISSOR_TEST);
    scissor.call(this, 0, 0, 1, 1);
    drawElements.apply(this, values);
  };
}

async function measure(page, session, act) {
  const script = async () => (await session.send('Performance.getMetrics')).metrics
    .find(({ name }) => name === 'ScriptDuration').value * 1000;
  const keepActing = async (ms) => {
    for (let step = 0, end = Date.now() + ms; Date.now() < end; step++) await Promise.all([act(step), pause(MOVE_MS)]);
  };
  await keepActing(WARM_MS);
  await page.evaluate(() => { window.tasks = { frames: 0, times: [] }; });
  const before = await script();
  await keepActing(MEASURE_MS);
  const ms = await script() - before, { frames, times } = await page.evaluate(() => tasks);
  await page.mouse.up();
  return `${(ms / frames).toFixed(2)} (${Math.max(...times).toFixed(1)})`.padEnd(14);
}

async function measureGame(browser, address, game, viewport) {
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  await page.addInitScript(watchTasks);
  await page.goto(address + linkOf(game));
  const remix = await findWidget(page, 'Remix');
  await pause(300);
  await page.mouse.click(remix.x + 9, remix.y + 9);
  const grid = await findWidget(page, 'Row '), strip = await findWidget(page, 'Whole stage');
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });

  const rating = await measure(page, session, () => {});
  const isRating = await page.evaluate(() => /Trying/.test(JSON.stringify(pentacade.describe())));
  const scrolling = await measure(page, session, async (step) => {
    const share = 0.5 + 0.45 * Math.sin(step / 9);
    await page.mouse.move(strip.x + strip.width * share, strip.y + strip.height * share);
    if (step === 0) await page.mouse.down();
  });
  const painting = await measure(page, session, async (step) => {
    const move = step % MOVES_A_STROKE, stroke = Math.floor(step / MOVES_A_STROKE);
    if (move === 0) await page.mouse.up();
    if (move === 0) await page.keyboard.press(stroke % 2 === 0 ? 'e' : 'q'); // so that each stroke changes something
    await page.mouse.move(grid.x + grid.width * 0.35, grid.y + grid.height * (0.1 + 0.06 * move));
    if (move === 0) await page.mouse.down();
  });
  const name = `${game}, ${viewport.width}x${viewport.height}`;
  console.log(name.padEnd(22), rating, scrolling, painting, isRating ? '' : '(the rating ended early)');
  await page.close();
}

const server = await startServer('python3', [join(root, 'tools/serve_site.py'), '--port', '0']);
const browser = await launchChromium();
try {
  console.log('The editor: ms of script a frame (and the longest frame or pointer event)');
  console.log(''.padEnd(22), ['Rating', 'Scrolling', 'Painting'].map((name) => name.padEnd(14)).join(' '));
  for (const game of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GAMES)) {
    for (const viewport of SIZES) await measureGame(browser, server.address, game, viewport);
  }
} finally {
  await browser.close();
  await server.stop();
}
