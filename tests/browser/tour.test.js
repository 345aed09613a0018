// A Tour's first act by touch, with the page loaded anew at every step, and its link in another browser.

/* global pentacade, probe */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { dateEventsByProbe, followBot, tapAnywhere, thumbs } from './journey.js';
import { Arcade, PHONE, root } from './support.js';

const PATIENCE_MS = 30_000;
const DOOR = /Pays \d+%/;

/** What the Tour's screen offers, and its hearts and score. */
async function standing(arcade) {
  await arcade.screen('tour');
  await arcade.rest();
  const { widgets, news } = await arcade.describe();
  const labels = widgets.map(({ label }) => label);
  const doors = labels.filter((label) => DOOR.test(label));
  return { perks: labels.filter((label) => label.includes('. ') && !doors.includes(label)), doors, news };
}

/** Loads the page anew once IndexedDB has the step. What it would put by in localStorage is lost, as in a kill. */
async function reload(arcade, step) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await arcade.records()).some(({ text }) => step.test(text))) {
    assert.ok(Date.now() < deadline, `${step} is never stored, at ${JSON.stringify(await arcade.describe())}`);
    await arcade.page.evaluate(() => probe.step(0));
  }
  await arcade.page.evaluate(() => { Storage.prototype.setItem = () => {}; });
  await arcade.visit('');
}

const attempts = (count, outcome) => new RegExp(`(outcome = .*){${count - 1}}outcome = ${outcome}`, 's');
const scoreIn = ({ news }) => news.match(/Score ([\d,]+)/)[1];
const firstWords = (label) => label.split('. ')[0];

async function survives(arcade, step) {
  const before = await standing(arcade);
  await reload(arcade, step);
  await arcade.press('Tour');
  assert.deepEqual(await standing(arcade), before);
  return before;
}

/** Starts a door's stage in held time, after a reload that finds only that door. */
async function enter(arcade, { perks, doors }, door, attempt) {
  if (perks.length > 0) await arcade.press(firstWords(perks[0]));
  await arcade.press(firstWords(doors[door]));
  await arcade.holdTime();
  await arcade.press('Play');
  await reload(arcade, attempts(attempt, 'running'));
  await arcade.press('Tour');
  assert.deepEqual((await standing(arcade)).doors.map(firstWords), [firstWords(doors[door])]);
  await arcade.holdTime();
  await arcade.press('Resume');
  await arcade.until(() => {
    probe.step(0);
    return pentacade.describe().screen === 'play';
  });
  await tapAnywhere(arcade);
}

test("a Tour's first act is won by touch, no reload changes it, and its link has the score to beat", async (t) => {
  const { seed, stages } = JSON.parse(execFileSync(join(root, 'build/native/tests/first_act')));
  const options = { ...PHONE, prepare: dateEventsByProbe, permissions: ['clipboard-read', 'clipboard-write'] };
  const arcade = await Arcade.open(t, `?seed=${seed}`, options);
  await arcade.press('Tour');
  await arcade.press('Start a Tour');
  const first = await survives(arcade, /file tour-/);
  await enter(arcade, first, 0, 1);
  const { ticks } = await arcade.hurry({ ticks: 60 });
  await arcade.press('Pause');
  await reload(arcade, /file suspended-/);
  await arcade.screen('pause');
  assert.equal((await arcade.describe()).ticks, ticks);
  for (const words of ['Give up the stage', 'Give up']) await arcade.press(words);
  let offers = await survives(arcade, attempts(1, 'lost'));

  const hands = await thumbs(arcade);
  for (const [index, { door, changes, score }] of stages.entries()) {
    await enter(arcade, offers, door, index + 2);
    await followBot(arcade, hands, changes);
    await arcade.releaseTime();
    assert.match(await arcade.page.title(), /Won/);
    await arcade.press('On with the Tour');
    offers = await survives(arcade, attempts(index + 2, 'won'));
    assert.equal(offers.news, `Stage ${index + 1} cleared! Score ${scoreIn(offers)}. 2 hearts.`);
    // Catcher takes a touch by its time, which may fall in the tick after the bot's.
    assert.ok(Math.abs(scoreIn(offers).replaceAll(',', '') / score - 1) < 0.1, `${offers.news} The bot has ${score}.`);
    assert.equal(offers.perks.length, 3);
  }

  for (const words of ['Back', 'Give up', 'Give up', 'Share']) await arcade.press(words);
  await arcade.until(() => /Link copied/.test(pentacade.describe().notice));
  const message = await arcade.page.evaluate(() => navigator.clipboard.readText());
  const friend = await Arcade.open(t, new URL(message.split('\n').at(-1)).hash, PHONE);
  await friend.press('Start this Tour');
  const { doors, news } = await standing(friend);
  assert.deepEqual(doors, first.doors);
  assert.ok(news.endsWith(`To beat: ${scoreIn(offers)}.`), news);
});
