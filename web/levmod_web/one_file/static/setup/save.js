// Saving the files.

import { html } from "front/dom.js";
import { download } from "../assets.js";
import { checkedFiles } from "./drive.js";
import { button, tell, telling } from "./verdict.js";

const save = (name, bytes) => download(name, URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" })));

export function mountSave(section) {
  const offers = html("p", { id: "settings-lists", class: "actions" });
  // Safari keeps only one of two downloads that start together, so each list has its own button.
  const start = button("Download settings.toml", telling(async () => {
    const [settings, ...lists] = Object.entries(await checkedFiles());
    save(...settings);
    offers.replaceChildren(...lists.map(([name, bytes]) => button(`Download ${name}`, () => save(name, bytes))));
    tell("Copy each file to the board's CIRCUITPY drive.");
  }), { id: "setup-download", "data-once": "" });
  section.append(html("p", { class: "actions" }, start), offers);
}
