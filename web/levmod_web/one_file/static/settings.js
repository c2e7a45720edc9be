// Opens the set-up screen. None of its code runs before then, nor before the module has started.

import { byId } from "front/dom.js";
import { watch } from "front/view.js";
import { openScreen } from "./dialogs.js";

const started = new Promise((resolve) => watch(["status"], ({ status }) => status.state !== "starting" && resolve()));

byId("open-settings").onclick = () => openScreen("settings");
byId("settings").addEventListener("shown", () => started.then(() => import("./setup/screen.js")), { once: true });
