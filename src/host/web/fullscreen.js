// Fullscreen, as a setting that is remembered. A page may enter it only on a press.

/** @param {boolean} wanted */
export function setFullscreen(wanted) {
  const change = wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  change?.catch((problem) => console.warn('Fullscreen was refused.', problem));
}

/** @param {import('./core.js').Core} core */
export function watchFullscreen(core) {
  document.addEventListener('fullscreenchange', () => core.noteFullscreen(Boolean(document.fullscreenElement)));
  for (const type of ['pointerup', 'keyup']) {
    addEventListener(type, () => {
      if (core.wantsFullscreen() && !document.fullscreenElement) setFullscreen(true);
    }, { once: true, capture: true });
  }
}
