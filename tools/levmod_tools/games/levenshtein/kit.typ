#import "/games/pages/kit.typ": instructions
#import "grids.typ": *

#let per-row = 2

#let question(round) = round.words.join(" to ")

#let sheet(round) = {
  block(height: 9mm, text(font: mono, size: 7.5pt, round.edgework))
  block(height: 75mm, blank-grid(..round.words.map(str.clusters)))
  blanks(..shown-steps, [Answer])
}

#let key-columns = (Top: 1fr, Bottom: 1fr, ..shown-steps.map(step => (step, 14mm)).to-dict())

#let key-cells(puzzle) = puzzle.words.map(raw) + shown-steps.map(step => puzzle.working.at(step, default: "–"))

#let practice-key(practice) = block(breakable: false, above: 1.5em)[
  == Practice sheets
  #listing(
    (auto, ..key-columns.values(), auto),
    ([Puzzle], ..key-columns.keys(), [Answer]),
    ..practice.map(((letter, round)) => {
      let working = round.steps.map(step => (upper(step.name), str(step.value))).to-dict()
      (letter, ..key-cells(round + (working: working)), strong[#round.answer])
    }).flatten(),
  )
  #if original { small[A dash means that the serial number holds both L and D.] }
]
