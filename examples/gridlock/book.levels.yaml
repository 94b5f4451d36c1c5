# The generated levels of a book. Keep this file, so that a reprint has the same puzzles.
# A chapter is generated anew when its recipe no longer matches a title here.
---
title: stepbook generate --kind traffic --length 6..9 --count 48 --seed 1
levels:
- id: '1'
  kind: traffic
  difficulty: Beginner
  board: |
    .....a
    ....ba
    .xx.bc
    ..d..c
    ..dooo
    ......
- id: '2'
  kind: traffic
  difficulty: Beginner
  board: |
    .aa...
    .bbcc.
    xxde..
    f.de..
    fgghh.
    ......
- id: '3'
  kind: traffic
  difficulty: Beginner
  board: |
    ...o..
    ..aobc
    xxaobc
    ......
    ......
    ..dd..
- id: '4'
  kind: traffic
  difficulty: Beginner
  board: |
    ..ao..
    ..ao..
    xxbo..
    ..b...
    .ccdd.
    ..ee..
- id: '5'
  kind: traffic
  difficulty: Beginner
  board: |
    ....a.
    ....a.
    ..xxb.
    ...ob.
    ...occ
    ...o..
- id: '6'
  kind: traffic
  difficulty: Beginner
  board: |
    aaooo.
    ..b.c.
    xxb.c.
    ......
    .ddee.
    ......
- id: '7'
  kind: traffic
  difficulty: Beginner
  board: |
    .aaooo
    ..b..c
    xxb..c
    ..ddee
    .ff...
    ......
- id: '8'
  kind: traffic
  difficulty: Beginner
  board: |
    ..o...
    ..op..
    xxop..
    qaap..
    q.....
    qbb...
- id: '9'
  kind: traffic
  difficulty: Beginner
  board: |
    ....op
    ....op
    xx..op
    ..qqq.
    ...aa.
    ...bb.
- id: '10'
  kind: traffic
  difficulty: Beginner
  board: |
    .....a
    .bbcca
    xx.de.
    .f.de.
    .f.gg.
    ......
- id: '11'
  kind: traffic
  difficulty: Beginner
  board: |
    .abbcc
    .a...d
    xx.e.d
    of.egg
    of....
    oppp..
- id: '12'
  kind: traffic
  difficulty: Beginner
  board: |
    ...abb
    ...a.c
    ..xx.c
    .d..ee
    .dffgg
    ......
- id: '13'
  kind: traffic
  difficulty: Beginner
  board: |
    .aa..o
    ..b..o
    xxb..o
    ..c.dd
    ..c...
    ....ee
- id: '14'
  kind: traffic
  difficulty: Beginner
  board: |
    .....o
    .....o
    xx.p.o
    ...p..
    a..pbb
    aqqq..
- id: '15'
  kind: traffic
  difficulty: Beginner
  board: |
    ..aaop
    ..bbop
    xxcdop
    ..cd..
    ...e..
    ...e..
- id: '16'
  kind: traffic
  difficulty: Beginner
  board: |
    .aa..o
    ..b..o
    xxb..o
    ..c...
    ..c.dd
    ..eeff
- id: '17'
  kind: traffic
  difficulty: Beginner
  board: |
    .....o
    ..abco
    xxabco
    ......
    ......
    ..ddee
- id: '18'
  kind: traffic
  difficulty: Beginner
  board: |
    aooo..
    appp..
    xx.b..
    cc.b..
    ...d..
    ...d..
- id: '19'
  kind: traffic
  difficulty: Beginner
  board: |
    oooa.b
    .cca.b
    xxd...
    ..dee.
    ..f...
    ..f...
- id: '20'
  kind: traffic
  difficulty: Beginner
  board: |
    ...ab.
    ...abc
    ..xxdc
    ...ed.
    ...eff
    ......
- id: '21'
  kind: traffic
  difficulty: Beginner
  board: |
    ..aao.
    ...bo.
    xx.bo.
    ...c..
    ...cdd
    ......
- id: '22'
  kind: traffic
  difficulty: Beginner
  board: |
    .abbcc
    .a..dd
    xx...e
    .....e
    .....f
    .....f
- id: '23'
  kind: traffic
  difficulty: Beginner
  board: |
    ...o..
    ...o.a
    xx.o.a
    p.....
    pb....
    pbqqq.
- id: '24'
  kind: traffic
  difficulty: Beginner
  board: |
    .o..a.
    bo..a.
    boxxc.
    ..d.c.
    ..dee.
    ......
