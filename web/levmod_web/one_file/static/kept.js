// What a tab keeps through a reload. It is in the session's storage, and goes when the tab closes.

const VERSION = 1;

// A file's bytes are kept as text, a character for each.
export const asText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
export const asBytes = (text) => Uint8Array.from(text, (byte) => byte.charCodeAt(0));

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
