# The puzzles of book.yaml as poker cards for a card printer:  stepbook build examples/harbour/cards.yaml
#
# For backs that give nothing away, add `back: pattern`.

product: cards
template: [kids]
title: Harbour Muddle
levels: {from: junior, level: 1..24}
layout: single
