#import "grids.typ": *

= Worksheet

#let letters = ("",) * data.games.levenshtein.longest
#let distance-sheet = block(width: 75mm, align(left, {
  blank-grid(letters, letters)
  v(-1mm)
  blanks(if original [Serial: L and D?] else [Serial number])[Batteries]
  v(-2mm)
  blanks[Port types][Indicators]
  v(-2mm)
  blanks(..shown-steps, [Answer])
}))
#gallery(2, "", (distance-sheet,) * 4, gap: 7mm)
