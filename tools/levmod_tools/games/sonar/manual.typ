#import "/games/pages/style.typ": *

#let game = data.games.sonar

= Sonar <sonar>

#beside((1fr, 34mm))[
  _A word is hiding. Listen for it._

  The module shows the name of a chart over a number of `PINGS`. It has hidden one of that chart's words, and only you
  have #see(<charts>)[the charts]. There is no edgework.
][
  #gallery(1, "screens", game.pages.map(screen))
]

== Finding the word

#panel[
  #set enum(spacing: 1.05em)
  + Ask for the chart: #game.charts.map(raw).join(", ", last: " or ").

  + *Pick a probe,* one of the shaded words 1 to #game.probes. The defuser types its number and presses #named("PAGE"),
    *not* #key("SUB").

  + The module shows the probe over its *echo*, such as `2 AWAY`. That is the distance from the probe to the hidden word.

  + *Keep only the words at exactly that distance from the probe.* After the first ping, check only those. A probe is never the hidden word.

  + Ping again until one word is left. The defuser types its two-digit number and presses #key("SUB").
]

There are only *#game.pings pings*, so pick a probe that is close to some of the words that are left and far from
others. With nothing typed, #key("PAGE") steps through the echoes so far and the pings that remain. A strike changes nothing:
the word stays where it is, and you keep your pings.

== Distances by eye

Count the positions in which the two words differ. Then see whether sliding some letters along would save an edit, which
never happens in the easy charts. #see(<distance>)[The table] settles any doubt.

#listing(
  (auto, auto, 1fr),
  ([Words], [Distance], [Why]),
  [`CART`, `CAST`], [*1*], [One letter differs.],
  [`CART`, `COAT`], [*2*], [Two letters differ.],
  [`CART`, `SCAR`], [*2*], [All four differ, but adding S and dropping T is quicker.],
  [`CART`, `CHART`], [*1*], [Add H. Only the hard charts have longer words.],
)

== Example

The module names #raw(game.charts.first()).

#seeded("sonar-example")

= Sonar's charts <charts>

#if on-paper { small[Note the numbers that are left on scrap paper, so that a chart serves again.] } else [Tap a word to cross it out.]

#seeded("sonar-charts")
