// Saved progress in IndexedDB, one record a fact. Of two records with one key the later wins, so tabs can't undo
// each other's results.

import { StorageProblem } from './core.js';

/** @typedef {import('./core.js').FactRecord} FactRecord */

const NAME = 'pentacade';
const VERSION = 1;
const FACTS = 'facts';
const RETRY_MS = 2000;
const STASH_PREFIX = 'pentacade.unsaved.';

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(FACTS, { keyPath: 'key' });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * A request's own success promises nothing: a full disk shows only when its transaction ends.
 * @param {IDBTransaction} transaction
 */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * @param {IDBDatabase} database
 * @returns {Promise<FactRecord[]>}
 */
async function readRecords(database) {
  const transaction = database.transaction(FACTS);
  const request = transaction.objectStore(FACTS).getAll();
  await completion(transaction);
  return request.result;
}

/**
 * @param {IDBDatabase} database
 * @param {FactRecord[]} records
 */
function writeRecords(database, records) {
  const transaction = database.transaction(FACTS, 'readwrite', { durability: 'strict' });
  const facts = transaction.objectStore(FACTS);
  // Every read below comes before any write, so of our own records only the latest of each key may go on.
  const latest = new Map([...records].sort((a, b) => a.time - b.time).map((record) => [record.key, record]));
  for (const record of latest.values()) {
    const stored = facts.get(record.key);
    stored.onsuccess = () => {
      if (record.earliestWins ? stored.result?.time <= record.time : stored.result?.time > record.time) return;
      if (record.removes) facts.delete(record.key);
      else facts.put(record);
    };
  }
  return completion(transaction);
}

export class Store {
  /** Whether anything was saved before this start. */
  foundProgress = false;

  #core;
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {'closed' | 'ready' | 'writing'} closed until it has loaded, and for good if it can't be used */
  #state = 'closed';
  #retryTimer = 0;
  #askedToPersist = false;
  /** @type {string[]} this tab's stash, then any that it has taken in. The next good write makes them needless */
  #stashes = [STASH_PREFIX + Math.random()];
  #stashed = false;
  #otherTabs = typeof BroadcastChannel === 'undefined' ? null : new BroadcastChannel(NAME);

  /** @param {import('./core.js').Core} core */
  constructor(core) {
    this.#core = core;
    this.#otherTabs?.addEventListener('message', ({ data }) => this.#join(data));
  }

  /** Gives the core every saved fact, or tells it why nothing will be saved. */
  async load() {
    try {
      this.#join(await readRecords(await this.#connect()));
      this.#state = 'ready';
      this.#takeStashes();
    } catch (problem) {
      this.#report(problem, StorageProblem.UNAVAILABLE);
    }
    this.save();
  }

  /** Writes the core's unsaved facts, unless a failed write is waiting for its turn to be tried again. */
  save() {
    if (this.#retryTimer === 0 && (this.#stashed || this.#core.unsavedCount() > 0)) this.saveNow();
  }

  async saveNow() {
    if (this.#state !== 'ready') return;
    clearTimeout(this.#retryTimer);
    this.#retryTimer = 0;
    const records = this.#core.unsavedRecords();
    if (records.length === 0) {
      this.#dropStashes();
      return;
    }
    this.#state = 'writing';
    try {
      await writeRecords(this.#database ?? await this.#connect(), records);
    } catch (problem) {
      this.#disconnect(); // the connection may be what failed
      this.#state = this.#report(problem, StorageProblem.WRITE_FAILED) === StorageProblem.NEWER ? 'closed' : 'ready';
      this.#retryTimer = setTimeout(() => this.saveNow(), RETRY_MS);
      return;
    }
    this.#state = 'ready';
    this.#core.factsSaved(records.length);
    this.#otherTabs?.postMessage(records);
    this.#askToPersist();
    this.save();
  }

  /** A tab that is closing may not live to finish a transaction. localStorage is written before it returns. */
  saveBeforeLeaving() {
    const records = this.#state === 'closed' ? [] : this.#core.unsavedRecords();
    try {
      if (records.length > 0) localStorage.setItem(this.#stashes[0], JSON.stringify(records));
      this.#stashed ||= records.length > 0;
    } catch (problem) {
      console.warn('Unsaved progress could not be stashed.', problem);
    }
    this.saveNow();
  }

  #takeStashes() {
    try {
      for (const key of Object.keys(localStorage).filter((name) => name.startsWith(STASH_PREFIX))) {
        for (const { text } of JSON.parse(localStorage.getItem(key) ?? '[]')) this.#core.loadFact(String(text), true);
        this.#stashes.push(key);
        this.#stashed = this.foundProgress = true;
      }
    } catch (problem) {
      console.warn('Stashed progress could not be read.', problem);
    }
  }

  #dropStashes() {
    if (this.#stashed) this.#stashes.forEach((key) => localStorage.removeItem(key));
    this.#stashed = false;
    this.#stashes.length = 1; // another tab may use its key again
  }

  async #connect() {
    this.#database = await openDatabase();
    // Lets a newer version in another tab upgrade. The next write here then finds it newer.
    this.#database.onversionchange = () => this.#disconnect();
    return this.#database;
  }

  #disconnect() {
    this.#database?.close();
    this.#database = null;
  }

  /** @param {FactRecord[]} records */
  #join(records) {
    this.foundProgress ||= records.length > 0;
    for (const { key, text } of records) {
      if (!this.#core.loadFact(String(text))) console.warn(`Left "${key}" unread: ${this.#core.error()}`);
    }
  }

  /**
   * @param {unknown} problem
   * @param {number} usualKind the StorageProblem to report, unless the database turns out to be newer
   */
  #report(problem, usualKind) {
    const name = problem instanceof DOMException ? problem.name : '';
    const kind = name === 'VersionError' ? StorageProblem.NEWER : usualKind;
    this.#core.storageProblem(kind, kind === usualKind ? name : '');
    return kind;
  }

  /** Some browsers clear an idle site's storage. Asking them not to can prompt, so it waits for something to keep. */
  #askToPersist() {
    if (this.#askedToPersist) return;
    this.#askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}
