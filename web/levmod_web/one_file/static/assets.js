// What the file carries besides its scripts. Each is unpacked only when it is wanted.

const element = (name) => document.getElementById(`asset-${name}`);

// Small facts from the build, as plain JSON.
export const facts = JSON.parse(element("facts").textContent);

export async function unpack(name) {
  const text = atob(element(name).textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Blob([await new Response(stream).arrayBuffer()], { type: element(name).dataset.type });
}

const addresses = {};

export const address = (name) => (addresses[name] ??= unpack(name).then(URL.createObjectURL));

export function download(name, href) {
  Object.assign(document.createElement("a"), { download: name, href }).click();
}

let kit;

const dataUrl = (blob) => new Promise((resolve) => {
  const reader = new FileReader();
  reader.onload = () => resolve(reader.result);
  reader.readAsDataURL(blob);
});

// All that interpreter.js needs in order to start. From file://, WebKit's workers cannot read a Blob.
export function interpreterKit() {
  kit ??= Promise.all([unpack("wasm").then(dataUrl), unpack("drive").then((blob) => blob.arrayBuffer())])
    .then(([url, drive]) => ({ url, drive, sizes: facts.sizes }));
  return kit;
}
