// Takes the pictures that scripts/pictures puts together: node pictures.js FOLDER

/* global pentacade */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { launchChromium, root, startServer } from '../browser/server.js';
import { binaries } from '../desktop/support.js';
import { clickWidget } from './widgets.js';

const [folder] = process.argv.slice(2);
/** A stage, and the tick at which the expert's run of it is worth a look. */
const MOMENTS = { turret: ['2-5', 3200], catcher: ['2-4', 2480], downward: ['1-1', 2300], aliens: ['1-6', 860] };
const FRAMES_A_GAME = 18;
const TICKS_A_FRAME = 6;
const SETTLE_MS = 800;
const CUP_KEYS = ['ArrowLeft', 'f', 'ArrowRight', 'j'];

let frames = 0;
const nextFrame = () => join(folder, `frame-${String(frames++).padStart(3, '0')}.png`);

Object.entries(MOMENTS).forEach(([game, [level, tick]], index) => {
  const shoot = (ticks, file, size) => execFileSync(binaries.native, ['sim', game, '--level', level, '--seed', 1,
    '--bot', 'expert', '--ticks', ticks, '--screenshot', file, '--size', size].map(String));
  for (let frame = 0; frame < FRAMES_A_GAME; frame++) shoot(tick + frame * TICKS_A_FRAME, nextFrame(), '1280x720');
  shoot(tick, join(folder, `phone-${index}.png`), '390x844');
});

const server = await startServer('python3', [join(root, 'tools/serve_site.py'), '--port', '0']);
const browser = await launchChromium();
const page =
  await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce', serviceWorkers: 'block' });

async function visit(query) {
  await page.goto(server.address + query, { waitUntil: 'networkidle' });
  await page.waitForFunction(() => window.pentacade && pentacade.describe().widgets.length > 0);
}

async function press(words) {
  await clickWidget(page, words);
  await page.waitForTimeout(SETTLE_MS);
}

await visit('?game=words&level=40');
await page.keyboard.type('rat\ntea\near\nhat\nstar\nvase\nsea\n');
for (const key of 'heart\nearth\nvest\n\n') {
  await page.keyboard.type(key);
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path: nextFrame() });
}
await visit('?seed=7');
await page.screenshot({ path: join(folder, 'home.png') });

await press('Daily');
await page.screenshot({ path: join(folder, 'modes-1.png') });
await visit('?seed=7');
for (const words of ['Tour', 'Start a Tour']) await press(words);
await page.screenshot({ path: join(folder, 'modes-2.png') });
await visit('?seed=7');
for (const words of ['Create', 'New stage: Alien Landing']) await press(words);
await page.screenshot({ path: join(folder, 'modes-3.png') });
await visit('?seed=7');

await press('Together');
for (const key of ['KeyA', 'ArrowLeft']) await page.keyboard.press(key);
await page.waitForTimeout(SETTLE_MS);
await page.screenshot({ path: join(folder, 'together-1.png') });
for (const words of ['Party Cup', 'Owl', 'Start a Cup']) await press(words);
for (let turn = 0; turn < 4; turn++) {
  await press("I'm");
  for (let i = 0; i < 30; i++) await page.keyboard.press(CUP_KEYS[(i + turn) % 4], { delay: 300 + turn * 90 });
  if (await page.evaluate(() => pentacade.describe().screen) === 'cup') continue; // the turn was lost sooner
  await page.keyboard.press('Escape');
  await press('End my turn');
}
await page.waitForTimeout(SETTLE_MS);
await page.screenshot({ path: join(folder, 'together-2.png') });

await page.setViewportSize({ width: 390, height: 844 });
await visit('?game=words&level=40');
await page.keyboard.type('sha');
await page.screenshot({ path: join(folder, 'phone-9.png') });
await browser.close();
await server.stop();
