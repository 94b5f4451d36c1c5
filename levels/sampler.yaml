# These levels stay as they are, though today their commands, taken in turns, pick others:
# stepbook generate --kind traffic --count 5 --seed 3 --curate --exclude @starter --exclude @deck --exclude @junior
# stepbook generate --kind blocks --count 5 --seed 3 --curate --exclude @blocks --exclude @klotski
# stepbook generate --kind tiles --count 5 --seed 3 --curate --exclude @tiles
# stepbook generate --kind planks --count 5 --seed 3 --curate --exclude @planks
# stepbook generate --kind edges --count 5 --seed 3 --curate --exclude @edges
title: Puzzle sampler
levels:
- id: '1'
  kind: traffic
  difficulty: Beginner
  board: |
    ..abb.
    cca.de
    oxx.de
    offgg.
    o.....
    ......
- id: '2'
  kind: blocks
  difficulty: Beginner
  board: |
    .aaa
    xxbc
    xxb.
    d.be
    .fgh
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '3'
  kind: tiles
  difficulty: Beginner
  board: |
    1 2 3 4
    5 10 0 8
    9 14 6 11
    13 15 7 12
  goal: ordered
- id: '4'
  kind: planks
  difficulty: Beginner
  start: '4'
  goal: '6'
  stumps: A E 6 J 4 R S T W Y
  planks: 4R RW WY
- id: '5'
  kind: edges
  difficulty: Beginner
  size:
  - 2
  - 2
  match: same
  turns: none
  pieces:
    A: 1 1 1 3
    B: 3 1 1 1
    C: 3 1 3 2
    D: 2 2 1 2
- id: '6'
  kind: traffic
  difficulty: Intermediate
  board: |
    .aoppp
    .aobbc
    xxodec
    .ffde.
    .gg.h.
    iijjh.
- id: '7'
  kind: blocks
  difficulty: Intermediate
  board: |
    ..xx
    aaxx
    a.bb
    ccb.
    dee.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '8'
  kind: tiles
  difficulty: Intermediate
  board: |
    6 0 4 7
    1 3 5 2
  goal: blank-first
- id: '9'
  kind: planks
  difficulty: Intermediate
  start: '5'
  goal: Z
  stumps: F J L M O R T 5 V W X Z
  planks: JO 5V VW
- id: '10'
  kind: edges
  difficulty: Intermediate
  size:
  - 3
  - 2
  match: opposite
  turns: free
  pieces:
    A: 2 3 1 4
    B: 2 4 4 -2
    C: 2 3 -1 2
    D: -2 -3 -1 4
    E: 4 -4 2 3
    F: 1 2 -2 3
- id: '11'
  kind: traffic
  difficulty: Advanced
  board: |
    .abbop
    caddop
    cqxxop
    .q.e..
    .qfegg
    hhfii.
- id: '12'
  kind: blocks
  difficulty: Advanced
  board: |
    xxa.
    xxbb
    cdef
    cdef
    .d..
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '13'
  kind: tiles
  difficulty: Advanced
  board: |
    0 1 4 7
    2 6 3 5
  goal: spiral
- id: '14'
  kind: planks
  difficulty: Advanced
  start: '3'
  goal: '9'
  stumps: A B C D H J 3 L P Q R 9 U X Y
  planks: AB BL 3L UX XY
- id: '15'
  kind: edges
  difficulty: Advanced
  size:
  - 3
  - 3
  match: same
  turns: none
  pieces:
    A: 4 3 4 2
    B: 3 3 1 1
    C: 1 3 2 2
    D: 4 2 3 2
    E: 1 2 3 4
    F: 1 4 1 1
    G: 2 3 4 4
    H: 2 4 1 3
    I: 2 3 2 3
- id: '16'
  kind: traffic
  difficulty: Expert
  board: |
    aab.cc
    odb..p
    odxx.p
    oeeffp
    ..ghii
    jjgh..
- id: '17'
  kind: blocks
  difficulty: Expert
  board: |
    .xx.
    .xxa
    bbcc
    de.c
    ddff
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '18'
  kind: tiles
  difficulty: Expert
  board: |
    4 11 10 6
    2 9 0 3
    1 7 5 8
  goal: spiral
- id: '19'
  kind: planks
  difficulty: Expert
  start: '3'
  goal: '7'
  stumps: C E G H J 7 3 K L N Q V W X Y
  planks: CH 3K NX
- id: '20'
  kind: edges
  difficulty: Expert
  size:
  - 5
  - 3
  match: same
  turns: none
  pieces:
    A: 2 1 1 2
    B: 3 1 2 2
    C: 4 2 2 2
    D: 2 3 3 3
    E: 4 4 2 1
    F: 1 3 1 2
    G: 2 1 3 1
    H: 3 2 3 1
    I: 4 2 1 1
    J: 1 2 2 4
    K: 4 2 3 4
    L: 1 4 4 3
    M: 2 4 4 1
    N: 3 4 1 4
    O: 1 3 3 2
- id: '21'
  kind: traffic
  difficulty: Grand Master
  board: |
    oabbc.
    oa.dce
    oxxdfe
    ..g.fp
    ..ghhp
    qqqiip
- id: '22'
  kind: blocks
  difficulty: Grand Master
  board: |
    xxa.
    xxab
    ccde
    fgde
    .ghi
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '23'
  kind: tiles
  difficulty: Grand Master
  board: |
    4 11 6
    1 7 3
    5 9 2
    0 8 10
  goal: spiral
- id: '24'
  kind: planks
  difficulty: Grand Master
  start: '3'
  goal: '7'
  stumps: B E F H 7 3 K L P Q R S T U W X Y
  planks: BE FH 3K XY
- id: '25'
  kind: edges
  difficulty: Grand Master
  size:
  - 5
  - 4
  match: same
  turns: none
  pieces:
    A: 4 1 3 4
    B: 1 4 3 4
    C: 2 3 3 3
    D: 4 4 4 4
    E: 1 2 1 4
    F: 4 2 2 1
    G: 2 4 1 1
    H: 1 3 3 1
    I: 1 1 1 2
    J: 3 2 1 3
    K: 4 2 1 3
    L: 2 2 4 2
    M: 3 3 1 2
    N: 4 3 1 2
    O: 1 3 1 1
    P: 3 4 4 3
    Q: 4 1 4 4
    R: 1 2 2 2
    S: 3 1 3 4
    T: 3 2 4 3
