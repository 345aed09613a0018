// Keeps the browser's database in step with the core's facts, and with the other tabs.

import { StorageProblem } from './core.js';
import { DATABASE_NAME, forgetOldRemovals, openDatabase, readRecords, winners, writeRecords } from './database.js';

/** @typedef {import('./core.js').FactRecord} FactRecord */

const RETRY_MS = 2000;
/** A large import is written in turns of so many, which keeps the page alive meanwhile. */
const RECORDS_AT_ONCE = 2000;
const STASH_PREFIX = 'pentacade.unsaved.';
/** localStorage holds a few megabytes. Only an import leaves more than this unsaved, and it can be made again. */
const STASH_RECORDS_MAX = 500;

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
  #otherTabs = typeof BroadcastChannel === 'undefined' ? null : new BroadcastChannel(DATABASE_NAME);

  /** @param {import('./core.js').Core} core */
  constructor(core) {
    this.#core = core;
    this.#otherTabs?.addEventListener('message', ({ data }) => this.#join(data));
  }

  /** Whether the database has opened. That can hang, but reading it then takes only as long as it is large. */
  isReading() {
    return this.#database !== null && this.#state === 'closed';
  }

  /** Gives the core every saved fact, or tells it why nothing will be saved. */
  async load() {
    try {
      const database = await this.#connect();
      /** @type {FactRecord[]} */
      const removals = [];
      await readRecords(database, (records) => {
        this.#join(records);
        removals.push(...records.filter(({ removes }) => removes));
      });
      forgetOldRemovals(database, removals);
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
    const records = this.#core.unsavedRecords(0, RECORDS_AT_ONCE);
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
    const first = Math.max(this.#core.unsavedCount() - STASH_RECORDS_MAX, 0);
    const records = this.#state === 'closed' ? [] : winners(this.#core.unsavedRecords(first, STASH_RECORDS_MAX));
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
        this.#join(JSON.parse(localStorage.getItem(key) ?? '[]'), true);
        this.#stashes.push(key);
        this.#stashed = true;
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

  /**
   * @param {FactRecord[]} records
   * @param {boolean} unsaved whether they have yet to reach the database
   */
  #join(records, unsaved = false) {
    if (records.length === 0) return;
    this.foundProgress = true;
    const unread = this.#core.loadFacts(records.map(({ text }) => String(text)), unsaved);
    if (unread > 0) console.warn(`Left ${unread} saved records unread. The last: ${this.#core.error()}`);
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
