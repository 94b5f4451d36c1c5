# American English, model-adapted: only the wordings that differ from the British ones.

words:
  language: en-US
  underlines: The line under a move has the color of its piece.
  book:
    key-subtitle: { one: "The solution to {n} puzzle", other: "The solutions to {n} puzzles" }
  worksheet:
    key: "{title}: answer key"
  playset:
    advice: Print on one side at actual size, glue onto cardstock, and cut along the outlines.
    bound: Cut out or copy this page, glue it onto cardstock, and cut along the outlines.
  calibration:
    back: >-
      If this text is upside down, use the other {flip}. Hold the sheet up to the light, and read
      in millimeters where the cross shows through on each ruler. Give both readings as
      {offset}.
  player:
    next: One move forward
  traffic:
    rules: |-
      Your car, the one with the ring, is stuck. Drive it out through the gap in the rim, where the arrow is.
      Cars and trucks slide forward and backward, as far as there is room. They never turn, move sideways, or leave the ground, and no other car may use the exit.
      Set the cars up as in the picture, and try to get out in as few moves as you can.
    brief: Drive the car with the ring out past the arrow. Cars slide only forward and backward, and never jump.
    lorry: "truck\_{car}"
    refused:
      notation: a move is a car, a direction (u, d, l, or r), and a number of cells, as in bd1
      too-far: car {car} is all the way out after {n} cells
  blocks:
    rules: |-
      Bring the piece with the ring to the place that the goal shows. Where the other pieces end up does not matter.
      Pieces slide up, down, left, and right, and never turn or leave the tray.
      One piece may go as far as it can in one move, around corners too.
    brief: Bring the piece with the ring to the place that the goal shows. Pieces slide, around corners too, and never turn or jump.
    refused:
      notation: a move is a piece and its path, in directions (u, d, l, or r) and cells, as in fd1r1
  tiles:
    swap-two: Swapping any two tiles would make it solvable, so look for two that were typed the wrong way around.
    refused:
      notation: a move is a tile and the way that it goes (u, d, l, or r), as in 5d
  planks:
    relocate: "{move} means: get plank {from}, and lay it at {to}."
    refused:
      notation: a move is a plank and its new place, as in {relocation}, or a walk, lift, or lay, as in {steps}
  edges:
    refused:
      notation: "after @ come the quarter turns clockwise: 1, 2, or 3"
