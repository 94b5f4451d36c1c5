# Animals in a field. docs/art.md explains every key.

# With no `recolour`, each animal keeps the colours that it is drawn in.
target:
  picture: fox.svg
  black-and-white: fox-black-and-white.svg
  silhouette: fox-silhouette.svg
short:
  - {picture: sheep.svg, silhouette: short-silhouette.svg}
  - {picture: pig.svg, silhouette: short-silhouette.svg}
long: {picture: cow.svg, silhouette: cow-silhouette.svg}
wall: bush.svg
ring: false               # the fox is known by its shape

colours:
  ink: "#3A2A22"

board:
  floor: "#A9D66F"
  chequer: "#B9E083"
  shadow: "#8FC05A"
  rim: "#D9A15E"
  rim-outline: "#3A2A22"
  rim-width: 0.16
  post: post.svg
  post-spacing: 1
  gatepost: post.svg
  sign: "#EA4A24"

scenery:
  colour: "#8FCB62"
  motif: tuft.svg
  emblem: sunflower.svg

words: words.yaml