- id: '25'
  kind: traffic
  difficulty: Beginner
  board: |
    ..o...
    ..oa..
    xxoa..
    ......
    bcdd..
    bceeff
- id: '26'
  kind: traffic
  difficulty: Beginner
  board: |
    ..oooa
    ..bcca
    xxb..d
    e...fd
    egg.f.
    ......
- id: '27'
  kind: traffic
  difficulty: Beginner
  board: |
    ...o..
    pppo..
    axxo..
    a.....
    b.cc..
    bqqq..
- id: '28'
  kind: traffic
  difficulty: Beginner
  board: |
    ....o.
    ....oa
    xx..oa
    ...bb.
    .ccdd.
    .eeff.
- id: '29'
  kind: traffic
  difficulty: Beginner
  board: |
    abbooo
    a....c
    dxx..c
    d....e
    ffgg.e
    ......
- id: '30'
  kind: traffic
  difficulty: Beginner
  board: |
    ..aao.
    ..bboc
    xx.doc
    ...d..
    ...e..
    ...eff
- id: '31'
  kind: traffic
  difficulty: Beginner
  board: |
    ......
    ...o..
    xx.o..
    .a.obb
    .accd.
    ..eed.
- id: '32'
  kind: traffic
  difficulty: Beginner
  board: |
    .aabbc
    ..defc
    xxdef.
    ..ooo.
    ...g..
    ...g..
- id: '33'
  kind: traffic
  difficulty: Beginner
  board: |
    .....o
    ...abo
    xx.abo
    .p....
    .p....
    .pccdd
- id: '34'
  kind: traffic
  difficulty: Beginner
  board: |
    ..aabb
    .ooocc
    xxd..e
    ..d..e
    .ff..g
    .....g
- id: '35'
  kind: traffic
  difficulty: Beginner
  board: |
    .abbco
    .a.dco
    xx.d.o
    .eefgg
    ...f..
    ......
- id: '36'
  kind: traffic
  difficulty: Beginner
  board: |
    ...o..
    ..ao.b
    xxao.b
    p.....
    p.cc..
    pqqq..
- id: '37'
  kind: traffic
  difficulty: Beginner
  board: |
    ..oppp
    ..o..a
    b.oxxa
    b.c..q
    d.c..q
    deeffq
- id: '38'
  kind: traffic
  difficulty: Beginner
  board: |
    .aao..
    pppo..
    xxbo..
    ..bcc.
    ..dee.
    ..dff.
- id: '39'
  kind: traffic
  difficulty: Beginner
  board: |
    ...oaa
    ...obb
    cxxode
    cpppde
    ..ffg.
    ....g.
- id: '40'
  kind: traffic
  difficulty: Beginner
  board: |
    a.booo
    a.bcdd
    exxc..
    ef...g
    .fhh.g
    ......
- id: '41'
  kind: traffic
  difficulty: Beginner
  board: |
    ....op
    a..bop
    axxbop
    ..q...
    ..q...
    ..qcc.
- id: '42'
  kind: traffic
  difficulty: Beginner
  board: |
    abbooo
    a.p.cc
    xxp..d
    ..p..d
    .....e
    .ff..e
- id: '43'
  kind: traffic
  difficulty: Beginner
  board: |
    abbooo
    a...cc
    dxx..e
    d....e
    ffgg.h
    .....h
- id: '44'
  kind: traffic
  difficulty: Beginner
  board: |
    ..oabb
    .coadd
    .coxxe
    .....e
    .....f
    .gg..f
- id: '45'
  kind: traffic
  difficulty: Beginner
  board: |
    abbc.o
    a.dc.o
    xxd..o
    e...ff
    e.gghh
    ......
- id: '46'
  kind: traffic
  difficulty: Beginner
  board: |
    ......
    .....o
    .xx..o
    ppp..o
    ..a.bb
    ..aqqq
- id: '47'
  kind: traffic
  difficulty: Beginner
  board: |
    aooobb
    a.cdde
    xxcf.e
    ...fgg
    .hh...
    iippp.
- id: '48'
  kind: traffic
  difficulty: Beginner
  board: |
    .abbcc
    .adefg
    xxdefg
    .....h
    .....h
    ......
---
title: stepbook generate --kind traffic --length 10..17 --count 60 --seed 2
levels:
- id: '49'
  kind: traffic
  difficulty: Intermediate
  board: |
    .....o
    .a..bo
    .axxbo
    .cdpee
    .cdp..
    ...p..
- id: '50'
  kind: traffic
  difficulty: Intermediate
  board: |
    abbcdd
    ae.cfg
    hexxfg
    h...o.
    ....o.
    ....o.
