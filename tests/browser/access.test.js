// Every game by a pad alone and by touch alone, the system's settings, and a screen reader.

/* global pentacade */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { json } from '../desktop/support.js';
import { fingers } from './journey.js';
import { Arcade, PHONE } from './support.js';

const BUTTONS = { A: 0, B: 1, X: 2, LB: 4, RB: 5, START: 9, UP: 12, DOWN: 13, LEFT: 14, RIGHT: 15 };
const GAMES = ['turret', 'catcher', 'downward', 'aliens', 'words'];

function mockPad() {
  window.polls = 0;
  window.pad = { index: 0, connected: true, axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({})) };
  navigator.getGamepads = () => {
    window.polls++;
    return [window.pad];
  };
}

/** Returns once the page has polled the new state. */
async function hold(arcade, name, pressed) {
  const polls = await arcade.page.evaluate(([button, state]) => {
    window.pad.buttons[button].pressed = state;
    return window.polls;
  }, [BUTTONS[name], pressed]);
  await arcade.until((before) => window.polls > before + 1, polls);
}

async function tap(arcade, ...names) {
  for (const name of names) {
    await hold(arcade, name, true);
    await hold(arcade, name, false);
  }
}

/** The score, or how far the run got, with nothing pressed. */
async function finalText(arcade) {
  await arcade.hurry({ screen: 'results' });
  await arcade.releaseTime();
  return (await arcade.saved('run', 1))[0];
}

for (const [index, game] of GAMES.slice(0, 4).entries()) {
  test(`${game} is reached, played and paused by a pad alone`, async (t) => {
    const arcade = await Arcade.open(t, '?seed=7', { prepare: mockPad });
    await tap(arcade, ...Array(index).fill('RIGHT'), 'A', 'A');
    await arcade.holdTime();
    await tap(arcade, 'A', 'A', 'START');
    await arcade.screen('pause');
    await tap(arcade, 'START');
    for (let step = 1; step <= 6; step++) {
      await hold(arcade, step % 2 ? 'LEFT' : 'RIGHT', true);
      for (const name of ['A', 'LB', 'RB']) await hold(arcade, name, true);
      await arcade.hurry({ ticks: step * 100, screen: 'results' });
      await hold(arcade, step % 2 ? 'LEFT' : 'RIGHT', false);
    }
    const played = await finalText(arcade);

    const idle = await Arcade.open(t, `?game=${game}&level=1&seed=7`);
    await idle.holdTime();
    if (game === 'catcher' || game === 'downward') await idle.page.keyboard.press('Space');
    const result = (text) => text.match(/^game = [^]*/m)[0];
    assert.match(played, new RegExp(`^game = ${game}$`, 'm'));
    assert.notEqual(result(played), result(await finalText(idle)));
  });
}

test('Words is played by a pad alone', async (t) => {
  const arcade = await Arcade.open(t, '?game=words&level=40', { prepare: mockPad });
  for (const letter of 'RAT') {
    for (let shown; (shown = await arcade.describe()).focus !== `Tile ${letter}`;) {
      const [at, to] = [shown.focus, `Tile ${letter}`].map((name) => shown.widgets.find(({ label }) => label === name));
      await tap(arcade, at.y > to.y ? 'UP' : at.x > to.x ? 'LEFT' : 'RIGHT');
    }
    await tap(arcade, 'A');
  }
  await tap(arcade, 'X');
  await arcade.widget('rat');
});

test('Alien Landing is played by touch alone', async (t) => {
  const arcade = await Arcade.open(t, '?seed=7', PHONE);
  for (const words of ['Alien Landing', 'Originals', 'Level 1']) await arcade.press(words);
  await arcade.rest();
  await arcade.holdTime();
  await arcade.press('Play');
  const touch = await fingers(arcade);
  for (let step = 1; step <= 40; step++) {
    await touch([{ id: 0, x: 195 + 120 * Math.sin(step / 2), y: 780 }]);
    await arcade.hurry({ ticks: step * 30, screen: 'results' });
  }
  await touch([]);
  assert.match(await finalText(arcade), /^score = [1-9]/m);
});

