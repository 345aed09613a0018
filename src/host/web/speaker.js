// Plays the core's mixer through Web Audio, as short buffers scheduled end to end. A worklet would need HTTPS and
// memory shared between threads, which a plain static host doesn't give.

const CHUNK_SECONDS = 0.04;
/** With one chunk more, this is the most that is ever queued. */
const LOOKAHEAD_SECONDS = 0.055;
/** The audio clock moves in steps. Waking a little late finds room for a chunk at the first try. */
const TIMER_SLACK_SECONDS = 0.006;
/** Buffers are used in turn, each long after it has been played. */
const BUFFERS = 8;
/** A buffer that starts too soon would start late, and overlap the next. */
const START_DELAY_SECONDS = 0.02;
/** Where nothing can be heard, sounds still have to run their course. A low rate makes that cheap. */
const UNHEARD_SAMPLE_RATE = 8000;

export class Speaker {
  #core;
  /** @type {AudioContext | null} */
  #context = null;
  /** Where the queue ends, in samples since the context began: whole samples join without a click. */
  #queueEnd = 0;
  #timer = 0;
  /** @type {AudioBuffer[]} */
  #buffers = [];
  #chunks = 0;

  /** @param {import('./core.js').Core} core */
  constructor(core) {
    this.#core = core;
    // A browser allows sound only after a gesture, and a phone can take it away again at any time.
    for (const gesture of ['pointerdown', 'pointerup', 'keydown']) addEventListener(gesture, () => this.#resume());
  }

  #resume() {
    try {
      this.#context ??= new AudioContext();
    } catch {
      return; // the arcade plays silently
    }
    // Never awaited: it stays pending for as long as the browser withholds sound.
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
  }

  /** Tops up the queue, and goes on doing so until the mixer falls silent. */
  play() {
    const context = this.#context;
    let waitSeconds = CHUNK_SECONDS;
    if (context?.state === 'running') {
      const spareSeconds = () => this.#queueEnd / context.sampleRate - context.currentTime - LOOKAHEAD_SECONDS;
      while (spareSeconds() < 0 && !this.#core.audioSilent()) this.#queueChunk(context);
      waitSeconds = spareSeconds() + TIMER_SLACK_SECONDS;
    }
    if (this.#timer === 0 && !this.#core.audioSilent()) {
      this.#timer = setTimeout(() => this.#onTimer(), waitSeconds * 1000);
    }
  }

  #onTimer() {
    this.#timer = 0;
    if (this.#context?.state !== 'running') {
      this.#core.mixAudio(CHUNK_SECONDS * UNHEARD_SAMPLE_RATE, UNHEARD_SAMPLE_RATE);
    }
    this.play();
  }

  /** @param {AudioContext} context */
  #queueChunk(context) {
    const { sampleRate } = context;
    const frames = Math.round(CHUNK_SECONDS * sampleRate);
    const samples = this.#core.mixAudio(frames, sampleRate);
    const buffer = this.#buffers[this.#chunks++ % BUFFERS] ??= context.createBuffer(2, frames, sampleRate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < frames; i++) channel[i] = samples[i * 2 + side];
    }
    if (this.#queueEnd <= context.currentTime * sampleRate) {
      this.#queueEnd = Math.ceil((context.currentTime + START_DELAY_SECONDS) * sampleRate);
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#queueEnd / sampleRate);
    this.#queueEnd += frames;
  }
}
