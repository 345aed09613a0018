// Pairs in every Adventure on each kind of device, and a Cup through a reload.

/* global pentacade, probe */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fingers } from './journey.js';
import { Arcade, PHONE } from './support.js';

const GAMES = ['Turret', 'Catcher', 'Downward', 'Alien Landing'];
const [PAD_A, PAD_LEFT] = [0, 14];

/** Lets held time run on, in frames of a twentieth of a second. */
function pass({ page }, seconds) {
  return page.evaluate((frames) => {
    for (let i = 0; i < frames; i++) probe.step(50);
    return pentacade.describe();
  }, seconds * 20);
}

/** The same, giving way between frames to whatever is being fetched. */
function reach(arcade, screen) {
  return arcade.until((wanted) => {
    probe.step(50);
    return pentacade.describe().screen === wanted;
  }, screen);
}

/** Presses a widget in held time. The calendar moves on first, so that it is not taken for a double tap. */
async function press(arcade, words) {
  await arcade.page.evaluate(() => { window.skippedMs += 1000; });
  await pass(arcade, 0.05);
  const { x, y, width, height } = await arcade.widget(words);
  await arcade.pressAt(x + width / 2, y + height / 2);
}

function prepare() {
  const { now } = Date;
  window.skippedMs = 0;
  Date.now = () => now() + window.skippedMs;
  window.pads = [0, 1].map((index) => ({
    index, connected: false, mapping: 'standard', axes: [0, 0], buttons: Array(16).fill({ pressed: false }),
  }));
  navigator.getGamepads = () => window.pads;
}

async function open(t, options) {
  const arcade = await Arcade.open(t, '?seed=7', { prepare, ...options });
  await arcade.holdTime();
  return arcade;
}

/** The page looks at the pads at once when it hears of one. */
function setPad({ page }, pad, { connected = true, button }) {
  return page.evaluate(([index, isConnected, held]) => {
    const buttons = window.pads[index].buttons.map((_, i) => ({ pressed: i === held }));
    Object.assign(window.pads[index], { connected: isConnected, buttons });
    dispatchEvent(new Event('gamepadconnected'));
  }, [pad, connected, button]);
}

async function tapPad(arcade, pad) {
  await setPad(arcade, pad, { button: PAD_A });
  await setPad(arcade, pad, {});
}

async function assertMovesOnly(arcade, player, { hold, release }, game) {
  const before = (await pass(arcade, 0.5)).pieces;
  await hold(player, game);
  const after = (await pass(arcade, 0.1)).pieces;
  await release(player);
  assert.notEqual(after[player], before[player], `${game}: player ${player + 1} moves`);
  assert.equal(after[1 - player], before[1 - player], `${game}: the partner of player ${player + 1} stays`);
}

async function start(arcade, words) {
  await press(arcade, words);
  await reach(arcade, 'play');
  await arcade.hurry({ ticks: (await arcade.describe()).ticks + 1 });
}

async function playEachAdventure(arcade, hands) {
  for (const game of GAMES) {
    await press(arcade, 'Together');
    await press(arcade, game);
    for (const player of game === GAMES[0] ? [0, 1] : []) await hands.join(player);
    await start(arcade, 'Play stage');
    for (const player of [0, 1]) await assertMovesOnly(arcade, player, hands, game);
    await press(arcade, 'Pause');
    await press(arcade, 'Level map');
    await press(arcade, 'Back');
  }
}

function keyboardHalves({ page: { keyboard } }) {
  const keys = ['KeyA', 'ArrowLeft'];
  return {
    join: (player) => keyboard.press(keys[player]),
    hold: (player) => keyboard.down(keys[player]),
    release: (player) => keyboard.up(keys[player]),
  };
}

test('two play every Adventure on the halves of a keyboard', async (t) => {
  const arcade = await open(t);
  await playEachAdventure(arcade, keyboardHalves(arcade));
});

test('two play every Adventure on pads, and keys take the place of one that is unplugged', async (t) => {
  const arcade = await open(t);
  const pads = {
    join: (player) => tapPad(arcade, player),
    hold: (player, game) => setPad(arcade, player, { button: game === 'Catcher' ? PAD_A : PAD_LEFT }),
    release: (player) => setPad(arcade, player, {}),
  };
  await playEachAdventure(arcade, pads);

  await press(arcade, 'Together');
  await start(arcade, 'Play stage');
  await setPad(arcade, 1, { connected: false });
  const keys = keyboardHalves(arcade);
  await arcade.widget('Player 2: Not joined');
  await keys.join(1);
  await start(arcade, 'Resume');
  await assertMovesOnly(arcade, 1, keys, GAMES.at(-1));
  await assertMovesOnly(arcade, 0, pads, GAMES.at(-1));
});

test('two play every Adventure on the halves of a touch screen', async (t) => {
  const arcade = await open(t, PHONE);
  const touch = await fingers(arcade);
  const { width, height } = PHONE.viewport;
  await playEachAdventure(arcade, {
    join: (player) => press(arcade, `Player ${player + 1}`),
    async hold(id) {
      for (const x of [70, 30]) await touch([{ id, x: x + id * width / 2, y: height * 0.6 }]);
      await arcade.page.evaluate(() => probe.realFrames(2)); // a browser gives out moves with its frames
    },
    release: () => touch([]),
  });
});

test('a Cup of three starts with no typing, survives a reload, and ends on a podium', async (t) => {
  const arcade = await open(t);
  for (const words of ['Together', 'Party Cup', 'Owl', 'Start a Cup of 3']) await press(arcade, words);
  for (let turn = 0; turn < 15; turn++) {
    if (turn === 7) {
      const { news } = await arcade.describe();
      while ((await arcade.saved('file', 1))[0].match(/= -2/g).length > 15 - turn) await pass(arcade, 0.05);
      await arcade.visit('');
      await arcade.holdTime();
      await press(arcade, 'Together');
      assert.equal((await arcade.describe()).news, news);
    }
    await press(arcade, "I'm");
    await arcade.until(() => {
      probe.step(50);
      return /play|words/.test(pentacade.describe().screen);
    });
    // The first in each round plays until the turn is over, and the others stop early.
    if (turn % 3 === 0) {
      await arcade.until(() => {
        for (let i = 0; i < 100 && !probe.resting(); i++) probe.step(66);
        return pentacade.describe().screen === 'cup';
      });
    } else {
      await arcade.page.keyboard.press('Escape');
      await press(arcade, 'End my turn');
    }
  }
  assert.match((await arcade.describe()).title, /Final standings/);
  await arcade.widget('Rematch');
  assert.deepEqual((await arcade.records()).filter(({ key }) => /^(run|word) /.test(key)), []);
});
