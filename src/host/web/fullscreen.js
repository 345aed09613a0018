// Fullscreen, as a setting that is remembered. A page may enter it only on a press.

import { Device } from './core.js';

/** An iPhone has no Fullscreen API, and a frame may be refused it. */
export const lacksFullscreen = !document.fullscreenEnabled;

/**
 * If the browser refuses, the setting goes back to what is so.
 * @param {import('./core.js').Core} core
 * @param {boolean} wanted
 */
export function setFullscreen(core, wanted) {
  const change = wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => core.noteFullscreen(Boolean(document.fullscreenElement)));
}

/** @param {import('./core.js').Core} core */
export function watchFullscreen(core) {
  if (lacksFullscreen) return;
  document.addEventListener('fullscreenchange', () => {
    core.noteFullscreen(Boolean(document.fullscreenElement));
    // The Esc that leaves it never reaches the page, and was meant to pause.
    if (!document.fullscreenElement) core.event(Device.FOCUS_LOST);
  });
  for (const type of ['pointerup', 'keyup']) {
    addEventListener(type, () => {
      if (!core.wantsFullscreen() || document.fullscreenElement) return;
      document.documentElement.requestFullscreen().catch((problem) => console.warn('Fullscreen was refused.', problem));
    }, { once: true, capture: true });
  }
}
