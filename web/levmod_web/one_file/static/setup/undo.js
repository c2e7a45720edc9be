// A change of many things at once comes with a way back, until the next change is made.

import { bookmark, onChange } from "./drive.js";
import { button, tell } from "./verdict.js";

let offer;

// act() makes the change, and gives the news to tell.
export async function undoable(act) {
  const before = bookmark();
  const news = await act();
  const element = button("Undo", () => before.restore().then(() => tell("")), { id: "setup-undo" });
  offer = { element, after: bookmark() };
  tell(news, element);
}

onChange(() => offer && !offer.after.isCurrent() && offer.element.remove());
