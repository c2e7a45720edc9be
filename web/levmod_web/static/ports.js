// A drawing of each kind of port, 30 units high.

import { html, svg } from "./dom.js";

const box = (x, y, width, height, fill, rx = 1) => svg("rect", { x, y, width, height, fill, rx });
const disc = (cx, cy, r, fill) => svg("circle", { cx, cy, r, fill });
const path = (d, fill) =>
  svg("path", { d, fill, stroke: fill, "stroke-width": 2, "stroke-linejoin": "round" });
const HOLE = "#15161a";
const METAL = "#c9ccd1";

const holes = (count, centre, y, step) =>
  Array.from({ length: count }, (_, i) => disc(centre + (i - (count - 1) / 2) * step, y, 1.2, HOLE));

const flange = (width) => [
  box(0, 4, width, 22, METAL, 3),
  disc(4, 15, 2, "#6d7178"),
  disc(width - 4, 15, 2, "#6d7178"),
];

function dSub(rows, colour) {
  const width = rows[0] * 4.4 + 26;
  const shell = path(`M9 8H${width - 9}l-3 14H12z`, colour);
  const y = (row) => 15 + (row - (rows.length - 1) / 2) * (12 / rows.length);
  return [width, flange(width), shell, rows.map((count, row) => holes(count, width / 2, y(row), 4.4))];
}

const jack = (x, colour) => [disc(x, 15, 8, METAL), disc(x, 15, 6, colour), disc(x, 15, 2.4, HOLE)];
const jacks = (...colours) => [18 * colours.length, colours.map((c, i) => jack(9 + 18 * i, c))];

// Each gives the drawing's width, then its shapes.
const DRAWINGS = {
  Parallel: () => dSub([13, 12], "#e56aa2"),
  Serial: () => dSub([5, 4], "#2fa9a4"),
  VGA: () => dSub([5, 5, 5], "#3c6fe0"),
  DVI: () => [
    62, flange(62), box(8, 7, 46, 16, "#f6f3ea", 2), box(44, 14.2, 7, 1.6, HOLE),
    [11, 15, 19].map((y) => holes(8, 26, y, 3.9)),
  ],
  PS2: () => [
    26, disc(13, 15, 13, METAL), disc(13, 15, 11, "#55b56c"), box(11.5, 8, 3, 6, HOLE),
    holes(2, 13, 10.5, 11), holes(2, 13, 16, 14), holes(2, 13, 21, 6),
  ],
  RJ45: () => [
    28, box(0, 2, 28, 26, METAL, 2), path("M5 7h18v12h-5v4h-8v-4H5z", HOLE),
    [0, 1, 2, 3, 4, 5].map((i) => box(6.5 + 2.8 * i, 7, 1.2, 5, "#e2b64c", 0)),
  ],
  RCA: () => jacks("#f6f3ea", "#dc3b32"),
  ComponentVideo: () => jacks("#45b05f", "#3c6fe0", "#dc3b32"),
  CompositeVideo: () => jacks("#f0c93a"),
  USB: () => [32, box(0, 8, 32, 14, METAL), box(2, 10, 28, 10, HOLE), box(4, 11, 24, 4, "#f6f3ea")],
  HDMI: () => [
    38, path("M1 9h36v8l-5 5H6l-5-5z", METAL), path("M4 12h30v4l-3 3H7l-3-3z", HOLE),
    box(8, 14, 22, 2, "#6d7178"),
  ],
  AC: () => [
    36, path("M1 26V11l7-7h20l7 7v15z", HOLE),
    box(9, 14, 2.5, 8, METAL), box(16.8, 8, 2.5, 8, METAL), box(24.5, 14, 2.5, 8, METAL),
  ],
  PCMCIA: () => [64, box(0, 9, 64, 12, METAL), box(3, 12, 58, 6, HOLE)],
};

export function port(name) {
  const [width, ...shapes] = DRAWINGS[name]();
  const drawing = svg("svg", { viewBox: `0 0 ${width} 30` }, ...shapes);
  drawing.style.width = `${width / 14}em`;
  return html("span", { class: "port" }, drawing, html("small", {}, name));
}
