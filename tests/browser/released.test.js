// What version 1 left in a browser still opens whole in the page. See tests/released/1/README.md.

/* global pentacade */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { assertHolds, facts, sections } from '../desktop/facts.js';
import { Arcade, root } from './support.js';

const RELEASED = join(root, 'tests/released/1');
const STORE = JSON.parse(gunzipSync(readFileSync(join(RELEASED, 'browser-store.json.gz'))));
const read = (name) => readFileSync(join(RELEASED, name), 'utf8');

/** A tab whose storage is as version 1 left it. The arcade has not started yet. */
async function withReleasedStore(t, { records, localStorage }) {
  const arcade = await Arcade.blank(t);
  await arcade.page.goto(`${arcade.address}manifest.webmanifest`);
  await arcade.page.evaluate((stored) => new Promise((done) => {
    for (const [key, text] of Object.entries(stored.localStorage)) window.localStorage.setItem(key, text);
    const request = indexedDB.open('pentacade', 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('facts', { keyPath: 'key' });
      for (const record of stored.records) store.put(record);
    };
    request.onsuccess = () => done(request.result.close());
  }), { records, localStorage });
  return arcade;
}

async function assertPausedAt(arcade, ticks) {
  await arcade.screen('pause');
  assert.equal((await arcade.describe()).ticks, ticks);
}

test('the released browser store opens whole: its waiting runs, stars, words and every fact', async (t) => {
  const arcade = await withReleasedStore(t, STORE);
  await arcade.visit(''); // this run was only in localStorage
  await assertPausedAt(arcade, 200);
  await arcade.visit('?game=turret&level=4');
  await assertPausedAt(arcade, 960);
  await arcade.visit('?game=words&level=40');
  await arcade.widget('heart');
  await arcade.visit('?game=catcher');
  await arcade.widget('Level 3, 3 of 3 stars');
  await arcade.press('Level packs');
  await arcade.widget('sample');

  await arcade.visit('?game=catcher');
  await arcade.press('Back');
  await arcade.press('Players, now Ann');
  await arcade.widget('Ёжик');
  await arcade.page.setViewportSize({ width: 600, height: 1000 });
  const [file] = await Promise.all([arcade.page.waitForEvent('download'), arcade.press('Export')]);
  const exported = readFileSync(await file.path(), 'utf8');
  // Runs that were resumed above may have been saved again.
  const untouched = STORE.records.filter(({ key }) => !key.startsWith('file suspended-'));
  assertHolds(exported, untouched.map(({ text }) => text).join(''));
  assert.equal([...facts(exported).keys()].filter((name) => name.startsWith('file suspended-')).length, 3);
});

test("the second player's suspended race comes back", async (t) => {
  const [id] = [...facts(read('progress.pentacade'))].find(([, { name }]) => name === 'Ёжик');
  const chosen = { key: 'setting player', time: 1, text: `[setting player]\ntime = 1\nvalue = ${id.split(' ')[1]}\n` };
  const records = STORE.records.map((record) => (record.key === chosen.key ? chosen : record));
  const arcade = await withReleasedStore(t, { records, localStorage: {} });
  await arcade.visit('');
  await assertPausedAt(arcade, 360);
});

test('a released link opens, and is watched', async (t) => {
  const arcade = await Arcade.open(t, new URL(read('link.txt')).hash);
  await arcade.press('Watch');
  await arcade.until(() => pentacade.describe().screen === 'watch' && pentacade.describe().ticks > 5);
});

test("a released date's Daily is the same level on the same seed", async (t) => {
  const released = sections(read('daily.replay'));
  const arcade = await Arcade.blank(t, { timezoneId: 'UTC' });
  await arcade.page.addInitScript(() => {
    const realNow = Date.now, aheadMs = Date.parse('2026-12-19T12:00Z') - realNow();
    Date.now = () => realNow() + aheadMs;
  });
  await arcade.visit('');
  await arcade.press('Daily');
  await arcade.press('Catcher');
  await arcade.screen('play');
  await arcade.page.keyboard.press('Space');
  await arcade.playIdly();
  const [run] = facts((await arcade.saved('run', 1))[0]).values();
  assert.deepEqual([run.pack, run.level, run.seed], ['daily', '2026-12-19', released.get('replay').seed]);
  await arcade.press('Replay and share');
  const [file] = await Promise.all([arcade.page.waitForEvent('download'), arcade.press('Save file')]);
  assertHolds(readFileSync(await file.path(), 'utf8'), read('daily.replay').match(/^\[level .*\n(.+\n)*/m)[0]);
});

test('a player of the release finds their stars and records of Alien Landing under the Originals', async (t) => {
  // This one never chose a pack, and has no run waiting.
  const records = STORE.records.filter(({ key }) => !/^(setting aliens.pack|file suspended-)/.test(key));
  const arcade = await withReleasedStore(t, { records, localStorage: {} });
  await arcade.visit('?game=aliens');
  await arcade.widget('Stage 1-1, 0 of 3 stars');
  await arcade.press('Originals');
  await arcade.widget('Level 11, 1 of 3 stars');
  await arcade.press('Level 11');
  await arcade.widget('Race your best');
});
