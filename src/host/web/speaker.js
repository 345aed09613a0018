// Starts the sound module once the browser allows sound, and carries the core's commands to it: see audio/commands.h.

import { HostReport } from './core.js';
import { fetchPatiently, patiently } from './fetching.js';
import { Queue } from './sound/queue.js';
import { Synth } from './sound/synth.js';

/**
 * How much the worklet mixes at a time. The usual 10 ms takes three times the CPU, nearly all in waking up, and so is
 * kept for when presses are timed to the music.
 */
const WORKLET_SECONDS = 0.04;
/** Each message to the audio thread wakes it. In a din of effects, and with those buffers, so many are sent as one. */
const GATHER_MS = 30;
const OUTPUT_DELAY_MS_MAX = 500;
const CROSSING_MS = 1000;
/** How long a context may take to start. Each that replaces a dead one is given twice as long. */
const STARTING_MS = 1500;

const complain = (/** @type {unknown} */ problem) => console.warn('There will be no sound.', problem);

const fetchSong = (/** @type {string} */ path) =>
  fetchPatiently(path, async (response) => ({ path, bytes: await response.arrayBuffer() }));

/** @typedef {(commands: ArrayBuffer) => void} Obey */

/**
 * When the context's time 0 was heard, on the page's clock. A browser's own word includes the device's delay, but it
 * is all zeros at first, so it is taken only if it is plausible.
 * @param {AudioContext} context
 */
function originMs(context) {
  const undelayedMs = performance.now() - context.currentTime * 1000;
  const { contextTime = 0, performanceTime = 0 } = context.getOutputTimestamp?.() ?? {};
  const delayMs = performanceTime - contextTime * 1000 - undelayedMs;
  const isPlausible = performanceTime > 0 && Math.abs(delayMs) < OUTPUT_DELAY_MS_MAX;
  return undelayedMs + (isPlausible ? delayMs : (context.baseLatency || 0) * 1000);
}

/**
 * @param {AudioContext} context
 * @param {Promise<ArrayBuffer>} coming the sound module
 * @param {() => void} onSilence called after every few seconds of it
 * @returns {Promise<Obey>}
 */
async function startWorklet(context, coming, onSilence) {
  const add = () => context.audioWorklet.addModule(new URL('worklet.js', import.meta.url));
  const [code] = await Promise.all([coming, patiently('worklet.js', add)]);
  const node = new AudioWorkletNode(context, 'synth',
    { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { code } });
  node.port.onmessage = ({ data: path }) =>
    (path === null ? onSilence() : fetchSong(path).then((file) => node.port.postMessage(file)));
  node.onprocessorerror = complain;
  node.connect(context.destination);
  return (commands) => node.port.postMessage({ commands, originMs: originMs(context) });
}

/**
 * @param {AudioContext} context
 * @param {Promise<ArrayBuffer>} coming
 * @param {boolean} timed
 * @returns {Promise<Obey>}
 */
async function startQueue(context, coming, timed) {
  const { instance } = await WebAssembly.instantiate(await coming);
  const synth = new Synth(instance, (path) => fetchSong(path).then((file) => queue.supply(file)));
  /** @type {Queue} */
  const queue = new Queue(context, synth, timed);
  return (commands) => queue.obey(commands, originMs(context));
}

export class Speaker {
  #core;
  #code = fetchPatiently('sound.wasm', (response) => response.arrayBuffer());
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {Obey | null} */
  #obey = null;
  #commandedMs = 0;
  #resting = false;
  /** @type {{ms: number, clock: number} | null} a gesture since which the context should have run, and its time then */
  #asked = null;
  #startingMs = STARTING_MS;
  #askedFromPad = false;
  /** Whether the context was opened with short buffers. */
  #timed = false;

  /** @param {import('./core.js').Core} core */
  constructor(core) {
    this.#core = core;
    // A browser allows sound only after a gesture, and a phone can take it away again at any time.
    for (const gesture of ['pointerdown', 'pointerup', 'keydown']) addEventListener(gesture, () => this.#onGesture());
  }

  /** Not every browser takes a gamepad's button for a gesture. The player is then told, once. */
  askFromPad() {
    this.#resume();
    if (this.#askedFromPad) return;
    this.#askedFromPad = true;
    setTimeout(() => {
      if (this.#context?.state === 'suspended' && !this.#resting) this.#core.report(HostReport.SOUND_WITHHELD, '');
    }, STARTING_MS);
  }

  /**
   * Call it whenever the core may have started a sound.
   * @param {boolean} soonAgain whether a frame is coming, with another call
   */
  play(soonAgain = false) {
    const nowMs = Date.now();
    if (this.#context && this.#timed !== this.#core.audioIsTimed()) {
      this.#close(); // a context keeps its buffers for life
      this.#resume();
    }
    if (!this.#core.audioCommandsDue(nowMs) || !this.#obey) return;
    if (soonAgain && !this.#timed && Math.abs(nowMs - this.#commandedMs) < GATHER_MS) return;
    if (this.#resting) {
      this.#resume(); // and the change of state calls this again
    } else if (this.#context?.state === 'running') {
      this.#obey(this.#core.takeAudioCommands());
      this.#commandedMs = nowMs;
    }
  }

  /** Lets the audio thread and the device sleep, unless commands have crossed the report of silence. */
  #rest() {
    if (Math.abs(Date.now() - this.#commandedMs) < CROSSING_MS) return;
    this.#resting = true;
    this.#asked = null;
    this.#context?.suspend().catch(() => {});
  }

  /** After a call or an alarm, iOS may leave a context whose clock never runs again, whatever its state says. */
  #onGesture() {
    const nowMs = performance.now();
    if (this.#context?.currentTime !== this.#asked?.clock) this.#asked = null;
    if (this.#asked && nowMs - this.#asked.ms > this.#startingMs) {
      this.#close();
      this.#startingMs *= 2;
    }
    this.#resume();
    if (this.#context) this.#asked ??= { ms: nowMs, clock: this.#context.currentTime };
  }

  #close() {
    this.#context?.close().catch(() => {});
    this.#context = this.#obey = this.#asked = null;
  }

  #resume() {
    try {
      this.#context ??= this.#open();
    } catch {
      return; // the arcade plays silently
    }
    // Never awaited: it stays pending for as long as the browser withholds sound.
    if (this.#resting || this.#context.state !== 'running') this.#context.resume().catch(() => {});
    this.#resting = false;
  }

  #open() {
    const threaded = 'audioWorklet' in AudioContext.prototype;
    this.#timed = this.#core.audioIsTimed();
    const context = new AudioContext({ latencyHint: threaded && !this.#timed ? WORKLET_SECONDS : 'interactive' });
    context.onstatechange = () => this.play();
    const starting = threaded
      ? startWorklet(context, this.#code, () => this.#rest())
      : startQueue(context, this.#code, this.#timed);
    starting.then((obey) => {
      if (context !== this.#context) return;
      this.#obey = obey;
      this.play();
    }, complain);
    return context;
  }
}
