// The built site's own files, loaded into Node.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Core } from '../../src/host/web/core.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const site = join(root, 'build/web');
export const buildId = readdirSync(site).find((name) => name !== 'index.html');
export const wasmModule = new WebAssembly.Module(readFileSync(join(site, buildId, 'pentacade.wasm')));
export const games = readdirSync(join(root, 'assets/levels')).map((file) => file.replace(/\.ini$/, ''))
  .filter((game) => !game.startsWith('words'));

export function newCore() {
  const instance = new WebAssembly.Instance(wasmModule);
  return { core: new Core(instance), memory: instance.exports.memory };
}
