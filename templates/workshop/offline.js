// The service worker. It serves one release whole, and a new one takes over only when no tab has the old one open.

// The build puts the version and the list of files in place of these.
const [version, paths] = /** @type {[string, string[]]} */ (["", []]);
const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = scope.registration.scope;
const cacheName = `${home} ${version}`;

async function install() {
  // At a first visit the page fetches the large files itself. An update must have them before it replaces the old ones.
  const isWanted = (/** @type {string} */ path) => scope.registration.active || !/\.pack$|-whole\./.test(path);
  const request = (/** @type {string} */ path) => new Request(path, { cache: path.includes("/") ? "default" : "reload" });
  await (await caches.open(cacheName)).addAll(paths.filter(isWanted).map(request));
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${home} `) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  const kept = await caches.match(address === home ? `${home}index.html` : address, { cacheName });
  // A host may redirect index.html to its folder, and a browser shows no page from a stored redirect.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
