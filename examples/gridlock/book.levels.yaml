# The generated levels of a book. Keep this file, so that a reprint has the same puzzles.
# stepbook only adds to its end, so your edits and comments are safe here.
---
title: stepbook generate --kind traffic --length 6..9 --count 48 --seed 1 --curate
levels:
- id: '1'
  kind: traffic
  difficulty: Beginner
  board: |
    ....a.
    ....a.
    ..xxb.
    ...ob.
    ...occ
    ...o..
- id: '2'
  kind: traffic
  difficulty: Beginner
  board: |
    ..o...
    ..oa..
    xxoa..
    p..q..
    p..q..
    pbbq..
- id: '3'
  kind: traffic
  difficulty: Beginner
  board: |
    ....o.
    ....o.
    .xx.o.
    ..p...
    ..p...
    ..paa.
- id: '4'
  kind: traffic
  difficulty: Beginner
  board: |
    ...abb
    ..oac.
    xxo.c.
    ..oppp
    ......
    ......
- id: '5'
  kind: traffic
  difficulty: Beginner
  board: |
    ...abb
    ...a.c
    xx.o.c
    ...odd
    ...o..
    ......
- id: '6'
  kind: traffic
  difficulty: Beginner
  board: |
    ...abb
    ...ac.
    ..xxc.
    ddooo.
    ......
    ......
- id: '7'
  kind: traffic
  difficulty: Beginner
  board: |
    abbc..
    a.dc..
    xxde..
    ..fe..
    ..f...
    ......
- id: '8'
  kind: traffic
  difficulty: Beginner
  board: |
    ...abb
    ...ac.
    xx.dc.
    ...de.
    ....e.
    ......
- id: '9'
  kind: traffic
  difficulty: Beginner
  board: |
    ..a...
    ..abb.
    .xx.c.
    ..d.c.
    ..dee.
    ......
- id: '10'
  kind: traffic
  difficulty: Beginner
  board: |
    ..abb.
    ..a.c.
    .xx.c.
    ..d...
    ..dee.
    ......
- id: '11'
  kind: traffic
  difficulty: Beginner
  board: |
    ..abb.
    ..a.c.
    .xx.c.
    ....o.
    ppp.o.
    ....o.
- id: '12'
  kind: traffic
  difficulty: Beginner
  board: |
    ooo.p.
    .a..p.
    .axxp.
    .q....
    .q....
    .qrrr.
- id: '13'
  kind: traffic
  difficulty: Beginner
  board: |
    ......
    ..o...
    xxo...
    ..oppp
    qqq..a
    .....a
- id: '14'
  kind: traffic
  difficulty: Beginner
  board: |
    ...abb
    ..oacd
    xxoecd
    ..oeff
    ......
    ......
- id: '15'
  kind: traffic
  difficulty: Beginner
  board: |
    oooaa.
    ...bc.
    xx.bc.
    ...d..
    ...dee
    ......
- id: '16'
  kind: traffic
  difficulty: Beginner
  board: |
    ..a...
    ..ab.c
    xxdb.c
    e.df..
    eggf..
    ......
- id: '17'
  kind: traffic
  difficulty: Beginner
  board: |
    aabb.o
    ..cc.o
    xx.d.o
    ...dee
    ...f..
    ...f..
- id: '18'
  kind: traffic
  difficulty: Beginner
  board: |
    ...abb
    ...acd
    xx.ocd
    ...o..
    ...oee
    ......
- id: '19'
  kind: traffic
  difficulty: Beginner
  board: |
    abbc.o
    a.dc.o
    xxdp.o
    ..ep..
    ..ep..
    ......
- id: '20'
  kind: traffic
  difficulty: Beginner
  board: |
    ..abb.
    ..a.cd
    xxo.cd
    ..oee.
    ..o...
    ......
- id: '21'
  kind: traffic
  difficulty: Beginner
  board: |
    ..a...
    ..abb.
    .xx.c.
    ..d.c.
    ..d.e.
    ....e.
- id: '22'
  kind: traffic
  difficulty: Beginner
  board: |
    a..bcc
    addb.e
    ..fxxe
    ggfooo
    h.....
    hiijj.
- id: '23'
  kind: traffic
  difficulty: Beginner
  board: |
    ......
    .....o
    ..xx.o
    aabb.o
    ...c..
    ...cdd
- id: '24'
  kind: traffic
  difficulty: Beginner
  board: |
    ...o..
    pppo..
    axxo..
    aqqq..
    ..b...
    ccb...
- id: '25'
  kind: traffic
  difficulty: Beginner
  board: |
    ..oppp
    ..oqaa
    xxoq..
    .r.q.b
    .rcc.b
    .r....
