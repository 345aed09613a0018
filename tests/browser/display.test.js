// When the page draws, and at what size.

/* global probe */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Arcade } from './support.js';

const LEVEL = '?game=turret&level=1';
const NOTHING = { requests: 0, drawn: 0 };

test('losing focus pauses, and a paused game draws nothing', async (t) => {
  const arcade = await Arcade.open(t, LEVEL, { reducedMotion: 'no-preference' });
  assert.ok((await arcade.activity()).drawn > 0);
  await arcade.page.evaluate(() => document.body.appendChild(document.createElement('iframe')).contentWindow.focus());
  await arcade.screen('pause');
  await arcade.rest();
  assert.deepEqual(await arcade.activity(), NOTHING);
  assert.equal(await arcade.page.title(), 'Turret · Level 1 · Paused · Pentacade');
});

test('a hidden page draws nothing, and comes back paused', async (t) => {
  const arcade = await Arcade.open(t, LEVEL);
  await arcade.setHidden(true);
  assert.deepEqual(await arcade.activity(), NOTHING);
  const drawn = await arcade.page.evaluate(() => probe.drawn);
  await arcade.setHidden(false);
  await arcade.until((earlier) => probe.drawn > earlier, drawn);
  await arcade.screen('pause');
});

test('a lost WebGL context pauses, and the same picture comes back', async (t) => {
  const arcade = await Arcade.open(t, '?game=turret&pack=turret');
  const extension = await arcade.page.evaluateHandle(
    () => document.querySelector('canvas').getContext('webgl').getExtension('WEBGL_lose_context'));
  async function loseAndRestore() {
    const painted = await arcade.page.evaluate(() => probe.sheetsPainted);
    await extension.evaluate((lose) => new Promise((lost) => {
      document.querySelector('canvas').addEventListener('webglcontextlost', lost);
      lose.loseContext();
    }));
    await arcade.rest();
    await extension.evaluate((lose) => lose.restoreContext());
    await arcade.until((earlier) => probe.sheetsPainted >= earlier + 2 && probe.resting(), painted);
  }

  await arcade.until(() => probe.sheetsPainted === 2 && probe.resting());
  const picture = await arcade.page.screenshot();
  await loseAndRestore();
  assert.ok(picture.equals(await arcade.page.screenshot()));

  await arcade.press('Level 1');
  await arcade.press('Play');
  await arcade.screen('play');
  await loseAndRestore();
  await arcade.screen('pause');
  await arcade.press('Resume');
  await arcade.screen('play');
});

const canvasWidths = () => [...document.querySelectorAll('canvas:not([hidden])')].map(({ width }) => width).join();
const showsWidths = (arcade, widths) => arcade.until(`(${canvasWidths})() === '${widths}'`);

/** The mean difference of two screenshots' channels, out of 255. */
function difference(arcade, first, second) {
  return arcade.page.evaluate(async (files) => {
    const [a, b] = await Promise.all(files.map(async (file) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${file}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height).data;
    }));
    return a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;
  }, [first.toString('base64'), second.toString('base64')]);
}

test('at low quality the field is small under a sharp interface, through a resize and lost contexts', async (t) => {
  const arcade = await Arcade.open(t, LEVEL, { viewport: { width: 1024, height: 576 } });
  await arcade.page.keyboard.press('Escape');
  await arcade.press('Settings');
  await arcade.press('Quality: Auto. Previous');
  await arcade.page.keyboard.press('Escape');
  await arcade.screen('pause');
  await showsWidths(arcade, '640,1024');
  await arcade.page.setViewportSize({ width: 800, height: 450 });
  await arcade.page.mouse.move(0, 0);
  await showsWidths(arcade, '640,800');
  await arcade.rest();

  const picture = await arcade.page.screenshot();
  for (const index of [0, 1]) {
    await arcade.page.evaluate(async (which) => {
      const canvas = document.querySelectorAll('canvas')[which];
      const extension = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
      const event = (name) => new Promise((resolve) => { canvas.addEventListener(name, resolve); });
      await Promise.all([event('webglcontextlost'), extension.loseContext()]);
      await probe.realFrames(1);
      await Promise.all([event('webglcontextrestored'), extension.restoreContext()]);
    }, index);
    await arcade.rest();
    // Not the very same, as its sheets are now painted for the lowered resolution.
    const change = await difference(arcade, picture, await arcade.page.screenshot());
    t.diagnostic(`${change}`);
    assert.ok(change < 0.2, `a difference of ${change} after losing canvas ${index}`);
  }

  await arcade.press('Settings');
  await arcade.press('Quality: Low. Previous');
  await showsWidths(arcade, '800');
});

test('slow frames lower the resolution by themselves, and the pointer still hits', async (t) => {
  const arcade = await Arcade.open(t, LEVEL, { viewport: { width: 1024, height: 576 } });
  await arcade.holdTime();
  await arcade.hurry({ ticks: 240 }); // at 15 frames a second
  await arcade.releaseTime();
  await showsWidths(arcade, '640,1024');
  await arcade.press('Pause');
  await arcade.screen('pause');
});

for (const ratio of [1, 1.25, 2, 3]) {
  test(`at ratio ${ratio} the canvas has the screen's pixels and corner clicks hit, after a resize too`, async (t) => {
    const INSET = 2;
    const sizes = [{ width: 640, height: 360 }, { width: 360, height: 640 }];
    const arcade = await Arcade.open(t, '', { viewport: sizes[0], deviceScaleFactor: ratio });
    for (const size of sizes) {
      await arcade.page.setViewportSize(size);
      await arcade.until((pixels) => {
        const { width, height } = document.querySelector('canvas');
        return `${width}x${height}` === pixels && probe.resting();
      }, `${size.width * ratio}x${size.height * ratio}`);

      const card = await arcade.widget('Turret');
      await arcade.pressAt(card.x + card.width - INSET, card.y + card.height - INSET);
      await arcade.screen('map');
      await arcade.rest();
      const back = await arcade.widget('Back');
      await arcade.pressAt(back.x + INSET, back.y + INSET);
      await arcade.screen('home');
    }
  });
}
