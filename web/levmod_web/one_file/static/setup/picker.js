// A button that chooses files, which can also be dropped on `target`.

import { html } from "front/dom.js";

export function picker(label, attributes, onFiles, target) {
  const input = html("input", { type: "file", class: "unseen", ...attributes });
  input.onchange = async () => {
    if (input.files.length) await onFiles([...input.files]);
    input.value = ""; // So that the same file can be chosen again, once it has been mended.
  };
  target.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  target.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    onFiles([...event.dataTransfer.files]);
  });
  return html("label", { class: "button picker" }, label, input);
}
