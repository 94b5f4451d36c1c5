# Cars and lorries on asphalt. docs/art.md explains every key.

target:
  picture: racer.svg
  black-and-white: racer-black-and-white.svg
  silhouette: car-silhouette.svg
short:
  picture: car.svg
  black-and-white: car-black-and-white.svg
  silhouette: car-silhouette.svg
long:
  picture: lorry.svg
  silhouette: lorry-silhouette.svg
wall: cone.svg

# These colours in the pictures stand for those of each piece.
recolour:
  piece: "#D040C0"
  outline: "#2A2030"
  glass: "#17222E"

# The pieces have the theme's colours, which match the toy.
colours:
  ink: "#17222E"

board:
  floor: "#566370"
  lines: "#77838F"
  shadow: "#3C4752"
  rim: "#232C36"
  rim-width: 0.24
  sign: "#FFFFFF"

scenery:
  colour: "#A9B6C2"
  motif: road-marking.svg
  emblem: sign.svg

words: words.yaml
