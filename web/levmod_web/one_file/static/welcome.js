// The first screen, and starting the module as the address asks.

import { byId, setText } from "front/dom.js";
import { watch } from "front/view.js";
import { followHistory, showDialog, toKeypad } from "./dialogs.js";
import { powerOn, readLink, resume, setup } from "./engine.js";
import { isManual, share } from "./expert.js";
import { Problem } from "./interpreter.js";
import { kept } from "./kept.js";
import { addressOf, hosted, pairsAsked } from "./links.js";

const role = kept("role");

function tell(text, trouble = false) {
  setText("welcome-note", text);
  byId("welcome-note").classList.toggle("trouble", trouble);
}

function describe(settings) {
  const choices = Object.entries(settings).map(([key, text]) => `${key.toLowerCase().replace("_", " ")} ${text}`);
  if (location.hash === "#daily") return "The bomb of the day is the same for everyone, and has a pair of words and a sum.";
  return choices.length ? `This link sets up the bomb: ${choices.join(", ")}.` : "";
}

async function settingsAsked() {
  try {
    const settings = await readLink(pairsAsked());
    tell(describe(settings));
    return settings;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    tell(`This link cannot be used, so you get an ordinary bomb. ${error.message}.`, true);
    showDialog("welcome");
    return {};
  }
}

async function followAddress() {
  try {
    await powerOn(await settingsAsked());
  } catch (error) {
    tell(`This browser cannot run the module: ${error.message}`, true);
    showDialog("welcome");
    throw error;
  }
}

// Restart the module with what this fragment asks for, which a reload then keeps.
export async function go(fragment) {
  await toKeypad();
  history.replaceState(null, "", addressOf(fragment));
  await followAddress();
}

// The expert's phone never starts the module, unless its owner asks for it.
export function begin() {
  byId("no-script").remove();
  const expert = isManual(location.hash);
  if (expert || role.read() !== "defuser") showDialog("welcome");
  followHistory();
  if (expert) showDialog("expert");
  else resume().then((resumed) => resumed || followAddress());
}

// Coming back from the manual's address leaves the module as it was.
addEventListener("hashchange", ({ oldURL }) => {
  if (isManual(location.hash)) showDialog("expert");
  else if (!setup || !isManual(new URL(oldURL).hash)) followAddress();
});
byId("defuser").onclick = toKeypad;
byId("welcome-daily").onclick = () => go("daily");
byId("welcome").addEventListener("close", () => {
  role.write("defuser");
  if (!setup && isManual(location.hash)) go(location.hash.split("&").slice(1).join("&"));
});
if (hosted) {
  byId("welcome-code").src = share().picture;
  watch(["share"], (view) => view.share && (byId("welcome-code").src = view.share.picture));
}
byId(hosted ? "welcome-apart" : "welcome-scan").remove();
