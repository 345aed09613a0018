// What the core asks of the page (session/host_request.h), and the files, links and text that the user hands over.

import { HostRequest, HostReport } from './core.js';
import { setFullscreen } from './fullscreen.js';
import { makeQr } from './qr.js';

/** @typedef {import('./core.js').Core} Core */

/** A little over the largest file that the core takes: enough for it to say that this one is too big. */
const FILE_BYTES_MAX = 161 * 2 ** 20;
const DOWNLOAD_PATIENCE_MS = 60_000;

/**
 * @param {Core} core
 * @param {File | undefined} file
 */
async function openFile(core, file) {
  try {
    if (file) core.openFile(file.name, new Uint8Array(await file.slice(0, FILE_BYTES_MAX).arrayBuffer()));
  } catch (problem) {
    core.report(HostReport.FAILED, String(problem));
  }
}

/**
 * Plain HTTP has no clipboard, and a browser may refuse it. The user then copies or pastes in a dialog.
 * @param {Core} core
 * @param {string} instruction
 * @param {string} text
 * @param {number} report
 */
async function copy(core, instruction, text, report) {
  try {
    await navigator.clipboard.writeText(text);
    core.report(report, '');
  } catch {
    prompt(instruction, text);
  }
}

/**
 * @param {Core} core
 * @param {string} instruction
 */
async function paste(core, instruction) {
  const text = await Promise.resolve().then(() => navigator.clipboard.readText()).catch(() => prompt(instruction));
  if (text !== null) core.paste(text);
}

/**
 * @param {Core} core
 * @param {string} name
 */
function download(core, name) {
  const href = URL.createObjectURL(core.takeRequestedFile());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
  core.report(HostReport.SAVED, name);
}

/** @param {Core} core */
function pickFile(core) {
  // It is part of the page because iOS may collect one that isn't, before the user has chosen.
  const input = /** @type {HTMLInputElement} */ (document.querySelector('input[type=file]'));
  input.value = ''; // or choosing the same file again would be no change
  input.onchange = () => openFile(core, input.files?.[0]);
  input.click();
}

/** @param {Core} core */
export function runHostRequest(core) {
  const { type, name, text } = core.takeHostRequest() ?? { type: HostRequest.NONE, name: '', text: '' };
  const site = location.origin + location.pathname;
  if (type === HostRequest.OPEN_LINK) open(text, '_blank', 'noopener');
  if (type === HostRequest.COPY) copy(core, name, text, HostReport.COPIED);
  if (type === HostRequest.SHARE_CODE) {
    const lastLine = text.lastIndexOf('\n') + 1;
    copy(core, name, `${text.slice(0, lastLine)}${site}#${text.slice(lastLine)}`, HostReport.LINK_COPIED);
  }
  if (type === HostRequest.MAKE_QR) makeQr(core, `${site}#${text}`);
  if (type === HostRequest.PASTE) paste(core, name);
  if (type === HostRequest.SAVE_FILE) download(core, name);
  if (type === HostRequest.PICK_FILE) pickFile(core);
  if (type === HostRequest.FULLSCREEN) setFullscreen(core, name === 'on');
}

/** @param {Core} core */
export function watchHandovers(core) {
  /** @param {string} address history.js then takes the code off it, so that a reload brings back the run in play */
  function openLink(address) {
    const { hash } = new URL(address);
    if (/^#(daily|run|stage|tour)(=|%3D)/i.test(hash)) core.paste(hash);
  }
  openLink(location.href);
  addEventListener('hashchange', ({ newURL }) => openLink(newURL));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length) openFile(core, event.dataTransfer.files[0]);
    else core.paste(event.dataTransfer?.getData('text') ?? '');
  });
  addEventListener('paste', (event) => {
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    core.paste(event.clipboardData?.getData('text') ?? '');
  });
}
