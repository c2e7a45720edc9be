// Keeps what has been put into a form, its files included, through a reload.

import { asBytes, asText, kept } from "./kept.js";

async function packed(file, mostBytes) {
  const bytes = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
  return { name: file.name, bytes: asText(bytes) };
}

function unpacked({ name, bytes }) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([asBytes(bytes)], name));
  return transfer.files;
}

export function keepDraft(form, mostBytes) {
  const store = kept("form");
  let draft = store.read() ?? {};
  for (const [name, value] of Object.entries(draft)) {
    const input = form.elements.namedItem(name);
    if (input?.type === "file") input.files = unpacked(value);
    else if (input) input.value = value;
  }
  form.addEventListener("input", async ({ target: { name, value, files } }) => {
    draft[name] = files ? files[0] && await packed(files[0], mostBytes) : value;
    store.write(draft);
  });
  form.addEventListener("reset", () => store.write((draft = {})));
}
