// Tells a screen reader, through a live region, what has changed: the screen, the focus, and the news.

/** @typedef {import('./core.js').Speech} Speech */

/**
 * @param {import('./core.js').Core} core
 * @param {() => void} onScreen called whenever the screen may have changed
 * @returns a function to call after each step of the core
 */
export function watchSpeech(core, onScreen) {
  const region = /** @type {HTMLElement} */ (document.querySelector('#speech'));
  /** @type {Partial<Speech>} */
  let said = {};

  return () => {
    const now = core.takeSpeech();
    if (!now) return;
    const moved = now.title !== said.title || now.screen !== said.screen;
    const parts = /** @type {const} */ (['notice', 'news', 'focus'])
      .filter((part) => moved || now[part] !== said[part]);
    const words = [...(moved ? [now.title, now.text] : []), ...parts.map((part) => now[part])];
    const sentence = words.filter((part) => part.trim() !== '').join('. ');
    if (sentence !== '') region.textContent = sentence;
    document.title = now.title;
    document.documentElement.lang = now.language;
    said = now;
    onScreen();
  };
}
