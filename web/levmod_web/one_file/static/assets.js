// What the file carries besides its scripts. Each is unpacked only when it is wanted.

const element = (name) => document.getElementById(`asset-${name}`);

// Small facts from the build, as plain JSON.
export const facts = JSON.parse(element("facts").textContent);

export async function unpack(name) {
  const packed = await fetch(`data:application/gzip;base64,${element(name).textContent}`);
  const stream = packed.body.pipeThrough(new DecompressionStream("gzip"));
  return new Blob([await new Response(stream).arrayBuffer()], { type: element(name).dataset.type });
}

// Bytes by their paths, from what drive.py has packed.
export async function unpackFiles(name) {
  const bytes = new Uint8Array(await (await unpack(name)).arrayBuffer());
  let end = bytes.indexOf("\n".charCodeAt()) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.fromEntries(sizes.map(([path, size]) => [path, bytes.subarray(end, (end += size))]));
}

const addresses = {};

export const address = (name) => (addresses[name] ??= unpack(name).then(URL.createObjectURL));

export function download(name, href) {
  Object.assign(document.createElement("a"), { download: name, href }).click();
}

let kit;

// All that interpreter.js needs in order to start. From file://, WebKit's workers cannot read a Blob.
export function interpreterKit() {
  kit ??= unpack("drive").then(async (drive) => ({
    url: element("wasm").textContent, drive: await drive.arrayBuffer(), sizes: facts.sizes,
  }));
  return kit;
}
