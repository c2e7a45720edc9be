#import "/games/pages/style.typ": *
#import "cards.typ": card

#let bomb = data.bomb
#let spoken = (
  serial: serial => "the serial number " + serial,
  holder: cells => "a holder with " + if cells == 1 { "one battery" } else { str(cells) + " batteries" },
  indicator: (name, lit) => (if lit { "a lit " } else { "an unlit " }) + name,
  plate: ports => "a plate with " + ports.join(", ", default: "no ports"),
)
#let card-picture = if on-paper { scale(78%, reflow: true, card(data.card)) } else {
  let widgets = data.card.widgets.map(((kind, ..parts)) => spoken.at(kind)(..parts))
  let label = "Card " + str(data.card.number) + ", with " + widgets.join("; ")
  html.elem("div", attrs: (class: "card", role: "img", aria-label: label), html.frame(pad(1mm, card(data.card))))
}

= From start to finish <bomb>

== The ready screen

It names each choice in turn, over the keys that change it. #named("START") deals a round. If it says `RULESEED`, the number
under that must be this manual's, *#seeded("rule-seed", inline: true)*. If it does not, the rule seed is 1.

#gallery(6, "screens", bomb.ready.map(screen))

#listing(
  (auto, 1fr),
  ([Key], [Chooses]),
  named("PAGE"), [The game. `MIXED` takes the first two in turn, and `ALL` every game.],
  [#key("1") to #key(str(data.grades.len()))], [The difficulty: #data.grades.join(", ", last: " or ").],
  [#key("4") and #key("5")], [Fewer or more puzzles in a bomb, up to #data.most_puzzles. The number display shows how many.],
  [#key("7") and #key("8")], [A minute less or more.],
  key("0"), [Practice, which turns the clock off, or on again.],
)

== Several puzzles

#beside((1fr, 27mm))[
  They share one clock, one edgework and one count of strikes, so *keep your notes on the edgework*. After a right answer
  the module shows how many are done, ignores the keys for a moment and deals the next. The light turns green after the last.
][
  #gallery(1, "screens", (screen(bomb.progress),))
]

== Edgework cards

#beside((1fr, 66mm))[
  #beside((1fr, 27mm))[
    If the host has printed cards, a round opens by naming one. #key("INFO") names it again. The defuser finds that card
    and reads the edgework from it.
  ][
    #gallery(1, "screens", (screen(bomb.card),))
  ]

  - *Batteries.* A holder has one D battery or two AA.
  - *Indicators.* Each has three letters, and a lamp that is lit or unlit.
  - *Ports.* Each has its name under it. The two round sockets of RCA are one port. A plate may be empty.
  - *The serial number* is under #raw("SERIAL\u{a0}#"). The port called Serial has nothing to do with it.

  The experts may not see the cards. This one is a specimen, which no round uses.
][
  #card-picture
]

== After a round

A solve shows the time taken, the strikes, and the best time with these choices since the module was plugged in. An explosion
says whether time or strikes caused it. After an explosion or giving up, the number display shows the answer.

#gallery(6, "screens", bomb.results.map(screen))

#key("INFO") steps through the last puzzle's working, and #key("START") deals again. *To go back to the ready screen, hold
#named("CLR")* for #data.menu_seconds #if data.menu_seconds == 1 [second] else [seconds].
