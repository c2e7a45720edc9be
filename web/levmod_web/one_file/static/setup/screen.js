// The set-up screen. It is put together when it is first opened.

import { byId, html } from "front/dom.js";
import { toKeypad } from "../dialogs.js";
import { powerOn } from "../engine.js";
import { addressOf } from "../links.js";
import { CARDS } from "./cards.js";
import { checkedFiles, onChange, report, settled, values } from "./drive.js";
import { mountEdgework } from "./edgework.js";
import facts from "./facts.json";
import { mountGame, mountMore } from "./game.js";
import { mountList } from "./lists.js";
import css from "./screen.css";
import { addTab, panels, showTab, strip } from "./tabs.js";
import { button, tell, telling, verdict } from "./verdict.js";

const OWN = [
  { id: "game", title: "Game", mount: mountGame },
  { id: "edgework", title: "Edgework", mount: mountEdgework },
  { id: "words", title: "Words", mount: mountList("WORD_FILE") },
  { id: "sums", title: "Sums", mount: mountList("DECK_FILE") },
  { id: "more", title: "More", mount: mountMore },
];

// On the page's own module, where a list always has its usual name.
async function tryOut() {
  tell("Checking");
  const checked = await checkedFiles();
  const [settings, files] = [values(), {}];
  for (const [key, path] of Object.entries(report.lists)) {
    if (!checked[path]) throw Object.assign(new Error(`To try it here, open ${path} as well.`), { subject: key });
    settings[key] = facts.lists[key].name;
    files[settings[key]] = checked[path];
  }
  await powerOn(settings, files);
  tell("");
  await toKeypad();
  history.replaceState(null, "", addressOf(""));
}

const notes = html("div", { id: "setup-notes", role: "status" });
const tryButton = button("Try it here", async () => {
  if (tryButton.ariaBusy) return;
  tryButton.ariaBusy = true;
  await telling(tryOut)();
  tryButton.ariaBusy = null;
}, { id: "setup-try" });
const saveButton = button("Save to the module", () => showTab("save"), { id: "setup-to-save", class: "main" });

onChange(() => notes.replaceChildren(...report.notes.map((note) => html("p", { class: "trouble" }, note))));
document.head.append(html("style", {}, css));
for (const tab of OWN) addTab({ ...tab, eager: true });
for (const card of CARDS) addTab(card);
byId("settings").append(strip, panels, html("div", { class: "bar" }, notes, verdict, tryButton, saveButton));
showTab("game");
panels.inert = true; // Until the fields show what is set.
telling(settled)().then(() => (panels.inert = false));
