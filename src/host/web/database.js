// The IndexedDB database: one record a fact. Of two records with one key the same one wins as in the core's
// fact_wins, so tabs can't undo each other's results.

/** @typedef {import('./core.js').FactRecord} FactRecord */

export const DATABASE_NAME = 'pentacade';
const VERSION = 1;
const FACTS = 'facts';
/** A browser limits the size of one answer, and the page then never holds all the records at once. */
const PAGE_RECORDS = 5000;
/** As in arcade/save/fact.h. */
const REMOVALS_KEPT = 1000;

/** @returns {Promise<IDBDatabase>} */
export function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE_NAME, VERSION);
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
 * Hands over every record, a page at a time. The settings come first as well, as they say who is playing.
 * @param {IDBDatabase} database
 * @param {(records: FactRecord[]) => void} take
 */
export function readRecords(database, take) {
  const transaction = database.transaction(FACTS);
  const facts = transaction.objectStore(FACTS);
  const settings = facts.getAll(IDBKeyRange.bound('setting ', 'setting!'));
  settings.onsuccess = () => take(settings.result);

  /** @param {IDBKeyRange | null} range */
  function readPage(range) {
    const page = facts.getAll(range, PAGE_RECORDS);
    page.onsuccess = () => {
      const records = page.result;
      // Asked for first, so that the browser fetches it while the core reads this one.
      if (records.length === PAGE_RECORDS) readPage(IDBKeyRange.lowerBound(records[PAGE_RECORDS - 1].key, true));
      take(records);
    };
  }
  readPage(null);
  return completion(transaction);
}

/**
 * @param {FactRecord} newcomer
 * @param {FactRecord | undefined} holder
 */
function wins(newcomer, holder) {
  if (typeof holder?.time !== 'number') return true;
  if (newcomer.time === holder.time) return Boolean(newcomer.removes);
  return newcomer.earliestWins ? newcomer.time < holder.time : newcomer.time > holder.time;
}

/**
 * Of each key, only the record that wins.
 * @param {FactRecord[]} records
 */
export function winners(records) {
  /** @type {Map<string, FactRecord>} */
  const byKey = new Map();
  for (const record of records) {
    if (wins(record, byKey.get(record.key))) byKey.set(record.key, record);
  }
  return [...byKey.values()];
}

/**
 * A removed file stays as a record, which outranks a stale copy from another tab or a stash.
 * @param {IDBDatabase} database
 * @param {FactRecord[]} records
 */
export function writeRecords(database, records) {
  const transaction = database.transaction(FACTS, 'readwrite', { durability: 'strict' });
  const facts = transaction.objectStore(FACTS);
  // Every read below comes before any write, so only one record of each key may go on.
  for (const record of winners(records)) {
    const stored = facts.get(record.key);
    stored.onsuccess = () => {
      if (wins(record, stored.result)) facts.put(record);
    };
  }
  return completion(transaction);
}

/**
 * Deletes all but the latest of those records.
 * @param {IDBDatabase} database
 * @param {FactRecord[]} removals
 */
export function forgetOldRemovals(database, removals) {
  if (removals.length <= REMOVALS_KEPT) return;
  const facts = database.transaction(FACTS, 'readwrite').objectStore(FACTS);
  for (const { key } of removals.sort((a, b) => b.time - a.time).slice(REMOVALS_KEPT)) {
    const stored = facts.get(key);
    stored.onsuccess = () => {
      if (stored.result?.removes) facts.delete(key); // unless another tab has saved that file again
    };
  }
}
