// Crosswords in the page, on a phone, by real touches.

/* global pentacade */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Arcade, PHONE } from './support.js';

const hears = (arcade, words) => arcade.until((wanted) => pentacade.describe().news.includes(wanted), words);

/** One finger through the letters, with a single event from each to the next. */
async function swipe(arcade, word) {
  const session = await arcade.page.context().newCDPSession(arcade.page);
  const points = [];
  for (const letter of word) {
    const { x, y, width, height } = await arcade.widget(`Tile ${letter}`);
    points.push({ x: x + width / 2, y: y + height / 2 });
  }
  for (const [index, point] of points.entries()) {
    await session.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints: [point] });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a crossword is finished by swipes, and it and the tokens are there after a reload', async (t) => {
  const arcade = await Arcade.open(t, '?game=words', PHONE);
  await arcade.press('Crossword 1');
  await arcade.press('Play');
  await arcade.screen('crossword');
  await hears(arcade, '3 tokens');
  await arcade.press('Letter');
  await hears(arcade, '2 tokens');
  for (const [index, word] of ['YACHT', 'CHAYAT', 'ACT'].entries()) { // the second goes back over its Y
    await swipe(arcade, word);
    await hears(arcade, `${index + 1} of 4 words`);
  }
  await swipe(arcade, 'CAT');
  await hears(arcade, 'Bonus: CAT');
  await swipe(arcade, 'HAT');
  await arcade.screen('menu');
  await arcade.saved('word', 9);

  await arcade.page.reload();
  await arcade.until(() => window.pentacade?.describe().screen === 'crossword');
  await hears(arcade, '4 of 4 words');
  assert.match((await arcade.describe()).news, /2 tokens/);
  assert.equal((await arcade.widget('Bonus words')).label, 'Bonus words: 1');
  await arcade.press('Next');
  await hears(arcade, 'Crossword 2');
});

test('a puzzle made in Create opens from its link on another device', async (t) => {
  const author = await Arcade.open(t, '', { ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });
  for (const words of ['Create', 'New stage: Words']) await author.press(words);
  await author.page.getByRole('textbox').fill('planet');
  for (const words of ['Next', 'Crossword', 'Share']) await author.press(words);
  await author.until(() => /copied/.test(pentacade.describe().notice));
  const link = new URL(await author.page.evaluate(() => navigator.clipboard.readText()));

  const friend = await Arcade.open(t, link.hash, PHONE);
  await friend.screen('crossword');
  await swipe(friend, 'PLANET');
  await hears(friend, 'PLANET, the prize!');
});
