# Wooden blocks in a tray, for traffic, sliding blocks and tiles. docs/art.md explains every key.

short: [bar.svg, other-bar.svg]
long: beam.svg
wall: peg.svg
block: grain.svg
tile: tile.svg

# This colour in the pictures stands for that of each piece, and so do its shades.
recolour:
  piece: "#D040C0"

colours:
  target: "#D23A2A"
  short: "#ECC78C"
  long: "#D19858"
  block: ["#ECC78C", "#D19858", "#F6E2BC", "#DDB072"]
  tile: "#F3D9A8"
  tile-in-place: "#D9A566"
  ink: "#3D2410"

board:
  floor: "#5A3619"
  lines: "#70492A"
  shadow: "#3D2410"
  rim: "#8A552B"
  rim-outline: "#3D2410"
  rim-width: 0.3
  edge: [rim-grain.svg, other-rim-grain.svg]
  sign: "#FFFFFF"

scenery:
  colour: "#E5BF88"
  motif: knot.svg
  emblem: counter.svg

words: words.yaml
