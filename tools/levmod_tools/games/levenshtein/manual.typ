#import "/games/pages/style.typ": *

#let game = data.games.levenshtein
#let (first, second) = game.example.words

= Levenshtein Distance <rules>

#beside((1fr, 60mm))[
  _Two words, a few typing errors apart. But how few?_

  The module shows two words of #game.shortest to #game.longest letters, one over the other. The defuser reads them
  out, and you work out a number from 0 to #(data.modulus - 1). The defuser types it and presses #key("SUB").

  The right number turns the light green, or brings the bomb's next puzzle. A wrong number is a strike, and so is #key("SUB") with nothing typed,
  even when the answer is 0. After a strike the words and the answer stay the same.

  Ask for the *edgework* too: the serial number, batteries, indicators and ports. #key("INFO") shows it
  piece by piece, or it may be on the case or on #see(<bomb>)[a numbered card].
][
  #drawing(
    game.module,
    "The module: two rows showing "
      + first
      + " and "
      + second
      + ", a light at the top right, and below them a display for the answer and a keypad.",
  )
]

== Working out the answer

#seeded("levenshtein-rules", panel[
  #set enum(spacing: 1.05em)
  + Find *LD*, the fewest edits that turn the top word into the bottom word. One edit inserts a letter, deletes a
    letter or changes a letter. #see(<distance>)[Finding the distance] gives a sure method.

  + *If the serial number holds both an L and a D, the answer is LD. Stop here.*

  + *X = LD × batteries.* Count the batteries themselves, not their holders. If there are none, multiply by
    #game.least_multiplier.

  + *Y = X + (port types × indicators).* Count each type of port once, however often it appears. Count every
    indicator, lit or unlit.

  + Add up the digits in the serial number. If any digit of that total is in the serial number, *Z~=~Y~−~1*.
    Otherwise *Z~=~Y*. Z is a *decoy*: nothing uses it, so you may skip this step.

  + *The answer is Y mod #data.modulus*, which is the last #data.digits digits of Y.
])

The usual port types are #data.ports.join(", ", last: " and "). Any other kind is a type of its own. An empty plate adds nothing.

== Example

#let edgework = game.edgework
The words are #raw(first) and #raw(second). The bomb has #edgework.batteries batteries in #edgework.holders holders,
#edgework.indicators.map(((label, lit)) => if lit [a lit #label] else [an unlit #label]).join(" and "),
the ports #edgework.plates.flatten().join(", ", last: " and "),#if () in edgework.plates [ an empty plate,] and the serial number #raw(edgework.serial).

#seeded("levenshtein-example", steps(game.example))

The puzzle is that of #link("https://ktane.timwi.de/HTML/Levenshtein%20Distance.html")[Levenshtein Distance], a
community module by Želvík (Tortoise), at ktane.timwi.de.
#seeded("levenshtein-original", inline: true)[The rules are the same, so *the original module's manual works too*.]

#if on-paper { v(1fr) }
#small[
  The wording and pictures here are levmod's own. Keep Talking and Nobody Explodes is by Steel Crate Games, who have
  no part in levmod.
]

#include "distance.typ"