- id: '51'
  kind: traffic
  difficulty: Intermediate
  board: |
    ....a.
    ..bcad
    xxbced
    ooo.e.
    fgghh.
    f.....
- id: '52'
  kind: traffic
  difficulty: Intermediate
  board: |
    ....o.
    pppao.
    xx.ao.
    q.bb..
    q.c...
    q.cdd.
- id: '53'
  kind: traffic
  difficulty: Intermediate
  board: |
    aooo..
    a..bcc
    xx.bd.
    ...ed.
    ff.egg
    ..hh..
- id: '54'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..oaap
    ..o..p
    xxo..p
    ...b..
    qqqb..
    ......
- id: '55'
  kind: traffic
  difficulty: Intermediate
  board: |
    abccdd
    abeof.
    xxeof.
    ...ogg
    ......
    ..hh..
- id: '56'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..o...
    ..o..a
    xxo..a
    .bbcc.
    .dd.ef
    ppp.ef
- id: '57'
  kind: traffic
  difficulty: Intermediate
  board: |
    oaabcc
    o..bd.
    o.xxd.
    eef...
    ..fgg.
    ppp...
- id: '58'
  kind: traffic
  difficulty: Intermediate
  board: |
    abbooo
    a.ccdd
    exx..f
    e.g..f
    hhg..i
    .....i
- id: '59'
  kind: traffic
  difficulty: Intermediate
  board: |
    .a.ooo
    .abbcc
    xx...d
    .e.ffd
    .e..gh
    ppp.gh
- id: '60'
  kind: traffic
  difficulty: Intermediate
  board: |
    .abooo
    cab.de
    cfxxde
    .fppp.
    ...g..
    hh.g..
- id: '61'
  kind: traffic
  difficulty: Intermediate
  board: |
    ...oaa
    bb.ocd
    exxocd
    e.ff.p
    g.hh.p
    gqqq.p
- id: '62'
  kind: traffic
  difficulty: Intermediate
  board: |
    ...oaa
    ...o..
    bxxo..
    bpppcc
    ddee.f
    ..gg.f
- id: '63'
  kind: traffic
  difficulty: Intermediate
  board: |
    opabb.
    opa.cd
    opxxcd
    qqq.ef
    ....ef
    ......
- id: '64'
  kind: traffic
  difficulty: Intermediate
  board: |
    oooa..
    .b.acc
    .bxx.d
    ee...d
    ..f..g
    hhf..g
- id: '65'
  kind: traffic
  difficulty: Intermediate
  board: |
    a....o
    abbcco
    .dexxo
    .def..
    ..gfhh
    ..g.ii
- id: '66'
  kind: traffic
  difficulty: Intermediate
  board: |
    a.oppp
    a.ob.c
    xxobdc
    ...ed.
    .ffeg.
    hhiig.
- id: '67'
  kind: traffic
  difficulty: Intermediate
  board: |
    o..pq.
    o..pq.
    oxxpq.
    .ab...
    .abcc.
    ......
- id: '68'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..aao.
    p.bboc
    p.xxoc
    p..qdd
    ..eq..
    ..eqff
- id: '69'
  kind: traffic
  difficulty: Intermediate
  board: |
    ooo..a
    .bb..a
    xxc..d
    e.c..d
    e.ffgg
    ......
- id: '70'
  kind: traffic
  difficulty: Intermediate
  board: |
    .abbcc
    .a.def
    xx.def
    oppp.g
    o.hh.g
    o.....
- id: '71'
  kind: traffic
  difficulty: Intermediate
  board: |
    .....o
    ..a.bo
    xxa.bo
    .pccdd
    .peeff
    .pgghh
- id: '72'
  kind: traffic
  difficulty: Intermediate
  board: |
    aabbo.
    p...o.
    p.xxo.
    p.qqq.
    .ccdee
    ...dff
- id: '73'
  kind: traffic
  difficulty: Intermediate
  board: |
    .oaabb
    .occ.d
    .oxx.d
    eefg.h
    i.fg.h
    ippp..
- id: '74'
  kind: traffic
  difficulty: Intermediate
  board: |
    a.....
    aooop.
    xx..p.
    bbccp.
    .d.eff
    .d.egg
- id: '75'
  kind: traffic
  difficulty: Intermediate
  board: |
    aab..o
    pqb..o
    pqxx.o
    pq.cdd
    e..c..
    errrff
- id: '76'
  kind: traffic
  difficulty: Intermediate
  board: |
    a.....
    abbcd.
    xxecd.
    .fe.g.
    .fhhg.
    ......
