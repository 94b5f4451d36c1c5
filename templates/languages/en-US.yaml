# American English, model-adapted: only the wordings that differ from the British ones.

words:
  language: en-US
  underlines: The line under a move has the color of its piece.
  hints:
    closes: "{Piece} makes the next-to-last move."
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
  nouns:
    long: truck
  traffic:
    rules: |-
      Your car, the one with the ring, is stuck. Drive it out through the gap in the rim, where the arrow is.
      Cars and trucks slide forward and backward over free cells, and stop wherever you like. A slide of any length is one move. They never turn, move sideways, or leave the ground, and no other car may use the exit.
      Set the cars up as shown, and get out in the fewest moves.
    brief: Drive the car with the ring out past the arrow. Cars slide only forward and backward, and never jump. A slide of any length is one move.
    legend:
      long:
        title: Trucks
    pictured:
      slide:
        text: Go forward or back, and stop where you like. Any distance is one move.
    stuck: "Work backward: ask what blocks {nouns.yours}, and then what blocks that."
    lorry: "truck\_{car}"
    refused:
      notation: a move is a car, a direction (u, d, l, or r), and a number of cells, as in bd1
      too-far: car {car} is all the way out after {n} cells
  blocks:
    rules: |-
      Bring the piece with the ring to the place that the goal shows. Where the other pieces end up does not matter.
      Pieces slide up, down, left, and right, and never turn or leave the tray.
      A piece may stop wherever you like. A slide of any length is one move, even around corners.
    brief: Bring the piece with the ring to the place that the goal shows. Pieces never turn or jump. A slide of any length is one move, even around corners.
    lead: The piece with the ring has somewhere to be, and the others are in its way. Slide them around the tray until it can reach its goal.
    hints:
      corner: At the right moment, {piece} slides around a corner.
    refused:
      notation: a move is a piece and its path, in directions (u, d, l, or r) and cells, as in fd1r1
  tiles:
    swap-two: Swapping any two tiles would make it solvable, so look for two that were typed the wrong way around.
    refused:
      notation: a move is a tile and the way that it goes (u, d, l, or r), as in 5d
    hints:
      first-away: Begin by moving a tile farther from its home.
      detours:
        one: Just one move takes a tile farther from home.
        other: "{Count} of the moves take a tile farther from home."
      farthest: "{Piece} has the farthest to go: it is {count} squares from home."
  planks:
    relocate: "{move} means: get plank {from}, and lay it at {to}."
    refused:
      notation: a move is a plank and its new place, as in {relocation}, or a walk, lift, or lay, as in {steps}
    stuck: "Work backward: ask which plank could reach the flag, and then how to bring it there."
    hints:
      run: At one point, {piece} is moved {count} times in a row.
  edges:
    refused:
      notation: "after @ come the quarter turns clockwise: 1, 2, or 3"
    lead: Every piece has a place in the frame, but only its edges can tell you where. Lay the pieces so that each one fits all its neighbors.
