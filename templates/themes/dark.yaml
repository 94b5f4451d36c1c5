# The toy's colours on a dark ground, for web pages.

colours:
  paper: "#161A20"
  ink: "#F2F4F7"
  muted: "#A3ABB8"
  rule: "#414855"
  rim: "#8791A3"
  floor: "#242A33"
  floor-lines: "#353D49"
  wall: "#4A5361"
  target: "#FF4A4A"
  mark: "#FF7AD1"
  fade: 0.55
  piece: "#2F3641"
  moving-piece: "#566071"
  path: "#3FD46F"
