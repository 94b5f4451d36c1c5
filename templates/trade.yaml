# The look of a puzzle paperback: 6×9 in, black and white inside, with a poster for a cover.

notation: capitals

fonts:
  headings: Sofia Sans Extra Condensed Black

text:
  title: 38pt
  body: 9.5pt
  moves: 8.5pt
  caption: 8pt
  footer: 7pt

look:
  display-headings: true
  capitals: true
  badges: true
  typeset-moves: true
  grade-marks: dashes
  large-numbers: true
  move-boxes: square
  chapter-openers: true
  rules-spread: true
  stage-rows: true
  cover: poster

book:
  trim: 6x9in
  margin: 36pt
  gutter: 9pt
  cover: false

theme: mono

colours:
  floor: "#E0E0E0"
  floor-lines: "#FFFFFF"
  long-piece: "#B8B8B8"
  moving-piece: "#595959"
