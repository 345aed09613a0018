// Starts the arcade in the page, and joins the core to the screen, the devices, the speaker and the store.

import { Core, Device } from './core.js';
import { Display } from './display.js';
import { runErrand } from './errands.js';
import { fetchAssets } from './fetching.js';
import { watchGamepads } from './gamepads.js';
import { watchKeyboard } from './keyboard.js';
import { watchPointers } from './pointers.js';
import { openWebGl } from './renderer.js';
import { Speaker } from './speaker.js';
import { Store } from './store.js';
import { watchTextField } from './text_field.js';

/** Opening a database can hang. The arcade then starts without it, and the facts join when they come. */
const STORE_PATIENCE_MS = 3000;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const message = /** @type {HTMLElement} */ (document.querySelector('#message'));

/** @param {string} text shown in place of the arcade */
function showFailure(text) {
  message.textContent = text;
  canvas.hidden = true;
}

async function loadCore() {
  const response = await fetch(new URL('pentacade.wasm', import.meta.url));
  if (!response.ok) throw new Error(`pentacade.wasm: status ${response.status}`);
  // Not instantiateStreaming, which fails on a host that doesn't know wasm's MIME type.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  return new Core(instance);
}

/**
 * @param {Core} core
 * @param {string | null} language an unknown one gives way to the default
 */
function startCore(core, language) {
  const options = {
    touch: matchMedia('(pointer: coarse)').matches,
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  };
  if (!core.start({ ...options, language }) && !core.start({ ...options, language: null })) {
    throw new Error(core.error());
  }
}

/**
 * @param {Core} core
 * @param {Store} store
 */
function watchAttention(core, store) {
  addEventListener('blur', () => core.event(Device.FOCUS_LOST));
  document.addEventListener('visibilitychange', () => {
    core.event(document.hidden ? Device.HIDDEN : Device.SHOWN);
    showTitle(core);
    if (document.hidden) store.saveNow(); // a phone may end a hidden page without another word
  });
}

/** @param {Core} core */
function showTitle(core) {
  const title = core.title();
  if (document.title !== title) document.title = title;
}

/** @param {WebGLRenderingContext} gl */
async function run(gl) {
  const query = new URLSearchParams(location.search);
  const parameter = (/** @type {string} */ name) => query.get(name) || null;
  const core = await loadCore();
  startCore(core, parameter('lang'));

  const display = new Display(core, canvas, gl);
  const speaker = new Speaker(core);
  const store = new Store(core);
  await Promise.race([store.load(), new Promise((resolve) => { setTimeout(resolve, STORE_PATIENCE_MS); })]);

  const followTextField = watchTextField(core, canvas);
  core.onchange = () => {
    display.wake();
    runErrand(core);
  };
  display.onstep = () => {
    fetchAssets(core);
    followTextField();
    speaker.play();
    store.save();
    showTitle(core);
  };
  // The arcade itself shows what is wrong with a request.
  core.open({ game: parameter('game'), level: parameter('level'), seed: parameter('seed') });
  watchPointers(core, canvas);
  watchKeyboard(core);
  watchGamepads(core);
  watchAttention(core, store);
  message.textContent = '';
  Object.assign(window, { pentacade: { describe: () => core.describe() } });
}

function main() {
  const gl = openWebGl(canvas);
  if (typeof WebAssembly === 'undefined') {
    showFailure('Pentacade needs WebAssembly, which this browser lacks or has turned off.');
  } else if (!gl) {
    showFailure('Pentacade needs WebGL, which this browser lacks or has turned off.');
  } else {
    addEventListener('error', ({ error }) => {
      if (!(error instanceof WebAssembly.RuntimeError)) return;
      showFailure(`Pentacade stopped (${error.message}). Reload to go on.`);
    });
    run(gl).catch((problem) => showFailure(`Pentacade could not start (${problem.message}). Reload to try again.`));
  }
}

main();
