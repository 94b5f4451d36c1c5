# The toy's colours, so that a page matches the pieces in the box. The other themes, and your own
# `colours:`, change only what they name. A colour is "#RRGGBB", in quotes, or a CSS name.

colours:
  paper: "#FFFFFF"
  ink: "#000000"          # text, arrows and outlines
  muted: "#595959"        # notes and step numbers
  rule: "#C8C8C8"
  rim: "#3B4250"
  rim-weight: 0.9         # from 0 to 1
  floor: "#F6F5F1"
  floor-lines: "#DEDCD5"
  wall: "#9AA0AB"
  target: "#EB2227"       # the piece that the puzzle is about, and the exit arrow
  glass: "#22303F"        # car windows
  fade: 0.62              # how much paler the pieces that stand still are, from 0 to 1

  coloured-pieces: true   # if false, every piece but the target has one of the next two colours
  piece: "#FFFFFF"
  moving-piece: "#FFFFFF"
  by-label:               # cars by their letter; add any label
    a: "#90CB87"
    b: "#F6852A"
    c: "#23BAED"
    d: "#EF7DA1"
    e: "#6764AD"
    f: "#0F986C"
    g: "#D7D9DA"
    h: "#FBE4C2"
    i: "#FFF453"
    j: "#926455"
    k: "#8A8D09"
    o: "#FCD404"
    p: "#A080BA"
    q: "#0B7CBF"
    r: "#07AF99"
    y: "#FFFFFF"          # the limousine, when it is the target
  spare:                  # in turn, for other labels, for shapes of blocks, and for edges
    ["#8FB4E3", "#F0BE5A", "#C99BD0", "#72CBBE", "#B5C95A", "#EE9C7E", "#9FA6B8", "#F2B5D2"]

  goal-block: "#EB2227"   # a sliding block that the goal names, and gates
  tile: "#F5C85F"
  tile-in-place: "#8FD0B0"
  water: "#D3E9F6"
  bank: "#BFDDA8"
  stump: "#F8EBD0"
  plank: "#B87C42"
  flag: "#0B8457"         # the hiker's goal
  frame: "#F5D48A"        # around an edge-matching puzzle
  jigsaw: "#8FBCE8"       # a piece with knobs
