#import "/games/pages/style.typ": *

#let games = data.games.values()
#let first = games.first() // Its rules open the manual, under the label <rules>.
#let listed(parts) = parts.join(", ", last: " and ")
#let times = games.enumerate().map(((n, game)) => [#game.minutes #if n == 0 [minutes for] else [for] #game.title])
#let bare = games.filter(game => not game.uses_edgework).map(game => game.title)

= Keys and screens <module>

#listing(
  (auto, 1fr),
  ([Key], [In a round]),
  [#key("0") to #key("9")], [Type up to #data.digits digits. Any more are ignored.],
  named("SUB"), [Submit. No other key can strike.],
  named("CLR"), [Clear the number.],
  named("DEL"), [Delete its last digit.],
  named("INFO"), [Next INFO screen.],
  named("PAGE"), [Back to the puzzle, or on to its next page. In Sonar, after a digit, it pings.],
  named("START"), [Hold for #data.give_up_seconds seconds to give up. A bar shows how far you have got.],
)

Unless the host has changed them, the clock allows #listed(times), for each puzzle. Strike number #data.strike_limit explodes the bomb. Each
strike speeds the clock up, to ×#data.speeds.map(str).join(", ×", last: " and then ×").

== INFO screens

Each press of #key("INFO") shows a label over a value, until `END`. `SN` is the serial number and `BATT` the number of
batteries. Every indicator and every port has a screen of its own, so *a port type may come up twice*. These are the
screens for #see(<rules>)[the first example]. `PORT` over `SERIAL` is a port, not the serial number.
#if bare != () [#listed(bare) #if bare.len() == 1 [has] else [have] only the time and the strikes.]

#gallery(5, "screens", first.info.map(screen))

== The compact build

#beside((1fr, 42mm))[
  With #data.half characters to a row, *a dot at the end of a row means that there is more*. #key("PAGE") shows the rest.
  This goes for INFO screens too, so ask the defuser about dots, above all in the serial number.
][
  #gallery(2, "halves", first.halves.map(screen))
]

== Reading the characters

#let glyph(picture) = captioned(screen(picture), raw(picture.rows.first()))
#gallery(20, "glyphs", data.glyphs.map(glyph), gap: 1.6mm)

#beside((1fr, 78mm))[
  The digit 5 is square, while S has a slanted back. The letter I has a bar at each end. Zero is
  slashed. B and D both have a central upright, and B adds a short middle bar.
][
  #gallery(6, "pairs", data.look_alikes.map(glyph))
]
