// The view, which comes in parts, and the way back to the module. Every panel works through these.

const OFFLINE = { status: { state: "offline" }, casing: [], time: null, led: "off" };
const KEPT_OFFLINE = ["layout", "displays", "text", "debrief", "earlier", "results"];

const watchers = [];
let view = {};
let sender;

// draw(view) is called whenever one of these parts changes. A part that has gone is null.
export function watch(parts, draw) {
  watchers.push({ parts, draw });
}

export const send = (message) => sender(message);

function show(news) {
  Object.assign(view, news);
  for (const element of document.querySelectorAll("[data-needs]")) {
    element.classList.toggle("offered", Boolean(view[element.dataset.needs]));
  }
  for (const { parts, draw } of watchers) {
    if (parts.some((part) => part in news)) draw(view);
  }
}

export function join(connect, interrupted) {
  sender = connect({
    opened() {
      interrupted();
      view = {}; // It may be another server, with another kind of module.
    },
    news: show,
    closed() {
      interrupted();
      const gone = Object.keys(view).filter((part) => !KEPT_OFFLINE.includes(part));
      show({ ...Object.fromEntries(gone.map((part) => [part, null])), ...OFFLINE });
    },
  });
}
