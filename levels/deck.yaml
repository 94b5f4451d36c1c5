# These levels stay as they are, though today this command picks others:
# stepbook generate --kind traffic --count 40 --seed 1 --curate --title 'Traffic deck' --exclude @starter
title: Traffic deck
levels:
- id: '1'
  kind: traffic
  difficulty: Beginner
  board: |
    .....o
    .....o
    ..xx.o
    ...p..
    ...p..
    ...paa
- id: '2'
  kind: traffic
  difficulty: Beginner
  board: |
    a..bcc
    a..b.d
    o.xx.d
    opppee
    o.....
    ......
- id: '3'
  kind: traffic
  difficulty: Beginner
  board: |
    ..oppp
    ..o.aa
    xxo..b
    qqq..b
    .....c
    .....c
- id: '4'
  kind: traffic
  difficulty: Beginner
  board: |
    ..abbo
    ..a.co
    xxp.co
    ..p.q.
    ..p.q.
    ....q.
- id: '5'
  kind: traffic
  difficulty: Beginner
  board: |
    ..abcc
    ..abd.
    .xx.d.
    eeffo.
    ....o.
    ....o.
- id: '6'
  kind: traffic
  difficulty: Beginner
  board: |
    ooo..a
    ..b..a
    xxb...
    .cddee
    .cf...
    ggf...
- id: '7'
  kind: traffic
  difficulty: Beginner
  board: |
    aabooo
    ..bcdd
    .xxc..
    .p...e
    .pff.e
    .p....
- id: '8'
  kind: traffic
  difficulty: Beginner
  board: |
    .oaabb
    .o..cc
    .oxx.d
    eeff.d
    .....g
    .....g
- id: '9'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..abcc
    d.abe.
    dxxoe.
    ...off
    ...o..
    ..gg..
- id: '10'
  kind: traffic
  difficulty: Intermediate
  board: |
    aab...
    o.bppp
    ocxxde
    ocffde
    ..g..h
    ..giih
- id: '11'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..o..p
    ..o..p
    xxo.qp
    a...q.
    abb.q.
    ......
- id: '12'
  kind: traffic
  difficulty: Intermediate
  board: |
    a.....
    abb.op
    xx..op
    qqq.op
    ..crrr
    ..c...
- id: '13'
  kind: traffic
  difficulty: Intermediate
  board: |
    aooobb
    acddee
    pcxx.f
    pqqq.f
    p.g..h
    iig..h
- id: '14'
  kind: traffic
  difficulty: Intermediate
  board: |
    o..abb
    occa.d
    oefxxd
    .ef..p
    ..ghhp
    iig..p
- id: '15'
  kind: traffic
  difficulty: Intermediate
  board: |
    ......
    ..opq.
    xxopq.
    aaopq.
    bcc...
    b.....
- id: '16'
  kind: traffic
  difficulty: Intermediate
  board: |
    o.appp
    o.abcq
    oxxbcq
    ddeffq
    ..e...
    ......
- id: '17'
  kind: traffic
  difficulty: Advanced
  board: |
    aa.bco
    deebco
    d.fxxo
    ggf...
    hii...
    hpppjj
- id: '18'
  kind: traffic
  difficulty: Advanced
  board: |
    abccde
    abfgde
    xxfghi
    ..ophi
    ..op..
    ..op..
- id: '19'
  kind: traffic
  difficulty: Advanced
  board: |
    aaooob
    pqqqcb
    pxxdc.
    p..dee
    f.g..h
    f.giih
- id: '20'
  kind: traffic
  difficulty: Advanced
  board: |
    aaopbb
    ..opcc
    xxopde
    ffggde
    ......
    .hhii.
- id: '21'
  kind: traffic
  difficulty: Advanced
  board: |
    ..a.bb
    cda.ef
    cdxxef
    ghhiio
    gjj..o
    pppkko
- id: '22'
  kind: traffic
  difficulty: Advanced
  board: |
    a.....
    a.ooob
    xx.cdb
    pppcde
    ffgghe
    iijjh.
- id: '23'
  kind: traffic
  difficulty: Advanced
  board: |
    abbc.o
    a.dc.o
    xxde.o
    ffgehh
    .ig...
    .ijj..
- id: '24'
  kind: traffic
  difficulty: Advanced
  board: |
    .abbcd
    .aefcd
    xxefgh
    oiijgh
    o..j..
    o.ppp.
- id: '25'
  kind: traffic
  difficulty: Expert
  board: |
    oaabb.
    o..pcc
    oxxp..
    de.pff
    degghi
    jjkkhi
- id: '26'
  kind: traffic
  difficulty: Expert
  board: |
    a.b.cc
    a.booo
    xxde..
    ffdegg
    .hii.j
    .hkk.j
- id: '27'
  kind: traffic
  difficulty: Expert
  board: |
    a..bc.
    addbc.
    xxe..o
    ffe..o
    pppggo
    hhqqq.
- id: '28'
  kind: traffic
  difficulty: Expert
  board: |
    abccdd
    ab..op
    xx..op
    eeffop
    ..ghii
    jjgh..
- id: '29'
  kind: traffic
  difficulty: Expert
  board: |
    aabbcd
    e..fcd
    exxf.g
    hooo.g
    h.i...
    jji.kk
- id: '30'
  kind: traffic
  difficulty: Expert
  board: |
    aooo.b
    a..c.b
    .xxc.d
    eefg.d
    ..fghh
    pppii.
- id: '31'
  kind: traffic
  difficulty: Expert
  board: |
    aabb.o
    c..d.o
    cxxd.o
    ..eppp
    ffeg..
    qqqg..
- id: '32'
  kind: traffic
  difficulty: Expert
  board: |
    aooob.
    a.c.b.
    xxcde.
    .ffde.
    ...ghh
    pppg..
- id: '33'
  kind: traffic
  difficulty: Grand Master
  board: |
    .oooaa
    ..bccd
    xxb..d
    eff.pq
    egg.pq
    rrr.pq
- id: '34'
  kind: traffic
  difficulty: Grand Master
  board: |
    oabbcc
    oaddp.
    oxxepq
    ffgepq
    ..ghhq
    .iijj.
- id: '35'
  kind: traffic
  difficulty: Grand Master
  board: |
    a.bbcc
    a.dooo
    xxd.pe
    .ffgpe
    qqqgph
    rrr..h
- id: '36'
  kind: traffic
  difficulty: Grand Master
  board: |
    oooaab
    ..cddb
    xxcp..
    effpgg
    ehhpij
    kk..ij
- id: '37'
  kind: traffic
  difficulty: Grand Master
  board: |
    aab...
    c.bdd.
    c.xxe.
    ff.oe.
    pppog.
    ...og.
- id: '38'
  kind: traffic
  difficulty: Grand Master
  board: |
    aab...
    c.booo
    cxxpde
    ff.pde
    g..p.h
    gqqq.h
- id: '39'
  kind: traffic
  difficulty: Grand Master
  board: |
    a.bbcc
    aooo.d
    xxef.d
    ..efgg
    .ppphi
    ....hi
- id: '40'
  kind: traffic
  difficulty: Grand Master
  board: |
    aaoppp
    ..o..q
    xxo..q
    bccddq
    beef..
    ...f..
