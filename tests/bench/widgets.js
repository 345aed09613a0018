// Finds and clicks the page's controls, for benches. The tests have browser/support.js, which needs their probe.

/* global pentacade */

/** Waits for the control whose label starts with these words, and returns its box in device pixels. */
export async function findWidget(page, words) {
  const handle = await page.waitForFunction((start) => window.pentacade && pentacade.describe().widgets
    .find(({ label }) => label.startsWith(start)), words);
  return handle.jsonValue();
}

/** Clicks it, at a share of the way across. */
export async function clickWidget(page, words, across = 0.5) {
  const { x, y, width, height } = await findWidget(page, words), density = await page.evaluate(() => devicePixelRatio);
  await page.mouse.click((x + width * across) / density, (y + height / 2) / density);
}
