// Loads the wasm module, which comes in two parts: see tools/split_module.py.

import { fetchPatiently } from './fetching.js';

const SECOND_PART = 'pentacade-2.wasm';

/**
 * Instantiates the first part. Its calls of the second go to placeholders until `join` has been given that part, and a
 * placeholder that is reached gets it from `secondPartNow`.
 * @param {BufferSource} firstPart
 * @param {() => BufferSource} secondPartNow
 */
export async function instantiate(firstPart, secondPartNow) {
  let joined = false;
  const placeholder = new Proxy({}, {
    get: (_, index) => (/** @type {number[]} */ ...values) => {
      join(new WebAssembly.Module(secondPartNow()));
      return /** @type {WebAssembly.Table} */ (instance.exports._table).get(Number(index))(...values);
    },
  });
  const { instance } = await WebAssembly.instantiate(firstPart, { placeholder });

  /** @param {WebAssembly.Module} secondPart it writes its functions over the placeholders */
  function join(secondPart) {
    if (!joined) joined = Boolean(new WebAssembly.Instance(secondPart, { primary: instance.exports }));
  }
  return { instance, join };
}

/** For the rare call that can't wait for the ordinary fetch. A blocking request can give only text. */
function fetchSecondPartNow() {
  const request = new XMLHttpRequest();
  request.open('GET', new URL(SECOND_PART, import.meta.url), false);
  request.overrideMimeType('text/plain; charset=x-user-defined');
  try {
    request.send();
  } catch {
    // Its status is then 0.
  }
  if (request.status !== 200) throw new WebAssembly.RuntimeError(`${SECOND_PART}: status ${request.status}`);
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onProgress
 */
async function readWithProgress(response, onProgress) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const chunks = [];
  for (let bytes = 0, next; !(next = await reader.read()).done;) {
    chunks.push(next.value);
    onProgress(bytes += next.value.length);
  }
  return new Blob(/** @type {BlobPart[]} */ (chunks)).arrayBuffer();
}

/**
 * @param {(bytes: number) => void} onProgress of the first part
 * @returns the instance, and a function that fetches and joins the second part
 */
export async function loadModule(onProgress) {
  const response = await fetch(new URL('pentacade.wasm', import.meta.url));
  if (!response.ok) throw new Error(`pentacade.wasm: status ${response.status}`);
  const { instance, join } = await instantiate(await readWithProgress(response, onProgress), fetchSecondPartNow);
  const compile = async (/** @type {Response} */ second) => WebAssembly.compile(await second.arrayBuffer());
  return { instance, complete: () => fetchPatiently(SECOND_PART, compile).then(join) };
}
