// What the core asks the page to do for it: see screens/errand.h.

import { Errand } from './core.js';

/** @param {import('./core.js').Core} core */
export function runErrand(core) {
  const errand = core.takeErrand();
  if (errand?.type === Errand.OPEN_LINK) open(errand.text, '_blank', 'noopener');
}
