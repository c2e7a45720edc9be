// The party kit. Whatever the host typed arrives in `data` as a string, and is only ever shown.

#import "answer-key.typ": answer-key
#import "booklet.typ": booklet
#import "cards.typ": cards
#import "kit-parts.typ": *
#import "labels.typ": labels

#show: booklet.with(data.title, fitted(data.title, 7pt, 4pt))

// Each game that has practice puzzles, with them. Their letters run on from game to game.
#let practice = {
  let all = data.practice.values().flatten().enumerate(start: 1).map(((n, round)) => (numbering("A", n), round))
  data.games.keys().map(name => (name, all.filter(((_, round)) => round.game == name))).filter(((_, own)) => own != ())
}

#let rule-flag = if data.rule_seed == 1 { "" } else { " --rule-seed " + str(data.rule_seed) }

#heading(bookmarked: false, fitted(data.title, 22pt, 8pt))

An evening of #data.games.values().map(game => game.title).join(", ", last: " and "), with answers to
#counted(data.bomb.rounds.len(), "round"). Keep the key to yourself.

== Set up the module

Plug it into a computer and open `settings.toml` on its drive. Put in these lines, in place of any that set the same
keys, and save.

#settings-panel(data.settings)

#let unset = data.unset.map(raw)
Each setting goes on one line, with no `#` before it.
#if unset != () [Make sure that no such line sets #unset.join(", ", last: " or ").]
#if data.settings.any(line => line.contains(regex("^\w+_FILE"))) [Copy each file named here to the drive too.]

== Before the guests come

#enum(
  ..if data.labels != none {
    ([Cut out the labels and stick them on the sides of the case. They are its edgework for the whole evening.],)
  },
  ..if data.cards != () {
    ([Print the cards on one side of stiff paper, cut them out and put them in order. They fit any later kit.],)
  },
  [Print the manual for the experts: #raw("levmod manual" + rule-flag + " -o manual.pdf").],
  ..if practice != () { ([Hand out the practice sheets. None of their puzzles is among the rounds in the key.],) },
  [Press #key("START") and check that the module shows round 1 of the key. Then unplug it, so that it starts afresh.],
)

== During the evening

- Each #key("START") deals the next round in the key, also after a round that was given up.
- After a power cut or a change to its files, the module starts again from round 1. To carry on instead, set `SEED` to
  the seed beside the next round.
- After a round, hold #key("CLR") for the ready screen. Changing the time or practice there leaves the key right. Another
  game, difficulty or number of puzzles deals bombs that are not in it.
- The module deals on past the end of the key. #key("INFO") shows the answer once a round is over.

#include "evening.typ"

#if data.labels != none { labels(data.labels) }
#cards(data.cards)

#let sheets = practice.map(((name, own)) => own.chunks(2 * kit-of(name).per-row)).sum(default: ())
#for (sheet, rounds) in sheets.enumerate(start: 1) [
  #let name = rounds.first().last().game
  #let kit = kit-of(name)
  = Practice sheet #sheet

  #kit.instructions(data.games.at(name))

  #v(1mm)
  #grid(columns: (1fr,) * kit.per-row, column-gutter: 8mm, row-gutter: 6mm, ..rounds.map(((letter, round)) => {
    set block(spacing: 2mm)
    block(text(font: mono, weight: "bold")[#text(fill: red, letter) #kit.question(round)])
    kit.sheet(round)
  }))
]

= Answer key

#set table(inset: (x: 0.5em, y: 0.32em))

== On the module

#answer-key(data.bomb, "1")

#if data.final != none {
  block(breakable: false, above: 1.5em)[
    == The final
    #answer-key(data.final, n => "F" + str(n))
  ]
}

#for (name, own) in practice { kit-of(name).practice-key(own) }
