// The operator's panel, for helping a team that is stuck. The module decides what it will obey.

import { button, form, input, labelled, once } from "./controls.js";
import { byId, html, setText } from "./dom.js";
import { addPanel } from "./panel.js";
import { send, watch } from "./view.js";

const order = (text) => send(`operator on ${text}`);

const time = input("operator-time", { maxlength: 8, placeholder: "2:30", required: "" });
const message = input("operator-message", { maxlength: 80, placeholder: "LOOK UP", required: "" });
const pause = once(button("operator-pause", "Pause", () => order(paused ? "resume" : "pause")));
const more = button("operator-more", "Add a minute", () => order("minute"));
const forgive = button("operator-forgive", "End lockout", () => order("forgive"));
let paused = false;

addPanel({ id: "operator", title: "Operator", hint: "Help a stuck team", needs: "operator", tool: true },
  html("div", { class: "controls" },
    html("div", { class: "row" },
      pause,
      once(button("operator-hint", "Hint", () => order("hint"))),
      once(button("operator-solve", "Solve", () => order("solve"))))),
  form(() => order(`time ${time.value}`),
    html("div", { class: "row" }, labelled("Time left", time), button("operator-set", "Set"), more)),
  form(() => order(`show ${message.value}`),
    html("div", { class: "row" }, labelled("Message", message), button("operator-show", "Show"))),
  html("div", { class: "controls" },
    html("div", { class: "row" }, forgive, once(button("operator-reset", "Reset", () => order("reset"))))),
  html("p", { id: "operator-reply", role: "status" }));

function drawReply({ operator }) {
  setText("operator-reply", operator?.reply ?? "");
  byId("operator-reply").className = operator?.refused ? "slip" : "hint";
}

function drawPause({ status }) {
  paused = Boolean(status.paused);
  setText("operator-pause", paused ? "Resume" : "Pause");
}

watch(["operator"], drawReply);
watch(["status"], drawPause);
watch(["choices"], ({ choices }) => (forgive.hidden = !choices?.reward));
