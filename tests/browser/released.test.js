// What a release left in a browser still opens whole in the page. See the README of each folder in tests/released/.

/* global pentacade */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertHolds, facts, sections } from '../desktop/facts.js';
import { assertHasLevels, levelIn, released } from '../desktop/releases.js';
import { Arcade, onDate } from './support.js';

const FIRST = released(1);
const SECOND = released(2);

/** A tab whose storage is as a release left it. The arcade has not started yet. */
async function withReleasedStore(t, { records, localStorage }, options) {
  const arcade = await Arcade.blank(t, options);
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

async function pressEach(arcade, ...labels) {
  for (const label of labels) await arcade.press(label);
}

async function assertSays(arcade, words) {
  await arcade.until((wanted) => pentacade.describe().news.includes(wanted), words);
}

async function download(arcade, button) {
  const [file] = await Promise.all([arcade.page.waitForEvent('download'), arcade.press(button)]);
  return readFileSync(await file.path(), 'utf8');
}

/** From the dialog of players, asserts that an export has all those records, and that many waiting runs. */
async function assertExportsAll(arcade, records, waitingRuns) {
  await arcade.page.setViewportSize({ width: 600, height: 1000 });
  const exported = await download(arcade, 'Export');
  // A run that was resumed may have been saved again.
  const isWaitingRun = (name) => name.startsWith('file suspended-');
  assertHolds(exported, records.filter(({ key }) => !isWaitingRun(key)).map(({ text }) => text).join(''));
  assert.equal([...facts(exported).keys()].filter(isWaitingRun).length, waitingRuns);
}

test("version 1's browser store opens whole: its waiting runs, stars, words and every fact", async (t) => {
  const arcade = await withReleasedStore(t, FIRST.store);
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
  await assertExportsAll(arcade, FIRST.store.records, 3);
});

test("version 2's browser store opens whole: its waiting runs, every mode's progress and every fact", async (t) => {
  const arcade = await withReleasedStore(t, SECOND.store, onDate('2026-12-31'));
  await arcade.visit(''); // this run was only in localStorage
  await assertPausedAt(arcade, 200);
  await arcade.visit('?game=turret&level=1-2');
  await assertPausedAt(arcade, 930);
  await arcade.visit('?game=words&level=c2');
  for (const words of ['2 of 4 words', 'first is P, second is U', '2 tokens']) await assertSays(arcade, words);

  await arcade.visit('?game=catcher');
  await arcade.press('Level packs');
  await arcade.widget('Второй, 1 level, chosen');
  await arcade.press('Adventure');
  await arcade.widget('Stage 1-1, 3 of 3 stars');
  await arcade.widget('Stage 1-2, 3 of 3 stars'); // won by the player who was merged into Ann

  await pressEach(arcade, 'Back', 'Daily');
  await arcade.widget('Catcher, Hailstones, 33,541, Gold medal');
  await arcade.widget('Words, DOGHOUSE, 4 words, Bronze medal');

  await pressEach(arcade, 'Back', 'Tour');
  await assertSays(arcade, 'Score 4,961. 2 hearts');
  for (const offer of ['Shield', 'Battery', 'Hot streak', 'Downward. Hunger', 'Catcher. Night']) {
    await arcade.widget(offer);
  }
  await arcade.press('Back');
  for (const words of ['Won · Rank 1, 91,531', 'Rank 2, chosen', 'Perks: 14 of']) await arcade.widget(words);

  await pressEach(arcade, 'Back', 'Together');
  await assertSays(arcade, 'Pass to Fox. Catcher. Score to beat: 24,760. 1. Fox: 10. 1. Owl: 10. 3. Panda: 6.');

  await pressEach(arcade, 'Back', 'Back', 'Create');
  await arcade.widget("Ann's ambush, 16 rows · won with 16,170");

  await pressEach(arcade, 'Back', 'Records', 'Feats');
  const feats = ['Full house', 'Curtain call', 'Good as gold', 'It takes two', 'Castle in the air', 'Standing ovation'];
  for (const feat of feats) await arcade.widget(`${feat}, earned`);

  await pressEach(arcade, 'Close', 'Close', 'Players, now Ann', 'Avatar');
  await arcade.widget('Dragon, chosen');
  await arcade.press('Close');
  const unchanged = SECOND.store.records.filter(({ key }) => key !== 'setting catcher.pack');
  await assertExportsAll(arcade, unchanged, 2);
});

test("the suspended race of version 1's second player comes back", async (t) => {
  const [id] = [...facts(FIRST.read('progress.pentacade'))].find(([, { name }]) => name === 'Ёжик');
  const chosen = { key: 'setting player', time: 1, text: `[setting player]\ntime = 1\nvalue = ${id.split(' ')[1]}\n` };
  const records = FIRST.store.records.map((record) => (record.key === chosen.key ? chosen : record));
  const arcade = await withReleasedStore(t, { records, localStorage: {} });
  await arcade.visit('');
  await assertPausedAt(arcade, 360);
});

async function assertIsWatched(arcade) {
  await arcade.press('Watch');
  await arcade.until(() => pentacade.describe().screen === 'watch' && pentacade.describe().ticks > 5);
}

test("version 1's link opens, and is watched", async (t) => {
  await assertIsWatched(await Arcade.open(t, new URL(FIRST.read('link.txt')).hash));
});

test("version 2's codes open: a stage with its author's run, a Tour with the same door, and two runs", async (t) => {
  const arcade = await Arcade.open(t, `#${SECOND.read('stage.code')}`);
  await assertSays(arcade, 'beat it with 16,170');
  await arcade.widget('Race it');

  // A replay goes by its date only if it is of that date's level, seed and twists.
  const stored = facts(SECOND.read('progress.pentacade'));
  const [daily] = [...stored].find(([, { pack }]) => pack === 'daily');
  await arcade.visit(`#${stored.get(daily.replace('run', 'file')).text}`);
  await assertSays(arcade, 'Catcher · Daily');

  await arcade.visit(new URL(SECOND.read('link.txt')).hash);
  await assertSays(arcade, 'Stage 1-1, Ann, 109,782');
  await assertIsWatched(arcade);

  await arcade.visit(`#${SECOND.read('tour.code').split('\n').at(-1)}`);
  await arcade.press('Start this Tour');
  await assertSays(arcade, 'To beat: 91,531');
  await pressEach(arcade, 'Catcher. Night', 'Play');
  await arcade.screen('play');
  const firstStage = [...stored.values()].find(({ pack }) => pack === 'tour.stages');
  assert.equal((await arcade.describe()).seed, Number(firstStage.seed));
});

test("the date of version 1's Daily has the same level on the same seed", async (t) => {
  const replay = FIRST.read('daily.replay');
  const arcade = await Arcade.open(t, '', onDate('2026-12-19'));
  await pressEach(arcade, 'Daily', 'Catcher');
  await arcade.screen('play');
  await arcade.page.keyboard.press('Space');
  await arcade.playIdly();
  const [run] = facts((await arcade.saved('run', 1))[0]).values();
  assert.deepEqual([run.pack, run.level, run.seed], ['daily', '2026-12-19', sections(replay).get('replay').seed]);
  await arcade.press('Replay and share');
  assertHasLevels(levelIn(await download(arcade, 'Save file')), levelIn(replay));
});

test('a player of version 1 finds their stars and records of Alien Landing under the Originals', async (t) => {
  // This one never chose a pack, and has no run waiting.
  const records = FIRST.store.records.filter(({ key }) => !/^(setting aliens.pack|file suspended-)/.test(key));
  const arcade = await withReleasedStore(t, { records, localStorage: {} });
  await arcade.visit('?game=aliens');
  await arcade.widget('Stage 1-1, 0 of 3 stars');
  await arcade.press('Originals');
  await arcade.widget('Level 11, 1 of 3 stars');
  await arcade.press('Level 11');
  await arcade.widget('Race your best');
});
