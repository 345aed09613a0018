// Create, by real devices: a stage is made, tested, won and shared, and a second browser plays and remixes it.
// Time is held, so the page draws only when a test steps it.
/* global pentacade, probe */

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { json, newFolder, pentacade as desktop } from '../desktop/support.js';
import { fingers } from './journey.js';
import { Arcade, PHONE, root } from './support.js';

const NATIVE = { build: 'native' };
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const LINK_MAX = 1500;
const TICKS_A_MOVE = 90;
const RESTED_MS = 750; // after a run, before which its buttons are taken for more play
const GAMES = Object.entries({ turret: 'Turret', catcher: 'Catcher', downward: 'Downward', aliens: 'Alien Landing' })
  .filter(([id]) => json(['levels', id], NATIVE).some(({ kind }) => kind === 'stage'));

/** Steps held time until the screen has that name, and a control whose label starts so. */
function reach(arcade, screen, label = '') {
  return arcade.until(([name, start]) => {
    probe.step(100);
    const shown = pentacade.describe();
    return shown.screen === name && shown.widgets.some((widget) => widget.label.startsWith(start)) && shown;
  }, [screen, label]);
}

async function open(t, query, options) {
  const arcade = await Arcade.blank(t, { ...CLIPBOARD, ...options });
  await arcade.page.addInitScript(() => { probe.held = true; });
  await arcade.page.goto(arcade.address + query);
  await arcade.until(() => {
    probe.step(100);
    return window.pentacade && probe.drawn > 0;
  });
  return arcade;
}

const middle = ({ x, y, width, height }) => ({ id: 0, x: x + width / 2, y: y + height / 2 });

// A device presses a control, paints a few cells in the grid's first row, and makes one move of a run.

async function touch(arcade) {
  const place = await fingers(arcade);
  return {
    press: (label) => arcade.press(label),
    async again(label, times) {
      const at = middle(await arcade.widget(label));
      await Promise.all(Array.from({ length: times }, () => arcade.pressAt(at.x, at.y)));
    },
    async paint() {
      const grid = await arcade.widget('Row \\d+, lane');
      for (const across of [0.25, 0.3, 0.35, 0.4]) {
        await place([{ id: 0, x: grid.x + grid.width * across, y: grid.y + 9 }]);
      }
      await place([]);
    },
    async move(turn) {
      await place([]);
      if (turn !== null) await place([{ id: 0, x: turn % 4 < 3 ? 90 : 300, y: 700 }]);
    },
  };
}

/** `set(name, down)` holds a button, by its name here. */
function buttons(arcade, set) {
  const tap = async (name) => {
    await set(name, true);
    await set(name, false);
  };
  async function focus(start) {
    const matches = (label) => new RegExp(`^${start}`).test(label);
    for (let shown, steps = 0; !matches((shown = await arcade.describe()).focus); steps++) {
      assert.ok(steps < 100, `no way to ${start}`);
      const labels = shown.widgets.map(({ label }) => label);
      await tap(labels.findIndex(matches) > labels.indexOf(shown.focus) ? 'next' : 'previous');
    }
  }
  return {
    tap,
    async press(label) {
      await focus(label);
      await tap('confirm');
    },
    async again(label, times) {
      await focus(label);
      for (let i = 0; i < times; i++) await tap('confirm');
    },
    async paint() {
      await focus('Row \\d+, lane');
      await set('confirm', true);
      await tap('left');
      await set('confirm', false);
    },
    async move(turn) {
      for (const name of ['left', 'confirm']) await set(name, turn !== null && (name === 'left' || turn % 2 === 0));
    },
  };
}

function keys(arcade) {
  const { keyboard } = arcade.page;
  const names = {
    next: 'Tab', confirm: 'Space', left: 'ArrowLeft', right: 'ArrowRight', down: 'ArrowDown',
    test: 'KeyT', pause: 'Escape',
  };
  const held = new Set();
  return buttons(arcade, async (name, down) => {
    if (name === 'previous') return down && keyboard.press('Shift+Tab');
    if (held.has(name) === down) return null;
    held[down ? 'add' : 'delete'](name);
    return keyboard[down ? 'down' : 'up'](names[name]);
  });
}

function standInForPad() {
  const plain = { index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0] };
  window.pad = { ...plain, buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [window.pad];
}

function pad(arcade) {
  const numbers = { confirm: 0, previous: 4, next: 5, test: 9, pause: 9, down: 13, left: 14, right: 15 };
  return buttons(arcade, (name, down) => arcade.page.evaluate(([number, pressed]) => {
    window.pad.buttons[number].pressed = pressed;
    dispatchEvent(new Event('gamepadconnected')); // which polls at once
  }, [numbers[name], down]));
}

async function playToTheEnd(arcade, device) {
  for (let turn = 0, shown = await reach(arcade, 'play'); shown.screen === 'play'; turn++) {
    assert.ok(turn < 200, 'the stage ends');
    await device.move(turn);
    shown = await arcade.page.evaluate((ticks) => {
      for (let tick = 0; tick < ticks; tick += 5) probe.step(5000 / 60);
      return pentacade.describe();
    }, TICKS_A_MOVE);
  }
  await device.move(null);
  await arcade.page.evaluate(() => { for (let i = 0; i < 6; i++) probe.step(100); });
  await arcade.page.waitForTimeout(RESTED_MS);
  return arcade.describe();
}

