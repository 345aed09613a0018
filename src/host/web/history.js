// The address follows the screen, and the browser's Back goes back within the arcade.
//
// There is a history entry for each step on the way in, and its state is its depth. Browsers skip entries that were
// pushed without a gesture, and Back is none, so entries are added only after a press. When Back turns out not to have
// left a screen, the entry is won back by going forward. Entries too many do no harm, and are dropped at home.

/** @typedef {import('./core.js').Place} Place */

/** If history.go has not arrived by then, the browser has forgotten the entry. */
const TRAVEL_MS = 2000;

/** What the address asks for. After a reload, a run that waits comes back only if it was on screen. */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  const [game, pack, level, seed, language] = ['game', 'pack', 'level', 'seed', 'lang']
    .map((name) => query.get(name) || null);
  return { game, pack, level, seed, language, leavesRunWaiting: history.state?.inRun === false };
}

/** @param {Place} place */
function addressOf({ game, pack, level }) {
  const old = new URLSearchParams(location.search);
  const lang = old.has('lang') ? document.documentElement.lang : '';
  const parameters = Object.entries({ ...Object.fromEntries(old), game, pack, level, lang });
  const query = String(new URLSearchParams(parameters.filter(([, value]) => value !== '')));
  return query === '' ? location.pathname : `${location.pathname}?${query}`;
}

/**
 * @param {'pushState' | 'replaceState'} how
 * @param {number} depth
 * @param {Place} place
 * @returns false if the browser refused, as Safari does after many in a few seconds
 */
function writeEntry(how, depth, place) {
  const address = addressOf(place), state = { depth, inRun: place.inRun };
  const same = address === location.pathname + location.search + location.hash &&
    state.depth === history.state?.depth && state.inRun === history.state.inRun;
  try {
    if (!same) history[how](state, '', address);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {import('./core.js').Core} core
 * @returns a function to call when the screen may have changed
 */
export function watchHistory(core) {
  /** The depth of the present entry, and of the furthest that is known to be ours. */
  let at = history.state?.depth ?? 0, furthest = at;
  let mayPush = false;
  let travelTimer = 0;

  /** @param {number} depth */
  function travelTo(depth) {
    history.go(depth - at);
    travelTimer = setTimeout(() => {
      travelTimer = 0;
      at = furthest = Math.min(at, depth);
      follow();
    }, TRAVEL_MS);
  }

  function follow() {
    if (travelTimer !== 0) return;
    const place = core.place();
    while (mayPush && at < place.depth && writeEntry('pushState', at + 1, place)) furthest = ++at;
    writeEntry('replaceState', at, place);
    if (place.depth === 0 && at > 0) travelTo(0);
    else if (at < place.depth && at < furthest) travelTo(Math.min(place.depth, furthest));
  }

  addEventListener('popstate', () => {
    const byUser = travelTimer === 0, from = at;
    clearTimeout(travelTimer);
    travelTimer = 0;
    at = history.state?.depth ?? from + 1; // a link to a challenge adds an entry that has no state
    furthest = history.state ? Math.max(furthest, at) : at;
    if (byUser) {
      mayPush = false;
      for (let steps = from - at; steps > 0; steps--) core.goBack();
    }
    if (history.state) follow();
    else writeEntry('replaceState', at, core.place()); // its dialog is about to open
  });
  for (const type of ['pointerup', 'keydown']) {
    addEventListener(type, (event) => {
      const { key, altKey, metaKey } = /** @type {KeyboardEvent} */ (event);
      if (key === 'Escape' || altKey || metaKey) return; // a browser takes none of these for a gesture
      mayPush = true;
      follow();
    });
  }
  addEventListener('pagehide', () => { furthest = at; }); // the entries beyond may now be another site's
  return follow;
}