- id: '77'
  kind: traffic
  difficulty: Intermediate
  board: |
    .ooopa
    bbccpa
    dxxep.
    d..e..
    f..g..
    fhhgii
- id: '78'
  kind: traffic
  difficulty: Intermediate
  board: |
    aaobbp
    c.o..p
    c.oxxp
    d..e..
    dffegg
    ......
- id: '79'
  kind: traffic
  difficulty: Intermediate
  board: |
    .oaabb
    .ocppp
    docxxe
    dffgge
    .hh..i
    .jj..i
- id: '80'
  kind: traffic
  difficulty: Intermediate
  board: |
    .aab.c
    ooob.c
    xxd...
    e.d...
    epppff
    ......
- id: '81'
  kind: traffic
  difficulty: Intermediate
  board: |
    oooa..
    ..ba..
    xxb...
    .cddee
    .cfggh
    ..f..h
- id: '82'
  kind: traffic
  difficulty: Intermediate
  board: |
    oooabc
    ..dabc
    xxd..e
    ..fgge
    ..f...
    .hh...
- id: '83'
  kind: traffic
  difficulty: Intermediate
  board: |
    .aabbc
    ddeeoc
    fxxgo.
    fhhgo.
    ..ippp
    ..ijj.
- id: '84'
  kind: traffic
  difficulty: Intermediate
  board: |
    aabbco
    ..d.co
    xxd..o
    ef.gg.
    efhhii
    ..jjkk
- id: '85'
  kind: traffic
  difficulty: Intermediate
  board: |
    aabbop
    ..cdop
    xxcdop
    effq..
    e.gq..
    ..gqhh
- id: '86'
  kind: traffic
  difficulty: Intermediate
  board: |
    aaooob
    ccddpb
    qxx.p.
    qeffp.
    qegh..
    iighjj
- id: '87'
  kind: traffic
  difficulty: Intermediate
  board: |
    .oabcc
    .oab..
    .oxxde
    ..f.de
    ..f.gh
    iijjgh
- id: '88'
  kind: traffic
  difficulty: Intermediate
  board: |
    oooaap
    bb...p
    xx..cp
    ddeec.
    fgghh.
    fqqqii
- id: '89'
  kind: traffic
  difficulty: Intermediate
  board: |
    .o.abb
    .ocadd
    .ocxxe
    ....pe
    ....pf
    qqq.pf
- id: '90'
  kind: traffic
  difficulty: Intermediate
  board: |
    ...aao
    bb..co
    dxx.co
    deffgg
    heiijj
    hpppkk
- id: '91'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..o...
    ..o..a
    xxo.pa
    .b..p.
    cbddp.
    cee...
- id: '92'
  kind: traffic
  difficulty: Intermediate
  board: |
    ...aao
    ....po
    xx..po
    bbccp.
    deeff.
    dgghh.
- id: '93'
  kind: traffic
  difficulty: Intermediate
  board: |
    .abbcc
    .a.odd
    xx.o.e
    f..o.e
    fppp.g
    hhii.g
- id: '94'
  kind: traffic
  difficulty: Intermediate
  board: |
    abbooo
    a..c.d
    xx.ced
    .pffeg
    .p...g
    .p.qqq
- id: '95'
  kind: traffic
  difficulty: Intermediate
  board: |
    a.oppp
    a.ob..
    xxobcq
    .deecq
    .drrrq
    .ff...
- id: '96'
  kind: traffic
  difficulty: Intermediate
  board: |
    o.abcc
    o.abde
    oxx.de
    ffppp.
    gghh..
    iijj..
- id: '97'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..aooo
    ..abcc
    .xxbde
    .f..de
    .fpppg
    .....g
- id: '98'
  kind: traffic
  difficulty: Intermediate
  board: |
    a.bbcc
    add.eo
    fxx.eo
    fgghho
    .i....
    .ijjkk
- id: '99'
  kind: traffic
  difficulty: Intermediate
  board: |
    .aa.bo
    ccddbo
    xxe..o
    ffeg..
    hiigjj
    h..ppp
- id: '100'
  kind: traffic
  difficulty: Intermediate
  board: |
    abccdd
    abooo.
    xxe...
    ..eff.
    gghhi.
    ppp.i.
- id: '101'
  kind: traffic
  difficulty: Intermediate
  board: |
    .aabcc
    dd.bee
    f.xxg.
    fooogh
    iijkkh
    ..j...