- id: '26'
  kind: traffic
  difficulty: Beginner
  board: |
    ...o..
    ...o..
    axxo..
    abppp.
    .b..c.
    dd..c.
- id: '27'
  kind: traffic
  difficulty: Beginner
  board: |
    ..oppp
    ..o...
    ..oxxa
    ..b..a
    ..b..c
    qqq..c
- id: '28'
  kind: traffic
  difficulty: Beginner
  board: |
    ...oaa
    ...obb
    xx.o..
    .....c
    ddee.c
    ..ff..
- id: '29'
  kind: traffic
  difficulty: Beginner
  board: |
    .aa.o.
    ....o.
    .xx.o.
    ..pbb.
    ..pcc.
    ..p...
- id: '30'
  kind: traffic
  difficulty: Beginner
  board: |
    .o.abb
    .o.acd
    .oxxcd
    ...pee
    ...p..
    ...p..
- id: '31'
  kind: traffic
  difficulty: Beginner
  board: |
    ..abcc
    ..abd.
    .xx.d.
    eeooo.
    ......
    ......
- id: '32'
  kind: traffic
  difficulty: Beginner
  board: |
    .a..b.
    .accb.
    xx.d..
    .e.d..
    .eooo.
    ......
- id: '33'
  kind: traffic
  difficulty: Beginner
  board: |
    ooo..a
    ..b..a
    xxb...
    pccqqq
    p.....
    p.....
- id: '34'
  kind: traffic
  difficulty: Beginner
  board: |
    ...abb
    cc.ad.
    .oxxd.
    .oeeff
    .o....
    gg....
- id: '35'
  kind: traffic
  difficulty: Beginner
  board: |
    aabcc.
    .db.e.
    .dxxe.
    .f.ooo
    .f...g
    hhii.g
- id: '36'
  kind: traffic
  difficulty: Beginner
  board: |
    abbc.d
    a.ec.d
    xxe...
    ffgooo
    ..g...
    ......
- id: '37'
  kind: traffic
  difficulty: Beginner
  board: |
    .abbco
    .addco
    xx.e.o
    ...e..
    ...f..
    ...fgg
- id: '38'
  kind: traffic
  difficulty: Beginner
  board: |
    opppaa
    o...bb
    oxx..c
    ddqqqc
    ..errr
    ..e...
- id: '39'
  kind: traffic
  difficulty: Beginner
  board: |
    oppp..
    o.aabc
    oxxdbc
    qqqd..
    ...e..
    ...e..
- id: '40'
  kind: traffic
  difficulty: Beginner
  board: |
    abbc..
    a..c..
    .xxd..
    ..ed..
    ..eooo
    ......
- id: '41'
  kind: traffic
  difficulty: Beginner
  board: |
    ..aooo
    b.ac..
    bxxc..
    ddppp.
    ......
    ......
- id: '42'
  kind: traffic
  difficulty: Beginner
  board: |
    .ooo.a
    ..b..a
    xxb..c
    dppp.c
    d..e..
    ...eff
- id: '43'
  kind: traffic
  difficulty: Beginner
  board: |
    .a....
    .a...o
    .bxx.o
    .bcc.o
    ddef..
    ..efgg
- id: '44'
  kind: traffic
  difficulty: Beginner
  board: |
    a..bcc
    ad.be.
    fdxxeg
    fhhiig
    jjk...
    ..kooo
- id: '45'
  kind: traffic
  difficulty: Beginner
  board: |
    ..abcc
    d.abe.
    dxx.e.
    ffooo.
    ......
    ......
- id: '46'
  kind: traffic
  difficulty: Beginner
  board: |
    aobbcc
    ao..dd
    poxx.e
    pffgge
    pqqqhh
    ......
- id: '47'
  kind: traffic
  difficulty: Beginner
  board: |
    oaappp
    o...bb
    oxx..c
    ddqqqc
    .....e
    .....e
- id: '48'
  kind: traffic
  difficulty: Beginner
  board: |
    oooabb
    ..ca.d
    ..cxxd
    ppp..e
    .....e
    ......
---
title: stepbook generate --kind traffic --length 10..17 --count 60 --seed 2 --curate
levels:
- id: '49'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..abcc
    d.abe.
    dxxoe.
    .ffogg
    ...o..
    ......
- id: '50'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..o...
    ..o.aa
    xxo..p
    .bb..p
    qqq..p
    ......
- id: '51'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..o..p
    .ao..p
    .aoxxp
    ...q..
    ...q..
    ...qbb
- id: '52'
  kind: traffic
  difficulty: Intermediate
  board: |
    abbccd
    a.ef.d
    xxef..
    .oppp.
    .o....
    .ogghh
