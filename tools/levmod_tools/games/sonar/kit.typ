#import "/games/pages/kit.typ": practice-key
#import "/games/pages/style.typ": *

#let per-row = 2

#let instructions(game) = [Find the one word of the manual's chart that is at each of these distances.]

#let question(round) = [Chart #round.ask]

#let sheet(round) = {
  block(height: 36mm, listing(
    (auto, 1fr, auto),
    ([No.], [Probe], [Echo]),
    ..round.echoes.map(echo => ([#echo.number], raw(echo.probe), [#echo.distance])).flatten(),
  ))
  block(height: 48mm, working-space)
  blanks[Word][Answer]
}

#let key-columns = (Chart: 1fr, "Hidden word": 1fr)

#let key-cells(puzzle) = (raw(puzzle.ask), raw(puzzle.words.first()))
