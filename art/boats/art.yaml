# Boats in a harbour. docs/art.md explains every key.

target: {picture: tug.svg, silhouette: boat-silhouette.svg}
short:
  - {picture: speedboat.svg, silhouette: boat-silhouette.svg}
  - {picture: rowing-boat.svg, silhouette: boat-silhouette.svg}
long: {picture: cargo-ship.svg, silhouette: ship-silhouette.svg}
wall: rocks.svg
ring: false               # the tug is known by its shape

# This colour in the pictures stands for that of each piece.
recolour:
  piece: "#D040C0"

colours:
  target: "#E8281E"
  short: ["#FFD23F", "#8E6FD8", "#FF9A3D", "#35B87D", "#F78FC0", "#2F7FE0", "#A8D94A"]
  long: ["#2F7FE0", "#A8D94A", "#FFD23F", "#8E6FD8", "#35B87D", "#F78FC0", "#FF9A3D"]
  ink: "#14315C"

board:
  floor: "#C6ECF8"
  chequer: "#A4DBF1"
  shadow: "#86C8E6"
  strewn: ripple.svg
  rim: "#E2B46F"
  rim-outline: "#14315C"
  rim-width: 0.34
  edge: planks.svg
  post: bollard.svg
  post-spacing: 3
  gatepost: beacon.svg
  sign: "#E8281E"

scenery:
  colour: "#6EC6EE"
  motif: ripple.svg
  emblem: lifebuoy.svg

words: words.yaml
