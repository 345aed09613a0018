// The built site's own files, loaded into Node.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Core, IMPORTS } from '../../src/host/web/core.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const site = join(root, 'build/web');
export const buildId = readdirSync(site).find((name) => !name.includes('.'));
export const builtFile = (path) => readFileSync(join(site, buildId, path));
export const games = readdirSync(join(root, 'assets/levels')).map((file) => file.replace(/\.ini$/, ''))
  .filter((game) => !game.startsWith('words') && !game.endsWith('.adventure'));

/** `fetched` lists the files that it has needed beyond the module. */
export async function newCore() {
  const fetched = [];
  const fetchNow = (path) => {
    fetched.push(path);
    return builtFile(path);
  };
  const { instance } = await WebAssembly.instantiate(builtFile('pentacade.wasm'), IMPORTS);
  const core = new Core(instance);
  const supply = () => core.takeWantedAssets().forEach((path) => core.supplyAsset(path, fetchNow(path)));
  return { core, memory: instance.exports.memory, fetched, supply };
}

export async function startedCore(language = null) {
  const made = await newCore();
  made.core.start({ language, systemLanguage: 'en', touch: false, reducedMotion: false, highContrast: false });
  made.core.resize({ width: 3840, height: 2160, density: 2 });
  made.core.sheetNames().forEach((_, sheet) => made.core.sheetReady(sheet, true));
  return made;
}
