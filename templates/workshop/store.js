// Lessons and classes in the browser's database.

/**
 * @typedef {"lessons" | "classes"} Shelf
 * @typedef {{id: string, revision: string, saved: number}} Stamp
 * @typedef {Stamp & {lesson: import("./model.js").Lesson}} KeptLesson
 * @typedef {Stamp & {format: number, name: string, pupils: import("./model.js").Pupil[]}} KeptClass
 */

/** Tells the other tabs the id of what has been written. */
export const news = new BroadcastChannel("esep");

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @returns {Promise<IDBDatabase>} */
const open = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open("esep");
    request.onupgradeneeded = () => ["lessons", "classes"].forEach((shelf) => request.result.createObjectStore(shelf, { keyPath: "id" }));
    request.onsuccess = () => resolve(Object.assign(request.result, { onclose: () => (opened = undefined) }));
    request.onerror = () => reject(request.error);
  });

/**
 * The result of the request, once its whole transaction is on the disk.
 * @template T
 * @param {Shelf} shelf @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
async function transact(shelf, mode, use) {
  const transaction = (await (opened ??= open())).transaction(shelf, mode);
  const request = use(transaction.objectStore(shelf));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** The newest first. @template {Stamp} T @param {Shelf} shelf @returns {Promise<T[]>} */
export const list = async (shelf) => (await transact(shelf, "readonly", (store) => store.getAll())).sort((one, other) => other.saved - one.saved);

/** @param {string} id @returns {Promise<KeptLesson | undefined>} */
export const readLesson = (id) => transact("lessons", "readonly", (store) => store.get(id));

/** @param {Shelf} shelf @param {string} id */
export const remove = (shelf, id) => transact(shelf, "readwrite", (store) => store.delete(id)).then(() => news.postMessage(id));

/**
 * Says whether it was written: it is not, if another tab has replaced the revision that it was made from.
 * @param {Shelf} shelf @param {Stamp} record @param {string} [base] none to replace any
 */
export async function write(shelf, record, base) {
  const isFree = (/** @type {Stamp | undefined} */ found) => base === undefined || !found || found.revision === base;
  const found = await transact(shelf, "readwrite", (store) => {
    const request = store.get(record.id);
    request.onsuccess = () => isFree(request.result) && store.put(record);
    return request;
  });
  news.postMessage(record.id);
  return isFree(found);
}
