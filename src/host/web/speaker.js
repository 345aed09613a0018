// Starts the sound module once the browser allows sound, and carries the core's commands to it: see audio/commands.h.

import { HostReport } from './core.js';
import { fetchPatiently, patiently } from './fetching.js';
import { Queue } from './sound/queue.js';
import { Synth } from './sound/synth.js';

/** How much the worklet mixes at a time. The usual 10 ms takes three times the CPU, nearly all in waking up. */
const WORKLET_SECONDS = 0.04;
const CROSSING_MS = 1000;
/** How long a context may take to start. Each that replaces a dead one is given twice as long. */
const STARTING_MS = 1500;

const complain = (/** @type {unknown} */ problem) => console.warn('There will be no sound.', problem);

const fetchSong = (/** @type {string} */ path) =>
  fetchPatiently(path, async (response) => ({ path, bytes: await response.arrayBuffer() }));

/** @typedef {(commands: ArrayBuffer) => void} Obey */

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
  return (commands) => node.port.postMessage(commands);
}

/**
 * @param {AudioContext} context
 * @param {Promise<ArrayBuffer>} coming
 * @returns {Promise<Obey>}
 */
async function startQueue(context, coming) {
  const { instance } = await WebAssembly.instantiate(await coming);
  /** @type {Queue} */
  const queue = new Queue(context, new Synth(instance, (path) => fetchSong(path).then((file) => queue.supply(file))));
  return (commands) => queue.obey(commands);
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

  /** Call it whenever the core may have started a sound. */
  play() {
    const nowMs = Date.now();
    if (!this.#core.audioCommandsDue(nowMs) || !this.#obey) return;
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
      this.#context?.close().catch(() => {});
      this.#context = this.#obey = this.#asked = null;
      this.#startingMs *= 2;
    }
    this.#resume();
    if (this.#context) this.#asked ??= { ms: nowMs, clock: this.#context.currentTime };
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
    const context = new AudioContext({ latencyHint: threaded ? WORKLET_SECONDS : 'interactive' });
    context.onstatechange = () => this.play();
    (threaded ? startWorklet : startQueue)(context, this.#code, () => this.#rest()).then((obey) => {
      if (context !== this.#context) return;
      this.#obey = obey;
      this.play();
    }, complain);
    return context;
  }
}
