# The look of a children's puzzle book: 8.5×11 in, in colour, with boats and simple words.

notation: capitals
wording: simple
art: boats

fonts:
  text: Fira Sans
  bold: Nunito Black

text:
  title: 29pt
  body: 13pt
  moves: 12pt
  caption: 11pt
  footer: 10pt

look:
  display-headings: true
  badges: true
  typeset-moves: true
  grade-marks: stars
  large-numbers: true
  move-boxes: round
  scenery: true
  chapter-openers: true
  rules-spread: true
  stage-rows: true
  stage-board: 38mm
  cover: scenic
  panel: "#14305A"
  tint: "#FFF6E0"

book:
  trim: 8.5x11in
  margin: 54pt
  gutter: 0pt
  cover: true

theme: colour
