// The table of a kit's rounds, with a row for each puzzle.

#import "kit-parts.typ": *

// Two games have no columns in common, so they share these.
#let mixed = (
  key-columns: (Puzzle: auto, Working: 1fr),
  key-cells: puzzle => (
    text(font: mono, size: 0.72em, kit-of(puzzle.game).question(puzzle)),
    text(size: 0.72em, puzzle.working.pairs().map(pair => box(pair.join(" "))).join(", ")),
  ),
)

// `pattern` numbers the rounds.
#let answer-key(bomb, pattern) = {
  let (first, ..others) = data.games.keys()
  let (key-columns, key-cells) = if others == () { dictionary(kit-of(first)) } else { mixed }
  let (carded, several) = (data.cards != (), bomb.puzzles > 1)
  let columns = (
    Round: auto,
    Seed: auto,
    ..if carded { (Card: auto) },
    ..if several { ("No.": auto) },
    ..key-columns,
    Answer: auto,
  )
  let rows(number, round) = {
    let shared = (numbering(pattern, number), round.seed, ..if carded { (round.card,) })
    for (place, puzzle) in round.puzzles.enumerate(start: 1) {
      shared.map(value => text(fill: if place == 1 { ink } else { rule })[#value])
      if several { ([#place],) }
      key-cells(puzzle) + (strong(puzzle.at("answers", default: (puzzle.answer,)).map(str).join("\u{a0}")),)
    }
    (table.hline(stroke: 0.4pt + rule),)
  }
  set table(stroke: (_, y) => if y == 0 { (bottom: 0.8pt + ink) })
  listing(columns.values(), columns.keys(), ..bomb.rounds.enumerate(start: 1).map(each => rows(..each)).flatten())
}