- id: '53'
  kind: traffic
  difficulty: Intermediate
  board: |
    abbooo
    a.....
    pxx..c
    p....c
    p....d
    eeqqqd
- id: '54'
  kind: traffic
  difficulty: Intermediate
  board: |
    .oppp.
    .o...a
    .oxxba
    .c..b.
    .c..d.
    eeffd.
- id: '55'
  kind: traffic
  difficulty: Intermediate
  board: |
    oooa.b
    ..ca.b
    xxc...
    p.ddee
    p.ff..
    p..qqq
- id: '56'
  kind: traffic
  difficulty: Intermediate
  board: |
    aabbc.
    ..dec.
    xxde..
    ..fg..
    ..fghh
    ......
- id: '57'
  kind: traffic
  difficulty: Intermediate
  board: |
    ooo..a
    ppp..a
    xxb..c
    ..b..c
    ..d...
    ..d...
- id: '58'
  kind: traffic
  difficulty: Intermediate
  board: |
    ooo..a
    ..bcca
    xxb.de
    pff.de
    p..gg.
    p.....
- id: '59'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..ab.o
    ccab.o
    dxxe.o
    d..eff
    g.....
    gppp..
- id: '60'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..ooo.
    ....p.
    .xx.p.
    qqq.p.
    aabcc.
    ..b...
- id: '61'
  kind: traffic
  difficulty: Intermediate
  board: |
    oooa.b
    ..ca.b
    xxc...
    ..dppp
    ..dee.
    ......
- id: '62'
  kind: traffic
  difficulty: Intermediate
  board: |
    aabb..
    ...occ
    xx.o..
    ...odd
    eeff.g
    ..hh.g
- id: '63'
  kind: traffic
  difficulty: Intermediate
  board: |
    .o....
    .oaap.
    .oxxp.
    bb.cp.
    ...cdd
    ......
- id: '64'
  kind: traffic
  difficulty: Intermediate
  board: |
    .aabb.
    ....o.
    xx..o.
    ccddo.
    .eppp.
    .e....
- id: '65'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..abb.
    ..a.o.
    .xx.o.
    ppp.o.
    .cqqq.
    .c....
- id: '66'
  kind: traffic
  difficulty: Intermediate
  board: |
    .abbc.
    .ad.ce
    xxd..e
    fggooo
    f..h..
    ppph..
- id: '67'
  kind: traffic
  difficulty: Intermediate
  board: |
    abbcco
    a.deeo
    ..dxxo
    ..pf..
    ..pfgg
    ..p.hh
- id: '68'
  kind: traffic
  difficulty: Intermediate
  board: |
    abb.c.
    a.d.ce
    xxd..e
    ..o...
    ..oppp
    ..o...
- id: '69'
  kind: traffic
  difficulty: Intermediate
  board: |
    ....ao
    bbccao
    xxpd.o
    ..pd..
    ..pe..
    qqqe..
- id: '70'
  kind: traffic
  difficulty: Intermediate
  board: |
    oaabb.
    o.pppc
    oxx.dc
    eff.d.
    e.gqqq
    hhg...
- id: '71'
  kind: traffic
  difficulty: Intermediate
  board: |
    oabbcp
    oa..cp
    oqdxxp
    .qd.ee
    .qfrrr
    ggf...
- id: '72'
  kind: traffic
  difficulty: Intermediate
  board: |
    abccdd
    ab.e.f
    xx.egf
    hhiigj
    .k...j
    .k.ooo
- id: '73'
  kind: traffic
  difficulty: Intermediate
  board: |
    .aooo.
    .a.bcc
    xx.bd.
    pqqqde
    pffgge
    p.....
- id: '74'
  kind: traffic
  difficulty: Intermediate
  board: |
    a..bb.
    accdd.
    xxe...
    f.e.g.
    fhh.g.
    oooii.
- id: '75'
  kind: traffic
  difficulty: Intermediate
  board: |
    .oooaa
    ..b.cc
    xxb..p
    qqq..p
    rrr..p
    ......
- id: '76'
  kind: traffic
  difficulty: Intermediate
  board: |
    opaabb
    op.ccd
    opxxed
    fgg.e.
    f.h.i.
    jjh.i.
- id: '77'
  kind: traffic
  difficulty: Intermediate
  board: |
    .aa..b
    ooo..b
    xxc..d
    e.c..d
    e.ffgg
    ....hh
- id: '78'
  kind: traffic
  difficulty: Intermediate
  board: |
    aaooop
    qqqbbp
    cxx.dp
    c...d.
    e.ffgg
    e...hh
- id: '79'
  kind: traffic
  difficulty: Intermediate
  board: |
    oooaab
    cc.p.b
    xx.p..
    qqqpdd
    e.ff..
    errr..
