// The tabs that take the settings somewhere: onto paper, onto a board, or to a module that is running.

import { html } from "front/dom.js";
import css from "./cards.css";
import { mountConnect } from "./connect.js";
import { mountPrint } from "./print.js";
import { mountSave } from "./save.js";

export const CARDS = [
  { id: "print", title: "Print", mount: mountPrint },
  { id: "save", title: "Save", mount: mountSave },
  { id: "connect", title: "Connect", mount: mountConnect },
];

document.head.append(html("style", {}, css));
