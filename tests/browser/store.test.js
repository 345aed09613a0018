// Saved progress, when storage fails and when tabs share it.

/* global pentacade */
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { exportOf, facts, fileFact, playerFact, runFact, settingFact } from '../desktop/facts.js';
import { newFolder } from '../desktop/support.js';
import { Arcade, root } from './support.js';

const LEVEL = '?game=turret&level=1';
const ANN = { key: 'player a', time: 1, text: '[player a]\ntime = 1\nname = Ann\ndeleted = 0\n' };
const WIN = {
  key: 'run 0123456789abcdef',
  time: 1,
  text: '[run 0123456789abcdef]\ntime = 1\nplayer = a\ngame = turret\npack = turret\nlevel = 1\nseed = 1\n' +
    'ticks = 60\nscore = 10\nwon = 1\nstars = 3\nplayers = 1\ncurve = 0 10\nspeed = 100\n',
};

/** Writes records as another tab would, with the database at that version. */
function write({ page }, version, records) {
  return page.evaluate(([wantedVersion, wantedRecords]) => new Promise((done) => {
    indexedDB.open('pentacade', wantedVersion).onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction('facts', 'readwrite');
      for (const record of wantedRecords) transaction.objectStore('facts').put(record);
      transaction.oncomplete = () => done(database.close());
    };
  }), [version, records]);
}

test('with storage blocked it plays, and says so', async (t) => {
  const arcade = await Arcade.open(t, LEVEL, {
    prepare: () => {
      Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('denied', 'SecurityError'); } });
      delete window.BroadcastChannel;
    },
  });
  assert.match((await arcade.describe()).notice, /saved/);
  await arcade.playIdly();
  await arcade.widget('Retry');
});

test('a write that aborts is shown and retried, and only then is storage asked to persist', async (t) => {
  const arcade = await Arcade.open(t, LEVEL, {
    prepare: () => {
      window.diskFull = true;
      if (navigator.storage) navigator.storage.persist = async () => { window.askedToPersist = true; };
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (record) {
        put.call(this, record).onsuccess = () => window.diskFull && this.transaction.abort();
      };
    },
  });
  await arcade.playIdly();
  await arcade.until(() => /save/.test(pentacade.describe().notice));
  assert.deepEqual(await arcade.records(), []);
  assert.equal(await arcade.page.evaluate(() => window.askedToPersist), undefined);
  await arcade.page.evaluate(() => { window.diskFull = false; });
  await arcade.saved('run', 1);
  await arcade.until(() => pentacade.describe().notice === '' && window.askedToPersist);
});

test('a newer database is left untouched', async (t) => {
  const arcade = await Arcade.open(t);
  await write(arcade, 2, [WIN]);
  await arcade.visit(LEVEL);
  assert.match((await arcade.describe()).notice, /newer/);
  await arcade.playIdly();
  await arcade.rest();
  assert.deepEqual(await arcade.records(), [WIN]);
});

test('an unreadable record is kept, and the rest still load', async (t) => {
  const arcade = await Arcade.open(t);
  const records = [{ key: 'medal 1', time: 1, text: '[medal 1]\n' }, { key: 'noise', text: 7 }, ANN, WIN];
  await write(arcade, 1, records);
  await arcade.visit('?game=turret&pack=turret');
  await arcade.widget('Level 1, 2 of 3 stars');
  assert.deepEqual(await arcade.records(), records);
});

test("two tabs keep both results, and hear of each other's", async (t) => {
  const first = await Arcade.open(t, LEVEL);
  const second = await first.newTab();
  await second.visit('?game=turret&pack=turret');
  await second.page.evaluate(() => {
    window.channel = new BroadcastChannel('pentacade');
    window.channel.onmessage = ({ data }) => { window.heard ??= data.find(({ key }) => key.startsWith('run ')); };
  });
  await first.playIdly();
  const heard = await second.until(() => window.heard);
  await second.press('Level 1');
  await second.press('Play');
  await second.playIdly();
  assert.ok((await first.saved('run', 2)).includes(heard.text));

  await first.press('Level map');
  const text = WIN.text.replace('player = a', heard.text.match(/^player = .*/m)[0]);
  await second.page.evaluate((record) => window.channel.postMessage([record]), { ...WIN, text });
  await first.widget('Level 1, 2 of 3 stars');
});