- id: '80'
  kind: traffic
  difficulty: Intermediate
  board: |
    .oooaa
    bbccde
    fxx.de
    f.gghh
    ii...j
    pppkkj
- id: '81'
  kind: traffic
  difficulty: Intermediate
  board: |
    oppp..
    oqqq.a
    oxxb.a
    cd.b.e
    cdff.e
    ......
- id: '82'
  kind: traffic
  difficulty: Intermediate
  board: |
    o.....
    o...p.
    oxx.p.
    qqq.p.
    ..a...
    bbacc.
- id: '83'
  kind: traffic
  difficulty: Intermediate
  board: |
    aa.bo.
    ...bo.
    xx.co.
    .d.c..
    .dee..
    ......
- id: '84'
  kind: traffic
  difficulty: Intermediate
  board: |
    .o.abb
    .oca.d
    .ocxxd
    ....pe
    ....pe
    qqq.p.
- id: '85'
  kind: traffic
  difficulty: Intermediate
  board: |
    abbooo
    a.cdd.
    xxcp..
    e..p.f
    eggp.f
    ..hh..
- id: '86'
  kind: traffic
  difficulty: Intermediate
  board: |
    aabbop
    qcc.op
    qdxxop
    qdeff.
    ghe...
    ghii..
- id: '87'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..a...
    ..a.b.
    xxc.b.
    ddc.e.
    fghhe.
    fg....
- id: '88'
  kind: traffic
  difficulty: Intermediate
  board: |
    aabb..
    .cooo.
    .cxxd.
    .e.pd.
    .e.pff
    gg.p..
- id: '89'
  kind: traffic
  difficulty: Intermediate
  board: |
    a.....
    a.bbcc
    xxd..e
    ffd.ge
    hhiigj
    ooo..j
- id: '90'
  kind: traffic
  difficulty: Intermediate
  board: |
    .abbcc
    .adooo
    xxd.e.
    .fggeh
    .fppph
    ii....
- id: '91'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..a.bb
    .ca..o
    .cpxxo
    ..pddo
    e.pf..
    eggfhh
- id: '92'
  kind: traffic
  difficulty: Intermediate
  board: |
    oooabc
    ..dabc
    xxd..p
    efqqqp
    ef...p
    gg....
- id: '93'
  kind: traffic
  difficulty: Intermediate
  board: |
    a.booo
    a.bc.d
    pxxced
    pffge.
    p..g..
    hhii..
- id: '94'
  kind: traffic
  difficulty: Intermediate
  board: |
    aooobb
    ap....
    qpxxcd
    qpeecd
    q..fgg
    hh.f..
- id: '95'
  kind: traffic
  difficulty: Intermediate
  board: |
    ao.ppp
    aobbcc
    doexxq
    d.effq
    ..gh.q
    ..ghii
- id: '96'
  kind: traffic
  difficulty: Intermediate
  board: |
    .abbc.
    .addc.
    xxe.f.
    gge.f.
    ..h...
    ..h...
- id: '97'
  kind: traffic
  difficulty: Intermediate
  board: |
    abccdd
    ab.eeo
    .pxxfo
    .pggfo
    .phqqq
    iih...
- id: '98'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..ab..
    ..abcc
    xxd..o
    ..d.eo
    ppp.eo
    ......
- id: '99'
  kind: traffic
  difficulty: Intermediate
  board: |
    .aooo.
    .a..p.
    xx..p.
    qqq.p.
    ..bcc.
    ddb...
- id: '100'
  kind: traffic
  difficulty: Intermediate
  board: |
    op..q.
    opaaq.
    opxxq.
    ......
    ..bcc.
    ddbee.
- id: '101'
  kind: traffic
  difficulty: Intermediate
  board: |
    ....oa
    bbccoa
    xxdeo.
    .fdegg
    .f....
    .hhii.
- id: '102'
  kind: traffic
  difficulty: Intermediate
  board: |
    ....o.
    aa..o.
    .bxxo.
    .bcdee
    ffcdgg
    .hhii.
- id: '103'
  kind: traffic
  difficulty: Intermediate
  board: |
    aaooob
    ppp.cb
    .xx.cd
    ..e..d
    ffegg.
    ..hhii
- id: '104'
  kind: traffic
  difficulty: Intermediate
  board: |
    aaooob
    cdeefb
    cdxxfp
    ..ghhp
    ..g..p
    .qqqii
- id: '105'
  kind: traffic
  difficulty: Intermediate
  board: |
    .a..bb
    .a...o
    .pxx.o
    .pqcco
    .pqdee
    ffqd..
- id: '106'
  kind: traffic
  difficulty: Intermediate
  board: |
    .aabo.
    .c.bo.
    .cxxo.
    ddeff.
    ..e...
    ppp...
