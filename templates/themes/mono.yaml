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
