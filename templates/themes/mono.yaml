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
  coloured-pieces: false
  moving-piece: "#CCCCCC"
  grades: ["#000000", "#000000", "#000000", "#000000", "#000000"]
  path: "#000000"
  path-end: "#B4B4B4"
