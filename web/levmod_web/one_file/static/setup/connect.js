// The tab that connects to a real module, and the card beside the bomb while one is connected.

import { button, once } from "front/controls.js";
import { byId, html, setText } from "front/dom.js";
import { addPanel } from "front/panel.js";
import { send, watch } from "front/view.js";
import { toKeypad } from "../dialogs.js";
import { follow } from "../serial.js";
import { handBack } from "../transport.js";

const NO_SERIAL = "This browser cannot open a serial port. Open this page in Chrome or Edge on a computer. "
  + "The self-test also runs with no computer: hold any key while you plug the module in.";

function say(text, trouble = false) {
  setText("connect-news", text);
  byId("connect-news").classList.toggle("trouble", trouble);
}

async function connect() {
  const port = await navigator.serial.requestPort().catch(() => undefined);
  if (!port) return say("No port was chosen.");
  byId("connect-port").disabled = true;
  say("Asking the module");
  try {
    await follow(port);
    say("");
    await toKeypad();
  } catch (error) {
    say(`Not connected: ${error.message}.`, true);
  } finally {
    byId("connect-port").disabled = false;
  }
}

function addCard() {
  const selftest = once(button("real-selftest", "Run the self-test", () => send("selftest on")));
  const card = addPanel({ id: "real", title: "Your module", hint: "On USB", needs: "device", open: true },
    html("p", { class: "actions" }, selftest, button("real-leave", "Disconnect", handBack)));
  byId("notes").prepend(card);
  watch(["status"], ({ status: { state }, device }) => {
    selftest.disabled = ["playing", "selftest", "lost"].includes(state);
    byId("connect-port").hidden = Boolean(device);
    byId("connect-leave").hidden = !device;
  });
}

export function mountConnect(section) {
  section.append(html("p", {}, "Connect to a real module by USB, and this page shows it in place of its own. You get the "
    + "self-test's messages in full, the displays as they stand, and an operator's panel to pause the clock or give hints."));
  if (!navigator.serial) return section.append(html("p", { class: "trouble" }, NO_SERIAL));
  const port = button("connect-port", "Choose the port", connect);
  const leave = button("connect-leave", "Disconnect", handBack);
  port.className = "main";
  leave.hidden = true;
  section.append(
    html("ol", {},
      html("li", {}, "Plug the module in, and close any editor or serial monitor that uses it."),
      html("li", {}, "The browser lists two ports for it. Choose the second, which usually has the higher number.")),
    html("p", { class: "actions" }, port, leave),
    html("p", { id: "connect-news", role: "status" }));
  addCard();
}
