// The tabs for her own words and sums.

import { html } from "front/dom.js";
import { setList } from "./drive.js";
import { picker } from "./picker.js";
import { tell, telling } from "./verdict.js";

export const mountList = (key) => (section) => {
  const take = async ([file]) => {
    await setList(key, new Uint8Array(await file.arrayBuffer()));
    tell(`Opened ${file.name}.`);
  };
  section.append(html("p", {}, picker("Choose a file", { name: key, "data-setting": key }, telling(take), section)));
};
