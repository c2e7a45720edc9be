// What a tab keeps through a reload. It is in the session's storage, and goes when the tab closes.

const VERSION = 1;

// A file's bytes are kept as text, a character for each.
export const asText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

// A plain loop, since every start runs this over MicroPython itself.
export function asBytes(text) {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

// Where the browser refuses storage, nothing is kept and the page carries on.
export function kept(name) {
  const key = `levmod.${name}`;
  return {
    read() {
      try {
        const { version, value } = JSON.parse(sessionStorage.getItem(key));
        return version === VERSION ? value : undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        sessionStorage.setItem(key, JSON.stringify({ version: VERSION, value }));
      } catch {
        // As above.
      }
    },
  };
}
