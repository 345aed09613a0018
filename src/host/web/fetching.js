// Fetches the files of this build that the page starts without, and keeps trying when one fails.

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 8000;

/**
 * @template T
 * @param {string} name of what is loaded, for the console
 * @param {() => Promise<T>} load
 * @param {() => void} [onFailure] called at each one
 * @returns {Promise<T>}
 */
export async function patiently(name, load, onFailure) {
  for (let delayMs = FIRST_RETRY_MS; ; delayMs = Math.min(delayMs * 2, SLOWEST_RETRY_MS)) {
    try {
      return await load();
    } catch (problem) {
      console.warn(`${name} did not load, and will be asked for again.`, problem);
      onFailure?.();
      await new Promise((resolve) => { setTimeout(resolve, delayMs); });
    }
  }
}

/**
 * @template T
 * @param {string} path within the build's folder
 * @param {(response: Response) => Promise<T>} read
 * @param {() => void} [onFailure]
 */
export function fetchPatiently(path, read, onFailure) {
  return patiently(path, async () => {
    const response = await fetch(new URL(path, import.meta.url));
    if (!response.ok) throw new Error(`status ${response.status}`);
    return read(response);
  }, onFailure);
}

/**
 * Fetches every asset that the core has asked for.
 * @param {import('./core.js').Core} core
 * @returns a promise for each
 */
export function fetchAssets(core) {
  return core.takeWantedAssets().map(async (path) => {
    const bytes = await fetchPatiently(path, (response) => response.arrayBuffer(), () => core.supplyAsset(path, null));
    core.supplyAsset(path, new Uint8Array(bytes));
  });
}
