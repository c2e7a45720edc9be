// The look of the manual and the party kit. Each part has a paper form and an HTML form, so the
// pages that hold the words need not know which is being made.

#let data = json(bytes(sys.inputs.data))
#let on-paper = "paper" in data

#let ink = rgb("1b1b1b")
#let red = rgb("b3201b")
#let grey = rgb("5c5a56")
#let rule = rgb("a9a6a0")
#let wash = rgb("f3f1ec")
#let marked = rgb("fbe0b5")
#let mono = "DejaVu Sans Mono"

#let tag(name, class, body) = html.elem(name, attrs: (class: class), body)

#let small(body) = if on-paper { text(size: 0.86em, fill: grey, body) } else {
  html.elem("small", body)
}

#let see(label, name) = link(label, name) + if on-paper {
  context [ (page #locate(label).page())]
}

#let panel(body) = if on-paper {
  block(width: 100%, fill: wash, stroke: (left: 2.5pt + red), inset: 0.9em, body)
} else { tag("div", "panel", body) }

// Side by side, or one under the other on a narrow screen.
#let beside(widths, ..parts) = if on-paper {
  grid(columns: widths, column-gutter: 7mm, ..parts)
} else { tag("div", "beside", parts.pos().map(part => html.elem("div", part)).join()) }

#let gallery(per-row, class, parts, gap: 2.5mm) = if on-paper {
  grid(columns: (1fr,) * per-row, gutter: gap, align: center, ..parts)
} else { tag("div", "gallery " + class, parts.map(part => html.elem("div", part)).join()) }

#let drawing(svg, alt) = if on-paper { image(bytes(svg), alt: alt, width: 100%) } else {
  image(bytes(svg), alt: alt)
}

#let screen(picture) = drawing(
  picture.svg,
  "Display showing " + picture.rows.filter(row => row != "").join(" over "),
)

#let captioned(picture, caption) = if on-paper {
  stack(spacing: 1.3mm, picture, small(caption))
} else { html.elem("figure", picture + html.elem("figcaption", caption)) }

#let key(name) = if on-paper {
  box(stroke: 0.6pt + ink, radius: 2pt, inset: (x: 2.5pt), outset: (y: 2.2pt))[#text(
    font: mono,
    size: 0.76em,
    weight: "bold",
    name,
  )]
} else { html.elem("kbd", name) }

// With what a bare keypad has printed on it, which only the manual knows.
#let named(name) = [#key(name) or #key(data.legends.at(name))]

#let listing(widths, head, ..cells) = table(
  columns: widths,
  table.header(..head.map(strong)),
  ..cells,
)

// The working is written for any terminal, where x stands for times.
#let typeset(line) = line.replace(" x ", " × ").replace(" - ", "\u{a0}−\u{a0}")

#let steps(round) = listing(
  (auto, auto, 1fr),
  ([Step], [Value], [Working]),
  ..round.steps.map(step => (step.name, strong[#step.value], typeset(step.text))).flatten(),
)

// An element of games/figures.py.
#let drawn(node) = if type(node) != dictionary [#node] else {
  let (tag, attributes, children) = node
  let class = attributes.at("class", default: "")
  let inside = children.map(drawn).join()
  let cells() = children.map(row => row.children.map(drawn))
  if not on-paper { html.elem(tag, attrs: attributes, inside) } else if tag == "button" { none } else if class == "panel" {
    panel(inside)
  } else if tag == "h3" { heading(level: 2, inside) } else if class.starts-with("words") {
    set text(font: mono, size: 9pt)
    let look = if "probes" in class { (columns: (1fr,) * children.len(), fill: wash) } else { (columns: (1fr,) * 6) }
    block(spacing: 1mm, grid(inset: (x: 2pt, y: 3.4pt), ..look, ..children.map(drawn)))
  } else if class == "boxes" {
    let rows = cells()
    let look = (inset: (x: 0.2em, y: 1.1em), stroke: 0.4pt + rule, align: center + horizon)
    table(columns: (1fr,) * rows.first().len(), ..look, ..rows.flatten())
  } else if tag == "table" {
    let (head, ..rows) = cells()
    listing((auto,) * (head.len() - 1) + (1fr,), head, ..rows.flatten())
  } else if tag == "ol" { enum(spacing: 1.05em, tight: false, ..children.map(drawn)) } else {
    let plain = body => body
    (strong: strong, p: par, code: text.with(font: mono, size: 0.85em)).at(tag, default: plain)(inside)
  }
}

// A part that follows the rule seed, from games/seeded.py. The one-file page finds it by its name.
#let seeded(name, inline: false, ..original) = {
  let body = if name in data.seeded { data.seeded.at(name).map(drawn).join() } else { original.pos().first() }
  if on-paper { body } else { html.elem(if inline { "span" } else { "div" }, attrs: (data-seeded: name), body) }
}

// Labelled gaps to write in.
#let blanks(..labels) = grid(
  columns: (1fr,) * labels.pos().len(),
  column-gutter: 2mm,
  ..labels.pos().map(label => block(
    width: 100%,
    height: 9mm,
    inset: 2pt,
    stroke: 0.4pt + rule,
    text(font: mono, size: 6pt, fill: grey, label),
  )),
)

#let working-space = block(width: 100%, height: 100%, inset: 2pt, stroke: 0.4pt + rule)[
  #text(font: mono, size: 6pt, fill: grey)[Working]
]