- id: '102'
  kind: traffic
  difficulty: Intermediate
  board: |
    ..o..p
    aao..p
    .boxxp
    .bccdd
    qqq...
    eeff..
- id: '103'
  kind: traffic
  difficulty: Intermediate
  board: |
    abbccd
    aooo.d
    xxef..
    g.efhh
    gppp..
    qqqii.
- id: '104'
  kind: traffic
  difficulty: Intermediate
  board: |
    aab..o
    ccb..o
    .dexxo
    .def..
    .ggfhh
    .ii.jj
- id: '105'
  kind: traffic
  difficulty: Intermediate
  board: |
    aaooob
    c...db
    cxx.de
    ffg..e
    ..g.hh
    ......
- id: '106'
  kind: traffic
  difficulty: Intermediate
  board: |
    aabboc
    ...doc
    exxdo.
    e..fgg
    h..fii
    hjjkk.
- id: '107'
  kind: traffic
  difficulty: Intermediate
  board: |
    .a.ooo
    .abbcc
    xxd..e
    f.dg.e
    fhhg.i
    .....i
- id: '108'
  kind: traffic
  difficulty: Intermediate
  board: |
    .abooo
    cabdep
    cxxdep
    fqqqgp
    f...g.
    ......
---
title: stepbook generate --kind traffic --walls 2 --length 14..21 --count 36 --seed 3
levels:
- id: '109'
  kind: traffic
  difficulty: Intermediate
  board: |
    a.bb.#
    aooocd
    xxepcd
    f.epgg
    f..ph.
    ii..h.
- id: '110'
  kind: traffic
  difficulty: Intermediate
  board: |
    .abbcc
    .addee
    .xxfgh
    ..ifgh
    ..ijj#
    ......
- id: '111'
  kind: traffic
  difficulty: Intermediate
  board: |
    aa.bcc
    dd.b.e
    f.xx.e
    f#gg.h
    iooo.h
    i.jjkk
- id: '112'
  kind: traffic
  difficulty: Intermediate
  board: |
    oooaab
    ..c..b
    ..cxxd
    #eef.d
    ...fgg
    ..hh..
- id: '113'
  kind: traffic
  difficulty: Intermediate
  board: |
    ...abb
    ccoa.d
    ..oxxd
    eeo.f.
    ghh#f#
    g..ii.
- id: '114'
  kind: traffic
  difficulty: Intermediate
  board: |
    ooo...
    #.abb.
    xxa.c.
    deffc.
    de.gh.
    ii.gh.
- id: '115'
  kind: traffic
  difficulty: Intermediate
  board: |
    o..#a.
    o..bac
    oxxbdc
    .ef.d.
    .efgg.
    hhii..
- id: '116'
  kind: traffic
  difficulty: Intermediate
  board: |
    abccd.
    abefdg
    xxefhg
    ..#.h.
    ......
    ......
- id: '117'
  kind: traffic
  difficulty: Intermediate
  board: |
    .....o
    ..#a.o
    xxba.o
    ccbdee
    .f.d..
    .fgg..
- id: '118'
  kind: traffic
  difficulty: Intermediate
  board: |
    ....o.
    aabbo.
    xx.co.
    ...cdd
    ..e..f
    #.eggf
- id: '119'
  kind: traffic
  difficulty: Intermediate
  board: |
    a#bbcd
    aooocd
    xx.e..
    fg.ehh
    fgppp.
    qqq...
- id: '120'
  kind: traffic
  difficulty: Intermediate
  board: |
    abb.c#
    addec.
    xxfeg.
    .hf.gi
    .hoooi
    ......
- id: '121'
  kind: traffic
  difficulty: Intermediate
  board: |
    .#aa.o
    bb.c.o
    xx.cdo
    eeffd.
    ghhii.
    g..ppp
- id: '122'
  kind: traffic
  difficulty: Intermediate
  board: |
    oooab.
    ..cab.
    xxc.d.
    eff.d.
    egg#..
    ......
- id: '123'
  kind: traffic
  difficulty: Intermediate
  board: |
    a.bb..
    accodd
    xx.o..
    e..off
    e#gghi
    jjkkhi
- id: '124'
  kind: traffic
  difficulty: Intermediate
  board: |
    abb#cc
    a.d...
    xxd.e.
    .offeg
    .opppg
    .o....
- id: '125'
  kind: traffic
  difficulty: Intermediate
  board: |
    opppaa
    ob.ccq
    ob.xxq
    .#ddeq
    ..fge.
    ..fghh
- id: '126'
  kind: traffic
  difficulty: Intermediate
  board: |
    abooo#
    abc...
    xxcd..
    e..dff
    egg..h
    .....h