- id: '107'
  kind: traffic
  difficulty: Intermediate
  board: |
    abccde
    abfgde
    xxfg..
    ..hoii
    ..ho..
    ...o..
- id: '108'
  kind: traffic
  difficulty: Intermediate
  board: |
    .abb.c
    .a.d.c
    .xxd..
    ..efgg
    hhef..
    iiooo.
---
title: stepbook generate --kind traffic --walls 2 --length 14..21 --count 36 --seed 3 --curate
levels:
- id: '109'
  kind: traffic
  difficulty: Intermediate
  board: |
    .abbc.
    .ad.ce
    xxd..e
    f#ooog
    fhhi.g
    ...i..
- id: '110'
  kind: traffic
  difficulty: Intermediate
  board: |
    aa...o
    .b..po
    .bxxpo
    .#ccp.
    ddeff.
    ..egg.
- id: '111'
  kind: traffic
  difficulty: Intermediate
  board: |
    ooo.ab
    ..c.ab
    xxc...
    dppp..
    deeff#
    ......
- id: '112'
  kind: traffic
  difficulty: Intermediate
  board: |
    abbcd.
    a.ecdf
    xxeo.f
    ..po.#
    ..po..
    ..p...
- id: '113'
  kind: traffic
  difficulty: Intermediate
  board: |
    a...bb
    aooocc
    xxpd.e
    ..pd.e
    fgp..h
    fgii#h
- id: '114'
  kind: traffic
  difficulty: Intermediate
  board: |
    aa..o.
    b..#oc
    bxxdoc
    eefd..
    g.fppp
    ghhii.
- id: '115'
  kind: traffic
  difficulty: Intermediate
  board: |
    aaooob
    .#ccdb
    .xx.dp
    ..e..p
    ffeggp
    ....hh
- id: '116'
  kind: traffic
  difficulty: Intermediate
  board: |
    abccd.
    abefd.
    xxef..
    ..ghii
    ..gh..
    ..#...
- id: '117'
  kind: traffic
  difficulty: Intermediate
  board: |
    .#.oaa
    ...obb
    cxxo..
    cdeeff
    .d..g.
    hh..g.
- id: '118'
  kind: traffic
  difficulty: Intermediate
  board: |
    oabbcc
    oa....
    oxxd..
    e#.dff
    eghhij
    .g..ij
- id: '119'
  kind: traffic
  difficulty: Intermediate
  board: |
    aa..o.
    bb..oc
    .dxxoc
    .deff.
    .#egg.
    hhii..
- id: '120'
  kind: traffic
  difficulty: Intermediate
  board: |
    abooo.
    abccd.
    xxe.dp
    f.eg#p
    fhhg.p
    ......
- id: '121'
  kind: traffic
  difficulty: Intermediate
  board: |
    abbc.#
    a.dc..
    xxd...
    eefooo
    ggf...
    .hh...
- id: '122'
  kind: traffic
  difficulty: Intermediate
  board: |
    aao.bb
    ..o.cc
    xxo..p
    .ddeep
    #ffg.p
    .hhgii
- id: '123'
  kind: traffic
  difficulty: Intermediate
  board: |
    ....ab
    coooab
    c.dxxe
    ffdg.e
    h..gii
    h.#...
- id: '124'
  kind: traffic
  difficulty: Intermediate
  board: |
    ab.ooo
    ab.c.p
    xx.c.p
    #ddeep
    ..f...
    ..fgg.
- id: '125'
  kind: traffic
  difficulty: Intermediate
  board: |
    o.abb#
    o.ap..
    oxxp..
    ..cpdd
    ..c..e
    ffgg.e
- id: '126'
  kind: traffic
  difficulty: Intermediate
  board: |
    abb.c.
    a.d.ce
    xxd..e
    .ff#gg
    hhi...
    ..i...
- id: '127'
  kind: traffic
  difficulty: Advanced
  board: |
    #aabo.
    cp.bo.
    cpxxo.
    .p....
    ..dee.
    ffdgg.
- id: '128'
  kind: traffic
  difficulty: Advanced
  board: |
    aa#bbc
    ...d.c
    exxd..
    efgghh
    .fi..j
    kki..j
- id: '129'
  kind: traffic
  difficulty: Advanced
  board: |
    aab.cc
    d.b.ef
    dxx.ef
    gg..#h
    ooo..h
    iippp.
- id: '130'
  kind: traffic
  difficulty: Advanced
  board: |
    #.aooo
    bca.d.
    bcxxd.
    ee.ppp
    qqq..f
    gghh.f
- id: '131'
  kind: traffic
  difficulty: Advanced
  board: |
    aabc..
    ..bcdd
    xxef..
    .gefh.
    .giih.
    ...#..
