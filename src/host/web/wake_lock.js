// Keeps the screen on for a player with a gamepad, whose presses the system doesn't take for a sign of life.

/** Long enough to think about a word. */
const AWAKE_MS = 3 * 60 * 1000;

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let timer = 0;

function letSleep() {
  lock?.then((sentinel) => sentinel?.release());
  lock = null;
}

/** For the next few minutes. Plain HTTP has no wake lock, and a browser may refuse one. */
export function stayAwake() {
  lock ??= navigator.wakeLock?.request('screen').catch(() => null) ?? null;
  clearTimeout(timer);
  timer = setTimeout(letSleep, AWAKE_MS);
}

// The browser takes the lock from a hidden page.
document.addEventListener('visibilitychange', letSleep);