- id: '127'
  kind: traffic
  difficulty: Advanced
  board: |
    ooo.pa
    ....pa
    xxb.p.
    c.bqqq
    cddee#
    .ffgg.
- id: '128'
  kind: traffic
  difficulty: Advanced
  board: |
    oooa#b
    pppacb
    xxq.c.
    ..q...
    d.q.ee
    dffgg.
- id: '129'
  kind: traffic
  difficulty: Advanced
  board: |
    #.abb.
    cca.d.
    eoxxd.
    eo...p
    .oqqqp
    ffgg.p
- id: '130'
  kind: traffic
  difficulty: Advanced
  board: |
    aa....
    bc...o
    bcxxdo
    e#ffdo
    egghii
    ...hjj
- id: '131'
  kind: traffic
  difficulty: Advanced
  board: |
    ....#o
    a..bco
    axxbco
    d.pqqq
    d.pe..
    ..peff
- id: '132'
  kind: traffic
  difficulty: Advanced
  board: |
    .abbcd
    .aefcd
    xxef..
    ghhijj
    g..i.#
    ..kk..
- id: '133'
  kind: traffic
  difficulty: Advanced
  board: |
    .abbcd
    .aefcd
    xxef..
    gghh..
    #ii.#.
    ...ooo
- id: '134'
  kind: traffic
  difficulty: Advanced
  board: |
    ooo.ab
    ..c.ab
    xxc..d
    e.ff#d
    e..ghh
    #..g..
- id: '135'
  kind: traffic
  difficulty: Advanced
  board: |
    abccde
    abfgde
    xxfg..
    oooh.#
    ...h..
    ..ii..
- id: '136'
  kind: traffic
  difficulty: Advanced
  board: |
    ab....
    ab.ooo
    cxxdep
    cffdep
    ..#ggp
    hh....
- id: '137'
  kind: traffic
  difficulty: Advanced
  board: |
    oooaap
    .....p
    xx...p
    .bcc#.
    .bdeff
    ggde..
- id: '138'
  kind: traffic
  difficulty: Advanced
  board: |
    ..aooo
    b.a.cd
    bxxecd
    ff.egg
    .#ppph
    iijj.h
- id: '139'
  kind: traffic
  difficulty: Advanced
  board: |
    ooo.p.
    .abbp.
    caxxp.
    c.deff
    ..de.g
    .#hh.g
- id: '140'
  kind: traffic
  difficulty: Advanced
  board: |
    aa#.bb
    .cdd.o
    .cxx.o
    eefg.o
    h.fgii
    hjjkk.
- id: '141'
  kind: traffic
  difficulty: Advanced
  board: |
    .abbcc
    #adeef
    xxd.of
    ....og
    hii.og
    hjjkk.
- id: '142'
  kind: traffic
  difficulty: Advanced
  board: |
    abbocd
    a.eocd
    xxeo..
    .fghh.
    ifg..#
    ijjkk.
- id: '143'
  kind: traffic
  difficulty: Advanced
  board: |
    a#obbp
    a.occp
    xxod.p
    ...dee
    fqqq..
    fgg.hh
- id: '144'
  kind: traffic
  difficulty: Advanced
  board: |
    abcc#.
    ab...d
    xxe..d
    ..effg
    ooo.hg
    ....h.
---
title: stepbook generate --kind traffic --length 18..25 --count 36 --seed 4
levels:
- id: '145'
  kind: traffic
  difficulty: Advanced
  board: |
    .o.abb
    .o.a.c
    do.xxc
    deeffg
    ppp.hg
    qqq.h.
- id: '146'
  kind: traffic
  difficulty: Advanced
  board: |
    ...ooo
    pppaab
    cxx.qb
    cdd.qe
    ffg.qe
    ..g.hh
- id: '147'
  kind: traffic
  difficulty: Advanced
  board: |
    aooo.b
    accddb
    pxxq..
    peeq..
    p.fq..
    ..frrr
- id: '148'
  kind: traffic
  difficulty: Advanced
  board: |
    aabocc
    ..bodd
    .xxo.e
    .ffgge
    ......
    ..hhii
- id: '149'
  kind: traffic
  difficulty: Advanced
  board: |
    .abbcd
    .aefcd
    xxef.g
    oooh.g
    ..ih..
    ..i...
- id: '150'
  kind: traffic
  difficulty: Advanced
  board: |
    abccdd
    abeefg
    xxhofg
    ..ho..
    ijjo..
    ippp..
