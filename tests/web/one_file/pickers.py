"""Stand-ins for the browser's pickers of a serial port and of a folder, which no test can click."""

import base64
import socket
from urllib.parse import urlsplit

# As in the specification: a port opens once, and closes only when its streams are unlocked.
_SERIAL = """
class Port extends EventTarget {
  readable = null;
  writable = null;
  constructor(name) { super(); this.name = name; }
  getInfo() { return { usbVendorId: 0x239a, usbProductId: 0x80f4 }; }
  async setSignals({ dataTerminalReady }) { this.dtr = dataTerminalReady; }
  async open() {
    if (this.readable) throw new DOMException("It is open.", "InvalidStateError");
    if (!await portOpen(this.name)) throw new DOMException("Failed to open.", "NetworkError");
    this.dtr = false;
    let cancelled = false;
    this.readable = new ReadableStream({
      pull: async (queue) => {
        while (!cancelled) {
          const bytes = await portRead(this.name);
          if (!bytes) throw new DOMException("The device has been lost.", "NetworkError");
          if (bytes.length && !cancelled) return queue.enqueue(Uint8Array.from(bytes));
          await new Promise((resolve) => setTimeout(resolve, 10));
        }
      },
      cancel() { cancelled = true; },
    });
    this.writable = new WritableStream({
      write: (bytes) => this.dtr && portWrite(this.name, [...bytes]),
    });
  }
  async close() {
    if (this.readable.locked || this.writable.locked) throw new TypeError("A stream is locked.");
    this.readable = this.writable = null;
    await portClose(this.name);
  }
}
navigator.serial.requestPort = async () => {
  const name = await portChosen();
  if (!name) throw new DOMException("No port selected by the user.", "NotFoundError");
  return new Port(name);
};
window.plugIn = (name) => navigator.serial.dispatchEvent(
  Object.defineProperty(new Event("connect"), "target", { value: new Port(name) }));
0
"""


class Ports:
    """The page's serial ports are sockets, named as `levmod serve --tcp` names its own."""

    def __init__(self, tab):
        self.chosen = None
        self.open = {}
        self.sent = b""
        self._tab = tab
        tab.expose_function("portChosen", lambda: self.chosen)
        tab.expose_function("portOpen", self._open)
        tab.expose_function("portRead", self._read)
        tab.expose_function("portWrite", self._write)
        tab.expose_function("portClose", lambda name: self.open.pop(name).close())
        tab.evaluate(_SERIAL)

    def plug_in(self, name):
        self._tab.evaluate("name => plugIn(name)", name)

    def _open(self, name):
        try:
            self.open[name] = socket.create_connection(("127.0.0.1", urlsplit(name).port))
        except ConnectionError:
            return False
        self.open[name].setblocking(False)
        return True

    def _read(self, name):
        try:
            return list(self.open[name].recv(4096)) or None
        except BlockingIOError:
            return []
        except (ConnectionError, KeyError):
            return None

    def _write(self, name, data):
        self.sent += bytes(data)
        try:
            self.open[name].send(bytes(data))
        except (ConnectionError, KeyError):
            return


_FILL = """async (files) => {
  const storage = await navigator.storage.getDirectory();
  window.drive = await storage.getDirectoryHandle("CIRCUITPY", { create: true });
  window.showDirectoryPicker = async ({ mode }) => mode === "readwrite" && drive;
  for (const [path, data] of Object.entries(files)) {
    const names = path.split("/");
    let folder = drive;
    for (const name of names.slice(0, -1)) {
      folder = await folder.getDirectoryHandle(name, { create: true });
    }
    const file = await folder.getFileHandle(names.at(-1), { create: true });
    const stream = await file.createWritable();
    await stream.write(Uint8Array.fromBase64(data));
    await stream.close();
  }
}"""
_CONTENTS = """async () => {
  const files = {};
  async function walk(folder, prefix) {
    for await (const [name, entry] of folder) {
      if (entry.kind === "directory") await walk(entry, `${prefix}${name}/`);
      else files[prefix + name] = (await (await entry.getFile()).bytes()).toBase64();
    }
  }
  await walk(drive, "");
  return files;
}"""
_SPOIL = """([count, fault]) => {
  const stream = FileSystemWritableFileStream.prototype;
  const { write } = stream;
  stream.write = function (bytes) {
    if (count--) return write.call(this, bytes);
    stream.write = write;
    if (fault) throw new DOMException("The drive has gone.", fault);
    return write.call(this, bytes.map((byte) => byte ^ 1));
  };
}"""


class PickedDrive:
    """The picker gives a folder of the browser's own private storage, with its real handles.

    Only a hosted page has that storage.
    """

    def __init__(self, tab, files):
        self._tab = tab
        self.fill(files)

    def fill(self, files):
        texts = {name: base64.b64encode(data).decode() for name, data in files.items()}
        self._tab.evaluate(_FILL, texts)

    def contents(self):
        texts = self._tab.evaluate(_CONTENTS)
        return {name: base64.b64decode(text) for name, text in texts.items()}

    def spoil_a_write(self, after, fault=None):
        """It raises the DOMException of this name, or else writes wrong bytes."""
        self._tab.evaluate(_SPOIL, [after, fault])
