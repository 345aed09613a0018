// Loads the wasm module, and tells how much of it has come.

import { IMPORTS } from './core.js';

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

/** @param {(bytes: number) => void} onProgress */
export async function loadModule(onProgress) {
  const response = await fetch(new URL('pentacade.wasm', import.meta.url));
  if (!response.ok) throw new Error(`pentacade.wasm: status ${response.status}`);
  const { instance } = await WebAssembly.instantiate(await readWithProgress(response, onProgress), IMPORTS);
  return instance;
}
