// The stand-in bomb that starts the rounds when LINK is set, and all that passes on the link.

import { button, form, input, labelled, once } from "./controls.js";
import { byId, html, setText } from "./dom.js";
import { addPanel } from "./panel.js";
import { send, watch } from "./view.js";
import { clock } from "./words.js";

const STATES = {
  idle: "Not armed",
  arming: "Arming",
  running: "Running",
  defused: "Defused",
  exploded: "Exploded",
  failed: "Stopped",
};

const edgework = input("bomb-edgework", { maxlength: 400 });
const time = input("bomb-time", { maxlength: 8, required: "" });
const strikes = input("bomb-strikes", { type: "number", min: 1, max: 99, required: "" });
const strike = once(button("bomb-strike", "Strike elsewhere", () => send("bomb on strike")));
const lines = html("tbody", { id: "bomb-traffic" });
let offered = "";
let roundInPlay;

const arm = () => send(`bomb on arm ${time.value}|${strikes.value}|${edgework.value}`);

const panel = addPanel({ id: "stand-in", title: "Stand-in bomb", needs: "bomb", open: true, tool: true },
  form(arm,
    html("div", { class: "row" },
      button("bomb-arm", "Arm"),
      button("bomb-disarm", "Disarm", () => send("bomb on disarm")),
      strike),
    labelled("Edgework", edgework),
    html("div", { class: "row" }, labelled("Time", time), labelled("Strike limit", strikes))),
  html("p", { id: "bomb-cause", class: "slip", role: "alert", hidden: "" }),
  html("h3", { id: "bomb-link" }),
  html("div", { class: "log", tabindex: 0, role: "group", "aria-labelledby": "bomb-link" },
    html("table", {}, lines)));
panel.querySelector("summary span").id = "bomb-state";
byId("notes").prepend(panel); // Nothing else on the page can start a round.

// Only for a new server, or what is being typed would be lost.
function offer(bomb) {
  const figures = JSON.stringify([bomb.link, bomb.edgework, bomb.timeLimit, bomb.strikeLimit]);
  if (figures === offered) return;
  offered = figures;
  edgework.value = bomb.edgework;
  edgework.readOnly = !bomb.carriesEdgework;
  edgework.placeholder = bomb.carriesEdgework ? "New for each game, or 2B 1H // KT4NE8" : "None";
  edgework.previousSibling.textContent =
    bomb.carriesEdgework ? "Edgework" : "Edgework, from the module's settings";
  time.value = clock(bomb.timeLimit);
  strikes.value = bomb.strikeLimit;
  setText("bomb-link", `On the link: ${bomb.link}`);
}

function drawBomb({ bomb }) {
  if (!bomb) return;
  offer(bomb);
  panel.dataset.bomb = bomb.state;
  setText("bomb-state", STATES[bomb.state]);
  setText("bomb-cause", bomb.cause);
  byId("bomb-cause").hidden = !bomb.cause;
  strike.disabled = bomb.state !== "running";
}

// Each new round brings the module into sight, ready for keys.
function followRound({ bomb, status }) {
  const round = status.state === "playing" ? status.round : undefined;
  if (bomb && round !== undefined && round !== roundInPlay && panel.contains(document.activeElement)) byId("faceplate").focus();
  roundInPlay = round;
}

function drawTraffic({ bombTraffic }) {
  lines.replaceChildren(...(bombTraffic ?? []).map(([seconds, fromModule, text]) =>
    html("tr", fromModule ? { class: "from-module" } : {},
      [seconds, fromModule ? "module" : "bomb", text].map((cell) => html("td", {}, cell)))));
}

watch(["bomb"], drawBomb);
watch(["status"], followRound);
watch(["bombTraffic"], drawTraffic);