- id: '132'
  kind: traffic
  difficulty: Advanced
  board: |
    abbcdd
    a..co.
    xx..oe
    ppp.oe
    ..f#..
    ..fqqq
- id: '133'
  kind: traffic
  difficulty: Advanced
  board: |
    #.a..b
    c.addb
    c.xxef
    ghhief
    gj.ikk
    .j.ooo
- id: '134'
  kind: traffic
  difficulty: Advanced
  board: |
    aabb..
    cc.dee
    xx.df.
    opppfg
    o.#hhg
    oqqq..
- id: '135'
  kind: traffic
  difficulty: Advanced
  board: |
    aaooob
    cpppdb
    cqxxd.
    .q....
    .qeff#
    ggehh.
- id: '136'
  kind: traffic
  difficulty: Advanced
  board: |
    .ooo.a
    #.bb.a
    cxxp.d
    ceep.d
    ..fpgg
    hhf...
- id: '137'
  kind: traffic
  difficulty: Advanced
  board: |
    o.abcc
    o.abd#
    oxx.d.
    ee...f
    pppggf
    qqqhh.
- id: '138'
  kind: traffic
  difficulty: Advanced
  board: |
    .abboc
    .a.doc
    xx.dop
    ee...p
    #qqq.p
    ...ff.
- id: '139'
  kind: traffic
  difficulty: Advanced
  board: |
    aabbco
    dep.co
    depxxo
    ..pqf.
    #..qf.
    ...qgg
- id: '140'
  kind: traffic
  difficulty: Advanced
  board: |
    ..#..a
    bboooa
    xxc..d
    e.c.fd
    egg.f.
    ...ppp
- id: '141'
  kind: traffic
  difficulty: Advanced
  board: |
    .abbcd
    #a.ecd
    fxxeg.
    f.h.g#
    ..hiij
    .....j
- id: '142'
  kind: traffic
  difficulty: Advanced
  board: |
    aooo..
    a.bp..
    xxbp..
    ..#pcc
    dd...e
    qqqffe
- id: '143'
  kind: traffic
  difficulty: Advanced
  board: |
    abbc.#
    a.dcee
    xxd..o
    fppp.o
    fgghho
    ......
- id: '144'
  kind: traffic
  difficulty: Advanced
  board: |
    oooaab
    c.pddb
    c.pxxe
    ..p..e
    ...fgg
    #hhf..
---
title: stepbook generate --kind traffic --length 18..25 --count 36 --seed 4 --curate
levels:
- id: '145'
  kind: traffic
  difficulty: Advanced
  board: |
    ...a..
    ...ao.
    .xxbo.
    ccpbo.
    .dpee.
    .dp...
- id: '146'
  kind: traffic
  difficulty: Advanced
  board: |
    aooobb
    a.cc.d
    e.xx.d
    effg.h
    iijg.h
    ..jppp
- id: '147'
  kind: traffic
  difficulty: Advanced
  board: |
    aaoppp
    q.o.bb
    q.oxxc
    qdde.c
    .f.egh
    .fiigh
- id: '148'
  kind: traffic
  difficulty: Advanced
  board: |
    oabppp
    oabccd
    oexxfd
    .e.qf.
    ...qg.
    rrrqg.
- id: '149'
  kind: traffic
  difficulty: Advanced
  board: |
    .oaabb
    .oc..p
    .ocxxp
    ..qddp
    ..qeff
    ggqe..
- id: '150'
  kind: traffic
  difficulty: Advanced
  board: |
    abbcdo
    a.ecdo
    xxefpo
    qqqfp.
    gg..p.
    .rrr..
- id: '151'
  kind: traffic
  difficulty: Advanced
  board: |
    oooaab
    ...cdb
    xx.cde
    pffgge
    p.hh..
    p..ii.
- id: '152'
  kind: traffic
  difficulty: Advanced
  board: |
    a.bc..
    a.bcdd
    xxe..o
    ffe..o
    ppp..o
    ......
- id: '153'
  kind: traffic
  difficulty: Advanced
  board: |
    aobccd
    aob..d
    .oxxef
    ggh.ef
    ..hppp
    .iijj.
- id: '154'
  kind: traffic
  difficulty: Advanced
  board: |
    ......
    aaooo.
    xx.b..
    cddb..
    c.eppp
    ffe...
- id: '155'
  kind: traffic
  difficulty: Advanced
  board: |
    a.bcdd
    a.bc.e
    xxf..e
    ..f.gh
    ooo.gh
    ......
- id: '156'
  kind: traffic
  difficulty: Advanced
  board: |
    abbccd
    aeeffd
    xxgh..
    ..ghi.
    oooji.
    ...j..