- id: '151'
  kind: traffic
  difficulty: Advanced
  board: |
    ooo...
    ..paa.
    xxpb..
    cdpbee
    cdffgh
    qqq.gh
- id: '152'
  kind: traffic
  difficulty: Advanced
  board: |
    aa..bo
    cdeebo
    cdfxxo
    ggfh..
    i..hjj
    ipppkk
- id: '153'
  kind: traffic
  difficulty: Advanced
  board: |
    aab..c
    deb..c
    dexx.f
    .ooo.f
    ..ghii
    jjghkk
- id: '154'
  kind: traffic
  difficulty: Advanced
  board: |
    a.bbcc
    a.dooo
    xxd..e
    ....fe
    ppp.fg
    .....g
- id: '155'
  kind: traffic
  difficulty: Advanced
  board: |
    oooabc
    pppabc
    xxd..e
    ..d..e
    ..f.gg
    ..f.hh
- id: '156'
  kind: traffic
  difficulty: Advanced
  board: |
    .abb.c
    .adeec
    xxdf.g
    hhif.g
    ..ij..
    ...j..
- id: '157'
  kind: traffic
  difficulty: Advanced
  board: |
    ..oabb
    ..oa..
    xxoc..
    deecff
    d.gghi
    jj..hi
- id: '158'
  kind: traffic
  difficulty: Advanced
  board: |
    aabb..
    ..occd
    xxoe.d
    ..oeff
    g.hhi.
    gpppi.
- id: '159'
  kind: traffic
  difficulty: Advanced
  board: |
    aabocc
    d.boee
    dxxo.f
    ..ghhf
    .ig...
    .ijjkk
- id: '160'
  kind: traffic
  difficulty: Advanced
  board: |
    a.bbcc
    addeef
    xxg..f
    hhg.io
    .jkkio
    .jpppo
- id: '161'
  kind: traffic
  difficulty: Advanced
  board: |
    aab...
    c.booo
    cxxpde
    ff.pde
    gg.ph.
    iijjh.
- id: '162'
  kind: traffic
  difficulty: Advanced
  board: |
    .o.aa.
    .o.bbp
    .oxxcp
    dd.ecp
    ...eff
    gghh..
- id: '163'
  kind: traffic
  difficulty: Advanced
  board: |
    a.bcdd
    a.bcef
    g.xxef
    g.hhii
    ooo..j
    kkpppj
- id: '164'
  kind: traffic
  difficulty: Advanced
  board: |
    aab..o
    c.bddo
    cxxe.o
    ff.egg
    hhppp.
    iiqqq.
- id: '165'
  kind: traffic
  difficulty: Advanced
  board: |
    aa.b..
    oc.bdd
    ocxxpe
    off.pe
    ghh.pi
    gjjkki
- id: '166'
  kind: traffic
  difficulty: Advanced
  board: |
    ..aooo
    b.acdd
    bxxc.e
    fghh.e
    fgpppi
    .....i
- id: '167'
  kind: traffic
  difficulty: Advanced
  board: |
    abbocc
    addo..
    xxeo..
    f.egg.
    f.hhi.
    jjkki.
- id: '168'
  kind: traffic
  difficulty: Advanced
  board: |
    aabcco
    d.beeo
    dxxf.o
    gg.fhh
    iippp.
    jjkk..
- id: '169'
  kind: traffic
  difficulty: Advanced
  board: |
    aaooob
    cc..db
    xx.pde
    fggp.e
    f.hpii
    jjhkk.
- id: '170'
  kind: traffic
  difficulty: Advanced
  board: |
    abbcod
    a.ecod
    xxe.op
    qqq..p
    ffgg.p
    .hhii.
- id: '171'
  kind: traffic
  difficulty: Advanced
  board: |
    ..abcc
    ddabe.
    ofxxep
    of...p
    ogghhp
    iiqqq.
- id: '172'
  kind: traffic
  difficulty: Advanced
  board: |
    oooabp
    ..cabp
    xxc..p
    d.eeff
    d.gghh
    .iiqqq
- id: '173'
  kind: traffic
  difficulty: Advanced
  board: |
    aabcod
    ..bcod
    .xxeo.
    .fgehh
    .fgii.
    ......
- id: '174'
  kind: traffic
  difficulty: Advanced
  board: |
    ..aooo
    b.appp
    bxxcde
    .ffcde
    ggqqqh
    .ii..h
- id: '175'
  kind: traffic
  difficulty: Advanced
  board: |
    abbcc.
    addef.
    xxgefo
    .pg..o
    .pqqqo
    .phhii
