// Saved progress, when storage fails and when tabs share it.

/* global pentacade */
import assert from 'node:assert/strict';
import { basename, join } from 'node:path';
import { test } from 'node:test';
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
  await arcade.visit('?game=turret');
  await arcade.widget('Level 1, 2 of 3 stars');
  assert.deepEqual(await arcade.records(), records);
});

test("two tabs keep both results, and hear of each other's", async (t) => {
  const first = await Arcade.open(t, LEVEL);
  const second = await first.newTab();
  await second.visit('?game=turret');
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
    });
    await store.load();
    for (const times of [[1], [5, 3], [2]]) {
      unsaved = times.map((time) => ({ key: 'setting test', time, text: `[setting test]\ntime = ${time}\nvalue = a` }));
      await store.saveNow();
    }
  });
  assert.deepEqual((await arcade.records()).map(({ time }) => time), [5]);
});
