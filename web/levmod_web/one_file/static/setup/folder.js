// A board's drive, through the File System Access API. Like the board, it is blind to letter case.

const MOST_BYTES = 32 * 1024 * 1024; // Twice the flash of any board.
const MOST_ENTRIES = 5000;

// The system's own folders and the trash are measured, and not read.
const isHidden = (path) => /^(\.|\$|System Volume Information)/.test(path);

const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());
export const same = (a = [], b = []) => a.length === b.length && a.every((byte, at) => byte === b[at]);
const split = (path) => [path.split("/").slice(0, -1), path.split("/").at(-1)];

async function entryIn(folder, name) {
  for await (const entry of folder.values()) {
    if (entry.name.toLowerCase() === name.toLowerCase()) return entry;
  }
  return undefined;
}

// macOS keeps a file's attributes in 4 KB beside it. Ours would fill a Pico W's drive.
async function dropAttributes(folder, name) {
  await folder.removeEntry(`._${name}`).catch((error) => {
    if (error.name !== "NotFoundError") throw error;
  });
}

// Paths are from the top of the drive, with forward slashes.
export class Folder {
  #top;

  constructor(handle) {
    this.#top = handle;
    this.name = handle.name;
  }

  // It gives undefined where there is no such file.
  async read(path) {
    const entry = await this.#find(path.split("/").filter(Boolean));
    return entry?.kind === "file" ? bytesOf(await entry.getFile()) : undefined;
  }

  // Everything on it, as [path, size, bytes]. A folder has no size.
  async contents() {
    const found = [];
    let total = 0;
    const walk = async (folder, prefix) => {
      for await (const entry of folder.values()) {
        const path = prefix + entry.name;
        const file = entry.kind === "file" && await entry.getFile();
        total += file ? file.size : 0;
        if (total > MOST_BYTES || found.length > MOST_ENTRIES) throw new Error("it holds far more than a board's drive can");
        found.push([path, file ? file.size : null, file && !isHidden(path) ? await bytesOf(file) : undefined]);
        if (file) continue;
        await walk(entry, `${path}/`).catch((error) => {
          if (!(isHidden(path) && error instanceof DOMException)) throw error; // The system may guard it.
        });
      }
    };
    await walk(this.#top, "");
    return found;
  }

  // The browser writes a copy, and only a whole one takes the file's place.
  async write(path, bytes) {
    const [parents, name] = split(path);
    const folder = await this.#make(parents);
    const handle = await entryIn(folder, name) ?? await folder.getFileHandle(name, { create: true });
    const stream = await handle.createWritable();
    try {
      await stream.write(bytes);
    } catch (error) {
      await stream.abort();
      throw error;
    }
    await stream.close();
    if (!same(bytes, await bytesOf(await handle.getFile()))) throw new Error("it did not read back as written; try another cable or port");
    await dropAttributes(folder, handle.name);
  }

  // Browsers cannot rename a folder, so this copies, and removes the original last.
  async rename(path, newPath) {
    const entry = await this.#find(path.split("/"));
    await this.#copy(entry, newPath);
    await (await this.#find(split(path)[0])).removeEntry(entry.name, { recursive: true });
  }

  // And any folders that this leaves empty, which Python would take for packages.
  async remove(path) {
    const [parents, name] = split(path);
    const folder = await this.#find(parents);
    await folder.removeEntry((await entryIn(folder, name)).name);
    await dropAttributes(folder, name);
    if (parents.length && (await folder.keys().next()).done) await this.remove(parents.join("/"));
  }

  async #copy(entry, path) {
    if (entry.kind === "file") return this.write(path, await bytesOf(await entry.getFile()));
    await this.#make(path.split("/"));
    for await (const inner of entry.values()) await this.#copy(inner, `${path}/${inner.name}`);
  }

  async #find(names) {
    let entry = this.#top;
    for (const name of names) entry = entry?.kind === "directory" ? await entryIn(entry, name) : undefined;
    return entry;
  }

  async #make(names) {
    let folder = this.#top;
    for (const name of names) {
      folder = await folder.getDirectoryHandle(name).catch(() => entryIn(folder, name)) // Listing it is far slower.
        ?? await folder.getDirectoryHandle(name, { create: true });
    }
    return folder;
  }
}