- id: '176'
  kind: traffic
  difficulty: Advanced
  board: |
    .abbc.
    .adec.
    xxde..
    ..fghh
    iifg.j
    .ooo.j
- id: '177'
  kind: traffic
  difficulty: Advanced
  board: |
    .aooob
    .a...b
    xxp.cd
    eep.cd
    f.pqqq
    fgghh.
- id: '178'
  kind: traffic
  difficulty: Advanced
  board: |
    aa...b
    oooccb
    xxd..e
    ffd.ge
    hii.g.
    hjj...
- id: '179'
  kind: traffic
  difficulty: Advanced
  board: |
    ...abb
    .coa..
    .coxxd
    eeofgd
    h..fgi
    hjjkki
- id: '180'
  kind: traffic
  difficulty: Advanced
  board: |
    .abbco
    .adeco
    xxdefo
    .gghf.
    ...h..
    .iijj.
---
title: stepbook generate --kind traffic --length 26..34 --count 20 --seed 5
levels:
- id: '181'
  kind: traffic
  difficulty: Expert
  board: |
    .aooob
    capppb
    cxxdef
    ghhdef
    g.iqqq
    ..irrr
- id: '182'
  kind: traffic
  difficulty: Expert
  board: |
    aaooob
    pppcdb
    xxecdf
    ..eggf
    hii...
    hjjkk.
- id: '183'
  kind: traffic
  difficulty: Expert
  board: |
    abbccd
    a.ef.d
    xxef..
    g.hhii
    g....j
    kkoooj
- id: '184'
  kind: traffic
  difficulty: Expert
  board: |
    aabcod
    ..bcod
    xxe.op
    ..effp
    .ghh.p
    .giijj
- id: '185'
  kind: traffic
  difficulty: Expert
  board: |
    abccdd
    abee.o
    p.fxxo
    p.fggo
    p.hijj
    kkhi..
- id: '186'
  kind: traffic
  difficulty: Expert
  board: |
    .oaabb
    .o...p
    .oxx.p
    ccde.p
    ..deff
    .gghh.
- id: '187'
  kind: traffic
  difficulty: Expert
  board: |
    .aabco
    .debco
    .dexxo
    ffgh..
    ..ghii
    .jjkk.
- id: '188'
  kind: traffic
  difficulty: Expert
  board: |
    opppaa
    o.bb.q
    o.xxcq
    ddeecq
    ..fg..
    ..fghh
- id: '189'
  kind: traffic
  difficulty: Expert
  board: |
    .aobbc
    .ao..c
    xxo..d
    effggd
    ehhi..
    pppi..
- id: '190'
  kind: traffic
  difficulty: Expert
  board: |
    ...abb
    ..cadd
    xxcefg
    h..efg
    hooo.i
    .ppp.i
- id: '191'
  kind: traffic
  difficulty: Expert
  board: |
    .aooob
    caddpb
    cexxpf
    gehhpf
    g.i.jj
    kki...
- id: '192'
  kind: traffic
  difficulty: Expert
  board: |
    a...ob
    apppob
    xxc.od
    e.cffd
    eggh..
    ii.h..
- id: '193'
  kind: traffic
  difficulty: Expert
  board: |
    .abbcd
    .aefcd
    xxef.o
    p.gh.o
    p.gh.o
    piiqqq
- id: '194'
  kind: traffic
  difficulty: Expert
  board: |
    ..aooo
    bbacde
    xxfcde
    g.f..p
    ghh..p
    qqq..p
- id: '195'
  kind: traffic
  difficulty: Expert
  board: |
    oooabc
    ...abc
    xx.d..
    effdgg
    e.hiij
    kkh..j
- id: '196'
  kind: traffic
  difficulty: Expert
  board: |
    a.booo
    a.b.cd
    e.xxcd
    e..pff
    gg.p.h
    qqqp.h
- id: '197'
  kind: traffic
  difficulty: Expert
  board: |
    aabbc.
    deeoc.
    dxxo..
    ffgo..
    .hg...
    .hiijj
- id: '198'
  kind: traffic
  difficulty: Expert
  board: |
    ..aooo
    bbac..
    dxxc.p
    deeffp
    gghh.p
    ii....
- id: '199'
  kind: traffic
  difficulty: Expert
  board: |
    ..oppp
    ..oaab
    xxocdb
    effcdg
    ehqqqg
    .hiijj
- id: '200'
  kind: traffic
  difficulty: Expert
  board: |
    oooabc
    ...abc
    xx.dep
    fggdep
    f.hiip
    jjh...
