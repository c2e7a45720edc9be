// The distance table, worked or blank.

#import "/games/pages/style.typ": *

#let original = data.rule_seed == 1
#let shown-steps = if original { ("LD", "X", "Y") } else { ("LD", "RULE") }

// `down` and `across` are arrays of letters. `value(i, j)` fills a cell.
#let distance-grid(down, across, value, path: (), size: 7.5mm) = {
  let letter(c) = table.cell(fill: wash, strong(c))
  let row(i) = range(across.len() + 1).map(j => if (i, j) in path {
    table.cell(fill: marked, box(
      width: 0.78 * size,
      height: 0.78 * size,
      radius: 50%,
      stroke: 0.9pt + red,
      strong(value(i, j)),
    ))
  } else { value(i, j) })
  set text(font: mono, size: 9.5pt)
  table(
    columns: (size,) * (across.len() + 2),
    rows: size,
    inset: 0pt,
    align: center + horizon,
    stroke: (x, y) => (
      rest: 0.4pt + rule,
      ..if x == 1 { (left: 0.9pt + ink) },
      ..if y == 1 { (top: 0.9pt + ink) },
    ),
    table.header(..("", "", ..across).map(letter)),
    ..("", ..down).enumerate().map(((i, c)) => (letter(c), ..row(i))).flatten(),
  )
}

#let blank-grid(down, across, size: 7.5mm) = distance-grid(
  down,
  across,
  (i, j) => if i * j == 0 { text(fill: grey)[#(i + j)] } else { [] },
  size: size,
)

#let worked-grid(round, size: 7.5mm) = {
  let (down, across) = round.words.map(str.clusters)
  let value(i, j) = [#round.table.at(i).at(j)]
  if on-paper { return distance-grid(down, across, value, path: round.path, size: size) }

  let unseen(words) = tag("span", "unseen", words)
  let head(scope, c) = html.elem("th", attrs: (scope: scope), c)
  let letters(word) = (unseen[no letters], ..word)
  let cell(i, j) = if (i, j) in round.path {
    tag("td", "path", value(i, j) + unseen[, on the path])
  } else { html.elem("td", value(i, j)) }
  tag("table", "distances", {
    html.elem("caption", unseen[Distances from #round.words.at(0) to #round.words.at(1)])
    html.elem("tr", html.elem("td") + letters(across).map(c => head("col", c)).join())
    for (i, c) in letters(down).enumerate() {
      html.elem("tr", head("row", c) + range(across.len() + 1).map(j => cell(i, j)).join())
    }
  })
}
