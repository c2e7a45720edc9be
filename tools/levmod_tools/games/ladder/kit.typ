#import "/games/pages/kit.typ": instructions, per-row, practice-key
#import "/games/pages/style.typ": *

#let question(round) = [From #round.words.first()]

// The sheet leaves out each later rung's word, which is the answer to the rung before.
#let sheet(round) = block(height: 96mm, {
  block(text(font: mono, size: 7.5pt, round.edgework))
  block(height: 62mm, listing(
    (auto, auto, ..(1fr,) * data.games.ladder.offers),
    ([Rung], [Go], [Offers], ..([],) * (data.games.ladder.offers - 1)),
    ..round.rungs.enumerate(start: 1).map(((number, rung)) => (
      [#number],
      [#rung.go],
      ..rung.offers.map(offer => raw(offer.join(" "))),
    )).flatten(),
  ))
  blanks(..range(1, round.rungs.len() + 1).map(number => [Rung #number]))
})

#let key-columns = ("The way up": 1fr)

#let key-cells(puzzle) = (raw(puzzle.words.join(" ")),)