test('of two records with one key the later is kept, whichever is written last', async (t) => {
  const arcade = await Arcade.open(t);
  await arcade.page.route('**/source/*', (route) => route.fulfill({
    path: join(root, 'src/host/web', basename(route.request().url())),
  }));
  await arcade.page.evaluate(async () => {
    const { Store } = await import('/source/store.js');
    let unsaved = [];
    const store = new Store({
      unsavedCount: () => unsaved.length, unsavedRecords: () => unsaved, factsSaved: () => { unsaved = []; },
      loadFacts: () => 0,
    });
    await store.load();
    for (const times of [[1], [5, 3], [2]]) {
      unsaved = times.map((time) => ({ key: 'setting test', time, text: `[setting test]\ntime = ${time}\nvalue = a` }));
      await store.saveNow();
    }
  });
  assert.deepEqual((await arcade.records()).map(({ time }) => time), [5]);
});

const recordOf = (text) => ({ key: text.match(/^\[(.*)\]/)[1], time: Number(text.match(/^time = (.*)/m)[1]), text });

/** Cheaper than `records`, for a large store. */
function storedCount({ page }) {
  return page.evaluate(() => new Promise((done) => {
    indexedDB.open('pentacade').onsuccess = ({ target: { result: database } }) => {
      database.transaction('facts').objectStore('facts').count().onsuccess = ({ target }) => done(target.result);
      database.close();
    };
  }));
}

function drop({ page }, name, text) {
  return page.evaluate((file) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([file.text], file.name));
    document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, { name, text });
}

async function withRecords(t, texts, options) {
  const arcade = await Arcade.open(t, '', options);
  await write(arcade, 1, texts.map(recordOf));
  return arcade;
}

const ZOE = [playerFact('zoe', 'Zoe'), runFact('1', { player: 'zoe' })];
const FRIEND = exportOf([
  playerFact('friend', 'Friend'), runFact('2', { player: 'friend', level: 2 }), settingFact('player', 'friend'),
  settingFact('language', 'ru'),
]);

test("an import leaves this browser's player and language, after a reload too, and can merge the two", async (t) => {
  const arcade = await withRecords(t, ZOE);
  await arcade.visit('');
  await drop(arcade, 'friend.pentacade', FRIEND);
  await arcade.saved('run', 2);
  await arcade.visit('');
  await arcade.widget('Players, now Zoe');
  await drop(arcade, 'friend.pentacade', FRIEND);
  await arcade.press('Both are me');
  await arcade.press('Merge');
  await arcade.saved('merge', 1);
  await arcade.visit('?game=turret&pack=turret');
  await arcade.widget('Level 2, 3 of 3 stars');
  await arcade.press('Back');
  await arcade.press('Players, now Friend');
  await arcade.widget('Friend, chosen, 2 runs');
});

test('the last of sixty players can be chosen', async (t) => {
  const sixty = Array.from({ length: 60 }, (_, i) => playerFact(i + 10, `Name ${i + 10}`));
  const arcade = await withRecords(t, sixty);
  await arcade.visit('');
  await arcade.press('Players');
  await arcade.screen('players');
  await arcade.holdTime();
  for (let i = 0; i < 70 && !(await arcade.describe()).focus.startsWith('Name 69'); i++) {
    await arcade.page.keyboard.press('ArrowDown');
    await arcade.page.evaluate(() => window.probe.step(100));
  }
  await arcade.releaseTime();
  await arcade.page.keyboard.press('Enter');
  await arcade.widget('Players, now Name 69');
});

