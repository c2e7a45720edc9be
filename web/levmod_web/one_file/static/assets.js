// What the file carries besides its scripts. Each is unpacked only when it is wanted.

import { asBytes } from "./kept.js";

const element = (name) => document.getElementById(`asset-${name}`);
const decoded = (name) => asBytes(atob(element(name).content.textContent));

// What a start does not need comes after this script, and may still be on its way.
const wholeFile = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

// Small facts from the build, as plain JSON.
export const facts = JSON.parse(element("facts").content.textContent);

function inflated(name) {
  return new Response(new Response(decoded(name)).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// Bytes by their paths, from what drive.py has packed.
function filesIn(buffer) {
  const bytes = new Uint8Array(buffer);
  let end = bytes.indexOf("\n".charCodeAt()) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.fromEntries(sizes.map(([path, size]) => [path, bytes.subarray(end, (end += size))]));
}

export async function unpack(name) {
  await wholeFile;
  return new Blob([await inflated(name)], { type: element(name).dataset.type });
}

export const unpackFiles = async (name) => filesIn(await (await unpack(name)).arrayBuffer());

const addresses = {};

export const address = (name) => (addresses[name] ??= unpack(name).then(URL.createObjectURL));

export function download(name, href) {
  Object.assign(document.createElement("a"), { download: name, href }).click();
}

let kit;

// All that interpreter.js needs in order to start. From file://, WebKit's workers cannot read a Blob.
export function interpreterKit() {
  kit ??= inflated("drive").then((drive) => ({ wasm: decoded("wasm"), drive: filesIn(drive) }));
  return kit;
}
