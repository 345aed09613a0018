// Keys, by position. What the user's layout prints on them is learned apart from that, for prompts.

import { Device } from './core.js';

const SCAN_A = 4;
const PRINTED_KEYS = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...[...'1234567890'].map((digit) => `Digit${digit}`),
];

/** @type {Map<string, number>} the Scancode of each `event.code` */
const SCANCODES = new Map(Object.entries({
  ...Object.fromEntries(PRINTED_KEYS.map((code, index) => [code, SCAN_A + index])),
  Enter: 40,
  Escape: 41,
  Backspace: 42,
  Tab: 43,
  Space: 44,
  Home: 74,
  PageUp: 75,
  End: 77,
  PageDown: 78,
  ArrowRight: 79,
  ArrowLeft: 80,
  ArrowDown: 81,
  ArrowUp: 82,
  NumpadEnter: 88,
  ShiftLeft: 225,
  ShiftRight: 229,
}));

/** @param {KeyboardEvent} event a phone's Enter key has a name but no position */
const scancodeOf = (event) => SCANCODES.get(event.code || event.key);

/** @typedef {{keyboard?: {getLayoutMap?: () => Promise<Map<string, string>>}}} KeyboardNavigator */

/** @param {import('./core.js').Core} core */
export function watchKeyboard(core) {
  /**
   * @param {string} printed
   * @param {string} code
   */
  function learnName(printed, code) {
    const index = PRINTED_KEYS.indexOf(code);
    if (index >= 0 && [...printed].length === 1) core.nameKey(SCAN_A + index, printed.toUpperCase());
  }

  // Few browsers tell the layout, and a frame may be refused it. The keys that are pressed then teach it.
  /** @type {KeyboardNavigator} */ (navigator).keyboard?.getLayoutMap?.()
    .then((layout) => layout.forEach(learnName), () => {});

  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    // An input element edits its own text. Only the keys that leave it are the arcade's.
    if (event.target instanceof HTMLInputElement && !/^(Enter|Escape|Tab|ArrowUp|ArrowDown)$/.test(event.key)) return;
    const code = scancodeOf(event);
    if (!event.shiftKey) learnName(event.key, event.code);
    if (code !== undefined && core.event(Device.KEY_DOWN, { code })) event.preventDefault();
    if ([...event.key].length === 1) {
      core.event(Device.TEXT, { code: event.key.codePointAt(0) });
      event.preventDefault();
    }
  });
  addEventListener('keyup', (event) => {
    const code = scancodeOf(event);
    if (code !== undefined) core.event(Device.KEY_UP, { code });
  });
}
