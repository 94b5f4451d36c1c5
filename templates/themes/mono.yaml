# For a black-and-white printer, and sparing with ink: outlines, a black target, and in a
# solution a dark fill only for the piece that moves. Every line survives a copier.

colours:
  muted: "#333333"
  rule: "#777777"
  rim: "#000000"
  rim-weight: 0.5
  floor: "#FFFFFF"
  floor-lines: "#999999"
  wall: "#FFFFFF"
  target: "#000000"
  mark: "#000000"
  coloured-pieces: false
  moving-piece: "#4D4D4D"
  fade: 0.55
  grades: ["#000000", "#000000", "#000000", "#000000", "#000000"]
  path: "#000000"
  path-end: "#B4B4B4"