- id: '157'
  kind: traffic
  difficulty: Advanced
  board: |
    oooaap
    qqqbbp
    xxc..p
    ddcef.
    ghhef.
    gii...
- id: '158'
  kind: traffic
  difficulty: Advanced
  board: |
    ...abb
    .oca..
    .ocxxd
    .opppd
    qqq.ef
    gghhef
- id: '159'
  kind: traffic
  difficulty: Advanced
  board: |
    ..abcc
    d.abe.
    dxxfe.
    ghhfio
    g...io
    pppjjo
- id: '160'
  kind: traffic
  difficulty: Advanced
  board: |
    .abboc
    .a.doc
    xx.dop
    .eef.p
    ..gf.p
    ..gqqq
- id: '161'
  kind: traffic
  difficulty: Advanced
  board: |
    oabccd
    oabe.d
    oxxefg
    ppphfg
    ...h..
    iijj..
- id: '162'
  kind: traffic
  difficulty: Advanced
  board: |
    oooaab
    ccp.db
    xxp.de
    f.p..e
    fgg...
    ......
- id: '163'
  kind: traffic
  difficulty: Advanced
  board: |
    oaa.bp
    ocddbp
    ocexxp
    .feg..
    .f.ghh
    qqqii.
- id: '164'
  kind: traffic
  difficulty: Advanced
  board: |
    oabbcc
    oa..dp
    oxx.dp
    eefggp
    h.fi..
    hjji..
- id: '165'
  kind: traffic
  difficulty: Advanced
  board: |
    ooo..p
    abc..p
    abcxxp
    ddeef.
    ghh.f.
    gqqqii
- id: '166'
  kind: traffic
  difficulty: Advanced
  board: |
    ..oabb
    ..oacc
    xxo..p
    .qqq.p
    .....p
    .rrr..
- id: '167'
  kind: traffic
  difficulty: Advanced
  board: |
    oaabbc
    o..d.c
    oxxd..
    efgghh
    ef..ij
    ppp.ij
- id: '168'
  kind: traffic
  difficulty: Advanced
  board: |
    abbcc.
    a..odd
    pxxo..
    pe.off
    peggh.
    iijjh.
- id: '169'
  kind: traffic
  difficulty: Advanced
  board: |
    a.bbcc
    add..o
    exx..o
    eppp.o
    ffghii
    jjghkk
- id: '170'
  kind: traffic
  difficulty: Advanced
  board: |
    aab.cc
    ..booo
    xxd..e
    f.dgge
    fhhi..
    ...i..
- id: '171'
  kind: traffic
  difficulty: Advanced
  board: |
    ..a.o.
    bba.o.
    cdxxo.
    cdeff.
    ..eg..
    pppg..
- id: '172'
  kind: traffic
  difficulty: Advanced
  board: |
    .abbcd
    .aoecd
    xxoe..
    f.oppp
    fggh..
    ii.hjj
- id: '173'
  kind: traffic
  difficulty: Advanced
  board: |
    .abb..
    .aoc..
    xxoc..
    ddoeff
    g..e.h
    gppp.h
- id: '174'
  kind: traffic
  difficulty: Advanced
  board: |
    aaooob
    pcc.db
    pxx.de
    pffgge
    .hi...
    .hi.jj
- id: '175'
  kind: traffic
  difficulty: Advanced
  board: |
    ooo..a
    bbpppa
    cdxxef
    cdggef
    ..hqqq
    ..hii.
- id: '176'
  kind: traffic
  difficulty: Advanced
  board: |
    abbooo
    a.cdee
    xxcd.f
    pghh.f
    pgii..
    pjjqqq
- id: '177'
  kind: traffic
  difficulty: Advanced
  board: |
    aabb.c
    oooddc
    xxe..f
    ..e.gf
    hii.g.
    hpppjj
- id: '178'
  kind: traffic
  difficulty: Advanced
  board: |
    o..abb
    o.ca.d
    o.cxxd
    ee..fp
    gghhfp
    qqqiip
- id: '179'
  kind: traffic
  difficulty: Advanced
  board: |
    aaoppp
    ..o...
    xxoq.r
    bccq.r
    bddq.r
    ee....
- id: '180'
  kind: traffic
  difficulty: Advanced
  board: |
    aaobb.
    ..ocdd
    xxoc.p
    ef..gp
    efhhgp
    qqq...
---
title: stepbook generate --kind traffic --length 26..34 --count 20 --seed 5 --curate
levels:
- id: '181'
  kind: traffic
  difficulty: Expert
  board: |
    ...abb
    .o.acd
    .oxxcd
    .oeppp
    ..ef.g
    .hhf.g
