// The operator's panel, for helping a team that is stuck. The module decides what it will obey.

import { button, form, input, labelled } from "./controls.js";
import { byId, html, setText } from "./dom.js";
import { addPanel } from "./panel.js";
import { send, watch } from "./view.js";

const MINUTE = 60;
const order = (text) => send(`operator on ${text}`);

const time = input("operator-time", { maxlength: 8, placeholder: "2:30", required: "" });
const message = input("operator-message", { maxlength: 80, placeholder: "LOOK UP", required: "" });
const pause = button("operator-pause", "Pause", () => order(paused ? "resume" : "pause"));
const more = button("operator-more", "Add a minute", () => order(`time ${(left ?? 0) + MINUTE}`));
let paused = false;
let left = null;

addPanel({ id: "operator", title: "Operator", hint: "Help a stuck team", needs: "operator", tool: true },
  html("div", { class: "controls" },
    html("div", { class: "row" },
      pause,
      button("operator-hint", "Hint", () => order("hint")),
      button("operator-solve", "Solve", () => order("solve")))),
  form(() => order(`time ${time.value}`),
    html("div", { class: "row" }, labelled("Time left", time), button("operator-set", "Set"), more)),
  form(() => order(`show ${message.value}`),
    html("div", { class: "row" }, labelled("Message", message), button("operator-show", "Show"))),
  html("p", { id: "operator-reply", role: "status" }));

function drawReply({ operator }) {
  setText("operator-reply", operator?.reply ?? "");
  byId("operator-reply").className = operator?.refused ? "slip" : "hint";
}

function followClock(view) {
  [paused, left] = [Boolean(view.status.paused), view.time];
  setText("operator-pause", paused ? "Resume" : "Pause");
}

watch(["operator"], drawReply);
watch(["status", "time"], followClock);
