# A children's book in colour for KDP, with its cover:  stepbook build examples/harbour
#
# For a farm, add `art: animals`. The same puzzles are a deck of cards in cards.yaml.

template: [kids]

title: Harbour Muddle
series: Stepbook Juniors
volume: 1

levels: {from: junior, level: 1..24}

hints: nudge
playset: bound

cover:
  press: kdp
  stock: colour
  label: Ages 6+
  blurb: blurb.md
