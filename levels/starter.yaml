# stepbook generate --kind traffic --count 60 --seed 1 --title 'Starter pack'
title: Starter pack
levels:
- id: '1'
  kind: traffic
  difficulty: Beginner
  board: |
    ...a..
    ..ba..
    xxbc..
    ...c..
    ..dd..
    ......
- id: '2'
  kind: traffic
  difficulty: Beginner
  board: |
    ......
    ..abcd
    xxabcd
    ......
    ......
    ......
- id: '3'
  kind: traffic
  difficulty: Beginner
  board: |
    .....o
    .....o
    xx...o
    ..aabb
    ......
    ....cc
- id: '4'
  kind: traffic
  difficulty: Beginner
  board: |
    ...aa.
    ...bbc
    xx..dc
    ....d.
    ....e.
    ....e.
- id: '5'
  kind: traffic
  difficulty: Beginner
  board: |
    ...o..
    ...o..
    xx.o..
    aa....
    b.cc..
    bppp..
- id: '6'
  kind: traffic
  difficulty: Beginner
  board: |
    .aa..o
    .bb..o
    xxc..o
    ..c...
    ..d.ee
    ..d...
- id: '7'
  kind: traffic
  difficulty: Beginner
  board: |
    ...o..
    ...o.a
    xx.o.a
    p.bb..
    p.....
    pqqq..
- id: '8'
  kind: traffic
  difficulty: Beginner
  board: |
    ...o..
    ...o..
    xx.o..
    aabb..
    c.dd..
    cppp..
- id: '9'
  kind: traffic
  difficulty: Beginner
  board: |
    .aa.op
    ..bcop
    xxbcop
    ..dee.
    ..d...
    ......
- id: '10'
  kind: traffic
  difficulty: Beginner
  board: |
    abccdd
    abe.f.
    xxe.f.
    ....g.
    ....g.
    ......
- id: '11'
  kind: traffic
  difficulty: Beginner
  board: |
    ..abb.
    ..accd
    .xx.ed
    .ff.e.
    .gg.h.
    ....h.
- id: '12'
  kind: traffic
  difficulty: Beginner
  board: |
    ..aa.o
    ...b.o
    xx.b.o
    cc....
    .d.ppp
    .deeff
- id: '13'
  kind: traffic
  difficulty: Intermediate
  board: |
    oooa.b
    ..ca.b
    xxc...
    d.e...
    d.eff.
    ......
- id: '14'
  kind: traffic
  difficulty: Intermediate
  board: |
    oooabc
    ..dabc
    xxd..e
    ..f..e
    ..f...
    ......
- id: '15'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..ao..
    b.aocc
    bxxo..
    ....d.
    .effd.
    .egghh
- id: '16'
  kind: traffic
  difficulty: Intermediate
  board: |
    .aa..b
    ooo..b
    xxc..d
    ..c..d
    ..e.ff
    ..e.gg
- id: '17'
  kind: traffic
  difficulty: Intermediate
  board: |
    a.bbcc
    aooodd
    xx..ef
    gghhef
    ...iij
    ..pppj
- id: '18'
  kind: traffic
  difficulty: Intermediate
  board: |
    aooo..
    a..p.b
    xx.p.b
    .ccpdd
    .effg.
    .ehhg.
- id: '19'
  kind: traffic
  difficulty: Intermediate
  board: |
    aooobb
    a.ccdd
    xx...p
    eeff.p
    ...g.p
    ...ghh
- id: '20'
  kind: traffic
  difficulty: Intermediate
  board: |
    .a..bc
    .addbc
    xxoef.
    ..oef.
    ..og..
    ...g..
- id: '21'
  kind: traffic
  difficulty: Intermediate
  board: |
    abccdd
    abee..
    xx.f..
    .g.fhh
    .giij.
    ....j.
- id: '22'
  kind: traffic
  difficulty: Intermediate
  board: |
    .abboc
    .a.doc
    xxedo.
    p.efgg
    p..f..
    phhii.
- id: '23'
  kind: traffic
  difficulty: Intermediate
  board: |
    ....ao
    bcddao
    bcpxxo
    eepf..
    ..pfgg
    .hh.ii
- id: '24'
  kind: traffic
  difficulty: Intermediate
  board: |
    aabbco
    dd.eco
    fxxe.o
    fg....
    hgiijj
    hkkppp
- id: '25'
  kind: traffic
  difficulty: Advanced
  board: |
    abbocp
    addocp
    xxeofp
    gge.f.
    ..h...
    ..h...
- id: '26'
  kind: traffic
  difficulty: Advanced
  board: |
    .ooo.p
    ..abcp
    xxabcp
    .deeff
    .dgg..
    hhii..
- id: '27'
  kind: traffic
  difficulty: Advanced
  board: |
    o....p
    oaa.qp
    oxx.qp
    bbc.q.
    ..cdd.
    eeff..
- id: '28'
  kind: traffic
  difficulty: Advanced
  board: |
    abbooo
    a.....
    xxc..p
    d.ceep
    dffg.p
    qqqg..
- id: '29'
  kind: traffic
  difficulty: Advanced
  board: |
    ....ab
    ooo.ab
    xxc..d
    eec..d
    f.gghh
    f.iijj
- id: '30'
  kind: traffic
  difficulty: Advanced
  board: |
    aooobb
    appp..
    xx.c..
    qqqcde
    ffggde
    hhii..
