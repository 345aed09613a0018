// Starts the arcade in the page, and joins the core to the screen, the devices, the speaker and the store.

import { Core, Device, HostReport } from './core.js';
import { hideCover, showFailure, showProgress } from './cover.js';
import { Display, timeRefresh } from './display.js';
import { runHostRequest, watchHandovers } from './host_requests.js';
import { fetchAssets } from './fetching.js';
import { lacksFullscreen, watchFullscreen } from './fullscreen.js';
import { watchGamepads } from './gamepads.js';
import { readAddress, watchHistory } from './history.js';
import { watchInputMethod } from './input_method.js';
import { watchKeyboard } from './keyboard.js';
import { loadModule } from './module.js';
import { workOffline } from './offline.js';
import { watchPointers } from './pointers.js';
import { openWebGl } from './renderer.js';
import { Speaker } from './speaker.js';
import { watchSpeech } from './speech.js';
import { Store } from './store.js';
import { watchTextField } from './text_field.js';

/** Opening a database can hang, and so can a fetch. The arcade then starts without, and they join when they come. */
const PATIENCE_MS = 3000;

/** Only Safari has this, and there it says whether the page was opened from the Home Screen. */
const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);
const isIos = standalone !== undefined && navigator.maxTouchPoints > 0;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));

/** @param {Promise<unknown>} promise */
const briefly = (promise) => Promise.race([promise, new Promise((resolve) => { setTimeout(resolve, PATIENCE_MS); })]);

/**
 * @param {Core} core
 * @param {string | null} language an unknown one gives way to the usual
 */
function startCore(core, language) {
  const options = {
    systemLanguage: navigator.language,
    touch: matchMedia('(pointer: coarse)').matches,
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    highContrast: matchMedia('(prefers-contrast: more)').matches,
    lacksFullscreen,
    isIos,
  };
  if (!core.start({ ...options, language }) && !core.start({ ...options, language: null })) {
    throw new Error(core.error());
  }
}

/**
 * @param {Core} core
 * @param {Store} store
 * @param {() => void} speak
 */
function watchAttention(core, store, speak) {
  addEventListener('blur', () => core.event(Device.FOCUS_LOST));
  // Turning a phone takes both thumbs off it.
  matchMedia('(orientation: portrait)').addEventListener('change', () => core.event(Device.FOCUS_LOST));
  document.addEventListener('visibilitychange', () => {
    core.event(document.hidden ? Device.HIDDEN : Device.SHOWN);
    speak();
    if (document.hidden) store.saveBeforeLeaving(); // a phone may end a hidden page without another word
  });
  addEventListener('pagehide', () => {
    core.event(Device.FOCUS_LOST);
    store.saveBeforeLeaving();
  });
}

/** @param {WebGLRenderingContext} gl */
async function run(gl) {
  const request = readAddress();
  const refreshMs = timeRefresh();
  const core = new Core(await loadModule(showProgress));
  startCore(core, request.language);

  const display = new Display(core, canvas, gl);
  // A message is put into words when it is made, so strings come first: the browser's language, then the saved one.
  const wantedAssets = () => briefly(Promise.all(fetchAssets(core)));
  await wantedAssets();
  const store = new Store(core);
  const loading = store.load().then(() => true);
  const loaded = await briefly(loading) || (store.isReading() && await loading);
  await wantedAssets();
  // The arcade itself shows what is wrong with a request.
  core.open(request);
  if (isIos && standalone && loaded && !store.foundProgress) core.report(HostReport.ON_HOME_SCREEN, '');
  // Late facts may hold packs and a suspended run. A player who has gone on by then is left in peace.
  if (!loaded) loading.then(() => core.describe().screen === 'home' && core.open(request));
  await wantedAssets();

  const speaker = new Speaker(core);
  const followTextField = watchTextField(core, canvas);
  const followInputMethod = watchInputMethod(core, canvas);
  const speak = watchSpeech(core, watchHistory(core));
  core.onchange = () => {
    display.wake();
    runHostRequest(core);
    speaker.play(display.isAwake);
  };
  display.onstep = () => {
    fetchAssets(core);
    followTextField();
    followInputMethod();
    speaker.play(display.isAwake);
    store.save();
    speak();
  };
  display.start(refreshMs());
  requestAnimationFrame(hideCover); // after the first frame, which is already asked for
  canvas.focus();
  watchPointers(core, canvas);
  watchKeyboard(core);
  watchGamepads(core, () => speaker.askFromPad());
  watchHandovers(core);
  watchFullscreen(core);
  watchAttention(core, store, speak);
  Object.assign(window, { pentacade: { describe: () => core.describe() } });
  workOffline(core);
}

function main() {
  document.body.dataset.started = ''; // see index.html
  const gl = openWebGl(canvas);
  if (typeof WebAssembly === 'undefined' || !gl) {
    showFailure('lacks', gl ? 'WebAssembly' : 'WebGL');
    return;
  }
  addEventListener('error', ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showFailure('stopped', error.message);
  });
  run(gl).catch((problem) => showFailure('failed', problem.message));
}

main();
