# These levels stay as they are, though today this command picks others:
# stepbook generate --kind traffic --length 3,4,4,5,6,7,7,8,9,10,11,12 --count 24 --seed 3 --curate --title 'Junior pack' --exclude @starter --exclude @deck
title: Junior pack
levels:
- id: '1'
  kind: traffic
  difficulty: Beginner
  board: |
    ..o...
    ..oa..
    xxoa..
    ......
    ......
    ......
- id: '2'
  kind: traffic
  difficulty: Beginner
  board: |
    ......
    ....aa
    xx...b
    .....b
    .....c
    .....c
- id: '3'
  kind: traffic
  difficulty: Beginner
  board: |
    .....o
    .....o
    xx...o
    ....aa
    ....bb
    ......
- id: '4'
  kind: traffic
  difficulty: Beginner
  board: |
    ..a...
    ..a..b
    xxc..b
    ..c...
    .dd...
    ......
- id: '5'
  kind: traffic
  difficulty: Beginner
  board: |
    ....aa
    ....ob
    xx..ob
    ....oc
    .....c
    ......
- id: '6'
  kind: traffic
  difficulty: Beginner
  board: |
    ..oaa.
    ..ob..
    xxob..
    ...c..
    ...c..
    ......
- id: '7'
  kind: traffic
  difficulty: Beginner
  board: |
    ..o...
    ..o...
    xxop..
    a..p..
    abbp..
    ......
- id: '8'
  kind: traffic
  difficulty: Beginner
  board: |
    abbc..
    a.dc..
    xxd...
    ..e...
    ..eooo
    ......
- id: '9'
  kind: traffic
  difficulty: Beginner
  board: |
    ...o..
    ...oaa
    xx.o..
    .....b
    ccdd.b
    ......
- id: '10'
  kind: traffic
  difficulty: Beginner
  board: |
    abbc.o
    a.dc.o
    xxd..o
    ..pee.
    ..p...
    ..p...
- id: '11'
  kind: traffic
  difficulty: Beginner
  board: |
    ......
    aaooo.
    .xx.b.
    ..p.b.
    ..pcc.
    ..p...
- id: '12'
  kind: traffic
  difficulty: Beginner
  board: |
    ......
    ..ao..
    xxao..
    ...obb
    pppccd
    .....d
- id: '13'
  kind: traffic
  difficulty: Beginner
  board: |
    ....o.
    ppp.o.
    .xx.o.
    ..abb.
    ..acc.
    ......
- id: '14'
  kind: traffic
  difficulty: Beginner
  board: |
    ...abb
    cc.ad.
    .oxxd.
    .oppp.
    .o....
    ......
- id: '15'
  kind: traffic
  difficulty: Beginner
  board: |
    oaappp
    o.....
    oxx..b
    ccqqqb
    .deeff
    .d....
- id: '16'
  kind: traffic
  difficulty: Beginner
  board: |
    ooo..a
    ..b..a
    xxbc..
    ..dcee
    ..d.f.
    gghhf.
- id: '17'
  kind: traffic
  difficulty: Beginner
  board: |
    .abb.c
    .a.d.c
    xx.d..
    .e....
    .effgg
    ......
- id: '18'
  kind: traffic
  difficulty: Beginner
  board: |
    ..oabb
    ..oa..
    ..oxxc
    .....c
    .....d
    ppp..d
- id: '19'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..abcc
    ..abde
    .xxfde
    ooofgg
    ......
    ......
- id: '20'
  kind: traffic
  difficulty: Intermediate
  board: |
    .oaabb
    .o..cc
    .oxxde
    ffggde
    .....h
    .....h
- id: '21'
  kind: traffic
  difficulty: Intermediate
  board: |
    .aaobb
    pppoc.
    dxxoc.
    d.eeff
    g.h..i
    g.hjji
- id: '22'
  kind: traffic
  difficulty: Intermediate
  board: |
    oooaab
    c..dpb
    cxxdp.
    eeq.p.
    ..q...
    ..qff.
- id: '23'
  kind: traffic
  difficulty: Intermediate
  board: |
    aaobbp
    .coddp
    .coxxp
    ...e..
    ...eff
    .gg.hh
- id: '24'
  kind: traffic
  difficulty: Intermediate
  board: |
    .a....
    .abbc.
    xxd.c.
    o.d.e.
    off.e.
    o.....
