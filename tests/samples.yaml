# Levels that between them use every part of a picture and of a sheet.
title: Samples
author: stepbook
levels:
- id: one-move
  kind: traffic
  difficulty: Beginner
  board: |
    aa....
    ......
    xx....
    ......
    ...ooo
    ......
- id: nine-by-nine
  kind: traffic
  title: A title so long that it has to shrink first and then wrap, in Ελληνικά and по-русски
  difficulty: Grand Master
  comment: |
    Two lines,
    and walls.
  board: |
    aab...c..
    ..b.ddc.e
    fff.g...e
    h...g.iie
    hxx.g.j..
    ...kk.j.l
    mm.n..ool
    ...n.p..#
    qqqn.prr#
- id: two-leave-left
  kind: traffic
  exit: left
  difficulty: harder than it looks, or so its designer would like to think
  board: |
    .a.bb.
    .a....
    .ayyxx
    cc...q
    .....q
    ......
- id: long-labels-up
  kind: traffic
  exit: top
  target: ME
  board: |
    .  AA AA .  .
    .  .  ME .  .
    B2 .  ME .  .
    B2 .  .  .  #
- id: stuck
  kind: traffic
  board: |
    ...o
    xx.o
    ...o
- id: odd-blocks
  kind: blocks
  board: |
    xxa..
    x.a#.
    bb.cc
    d.-e.
  goal: |
    .....
    ...#.
    ..xx.
    ..x..
- id: eight
  kind: tiles
  board: |
    4 1 3
    7 2 5
    8 0 6
- id: odd-tiles
  kind: tiles
  board: |
    2 1 3
    4 5 0
- id: river
  kind: planks
  start: 2
  goal: 9
  stumps: 2 G H R T 9 Q I
  planks: 2G GQ QR
- id: swamp
  kind: planks
  size: [6, 3]
  start: a1
  goal: f3
  stumps: a1 c1 c3 d3 d2 f2 f3
  planks: a1c1 d2d3
- id: rapids
  kind: edges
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
- id: scramble
  kind: edges
  size: [3, 2]
  match: opposite
  turns: free
  pieces:
    1: 1 -2 3 4
    2: -3 4 2 -1
    3: 2 2 -4 1
    4: -1 3 -4 -2
    5: 4 -3 1 1
    6: -2 -4 3 -3
- id: framed
  kind: edges
  size: [2, 2]
  rim: 0
  pieces:
    a: 2 0 0 3
    b: 0 1 4 0
    c: 4 3 0 0
    d: 0 0 2 1
