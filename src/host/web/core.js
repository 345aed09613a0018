// The wasm module as JavaScript sees it: the other side of exports.c. Only this file and frame.js touch its memory.

import { Frame } from './frame.js';

/** DeviceEventType, of ui/device_event.h. */
export const Device = Object.freeze({
  KEY_DOWN: 0,
  KEY_UP: 1,
  POINTER_DOWN: 2,
  POINTER_MOVE: 3,
  POINTER_UP: 4,
  POINTER_CANCEL: 5,
  MOUSE_LEFT: 6,
  WHEEL: 7,
  PAD_DOWN: 8,
  PAD_UP: 9,
  STICK: 10,
  PAD_GONE: 11,
  FOCUS_LOST: 12,
  HIDDEN: 13,
  SHOWN: 14,
  TEXT: 15,
});

/** HostRequestType, of session/host_request.h. */
export const HostRequest = Object.freeze({
  NONE: 0, OPEN_LINK: 1, COPY: 2, SHARE_CODE: 3, PASTE: 4, SAVE_FILE: 5, PICK_FILE: 6, READ_FILE: 7, FULLSCREEN: 8,
  MAKE_QR: 9,
});

/** HostReport, of app/app.h. */
export const HostReport = Object.freeze({
  COPIED: 0, CODE_COPIED: 1, LINK_COPIED: 2, SAVED: 3, FAILED: 4, OFFLINE_READY: 5, UPDATED: 6, LOAD_FAILED: 7,
  SOUND_WITHHELD: 8, ON_HOME_SCREEN: 9,
});

/** StorageProblem, of app/app.h. */
export const StorageProblem = Object.freeze({ WRITE_FAILED: 0, UNAVAILABLE: 1, NEWER: 2 });

/** @typedef {{x: number, y: number, width: number, height: number}} Box in device pixels */
/** @typedef {{depth: number, game: string, pack: string, level: string, inRun: boolean}} Place an AppPlace */
/** @typedef {Record<'screen' | 'title' | 'language' | 'notice' | 'news' | 'focus' | 'text', string>} Speech */
/** @typedef {{key: string, time: number, text: string, removes?: boolean, earliestWins?: boolean}} FactRecord */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {number} unixMs */
const utcOffsetMinutes = (unixMs) => -new Date(unixMs).getTimezoneOffset();

/** What the module asks of the page. */
export const IMPORTS = { host: { utc_offset_minutes: utcOffsetMinutes } };

export class Core {
  /** Called whenever the core is told something, since it may then have a frame to draw or a fact to save. */
  onchange = () => {};

