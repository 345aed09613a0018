// Text from an input method, for a screen that takes typing but has no field. Only an editable element gets such text,
// so an unseen one holds the focus in the canvas's place. Plain keys never reach it: keyboard.js takes them.

import { Device } from './core.js';

/**
 * @param {import('./core.js').Core} core
 * @param {HTMLCanvasElement} canvas
 * @returns a function that brings the element up to date
 */
export function watchInputMethod(core, canvas) {
  const editor = /** @type {HTMLElement} */ (document.querySelector('#typing'));
  const field = /** @type {HTMLInputElement} */ (document.querySelector('input'));
  // On a touch screen the tiles are the keyboard, and an editable element would bring up another.
  const isTouch = matchMedia('(pointer: coarse)');

  function handOver() {
    const text = (editor.textContent ?? '').normalize();
    editor.textContent = '';
    for (const character of text) core.event(Device.TEXT, { code: character.codePointAt(0) });
  }
  editor.addEventListener('compositionend', handOver);
  editor.addEventListener('input', (event) => {
    if (!(/** @type {InputEvent} */ (event).isComposing)) handOver();
  });
  canvas.addEventListener('focus', () => {
    if (!editor.hidden) editor.focus();
  });

  return () => {
    const wanted = core.typing() && field.hidden && !isTouch.matches;
    if (wanted !== editor.hidden) return;
    const focused = document.activeElement;
    const hadFocus = focused === canvas || focused === editor || (focused === document.body && document.hasFocus());
    editor.hidden = !wanted;
    canvas.tabIndex = wanted ? -1 : 0; // the arcade stays one stop for Tab
    if (hadFocus) (wanted ? editor : canvas).focus();
  };
}
