// The page's module and the desktop program have the same Daily: for a week, or with DAILY_SWEEP=1 for two years.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Device } from '../../src/host/web/core.js';
import { json } from '../desktop/support.js';
import { startedCore } from './support.js';

const SCAN_ENTER = 40, SCAN_RIGHT = 79;
const DAY_MS = 86_400_000;
const FIRST_NOON = Date.parse('2026-12-29T12:00Z'); // two days before the stages and twists begin
const DAYS = process.env.DAILY_SWEEP ? 734 : 7;
const NATIVE = { build: 'native' };

process.env.TZ = 'UTC';

const names = new Map();
function levelName(game, level) {
  if (!names.has(game)) names.set(game, json(['levels', game], NATIVE));
  return names.get(game).find(({ id }) => id === level).name;
}

test('the module plays the level, seed, twists and word that `daily` prints', async (t) => {
  let now = FIRST_NOON;
  t.mock.method(Date, 'now', () => now);
  const { core, supply } = await startedCore('en');
  const press = (code) => {
    now += 1000; // or it would be taken for a press that was meant for the last screen
    core.event(Device.KEY_DOWN, { code });
    core.event(Device.KEY_UP, { code });
  };
  core.open({ game: null, level: null, seed: null });
  for (let day = 0; day < DAYS; day++) {
    now = FIRST_NOON + day * DAY_MS;
    const date = new Date(now).toISOString().slice(0, 10);
    json(['daily', '--date', date], NATIVE).forEach(({ game, level, seed, twists, word }, place) => {
      core.paste(`daily=${date}`);
      core.describe(); // which asks for the late files
      supply();
      for (let step = 0; step < place; step++) press(SCAN_RIGHT);
      const { focus, news } = core.describe();
      assert.ok(focus.includes(`, ${word?.toUpperCase() ?? levelName(game, level)}, Play`), `${date}: ${focus}`);
      const named = [...news.matchAll(/\. ([\w ]+): /g)].map(([, name]) => name.toLowerCase().replace(' ', '-'));
      assert.deepEqual(named.filter((name) => !name.endsWith('medal')), twists, `${date}: ${news}`);
      if (word) return;
      press(SCAN_ENTER);
      assert.equal(core.describe().seed, seed, `${date}: ${game}`);
    });
  }
});