test("a pack shows in another tab at once, and its removal outlives that tab's stale stash", async (t) => {
  const first = await Arcade.open(t, '?game=turret');
  const second = await first.newTab();
  await second.visit('?game=turret');
  await second.press('Level packs');
  await drop(first, 'turret.ini', readFileSync(join(root, 'tests/packs/turret.ini'), 'utf8'));
  await second.widget('Sample pack');
  const [stale] = await first.saved('file', 1);

  await first.visit('?game=turret');
  await first.press('Level packs');
  await first.press('Remove');
  await first.screen('confirm');
  await first.press('Remove');
  const isGone = () => !pentacade.describe().widgets.some(({ label }) => label.startsWith('Sample pack'));
  await second.until(isGone);
  await second.page.evaluate((record) => localStorage.setItem('pentacade.unsaved.0', JSON.stringify([record])),
    recordOf(stale));
  await second.visit('?game=turret');
  await second.press('Level packs');
  await second.screen('packs');
  assert.ok(await second.page.evaluate(isGone));
});

test('a store of several pages loads whole, and only the latest thousand removals stay in it', async (t) => {
  const runs = Array.from({ length: 5500 }, (_, i) => runFact(i, { player: 'zoe' }));
  const arcade = await withRecords(t, [ZOE[0], ...runs]);
  const removal = (_, time) => ({ ...recordOf(fileFact(time, '', { time })), removes: true });
  await write(arcade, 1, Array.from({ length: 1010 }, removal));
  await arcade.visit('');
  await arcade.press('Players');
  await arcade.widget('Zoe, chosen, 5,500 runs');
  const times = (await arcade.records()).filter(({ removes }) => removes).map(({ time }) => time);
  assert.deepEqual([times.length, Math.min(...times)], [1000, 10]);
});

test('an export of over 24 MB is imported, stored and exported again', { timeout: 300_000 }, async (t) => {
  const large = 'x'.repeat(2 ** 20);
  const texts = [ZOE[0], ...Array.from({ length: 2500 }, (_, i) => runFact(i, { player: 'zoe' })),
    ...Array.from({ length: 26 }, (_, i) => fileFact(`large-${i}`, large))];
  const path = join(newFolder(), 'large.pentacade');
  writeFileSync(path, exportOf(texts));
  const arcade = await Arcade.open(t, '', { viewport: { width: 600, height: 1000 } });
  await arcade.press('Players');
  const [chooser] = await Promise.all([arcade.page.waitForEvent('filechooser'), arcade.press('Import')]);
  await chooser.setFiles(path);
  await arcade.until(() => pentacade.describe().news === 'Added: 1 player, 2,500 runs.');
  while (await storedCount(arcade) < texts.length) await arcade.page.waitForTimeout(50);
  await arcade.visit('');
  await arcade.press('Players');
  const [file] = await Promise.all([arcade.page.waitForEvent('download'), arcade.press('Export')]);
  assert.equal(facts(readFileSync(await file.path(), 'utf8')).size, texts.length);
});

// Whichever season it is now, one of the two runs is of the other.
test('Records dates a run by the offset of its own day, as `scores` does', async (t) => {
  const arcade = await withRecords(t, [
    ZOE[0],
    runFact('summer', { player: 'zoe', level: 'classic', score: 2, time: Date.parse('2025-07-14T22:30Z') }),
    runFact('winter', { player: 'zoe', level: 'classic', score: 1, time: Date.parse('2025-01-14T22:30Z') }),
  ], { timezoneId: 'Europe/Berlin' });
  await arcade.visit('?game=turret');
  await arcade.press('Records');
  assert.match((await arcade.widget('Zoe, 2')).label, /Jul 15|15 Jul/);
  assert.match((await arcade.widget('Zoe, 1')).label, /Jan 14|14 Jan/);
});

test('after twenty runs dated a year ahead, a new run keeps its replay', async (t) => {
  const ahead = { player: 'zoe', time: Date.now() + 365 * 86_400_000, score: 900_000 };
  const arcade = await withRecords(t, [ZOE[0], ...Array.from({ length: 20 }, (_, i) => runFact(i, ahead))]);
  await arcade.visit(LEVEL);
  await arcade.playIdly();
  await arcade.press('Replay and share');
  await arcade.screen('replay');
});