test('a Russian browser gets Russian, and a choice of English outlives a reload', async (t) => {
  const arcade = await Arcade.open(t, '', { locale: 'ru-RU' });
  await arcade.press('Настройки');
  assert.equal(await arcade.page.getAttribute('html', 'lang'), 'ru');
  await arcade.press('Язык');
  await arcade.saved('setting', 1);
  await arcade.visit('');
  await arcade.widget('Settings');
});

test('the live region announces screens, the focus, words and results', async (t) => {
  const arcade = await Arcade.open(t);
  const hears = (pattern) => arcade.until((source) => new RegExp(source)
    .test(document.querySelector('[aria-live]').textContent), pattern.source);
  await hears(/Pentacade\. Turret, 0 of 114 stars/);
  await arcade.page.keyboard.press('ArrowRight');
  await hears(/^Catcher, 0 of 90 stars$/);
  await arcade.page.keyboard.press('Enter');
  await hears(/Catcher · Map.*Stage 1-1/);
  await arcade.visit('?game=turret&level=1');
  await arcade.playIdly();
  await hears(/Lost.*Score 0\. 0 of 3 stars.*Retry/);
  await arcade.visit('?game=words&level=40');
  await hears(/HARVEST/);
  await arcade.page.keyboard.type('hats\n');
  await hears(/HATS is a plural/);
  await arcade.page.keyboard.type('heart\n');
  await hears(/HEART +\+62/);
});

test('a level of Words is finished, with both hints, by following only the live region', async (t) => {
  const arcade = await Arcade.open(t, '?game=words&level=1');
  const { keyboard } = arcade.page;
  const hears = (pattern) => arcade.until((source) => {
    const said = document.querySelector('[aria-live]').textContent;
    return new RegExp(source).test(said) && said;
  }, pattern.source);
  const tabTo = async (pattern) => {
    for (let presses = 0; presses < 60; presses++) {
      const before = await hears(/./);
      await keyboard.press('Shift+Tab');
      const said = await arcade.until((old) => {
        const now = document.querySelector('[aria-live]').textContent;
        return now !== old && now;
      }, before);
      if (pattern.test(said)) return keyboard.press('Enter');
    }
    assert.fail(`the focus never came to ${pattern}`);
  };
  /** The player knows nouns, and tries those whose length still has a blank. */
  const finish = async (tiles, said, known) => {
    for (const { word, tier } of json(['solve', tiles], { build: 'native' })) {
      if (tier !== 'counted' || word === known || !said.includes(`${word.length} letters: `)) continue;
      await keyboard.type(`${word}\n`);
      said = await hears(new RegExp(`^${word.toUpperCase()} +\\+\\d+.* of \\d+ words\\. Score`));
    }
    assert.match(said, /Every word found! (\d+) of \1 words/);
  };
  const board = /(\w+)\. The letters are .* nouns .* 0 of \d+ words\. Score [\d,]+\. 3 letters: \d+ to find.*Find 40%/;

  let said = await hears(board);
  await finish(said.match(board)[1], said);
  await tabTo(/^Next level/);
  const [, tiles] = (await hears(new RegExp(`Level 2.*${board.source}`))).match(board);
  await tabTo(/^Definition, hint for 100/);
  await hears(/^Hint to a word of 3 letters\. .{10,} Score/);
  await tabTo(/^Word, hint for 500/);
  await hears(/without its 50,000 points/);
  await tabTo(/^Reveal$/);
  said = await hears(/Revealed: \w+\./);
  await finish(tiles, said, said.match(/Revealed: (\w+)/)[1].toLowerCase());
});

test('turning a phone pauses, keeps the run and lays it out afresh', async (t) => {
  const arcade = await Arcade.open(t, '?game=turret&level=1', PHONE);
  await arcade.page.setViewportSize({ width: 844, height: 390 });
  await arcade.screen('pause');
  await arcade.press('Resume');
  await arcade.until(() => pentacade.describe().field?.height <= 390 && pentacade.describe().field.x > 100);
});

test('on plain HTTP, with no service workers, locks or worklets, it plays and saves', async (t) => {
  const arcade = await Arcade.open(t, '?game=turret&level=1', { plainHttp: true, serviceWorkers: 'allow' });
  assert.equal(await arcade.page.evaluate(() => isSecureContext), false);
  await arcade.page.keyboard.press('Space');
  await arcade.playIdly();
  await arcade.saved('run', 1);
});
