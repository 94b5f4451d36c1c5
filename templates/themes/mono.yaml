# For a black-and-white printer, and sparing with ink: outlines, a black target, and grey only
# for the piece that moves.

colours:
  muted: "#404040"
  rule: "#999999"
  rim: "#000000"
  rim-weight: 0.5
  floor: "#FFFFFF"
  floor-lines: "#DDDDDD"
  wall: "#FFFFFF"
  target: "#000000"
  glass: "#666666"
  coloured-pieces: false
  moving-piece: "#CCCCCC"
  goal-block: "#808080"
  water: "#FFFFFF"
  bank: "#E4E4E4"
  stump: "#FFFFFF"
  plank: "#A0A0A0"
  flag: "#C8C8C8"
  frame: "#E4E4E4"
  grades: ["#000000", "#000000", "#000000", "#000000", "#000000"]
  path: "#000000"
  path-end: "#B4B4B4"
