// The expert's manual, from this same file.

import { byId } from "front/dom.js";
import { address, download, unpack } from "./assets.js";
import { showDialog } from "./dialogs.js";
import { addressOf, hosted, qrCode } from "./links.js";

export const MANUAL = { page: "#manual", a4: "#a4", letter: "#letter" };

// A second phone can reach only a page that is hosted.
export const SHARE = hosted ? { url: addressOf("manual"), picture: qrCode(addressOf("manual")) } : null;

export async function showManual() {
  showDialog("expert");
  byId("manual-frame").srcdoc ||= await (await unpack("manual")).text();
}

// The address keeps its seed and choices, so these links are never followed.
addEventListener("click", async (event) => {
  const href = event.target.closest("a")?.getAttribute("href");
  const name = Object.keys(MANUAL).find((each) => MANUAL[each] === href);
  if (!name) return;
  event.preventDefault();
  if (name === "page") showManual();
  else download(`levmod-manual-${name}.pdf`, await address(name));
});
