# Well-known puzzles, which belong to their designers and are not under CC0.
title: Classic puzzles
levels:
- id: 1
  kind: traffic
  title: Rush Hour, level 32
  author: ThinkFun
  board: |
    aaobcc
    ..ob..
    xxo...
    deeffp
    d..k.p
    hh.k.p
- id: 2
  kind: blocks
  title: Klotski
  author: Traditional
  board: |
    axxb
    axxb
    cdde
    cfge
    h..i
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: 3
  kind: blocks
  title: Pennant
  author: Traditional
  comment: Also known as Dad's Puzzle.
  board: |
    xxaa
    xxbb
    cd..
    efgg
    efhh
  goal: |
    ....
    ....
    ....
    xx..
    xx..
- id: 4
  kind: blocks
  title: Ma's Puzzle
  author: Traditional
  comment: Join the two corner pieces to a rectangle at the top right.
  board: |
    aaaXX
    bbccX
    Yddee
    YYfff
    ..g..
  goal: |
    ...XX
    ...YX
    ...YY
    .....
    .....
- id: 5
  kind: blocks
  title: Princess in a Box
  author: Level-5
  board: |
    aabcd
    xxef.
    xxeg.
    hhijk
  goal: |
    .....
    ...xx
    ...xx
    .....
- id: 6
  kind: tiles
  title: The 8-puzzle at its hardest
  author: Traditional
  board: |
    8 6 7
    2 5 4
    3 0 1
  goal: ordered
- id: 7
  kind: planks
  title: A first river crossing
  comment: Plank puzzles were invented by Andrea Gilbert.
  size: [5, 5]
  start: a1
  goal: d5
  stumps: a1 a3 c3 d3 d5
  planks: a1a3 c3d3
- id: 8
  kind: edges
  title: Raging Rapids
  author: ThinkFun
  size: [3, 4]
  match: tabs
  turns: together
  pieces:
    A: i oi o oi
    B: i io o io
    C: o io i io
    D: i oi i oi
    E: o oi o oi
    F: i io i oi
    G: o oi i oi
    H: i io o oi
    I: o oi o io
    J: o io o oi
    K: o oi i io
    L: i oi i io
  rim:
    top: o o o
    right: oi io io io
    bottom: i i i
    left: io io io oi
