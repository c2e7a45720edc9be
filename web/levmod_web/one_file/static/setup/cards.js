// The tabs that take the files somewhere.

import { mountSave } from "./save.js";

export const CARDS = [{ id: "save", title: "Save", mount: mountSave }];