  #memory;
  #functions;
  /** @type {Frame | null} the core has one, which it fills again each time */
  #frame = null;
  #zone = { unixMs: -Infinity, minutes: 0 };

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#functions = /** @type {Record<string, (...values: number[]) => number>} */ (exports);
    this.#call('_initialize');
  }

  /**
   * Calls an export. Strings are lent to it as C strings, and null is NULL.
   * @param {string} name
   * @param {...(number | boolean | string | null)} values
   */
  #call(name, ...values) {
    const numbers = values.map((value) => (typeof value === 'string' ? this.#newString(value) : Number(value)));
    const result = this.#functions[name](...numbers);
    numbers.filter((_, i) => typeof values[i] === 'string').forEach((address) => this.#functions.release(address));
    return result;
  }

  /**
   * Calls an export that changes the arcade.
   * @param {string} name
   * @param {...(number | boolean | string | null)} values
   */
  #report(name, ...values) {
    const unixMs = Date.now();
    this.#functions.set_date(unixMs, this.#utcOffsetMinutes(unixMs));
    const result = this.#call(name, ...values);
    this.onchange();
    return Boolean(result);
  }

  /**
   * Asking for it is slow, so an answer serves for a second.
   * @param {number} unixMs
   */
  #utcOffsetMinutes(unixMs) {
    if (Math.abs(unixMs - this.#zone.unixMs) >= 1000) {
      this.#zone = { unixMs, minutes: utcOffsetMinutes(unixMs) };
    }
    return this.#zone.minutes;
  }

  /** @param {string} text */
  #newString(text) {
    return this.#newBytes(encoder.encode(text));
  }

  /** @param {Uint8Array} bytes copied into the module's memory, with a NUL after them */
  #newBytes(bytes) {
    const address = this.#functions.allocate(bytes.length + 1);
    new Uint8Array(this.#memory.buffer).set(bytes, address);
    return address;
  }

  /** @param {string} name of an export that returns JSON, or NULL for null */
  #json(name) {
    const address = this.#functions[name]();
    return address === 0 ? null : JSON.parse(this.#string(address));
  }

  /** @param {number} address of a C string */
  #string(address) {
    const bytes = new Uint8Array(this.#memory.buffer, address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** Why the latest call that returned false failed. */
  error() {
    return this.#string(this.#call('error'));
  }

  /**
   * @param {{language: string | null, systemLanguage: string, touch: boolean, reducedMotion: boolean,
   *   highContrast: boolean, lacksFullscreen?: boolean, isIos?: boolean}} options
   */
  start({ language, systemLanguage, touch, reducedMotion, highContrast, lacksFullscreen = false, isIos = false }) {
    const [high, low] = [0, 0].map(() => Math.floor(Math.random() * 2 ** 32));
    return this.#report('start', high, low, language, systemLanguage, touch, reducedMotion, highContrast,
      lacksFullscreen, isIos);
  }

  /** @param {Record<'game' | 'pack' | 'level' | 'seed', string | null> & {leavesRunWaiting: boolean}} request */
  open({ game, pack = null, level, seed, leavesRunWaiting = false }) {
    return this.#report('open', game, pack, level, seed, leavesRunWaiting);
  }

  /** @returns {Place} */
  place() {
    return this.#json('place');
  }

  goBack() {
    this.#report('go_back');
  }

  /** @param {import('./viewport.js').Viewport} viewport */
  resize({ width, height, density }) {
    this.#report('resize', width, height, density);
  }

  /**
   * @param {number} type a Device
   * @param {{code?: number, id?: number, x?: number, y?: number, ms?: number}} fields `ms` is when it happened
   * @returns whether the arcade has a use for the event
   */
  event(type, { code = 0, id = 0, x = 0, y = 0, ms = 0 } = {}) {
    return this.#report('event', type, code, id, x, y, ms);
  }

  /**
   * @param {number} scancode
   * @param {string} name
   */
  nameKey(scancode, name) {
    this.#report('name_key', scancode, name);
  }

  /** @param {number} scancode */
  reserveKey(scancode) {
    this.#call('reserve_key', scancode);
  }

  /** Whether the screen takes text. */
  typing() {
    return Boolean(this.#functions.typing());
  }

  /**
   * @param {number} steadyMs
   * @param {number} unixMs
   * @returns {Frame | null} null when the picture is as it was
   */
  frame(steadyMs, unixMs) {
    const address = this.#functions.frame(steadyMs, unixMs, this.#utcOffsetMinutes(unixMs));
    if (address === 0) return null;
    const { buffer } = this.#memory; // read after the call: growing memory replaces it
    if (this.#frame?.words.buffer !== buffer) this.#frame = new Frame(buffer, address);
    return this.#frame;
  }

  /** @returns {Speech | null} see app_take_speech */
  takeSpeech() {
    return this.#json('take_speech');
  }

  wantsFullscreen() {
    return Boolean(this.#call('wants_fullscreen'));
  }

  /** @param {boolean} fullscreen */
  noteFullscreen(fullscreen) {
    this.#report('note_fullscreen', fullscreen);
  }

  /** @returns {{screen: string}} what is on screen: see app_describe */
  describe() {
    return this.#json('describe');
  }

  /** @returns {({label: string, text: string, focused: boolean} & Box) | null} */
  textField() {
    return this.#json('text_field');
  }

  /** @param {string} text */
  setText(text) {
    this.#report('set_text', text);
  }

  /** @returns {{type: number, name: string, text: string} | null} */
  takeHostRequest() {
    return this.#json('take_host_request');
  }

  /** The file of a request to save one. It is too large to come as JSON, and the core lets go of it here. */
  takeRequestedFile() {
    const bytes = new Uint8Array(this.#memory.buffer, this.#call('requested_file'), this.#call('requested_file_size'));
    const file = new Blob([bytes], { type: 'application/octet-stream' });
    this.#call('release_requested_file');
    return file;
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  openFile(name, bytes) {
    const address = this.#newBytes(bytes);
    this.#report('open_file', name, address, bytes.length);
    this.#call('release', address);
  }

  /** @param {string} text */
  paste(text) {
    this.#report('paste', text);
  }

  /** @param {string} modules see app_supply_qr */
  supplyQr(modules) {
    this.#report('supply_qr', modules);
  }

  /**
   * @param {number} report a HostReport
   * @param {string} detail
   */
  report(report, detail) {
    this.#report('report', report, detail);
  }

  /** @returns the paths of the assets that the core has asked for since the last call */
  takeWantedAssets() {
    const paths = [];
    for (let path; (path = this.#functions.take_wanted_asset()) !== 0;) paths.push(this.#string(path));
    return paths;
  }

  /**
   * @param {string} path
   * @param {Uint8Array | null} bytes null after a failure
   */
  supplyAsset(path, bytes) {
    this.#report('supply_asset', path, bytes && this.#newBytes(bytes), bytes?.length ?? 0);
  }

  sheetNames() {
    return Array.from({ length: this.#call('sheet_count') }, (_, i) => this.#string(this.#call('sheet_name', i)));
  }

  /**
   * @param {number} surfaceSideMax
   * @param {number} refreshMs
   */
  setGraphics(surfaceSideMax, refreshMs) {
    this.#report('set_graphics', surfaceSideMax, refreshMs);
  }

  /**
   * @param {number} sheet
   * @param {boolean} ready
   */
  sheetReady(sheet, ready) {
    this.#report('sheet_ready', sheet, ready);
  }

  texturesLost() {
    this.#report('textures_lost');
  }

  /** @param {number} unixMs */
  audioCommandsDue(unixMs) {
    return Boolean(this.#functions.audio_commands_due(unixMs));
  }

  audioIsTimed() {
    return Boolean(this.#functions.audio_is_timed());
  }

  /** @returns {ArrayBuffer} the AudioCommands of audio/commands.h */
  takeAudioCommands() {
    const address = this.#functions.take_audio_commands();
    const { buffer } = this.#memory;
    return buffer.slice(address, address + new Uint32Array(buffer, address, 1)[0]);
  }

  /**
   * @param {string[]} texts of records
   * @param {boolean} unsaved whether they have yet to reach the store
   * @returns how many couldn't be read
   */
  loadFacts(texts, unsaved) {
    const bytes = encoder.encode(texts.join('\0'));
    const address = this.#newBytes(bytes);
    const unread = this.#call('load_facts', address, bytes.length, unsaved);
    this.#call('release', address);
    this.onchange();
    return unread;
  }

  unsavedCount() {
    return this.#functions.unsaved_count();
  }

  /**
   * @param {number} first counted from the oldest
   * @param {number} most
   * @returns {FactRecord[]}
   */
  unsavedRecords(first, most) {
    const length = Math.min(this.unsavedCount() - first, most);
    return Array.from({ length }, (_, i) => JSON.parse(this.#string(this.#call('unsaved_record', first + i))));
  }

  /** @param {number} count */
  factsSaved(count) {
    this.#report('facts_saved', count);
  }

  /**
   * @param {number} problem a StorageProblem
   * @param {string} detail
   */
  storageProblem(problem, detail) {
    this.#report('storage_problem', problem, detail);
  }

  /**
   * Plays a recording through, and throws unless it gives the result that it claims.
   * @param {string} replay
   * @returns {object} the result, as `pentacade verify --json` prints it
   */
  verify(replay) {
    const address = this.#call('verify', replay);
    if (address === 0) throw new Error(this.error());
    return JSON.parse(this.#string(address));
  }
}
