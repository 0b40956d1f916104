// Files in memory, behind the part of Node's fs and process that Go's syscall package calls.

const FLAGS = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };

/**
 * @typedef {{ bytes: Uint8Array, size: number, folder?: boolean, changed?: boolean }} Entry
 * @typedef {{ entry: Entry, position: number, flags: number }} Handle
 * @typedef {object} Terminal What stands behind descriptors 0, 1 and 2.
 * @property {(into: Uint8Array) => number} read
 * @property {(fd: number, bytes: Uint8Array) => void} write
 * @property {(bytes: Uint8Array) => void} report Takes what the runtime prints by itself: println, and crashes.
 */

/** @param {string} code @returns {never} */
function fail(code) {
  throw Object.assign(new Error(code), { code });
}

/** @param {string} path */
const parentOf = (path) => path.slice(0, path.lastIndexOf("/")) || "/";

/** @returns {Entry} */
const newFolder = () => ({ bytes: new Uint8Array(), size: 0, folder: true });

/** @param {Entry} entry @param {number} size */
function resize(entry, size) {
  if (size > entry.bytes.length) {
    const larger = new Uint8Array(Math.max(size, 2 * entry.bytes.length));
    larger.set(entry.bytes);
    entry.bytes = larger;
  }
  entry.bytes.fill(0, size, entry.size);
  Object.assign(entry, { size, changed: true });
}

/** @param {Entry} entry */
function describe({ size, folder }) {
  const unknown = { dev: 0, ino: 0, nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 4096, blocks: 0 };
  const times = { atimeMs: 0, mtimeMs: 0, ctimeMs: 0 };
  return { ...unknown, ...times, size, mode: folder ? 0o40755 : 0o100644, isDirectory: () => Boolean(folder) };
}

export class Disk {
  /** @type {Map<string, Entry>} */
  #entries = new Map([["/", newFolder()], ["/tmp", newFolder()]]);
  /** @type {Map<number, Handle>} */
  #handles = new Map();
  #lastHandle = 2;
  /** How many calls have answered, and wait for Go to hand control back. */
  waiting = 0;
  /** Set by each call that may have changed a file. */
  touched = false;
  /** Told of each name that a program asks for, and that is not here. @type {((name: string) => void) | undefined} */
  onMiss;
  /** Told when a program closes a file that it could write to, or renames one. @type {(() => void) | undefined} */
  onSaved;

  /** @param {string} cwd @param {number} mostBytes The size beyond which a file cannot grow. */
  constructor(cwd, mostBytes = Infinity) {
    this.cwd = cwd;
    this.mostBytes = mostBytes;
    this.#makeFolder(cwd);
  }

  /** @param {string} path */
  resolve(path) {
    const names = [];
    for (const name of (path.startsWith("/") ? path : `${this.cwd}/${path}`).split("/")) {
      if (name === "..") names.pop();
      else if (name && name !== ".") names.push(name);
    }
    return `/${names.join("/")}`;
  }

  /** Adds a file, and the folders that it is in. @param {string} name @param {Uint8Array} bytes */
  put(name, bytes) {
    const path = this.resolve(name);
    this.#makeFolder(parentOf(path));
    this.#entries.set(path, { bytes, size: bytes.length });
  }

  /** Removes a file and returns it. @param {string} path */
  take(path) {
    const { bytes, size } = this.#find(path);
    this.#entries.delete(this.resolve(path));
    return bytes.subarray(0, size);
  }

