// Keeps a whole build for offline use. tools/make_site.py fills in what it consists of.
//
// A build takes over only once all its files are here, so a half-finished deployment leaves the old one working. Pages
// that are open keep their own build to the end, and the next start has the new one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{BUILD: string, FILES: string[]}} */
const { BUILD, FILES } = JSON.parse('$contents');
const BUILDS_KEPT = 3;
const { scope } = worker.registration;
/** Sites in other folders of the host share its caches. */
const PREFIX = `pentacade ${scope} `;

async function install() {
  const page = await fetch(scope, { cache: 'reload' });
  if (!page.ok || !(await page.clone().text()).includes(BUILD)) throw new Error('the page is of another build');
  await caches.delete(PREFIX + BUILD); // if it is an old one come back, it now counts as the newest
  const cache = await caches.open(PREFIX + BUILD);
  try {
    await cache.addAll(FILES);
    await cache.put(scope, new Response(await page.blob(), { headers: { 'Content-Type': 'text/html' } }));
  } catch (problem) {
    await caches.delete(PREFIX + BUILD);
    throw problem;
  }
  await worker.skipWaiting();
}

async function activate() {
  const own = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(own.slice(0, -BUILDS_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  const kept = await caches.match(address, { cacheName: PREFIX + BUILD, ignoreVary: true });
  return kept ?? (address !== scope && await caches.match(address, { ignoreVary: true }) || fetch(request));
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
