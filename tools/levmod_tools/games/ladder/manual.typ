#import "/games/pages/style.typ": *

#let game = data.games.ladder

= Ladder <ladder>

_Climb from word to word, one edit at a time._ The module shows a word over `GO` and a number. #named("PAGE") steps
through #game.offers numbered words that are one edit from it. You say which edit to make, and the defuser finds it. Three to
five rungs solve the puzzle.

#gallery(6, "screens", game.pages.map(screen))

== Each rung

#panel[
  #set enum(spacing: 0.8em)
  + Ask for the `GO` number, and then ask *this rung's question* about the casing.
  + On the wheel, put a finger on *the edit that you made last*, or on Start for the first rung. Go that many boxes round:
    *clockwise for yes, anticlockwise for no.* Start counts as a box, and `GO 0` means the same edit again.
  + Tell the defuser the edit that you land on. *Change 2nd* changes the second letter, *Add* gives a longer word and
    *Drop* a shorter one. The defuser pages to that word, types its number and presses #key("SUB").
]

#beside((1fr, 76mm))[#seeded("ladder-questions")][#seeded("ladder-wheel")]

Count batteries, not holders; indicators whether lit or unlit; and each type of port once. A serial number with no digit
has the last digit 0. *If no word has your edit, count again.* After a strike you are still on the same rung. If you lose
count, the first digit of each number is the rung.

== Example

The bomb is that of #see(<rules>)[the first example].

#seeded("ladder-example")