- id: '182'
  kind: traffic
  difficulty: Expert
  board: |
    aao.bb
    ..o.cc
    xxo.de
    fghhde
    fgpppi
    jjkk.i
- id: '183'
  kind: traffic
  difficulty: Expert
  board: |
    ooo.pa
    bc..pa
    bcxxpd
    efghhd
    efgqqq
    rrr...
- id: '184'
  kind: traffic
  difficulty: Expert
  board: |
    o.appp
    o.ab.q
    oxxbcq
    .deecq
    .df...
    ggfhh.
- id: '185'
  kind: traffic
  difficulty: Expert
  board: |
    ..aooo
    b.ap.c
    bxxp.c
    ...p.d
    efgg.d
    efqqq.
- id: '186'
  kind: traffic
  difficulty: Expert
  board: |
    abccdd
    abeeo.
    xx..o.
    ffggo.
    ..hijj
    kkhi..
- id: '187'
  kind: traffic
  difficulty: Expert
  board: |
    abooop
    abq..p
    xxqcdp
    eeqcd.
    fgg...
    fhhrrr
- id: '188'
  kind: traffic
  difficulty: Expert
  board: |
    oaabcc
    oddbpe
    o.xxpe
    ffg.p.
    ..ghh.
    iijj..
- id: '189'
  kind: traffic
  difficulty: Expert
  board: |
    ..aooo
    bbac.p
    dxxc.p
    deeffp
    .gh...
    .ghii.
- id: '190'
  kind: traffic
  difficulty: Expert
  board: |
    aooo.b
    a.cc.b
    xx.pde
    qqqpde
    ..fpgg
    hhf.ii
- id: '191'
  kind: traffic
  difficulty: Expert
  board: |
    ...abb
    ..cadd
    xxceof
    g..eof
    gpppoh
    .....h
- id: '192'
  kind: traffic
  difficulty: Expert
  board: |
    oapppb
    oa..qb
    oxx.qr
    ccd.qr
    ..deer
    .ff.gg
- id: '193'
  kind: traffic
  difficulty: Expert
  board: |
    .aaooo
    ppp.bc
    xxd.bc
    efd.gg
    efqqqh
    rrr..h
- id: '194'
  kind: traffic
  difficulty: Expert
  board: |
    .aoppp
    .ao.bb
    xxo..q
    cddeeq
    cffg.q
    ...g..
- id: '195'
  kind: traffic
  difficulty: Expert
  board: |
    aao.b.
    c.o.bp
    c.oxxp
    qqqd.p
    e..dff
    egghh.
- id: '196'
  kind: traffic
  difficulty: Expert
  board: |
    aa.bcc
    d..b..
    dxxe..
    ffgehh
    i.gjjk
    iooo.k
- id: '197'
  kind: traffic
  difficulty: Expert
  board: |
    aooobc
    apppbc
    ..dxxe
    ffdq.e
    ...qgg
    rrrq..
- id: '198'
  kind: traffic
  difficulty: Expert
  board: |
    aabooo
    c.bd..
    cxxd..
    efgg.p
    ef...p
    hhii.p
- id: '199'
  kind: traffic
  difficulty: Expert
  board: |
    o.ppp.
    o..aq.
    oxxaq.
    rrrbq.
    ..cb..
    ..cdd.
- id: '200'
  kind: traffic
  difficulty: Expert
  board: |
    o.appp
    o.ab..
    oxxb.q
    ccdd.q
    eeff.q
    gg....
# The chapters of this build:
# - "Sunday drive" takes 48 of: stepbook generate --kind traffic --length 6..9 --count 48 --seed 1 --curate
# - "School run" takes 60 of: stepbook generate --kind traffic --length 10..17 --count 60 --seed 2 --curate
# - "Roadworks" takes 36 of: stepbook generate --kind traffic --walls 2 --length 14..21 --count 36 --seed 3 --curate
# - "Rush hour" takes 36 of: stepbook generate --kind traffic --length 18..25 --count 36 --seed 4 --curate
# - "Standstill" takes 20 of: stepbook generate --kind traffic --length 26..34 --count 20 --seed 5 --curate
# The chapters of this build:
# - "Sunday drive" takes 20 of: stepbook generate --kind traffic --length 6..9 --count 48 --seed 1 --curate
# - "School run" takes 20 of: stepbook generate --kind traffic --length 10..17 --count 60 --seed 2 --curate
# - "Roadworks" takes 20 of: stepbook generate --kind traffic --walls 2 --length 14..21 --count 36 --seed 3 --curate
# - "Rush hour" takes 20 of: stepbook generate --kind traffic --length 18..25 --count 36 --seed 4 --curate
# - "Standstill" takes 20 of: stepbook generate --kind traffic --length 26..34 --count 20 --seed 5 --curate
