// The browser's Back button goes back within the arcade, as Esc does.

import { Device } from './core.js';

const SCAN_ESCAPE = 41;
/** From these Esc would lead nowhere, or back into the game. All is saved, so Back leaves the page. */
const EXITS = ['home', 'pause', 'menu'];

/**
 * @param {import('./core.js').Core} core
 * @returns a function to tell of each new screen
 */
export function watchHistory(core) {
  let screen = 'home';
  addEventListener('popstate', () => {
    if (history.state?.inside || location.hash !== '') return;
    if (EXITS.includes(screen)) {
      history.back();
      return;
    }
    for (const type of [Device.KEY_DOWN, Device.KEY_UP]) core.event(type, { code: SCAN_ESCAPE });
  });

  return (/** @type {string} */ shown) => {
    screen = shown;
    if (!EXITS.includes(screen) && !history.state?.inside) history.pushState({ inside: true }, '');
  };
}
