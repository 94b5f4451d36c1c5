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