- id: '31'
  kind: traffic
  difficulty: Advanced
  board: |
    oaab..
    ocdbee
    ocdxxf
    ....gf
    ppp.gh
    iiqqqh
- id: '32'
  kind: traffic
  difficulty: Advanced
  board: |
    abbcdd
    ao.cep
    foxxep
    fogghp
    ..i.h.
    jji...
- id: '33'
  kind: traffic
  difficulty: Advanced
  board: |
    aaooob
    ccdd.b
    e.xx.f
    eggh.f
    ..ihjj
    kkippp
- id: '34'
  kind: traffic
  difficulty: Advanced
  board: |
    abbooo
    a....p
    xx.cdp
    qqqcdp
    ..eff.
    ggerrr
- id: '35'
  kind: traffic
  difficulty: Advanced
  board: |
    oooabc
    ...abc
    xxp..d
    eep..d
    f.pqqq
    fgghh.
- id: '36'
  kind: traffic
  difficulty: Advanced
  board: |
    o.abcc
    o.abdd
    o.xxef
    ....ef
    ggppph
    ii...h
- id: '37'
  kind: traffic
  difficulty: Expert
  board: |
    abccdd
    abooop
    xxe..p
    f.eggp
    fqqqh.
    ii..h.
- id: '38'
  kind: traffic
  difficulty: Expert
  board: |
    aaooob
    cc..db
    xx.ed.
    fggehh
    f.ippp
    jji...
- id: '39'
  kind: traffic
  difficulty: Expert
  board: |
    aa..ob
    c..dob
    cxxdoe
    ..fg.e
    h.fgii
    hjjkk.
- id: '40'
  kind: traffic
  difficulty: Expert
  board: |
    .aobbc
    .ao..c
    xxo..d
    effggd
    e..h..
    ppph..
- id: '41'
  kind: traffic
  difficulty: Expert
  board: |
    aaooob
    ccpppb
    xxd..e
    ..dffe
    g..hii
    gjjhkk
- id: '42'
  kind: traffic
  difficulty: Expert
  board: |
    aab.cc
    o.b..p
    oxx.dp
    oqqqdp
    ...eff
    gg.ehh
- id: '43'
  kind: traffic
  difficulty: Expert
  board: |
    ooo.ap
    .bb.ap
    xxcd.p
    e.cdff
    eggqqq
    hh....
- id: '44'
  kind: traffic
  difficulty: Expert
  board: |
    .aabb.
    ..ocdd
    xxoc..
    ..oeff
    ghhe.i
    gppp.i
- id: '45'
  kind: traffic
  difficulty: Expert
  board: |
    oapppb
    oaccqb
    oxx.qr
    dde.qr
    ..effr
    .gg.hh
- id: '46'
  kind: traffic
  difficulty: Expert
  board: |
    oaab..
    oc.bdd
    ocxxep
    ffg.ep
    ..ghhp
    .iijj.
- id: '47'
  kind: traffic
  difficulty: Expert
  board: |
    aooobc
    a.d.bc
    xxdp..
    ..epff
    ggep.h
    .ii..h
- id: '48'
  kind: traffic
  difficulty: Expert
  board: |
    aa.obb
    c..odd
    cxxo.e
    fghiie
    fgh.jk
    ppp.jk
- id: '49'
  kind: traffic
  difficulty: Grand Master
  board: |
    ab...c
    abdd.c
    oxxe.f
    o.ge.f
    o.gppp
    qqqhh.
- id: '50'
  kind: traffic
  difficulty: Grand Master
  board: |
    abbc..
    a.dcee
    f.dxxg
    f.h..g
    ..hiij
    kkoooj
- id: '51'
  kind: traffic
  difficulty: Grand Master
  board: |
    abbccd
    a.effd
    xxeo..
    g..ohh
    giioj.
    ppp.j.
- id: '52'
  kind: traffic
  difficulty: Grand Master
  board: |
    opaabb
    opccqr
    opxxqr
    ddefqr
    ..efgg
    .hhii.
- id: '53'
  kind: traffic
  difficulty: Grand Master
  board: |
    oooa..
    bc.add
    bcxxp.
    qee.pr
    qff.pr
    qgghhr
- id: '54'
  kind: traffic
  difficulty: Grand Master
  board: |
    a.ooob
    a.cdpb
    xxcdpe
    ff.gpe
    ...ghh
    .iijj.
- id: '55'
  kind: traffic
  difficulty: Grand Master
  board: |
    o.appp
    o.aq..
    oxxq.b
    .c.q.b
    .cdd.e
    rrrffe
- id: '56'
  kind: traffic
  difficulty: Grand Master
  board: |
    ...abb
    ..cadd
    xxcefo
    gg.efo
    hpppio
    hqqqi.
- id: '57'
  kind: traffic
  difficulty: Grand Master
  board: |
    abbooo
    a.pcdd
    xxpc..
    .epffq
    .e...q
    .gghhq
- id: '58'
  kind: traffic
  difficulty: Grand Master
  board: |
    .oooaa
    ..bccd
    xxbefd
    ghhefp
    gii..p
    jjqqqp
- id: '59'
  kind: traffic
  difficulty: Grand Master
  board: |
    a.bbcc
    aooo.d
    xxef.d
    ..efgg
    .ppp.h
    .qqq.h
- id: '60'
  kind: traffic
  difficulty: Grand Master
  board: |
    abbocd
    a.eocd
    xxeo.f
    gghh.f
    ..i...
    ..ippp
