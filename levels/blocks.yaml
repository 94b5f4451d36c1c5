# stepbook generate --kind blocks --count 20 --seed 1 --title 'Sliding blocks'
title: Sliding blocks
levels:
- id: '1'
  kind: blocks
  difficulty: Beginner
  board: |
    aaxx
    bbxx
    .cde
    .cd.
    .cd.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '2'
  kind: blocks
  difficulty: Beginner
  board: |
    aaa.
    xxbc
    xxde
    fghi
    .j..
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '3'
  kind: blocks
  difficulty: Beginner
  board: |
    aabb
    xxcc
    xxdc
    e.df
    ..d.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '4'
  kind: blocks
  difficulty: Beginner
  board: |
    aaxx
    bbxx
    .bcc
    .dc.
    .dd.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '5'
  kind: blocks
  difficulty: Intermediate
  board: |
    aaa.
    xxbb
    xxcc
    def.
    gef.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '6'
  kind: blocks
  difficulty: Intermediate
  board: |
    aaab
    xxc.
    xxdd
    .eff
    .ee.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '7'
  kind: blocks
  difficulty: Intermediate
  board: |
    xx..
    xxaa
    .bbc
    ddee
    ffg.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '8'
  kind: blocks
  difficulty: Intermediate
  board: |
    ..xx
    aaxx
    bcde
    bcde
    bfgh
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '9'
  kind: blocks
  difficulty: Advanced
  board: |
    abb.
    xxcc
    xxc.
    ddee
    .ff.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '10'
  kind: blocks
  difficulty: Advanced
  board: |
    xxaa
    xx.b
    ccdb
    .edd
    .ef.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '11'
  kind: blocks
  difficulty: Advanced
  board: |
    .xxa
    bxxa
    cdef
    cghi
    cgj.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '12'
  kind: blocks
  difficulty: Advanced
  board: |
    aaa.
    bcxx
    dexx
    fghh
    iij.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '13'
  kind: blocks
  difficulty: Expert
  board: |
    abxx
    cdxx
    eeff
    ghhi
    jj..
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '14'
  kind: blocks
  difficulty: Expert
  board: |
    .ab.
    caxx
    daxx
    de.f
    .eef
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '15'
  kind: blocks
  difficulty: Expert
  board: |
    aaab
    cxxd
    cxxe
    fghi
    .gh.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '16'
  kind: blocks
  difficulty: Expert
  board: |
    xxaa
    xxbb
    c.b.
    c.de
    ffd.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '17'
  kind: blocks
  difficulty: Grand Master
  board: |
    a.bc
    xxbc
    xxde
    ffgh
    f.ih
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '18'
  kind: blocks
  difficulty: Grand Master
  board: |
    abcd
    xxee
    xxf.
    gghi
    .jii
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '19'
  kind: blocks
  difficulty: Grand Master
  board: |
    xx..
    xxaa
    bcde
    ffde
    gghh
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '20'
  kind: blocks
  difficulty: Grand Master
  board: |
    a.xx
    bcxx
    ddef
    dee.
    .ghh
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
