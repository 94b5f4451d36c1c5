# These levels stay as they are, though today this command picks others:
# stepbook generate --kind blocks --pieces klotski --count 40 --seed 1 --curate --title 'Klotski set' --exclude @blocks --exclude @classics
title: Klotski set
levels:
- id: '1'
  kind: blocks
  difficulty: Beginner
  board: |
    abcc
    axxd
    exxd
    .fgh
    .fih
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
    aabb
    xxcc
    xxdd
    ef.g
    .hig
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
    abbc
    dxxe
    dxxe
    f..g
    fhig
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
    aabb
    cdxx
    cexx
    fegh
    f..i
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '5'
  kind: blocks
  difficulty: Beginner
  board: |
    abcc
    xxdd
    xxee
    ..ff
    ghii
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '6'
  kind: blocks
  difficulty: Beginner
  board: |
    aabb
    cxxd
    cxxe
    fg.e
    f.hi
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '7'
  kind: blocks
  difficulty: Beginner
  board: |
    aabc
    xx.c
    xxde
    fghe
    fg.i
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '8'
  kind: blocks
  difficulty: Beginner
  board: |
    aabb
    ccxx
    dexx
    de.f
    gh.i
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '9'
  kind: blocks
  difficulty: Intermediate
  board: |
    abbc
    xxdd
    xxee
    f.gh
    .igh
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '10'
  kind: blocks
  difficulty: Intermediate
  board: |
    aaxx
    bcxx
    b.de
    fghe
    fih.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '11'
  kind: blocks
  difficulty: Intermediate
  board: |
    abcd
    axxd
    exxf
    e..f
    ghii
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '12'
  kind: blocks
  difficulty: Intermediate
  board: |
    xxaa
    xxbb
    cde.
    cdfg
    h.ig
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '13'
  kind: blocks
  difficulty: Intermediate
  board: |
    aaxx
    bbxx
    cdef
    cghi
    .g.i
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '14'
  kind: blocks
  difficulty: Intermediate
  board: |
    aaxx
    bbxx
    cde.
    cdfg
    hhi.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '15'
  kind: blocks
  difficulty: Intermediate
  board: |
    .abc
    daxx
    dexx
    fegg
    fh.i
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '16'
  kind: blocks
  difficulty: Intermediate
  board: |
    xxaa
    xxbb
    cdef
    gde.
    hii.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '17'
  kind: blocks
  difficulty: Advanced
  board: |
    axxb
    cxxd
    .eff
    gehi
    g.hi
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '18'
  kind: blocks
  difficulty: Advanced
  board: |
    xxaa
    xxbc
    d.bc
    efg.
    ehii
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '19'
  kind: blocks
  difficulty: Advanced
  board: |
    axxb
    axxc
    dee.
    d.fg
    hifg
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '20'
  kind: blocks
  difficulty: Advanced
  board: |
    aaxx
    bbxx
    c.de
    .fge
    hfii
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '21'
  kind: blocks
  difficulty: Advanced
  board: |
    xxaa
    xxbc
    ..de
    fgdh
    fgii
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '22'
  kind: blocks
  difficulty: Advanced
  board: |
    abxx
    ccxx
    de.f
    degh
    i.gh
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '23'
  kind: blocks
  difficulty: Advanced
  board: |
    aabc
    xxdd
    xxee
    ffg.
    h.ii
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '24'
  kind: blocks
  difficulty: Advanced
  board: |
    xxab
    xxcd
    eeff
    ..gh
    iigh
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '25'
  kind: blocks
  difficulty: Expert
  board: |
    xxa.
    xxb.
    ccde
    ffgg
    hhii
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '26'
  kind: blocks
  difficulty: Expert
  board: |
    axxb
    axx.
    cdd.
    effg
    ehii
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '27'
  kind: blocks
  difficulty: Expert
  board: |
    xxaa
    xx.b
    cdef
    cdeg
    .hii
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '28'
  kind: blocks
  difficulty: Expert
  board: |
    xxaa
    xx.b
    ccdb
    e.ff
    ghhi
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '29'
  kind: blocks
  difficulty: Expert
  board: |
    aaxx
    bcxx
    dc..
    effg
    hhii
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '30'
  kind: blocks
  difficulty: Expert
  board: |
    axxb
    axxc
    ddef
    ghe.
    gii.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '31'
  kind: blocks
  difficulty: Expert
  board: |
    xxa.
    xxab
    ccdb
    eefg
    hii.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '32'
  kind: blocks
  difficulty: Expert
  board: |
    xx.a
    xxb.
    cdbe
    cffg
    hhig
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '33'
  kind: blocks
  difficulty: Grand Master
  board: |
    axxb
    cxxb
    cd.e
    ffge
    hig.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '34'
  kind: blocks
  difficulty: Grand Master
  board: |
    axxb
    cxxb
    deef
    dg..
    hhii
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '35'
  kind: blocks
  difficulty: Grand Master
  board: |
    xx.a
    xx.a
    bcdd
    ecff
    ghhi
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '36'
  kind: blocks
  difficulty: Grand Master
  board: |
    xxa.
    xxab
    ccdb
    efgg
    e.hi
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '37'
  kind: blocks
  difficulty: Grand Master
  board: |
    abxx
    ccxx
    dde.
    ffeg
    .hhi
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '38'
  kind: blocks
  difficulty: Grand Master
  board: |
    abxx
    cbxx
    cdde
    ..fg
    hhig
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '39'
  kind: blocks
  difficulty: Grand Master
  board: |
    axxb
    axxc
    deec
    fghh
    .ii.
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
- id: '40'
  kind: blocks
  difficulty: Grand Master
  board: |
    axxb
    axxb
    c.de
    fgg.
    hhii
  goal: |
    ....
    ....
    ....
    .xx.
    .xx.
