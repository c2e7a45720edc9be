// Opens the set-up screen. None of its code runs before then, so that the game starts no later.

import { byId } from "front/dom.js";
import { openScreen } from "./dialogs.js";

byId("open-settings").onclick = () => openScreen("settings");
byId("settings").addEventListener("shown", () => import("./setup/screen.js"), { once: true });
