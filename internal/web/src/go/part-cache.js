// Keeps downloaded parts in IndexedDB, which unlike the Cache API is there on plain http too.
// Where the browser allows no storage, or has no room, parts are simply fetched again.

const PARTS = "parts";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class PartCache {
  #database;

  /** @param {string} folder Each has a database of its own, since sites that share a host may differ in age. */
  constructor(folder) {
    this.#database = (async () => {
      const opening = indexedDB.open(`pathlab-go ${new URL(folder).pathname}`);
      opening.onupgradeneeded = () => opening.result.createObjectStore(PARTS);
      return result(opening);
    })().catch(() => undefined);
  }

  /** @template T @param {IDBTransactionMode} mode @param {(parts: IDBObjectStore) => IDBRequest<T>} ask */
  async #use(mode, ask) {
    try {
      const database = await this.#database;
      return database && (await result(ask(database.transaction(PARTS, mode).objectStore(PARTS))));
    } catch {
      return undefined;
    }
  }

  /** @param {string} name @returns {Promise<ArrayBuffer | undefined>} */
  get(name) {
    return this.#use("readonly", (parts) => parts.get(name));
  }

  /** @param {string} name @param {ArrayBuffer} bytes */
  put(name, bytes) {
    return this.#use("readwrite", (parts) => parts.put(bytes, name));
  }

  /** @param {IDBValidKey} name */
  remove(name) {
    return this.#use("readwrite", (parts) => parts.delete(name));
  }

  /** Removes the parts of older exports. @param {Set<IDBValidKey>} names */
  async keepOnly(names) {
    const all = (await this.#use("readonly", (parts) => parts.getAllKeys())) ?? [];
    await Promise.all(all.filter((name) => !names.has(name)).map((name) => this.remove(name)));
  }
}