  /** Returns the files below a folder that a program made or changed, by their path from it. @param {string} folder */
  changed(folder) {
    const found = [...this.#entries].filter(([path, entry]) => entry.changed && path.startsWith(`${folder}/`));
    return Object.fromEntries(
      found.map(([path, { bytes, size }]) => [path.slice(folder.length + 1), bytes.slice(0, size)]),
    );
  }

  /** Makes this the disk of the next Go program to start. @param {Terminal} terminal */
  mount(terminal) {
    this.#handles.clear();
    /** @type {Record<string, unknown>} */
    const fs = {
      constants: FLAGS,
      writeSync: (/** @type {number} */ _fd, /** @type {Uint8Array} */ bytes) => terminal.report(bytes),
    };
    for (const [name, call] of Object.entries(this.#calls(terminal))) {
      // Answering at once is far quicker than a turn of the event loop for each call.
      fs[name] = (/** @type {any[]} */ ...args) => {
        this.touched ||= name !== "write" || args[0] > 2;
        this.#answer(args.pop(), () => call(...args));
      };
    }
    const world = /** @type {any} */ (globalThis);
    world.fs = { ...world.fs, ...fs };
    world.path.resolve = (/** @type {string} */ path) => this.resolve(path);
    world.process.cwd = () => this.cwd;
    world.process.chdir = (/** @type {string} */ path) => {
      this.cwd = this.#find(path).folder ? this.resolve(path) : fail("ENOTDIR");
    };
  }

  /** @param {(error: unknown, result?: unknown) => void} callback @param {() => unknown} call */
  #answer(callback, call) {
    let error = null;
    let result;
    try {
      result = call();
    } catch (thrown) {
      error = thrown instanceof RangeError ? { code: "ENOSPC" } : thrown;
    }
    this.waiting++;
    callback(error, result);
    this.waiting--;
  }

  /** @param {Terminal} terminal @returns {Record<string, (...args: any[]) => unknown>} */
  #calls(terminal) {
    const nothing = () => {};
    const seek = (/** @type {string} */ path) => {
      if (!this.#entries.has(this.resolve(path))) this.onMiss?.(path);
      return path;
    };
    const stat = (/** @type {string} */ path) => describe(this.#find(seek(path)));
    return {
      open: (path, flags) => this.#open(seek(path), flags),
      close: (fd) => {
        if ((this.#handles.get(fd)?.flags ?? 0) & (FLAGS.O_WRONLY | FLAGS.O_RDWR)) this.onSaved?.();
        this.#handles.delete(fd);
      },
      read: (fd, into, _offset, _length, at) => (fd === 0 ? terminal.read(into) : this.#read(fd, into, at)),
      write: (fd, bytes, _offset, length, at) => {
        if (fd <= 2) terminal.write(fd, bytes);
        else this.#write(fd, bytes, at);
        return length;
      },
      stat,
      lstat: stat,
      fstat: (fd) => describe(fd <= 2 ? { bytes: new Uint8Array(), size: 0 } : this.#handle(fd).entry),
      truncate: (path, size) => this.#resize(this.#find(path), size),
      ftruncate: (fd, size) => this.#resize(this.#handle(fd).entry, size),
      readdir: (path) => this.#list(path),
      mkdir: (path) => void this.#create(path, newFolder()),
      rmdir: (path) => {
        if (!this.#find(path).folder) fail("ENOTDIR");
        if (this.#list(path).length > 0) fail("ENOTEMPTY");
        this.take(path);
      },
      unlink: (path) => void (this.#find(path).folder ? fail("EISDIR") : this.take(path)),
      rename: (from, to) => this.#rename(this.resolve(from), this.resolve(to)),
      readlink: (path) => this.#find(path) && fail("EINVAL"),
      chmod: nothing,
      fchmod: nothing,
      utimes: nothing,
    };
  }

  /** @param {string} path */
  #find(path) {
    return this.#entries.get(this.resolve(path)) ?? fail("ENOENT");
  }

  /** @param {number} fd */
  #handle(fd) {
    return this.#handles.get(fd) ?? fail("EBADF");
  }

  /** @param {string} path */
  #makeFolder(path) {
    if (this.#entries.has(path)) return;
    this.#makeFolder(parentOf(path));
    this.#entries.set(path, newFolder());
  }

  /** @param {string} name @param {Entry} entry */
  #create(name, entry) {
    const path = this.resolve(name);
    if (this.#entries.has(path)) fail("EEXIST");
    if (!this.#find(parentOf(path)).folder) fail("ENOTDIR");
    this.#entries.set(path, entry);
  }

  /** @param {string} name */
  #list(name) {
    const folder = this.resolve(name);
    const inside = [...this.#entries.keys()].filter((path) => path !== "/" && parentOf(path) === folder);
    return inside.map((path) => path.slice(path.lastIndexOf("/") + 1));
  }

  /** @param {string} from @param {string} to */
  #rename(from, to) {
    this.#find(from);
    this.#find(parentOf(to));
    for (const [path, entry] of [...this.#entries]) {
      if (!`${path}/`.startsWith(`${from}/`)) continue;
      this.#entries.delete(path);
      this.#entries.set(to + path.slice(from.length), Object.assign(entry, { changed: !entry.folder }));
    }
    this.onSaved?.();
  }

  /** @param {string} path @param {number} flags */
  #open(path, flags) {
    if (flags & FLAGS.O_CREAT && (flags & FLAGS.O_EXCL || !this.#entries.has(this.resolve(path)))) {
      this.#create(path, { bytes: new Uint8Array(), size: 0, changed: true });
    }
    const entry = this.#find(path);
    if (entry.folder && flags & (FLAGS.O_WRONLY | FLAGS.O_RDWR)) fail("EISDIR");
    if (!entry.folder && flags & FLAGS.O_DIRECTORY) fail("ENOTDIR");
    if (flags & FLAGS.O_TRUNC) resize(entry, 0);
    this.#handles.set(++this.#lastHandle, { entry, position: 0, flags });
    return this.#lastHandle;
  }

  /** @param {number} fd @param {Uint8Array} into @param {number | null} at */
  #read(fd, into, at) {
    const handle = this.#handle(fd);
    if (handle.entry.folder) fail("EISDIR");
    const start = at ?? handle.position;
    const bytes = handle.entry.bytes.subarray(start, Math.min(handle.entry.size, start + into.length));
    into.set(bytes);
    if (at === null) handle.position += bytes.length;
    return bytes.length;
  }

  /** @param {number} fd @param {Uint8Array} bytes @param {number | null} at */
  #write(fd, bytes, at) {
    const handle = this.#handle(fd);
    if (!(handle.flags & (FLAGS.O_WRONLY | FLAGS.O_RDWR))) fail("EBADF");
    const start = handle.flags & FLAGS.O_APPEND ? handle.entry.size : (at ?? handle.position);
    this.#resize(handle.entry, Math.max(handle.entry.size, start + bytes.length));
    handle.entry.bytes.set(bytes, start);
    if (at === null) handle.position = start + bytes.length;
  }

  /** @param {Entry} entry @param {number} size */
  #resize(entry, size) {
    if (size > this.mostBytes) fail("EFBIG");
    resize(entry, size);
  }
}
