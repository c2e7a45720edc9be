// Puts the page together. Each script watches the parts of the view that it draws.
// The game is all in the firmware: these scripts only draw, and pass on keys.

import "./doubled.js";
import "./awake.js";
import "./bench.js";
import "./bomb.js";
import "./casing.js";
import "./choices.js";
import "./debrief.js";
import "./faceplate.js";
import "./manual.js";
import "./operator.js";
import "./panel.js";
import "./results.js";
import "./sound.js";
import "./status.js";
import { releaseAll } from "./keypad.js";
import { connect } from "./transport.js";
import { join } from "./view.js";

join(connect, releaseAll);
