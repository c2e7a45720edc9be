// The ways to the expert's manual, which the transport knows.

import { byId, setText } from "./dom.js";
import { watch } from "./view.js";

function drawLinks({ manual }) {
  if (!manual) return;
  for (const link of document.querySelectorAll("a[data-manual]")) {
    const address = manual[link.dataset.manual];
    (link.closest(".pdfs") ?? link).hidden = !address;
    if (address) link.href = address;
    if (address?.startsWith("#")) link.removeAttribute("target");
  }
}

function drawShare({ share }) {
  if (!share) return;
  byId("share-code").src = share.picture;
  setText("share-url", share.url);
}

watch(["manual"], drawLinks);
watch(["share"], drawShare);
