// Makes the QR code of a link. The library that does it is fetched when the first one is asked for.

import { HostReport } from './core.js';
import { patiently } from './fetching.js';

/** The smallest size that holds the text, with the least error correction: a screen is not smudged. */
const ANY_SIZE = 0, LEAST_CORRECTION = 'L';

let latestLink = '';
let failures = 0;

/**
 * @param {import('./core.js').Core} core
 * @param {string} link
 */
export async function makeQr(core, link) {
  latestLink = link;
  // A browser remembers that an import has failed, so each new try has another address.
  const load = () => import(new URL(`qrcode.js${failures > 0 ? `?${failures}` : ''}`, import.meta.url).href);
  const { default: qrcode } = await patiently('qrcode.js', load, () => {
    if (failures++ === 0) core.report(HostReport.LOAD_FAILED, '');
  });
  if (link !== latestLink) return;
  try {
    const code = qrcode(ANY_SIZE, LEAST_CORRECTION);
    code.addData(link);
    code.make();
    const side = code.getModuleCount();
    const modules = Array.from({ length: side * side }, (_, i) => Number(code.isDark(Math.floor(i / side), i % side)));
    core.supplyQr(modules.join(''));
  } catch (problem) {
    core.report(HostReport.FAILED, String(problem)); // the page's own address can make a link too long
  }
}
