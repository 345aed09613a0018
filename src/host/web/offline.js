// Starts the service worker, and says when the arcade is ready to play offline or has an update.

import { HostReport } from './core.js';

/** @param {import('./core.js').Core} core */
export async function workOffline(core) {
  const workers = navigator.serviceWorker; // plain HTTP has none
  if (!workers) return;
  const news = workers.controller ? HostReport.UPDATED : HostReport.OFFLINE_READY;
  workers.addEventListener('controllerchange', () => core.report(news, ''));
  try {
    await workers.register('service-worker.js', { updateViaCache: 'none' });
  } catch (problem) {
    console.warn('The arcade will not work offline.', problem);
  }
}
