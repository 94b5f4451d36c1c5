# What pages call the boats, in each language. All but the English are model-translated.

en:
  nouns:
    piece: boat
    pieces: boats
    long: barge
    target: tug
    yours: the tug
    marked: the tug
  traffic:
    name: Harbour jam
    lead: The little tug is boxed in. Slide the other boats aside until it can sail out to sea.
    legend:
      target: { title: The tug, text: is your boat. }
      short: { title: Boats, text: cover two squares. }
      long: { title: Barges, text: cover three squares. }
      exit: { title: The way out, text: is for the tug alone. }
    three-rules: Three harbour rules
    worked: One harbour, cleared
    cheer: Get the tug out to sea!
    challenge: Sail out in {length}
    tagline: Help the little tug sail out!
    tip: Captain's tip
    out: { aim: "Sail {piece} out.", done: Sails out., last: "{Other} is the last to clear. Sail out!" }
  simple:
    difficulty:
      beginner: Deckhand
      intermediate: Sailor
      advanced: First mate
      expert: Captain
      grand-master: Admiral

en-US:
  traffic: { name: Harbor jam, three-rules: Three harbor rules, worked: "One harbor, cleared" }

de:
  nouns:
    piece: Boot
    pieces: Boote
    long: Kahn
    target: Schlepper
    yours: der Schlepper
    marked: der Schlepper
  traffic:
    name: Gedränge im Hafen
    lead: Der kleine Schlepper steckt fest. Schiebe die anderen Boote beiseite, bis er aufs Meer hinaus kann.
    legend:
      target: { title: Der Schlepper, text: ist dein Boot. }
      short: { title: Boote, text: belegen zwei Felder. }
      long: { title: Kähne, text: belegen drei Felder. }
      exit: { title: Das Hafentor, text: ist nur für den Schlepper. }
    three-rules: Drei Hafenregeln
    worked: Ein Hafen, aufgeräumt
    cheer: Bring den Schlepper aufs Meer!
    challenge: "{length} bis aufs Meer"
    tagline: Hilf dem kleinen Schlepper hinaus!
    tip: Tipp vom Käpt’n
    out: { aim: "{Piece} läuft aus.", done: Läuft aus., last: "Zuletzt weicht {other}. Leinen los!" }
  simple:
    difficulty:
      beginner: Schiffsjunge
      intermediate: Matrose
      advanced: Steuermann
      expert: Kapitän
      grand-master: Admiral

es:
  nouns:
    piece: el barco
    pieces: los barcos
    long: la barcaza
    target: el remolcador
    yours: el remolcador
    marked: el remolcador
  traffic:
    name: Lío en el puerto
    lead: El pequeño remolcador está encerrado. Aparta los demás barcos hasta que pueda salir al mar.
    legend:
      target: { title: El remolcador, text: es tu barco. }
      short: { title: Los barcos, text: ocupan dos casillas. }
      long: { title: Las barcazas, text: ocupan tres casillas. }
      exit: { title: La salida, text: es solo para el remolcador. }
    three-rules: Tres normas del puerto
    worked: Un puerto, despejado
    cheer: ¡Saca el remolcador al mar!
    challenge: Zarpa en {length}
    tagline: ¡Ayuda al remolcador a zarpar!
    tip: Consejo del capitán
    out: { aim: "{Piece} sale al mar.", done: Sale al mar., last: "Por último se aparta {other}. ¡A zarpar!" }
  simple:
    difficulty:
      beginner: Grumete
      intermediate: Marinero
      advanced: Timonel
      expert: Capitán
      grand-master: Almirante

fr:
  nouns:
    piece: le bateau
    pieces: les bateaux
    long: la péniche
    target: le remorqueur
    yours: le remorqueur
    marked: le remorqueur
  traffic:
    name: Pagaille au port
    lead: Le petit remorqueur est coincé. Il faut écarter les autres bateaux pour qu’il puisse prendre la mer.
    legend:
      target: { title: Le remorqueur, text: est le bateau à libérer. }
      short: { title: Les bateaux, text: couvrent deux cases. }
      long: { title: Les péniches, text: couvrent trois cases. }
      exit: { title: La sortie, text: est réservée au remorqueur. }
    three-rules: Trois règles du port
    worked: Un port, dégagé
    cheer: "Fais sortir le remorqueur\_!"
    challenge: Prendre la mer en {length}
    tagline: "Cap sur le large, petit remorqueur\_!"
    tip: Conseil du capitaine
    out:
      aim: "{Piece} prend la mer."
      done: Prend la mer.
      last: "{Other} s’écarte en dernier. Cap au large\_!"
  simple:
    difficulty:
      beginner: Mousse
      intermediate: Matelot
      advanced: Second
      expert: Capitaine
      grand-master: Amiral

pl:
  nouns:
    piece: łódź
    pieces: łodzie
    long: barka
    target: holownik
    yours: holownik
    marked: holownik
  traffic:
    name: Tłok w porcie
    lead: Mały holownik utknął w porcie. Rozsuń inne łodzie, aż zdoła wypłynąć w morze.
    legend:
      target: { title: Holownik, text: to twoja łódź. }
      short: { title: Łodzie, text: zajmują dwa pola. }
      long: { title: Barki, text: zajmują trzy pola. }
      exit: { title: Wyjście z portu, text: jest tylko dla holownika. }
    three-rules: Trzy zasady w porcie
    worked: Jeden port krok po kroku
    cheer: Wyprowadź holownik w morze!
    challenge: "Do morza: {length}"
    tagline: Pomóż holownikowi wypłynąć!
    tip: Rada kapitana
    out: { aim: "{Piece} wypływa.", done: Wypływa., last: "Na końcu ustępuje {other}. Cała naprzód!" }
  simple:
    difficulty:
      beginner: Majtek
      intermediate: Marynarz
      advanced: Bosman
      expert: Kapitan
      grand-master: Admirał

zh:
  nouns:
    piece: 小船
    pieces: 船
    long: 驳船
    target: 拖船
    yours: 拖船
    marked: 拖船
  traffic:
    name: 港口大拥堵
    lead: 小拖船被堵住了。把别的船挪开，让它驶向大海。
    legend:
      target: { title: 拖船, text: 就是你的船。 }
      short: { title: 小船, text: 占两格。 }
      long: { title: 驳船, text: 占三格。 }
      exit: { title: 出海口, text: 只供拖船使用。 }
    three-rules: 三条港口规则
    cheer: 让拖船驶向大海！
    challenge: 用{length}出海
    tagline: 帮小拖船出海吧！
    tip: 船长的窍门
    out: { aim: "让{piece}出海。", done: 驶向大海。, last: "{other}最后让开，起航吧！" }
  simple:
    difficulty:
      beginner: 小水手
      intermediate: 水手
      advanced: 大副
      expert: 船长
      grand-master: 舰队司令
