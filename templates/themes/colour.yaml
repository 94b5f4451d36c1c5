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
  spare:                  # in turn, for labels that have no colour above
    ["#7FA6D6", "#D9A441", "#C58BC8", "#6FC3B8", "#B5C95A", "#D9977B", "#8C93A8", "#E6B8D0"]
