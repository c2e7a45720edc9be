// Draws a display from the layout's shapes, whose lists are in the order of a mask's bits.

import { svg } from "./dom.js";

// light() takes a mask for each cell, then for a 7-segment display the colon's.
export function backpack(shapes, seven) {
  const gap = seven ? shapes.colonWidth : 0;
  const cells = [0, 1, 2, 3].map((index) => ({
    x: index * shapes.width + (index > 1 ? gap : 0),
    paths: seven ? shapes.seven : shapes.fourteen,
  }));
  if (seven) cells.push({ x: 2 * shapes.width, paths: ["", shapes.colon] });

  // The lit layer lies over the dark one, so that it alone glows and dims.
  const layer = (name) =>
    svg("g", { class: name }, cells.map(({ x, paths }) =>
      svg("g", { transform: `translate(${x})` }, paths.map((d) => svg("path", { d })))));
  const lit = layer("lit");
  const viewBox = `-2 0 ${4 * shapes.width + gap + 4} ${shapes.height}`;
  const element = svg("svg", { viewBox }, layer("dark"), lit);

  let shown = { masks: [] };

  // A key changes one cell of twenty, so only what differs is touched.
  function light(masks, duty) {
    if (duty !== shown.duty) lit.setAttribute("opacity", (duty / 16) ** 0.28); // The eye is far from linear.
    masks.forEach((mask, cell) => {
      if (mask === shown.masks[cell]) return;
      [...lit.children[cell].children].forEach((segment, bit) => {
        segment.classList.toggle("on", Boolean((mask >> bit) & 1));
      });
    });
    shown = { masks, duty };
  }
  return { element, light };
}