async function copyLink(arcade, device) {
  await device.press('Copy link');
  await arcade.until(() => /Link copied|sound/.test(pentacade.describe().notice));
  return arcade.until(async () => navigator.clipboard.readText());
}

const savedPacks = async (arcade) => (await arcade.records()).filter(({ key }) => key.startsWith('file pack-'));

/** From Create: empties the template, paints a row, wins that, and returns its link. */
async function makeAndShare(arcade, device, name) {
  await reach(arcade, 'create', 'New stage');
  await device.press(`New stage: ${name}`);
  const { news } = await reach(arcade, 'editor');
  await device.again('Delete', parseInt(news, 10));
  await device.paint();
  await device.press('Test');
  const result = await playToTheEnd(arcade, device);
  assert.match(result.title, /Won|Cleared/i);
  await device.press('Editor');
  await reach(arcade, 'editor');
  await device.press('Share');
  assert.match((await reach(arcade, 'share')).news, /^Won with .* race that run/);
  const link = await copyLink(arcade, device);
  assert.ok(link.length < LINK_MAX, `${link.length} characters`);
  return link;
}

async function playAndRemix(t, link, makeDevice, options) {
  const friend = await open(t, new URL(link).hash, options);
  const device = await makeDevice(friend);
  assert.match((await reach(friend, 'sent stage', 'Race it')).news, /^My stage \d\. Your friend beat it/);
  await device.press('Play');
  assert.match((await playToTheEnd(friend, device)).title, /Won|Cleared/i);
  await device.press('Back');
  await reach(friend, 'sent stage', 'Remix');
  assert.deepEqual(await savedPacks(friend), []);
  await device.press('Remix');
  await reach(friend, 'editor');
  await device.press('Copy row');
  await reach(friend, 'editor');
  await friend.saved('file', 2); // the run's replay, and the pack
  assert.match((await savedPacks(friend))[0].text, /name = My stage \d remix/);
  await friend.page.context().close();
}

test('a stage of each game is made, won and shared by touch alone, and a friend plays and remixes it', async (t) => {
  const arcade = await open(t, '?seed=7', PHONE);
  const device = await touch(arcade);
  await device.press('Create');
  for (const [, name] of GAMES) {
    await playAndRemix(t, await makeAndShare(arcade, device, name), touch, PHONE);
    for (const label of ['Close', 'Back']) await device.press(label);
  }
});

for (const [by, makeDevice, options] of [['keys', keys, {}], ['a pad', pad, { prepare: standInForPad }]]) {
  test(`the same is done by ${by} alone, and a first change is played after six presses`, async (t) => {
    const arcade = await open(t, '?seed=7', { ...options, viewport: { width: 1280, height: 720 } });
    const device = makeDevice(arcade);
    for (const name of ['down', 'left', 'confirm']) await device.tap(name);
    await reach(arcade, 'create', 'New stage');
    await device.tap('confirm');
    await reach(arcade, 'editor');
    for (const name of ['confirm', 'test']) await device.tap(name);
    await reach(arcade, 'play');
    await device.tap('pause');
    await reach(arcade, 'pause');
    await device.press('Editor');
    assert.doesNotMatch((await reach(arcade, 'editor')).focus, /empty$/);
    await device.press('Back');
    await playAndRemix(t, await makeAndShare(arcade, device, 'Turret'), makeDevice, options);
  });
}

test('a full stage from the desktop opens as a link, and its QR code reads back from a screenshot', async (t) => {
  const code = desktop(['share', join(root, 'assets/levels/aliens.adventure.ini'), '--level', '1-3'], NATIVE).stdout;
  const arcade = await open(t, `#${code.trim()}`, PHONE);
  const fetched = [];
  arcade.page.on('request', (request) => fetched.push(request.url()));
  await reach(arcade, 'sent stage', 'Remix');
  await arcade.press('Remix');
  await arcade.press('Share');
  const link = await copyLink(arcade, { press: (label) => arcade.press(label) });
  assert.ok(link.length < LINK_MAX, `${link.length} characters`);
  assert.ok(!fetched.some((address) => address.includes('qrcode')));
  await arcade.press('QR code');
  await arcade.releaseTime();
  await arcade.until(() => /camera/.test(pentacade.describe().news));
  await arcade.rest();
  const picture = join(newFolder(), 'qr.png');
  writeFileSync(picture, await arcade.page.screenshot());
  assert.equal(execFileSync('zbarimg', ['--raw', '--quiet', '--nodbus', picture], { encoding: 'utf8' }).trim(), link);

  await arcade.page.goto(link.slice(0, -9));
  await arcade.until(() => /cut short/.test(pentacade.describe().notice));
});

test('a tab that is closed straight after a stroke has it at the next visit', async (t) => {
  const arcade = await open(t, '', PHONE);
  const device = await touch(arcade);
  await device.press('Create');
  await reach(arcade, 'create', 'New stage');
  await device.press('New stage: Alien Landing');
  await reach(arcade, 'editor');
  await device.paint();
  await arcade.page.keyboard.press('Control+z');
  await arcade.page.keyboard.press('ArrowLeft');
  assert.match((await arcade.describe()).focus, /lane 4: empty$/);
  await arcade.page.keyboard.press('Control+y');
  await arcade.page.goto('about:blank');
  await arcade.page.goto(arcade.address);
  await arcade.until(() => window.pentacade);
  await arcade.saved('file', 1);
  assert.match((await savedPacks(arcade))[0].text, /\[grid 1\]\\n\.{3}s{4}\.{4}\\n/);
});
