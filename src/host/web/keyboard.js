// Keys, by position. What the user's layout prints on them is learned apart from that, for prompts.

import { Device } from './core.js';

/**
 * @param {number} first
 * @param {string[]} codes
 */
const numbered = (first, codes) => Object.fromEntries(codes.map((code, index) => [code, first + index]));

/** @type {Record<string, number>} the Scancodes of the keys whose print depends on the layout */
const PRINTED_KEYS = {
  ...numbered(4, [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`)),
  ...numbered(30, [...'1234567890'].map((digit) => `Digit${digit}`)),
  ...numbered(45, ['Minus', 'Equal', 'BracketLeft', 'BracketRight', 'Backslash']),
  ...numbered(51, ['Semicolon', 'Quote', 'Backquote', 'Comma', 'Period', 'Slash']),
  IntlBackslash: 100,
};

/** The browser's and the system's. The arcade hears of them only so that it can say that they can't be bound. */
const RESERVED_KEYS = {
  CapsLock: 57, F1: 58, F3: 60, F5: 62, F6: 63, F7: 64, F10: 67, F11: 68, F12: 69,
  ControlLeft: 224, AltLeft: 226, MetaLeft: 227, ControlRight: 228, AltRight: 230, MetaRight: 231,
};

/** Of a key that an input method has taken. Safari sends its last Enter after the composition has ended. */
const INPUT_METHOD_KEY_CODE = 229;
const SCAN_SPACE = 44;

/** @type {Map<string, number>} the Scancode of each `event.code` */
const SCANCODES = new Map(Object.entries({
  ...PRINTED_KEYS,
  ...RESERVED_KEYS,
  ...numbered(58, Array.from({ length: 12 }, (_, index) => `F${index + 1}`)),
  ...numbered(84, ['NumpadDivide', 'NumpadMultiply', 'NumpadSubtract', 'NumpadAdd']),
  ...numbered(89, [...'1234567890'].map((digit) => `Numpad${digit}`)),
  Insert: 73,
  Delete: 76,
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
  NumpadDecimal: 99,
  ShiftLeft: 225,
  ShiftRight: 229,
}));

/** @param {KeyboardEvent} event a phone's Enter key has a name but no position */
const scancodeOf = (event) => SCANCODES.get(event.code || event.key);

/** @param {KeyboardEvent} event the Latin letter that it types, or else the one at its position */
const letterOf = (event) => (/^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', ''));

/** @param {KeyboardEvent} event */
const isUndoOrRedo = (event) => (event.ctrlKey || event.metaKey) && /^[ZY]$/.test(letterOf(event));

/** @typedef {{keyboard?: {getLayoutMap?: () => Promise<Map<string, string>>}}} KeyboardNavigator */

/** @param {import('./core.js').Core} core */
export function watchKeyboard(core) {
  /**
   * @param {string} printed
   * @param {string} code
   */
  function learnName(printed, code) {
    if (code in PRINTED_KEYS && [...printed].length === 1) core.nameKey(PRINTED_KEYS[code], printed.toUpperCase());
  }

  for (const key of Object.values(RESERVED_KEYS)) core.reserveKey(key);

  // Few browsers tell the layout, and a frame may be refused it. The keys that are pressed then teach it.
  /** @type {KeyboardNavigator} */ (navigator).keyboard?.getLayoutMap?.()
    .then((layout) => layout.forEach(learnName), () => {});

  addEventListener('keydown', (event) => {
    if (event.target instanceof HTMLButtonElement) return;
    if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) return;
    if (isUndoOrRedo(event) && core.describe().screen === 'editor') {
      const code = SCANCODES.get(`Key${letterOf(event)}`);
      core.event(Device.KEY_DOWN, { code });
      core.event(Device.KEY_UP, { code }); // a Mac reports none while its Command key is held
      event.preventDefault();
    }
    if ((event.ctrlKey || event.metaKey || event.altKey) && !(event.code in RESERVED_KEYS)) return;
    // An input element edits its own text. Only the keys that leave it are the arcade's.
    if (event.target instanceof HTMLInputElement && !/^(Enter|Escape|Tab|ArrowUp|ArrowDown)$/.test(event.key)) return;
    const endsDeadKey = scancodeOf(event) === SCAN_SPACE && event.key !== ' ' && core.typing();
    const code = endsDeadKey ? undefined : scancodeOf(event);
    if (!event.shiftKey) learnName(event.key, event.code);
    if (code !== undefined && core.event(Device.KEY_DOWN, { code, ms: event.timeStamp })) event.preventDefault();
    if ([...event.key].length === 1) {
      core.event(Device.TEXT, { code: event.key.codePointAt(0) });
      event.preventDefault();
    }
  });
  addEventListener('keyup', (event) => {
    const code = scancodeOf(event);
    if (code !== undefined) core.event(Device.KEY_UP, { code, ms: event.timeStamp });
  });
}
