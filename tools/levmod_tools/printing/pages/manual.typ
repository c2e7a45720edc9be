#import "/games/pages/style.typ": *
#import "booklet.typ": booklet

#let title = "levmod: the expert's manual"
#let rule-seed = [Rule seed #seeded("rule-seed", inline: true)]
#show: booklet.with(title, [#title #h(1fr) *#rule-seed*])

#if not on-paper {
  html.elem("h1", title)
  tag("p", "rule-seed", rule-seed)
  html.elem("nav", attrs: (aria-label: "Contents"), context list(
    ..query(heading.where(level: 1)).map(it => link(it.location(), it.body)),
  ))
  if data.pdf_link [
    To print, with worksheets: the PDF for #link("manual.pdf")[A4] or #link("manual.pdf?paper=letter")[Letter].
  ]
}

#let sources = data.games.values().map(game => game.sources)
#for source in sources { include source.manual }
#include "module.typ"
#include "bomb.typ"
#for source in sources {
  if on-paper and source.worksheet != none { include source.worksheet }
}
