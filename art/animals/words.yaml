# What pages call the animals, in each language. All but the English are model-translated.

en:
  nouns:
    piece: animal
    pieces: animals
    target: fox
    yours: the fox
    marked: the fox
  traffic:
    name: Fox in the field
    lead: The fox is trapped in a crowded field. Move the other animals aside until it can slip out through the gate.
    legend:
      target: { title: The fox, text: wants to get out. }
      short: { title: Sheep and pigs, text: cover two squares. }
      long: { title: Cows, text: cover three squares. }
      exit: { title: The gate, text: is for the fox alone. }
    three-rules: Three rules of the field
    worked: One escape, step by step
    cheer: Get the fox out of the field!
    challenge: Slip out in {length}
    tagline: Help the little fox slip away!
    tip: Farmer's tip
    out: { aim: "Let {piece} out.", done: Slips out., last: "{Other} is the last to clear. Off you trot!" }
  simple:
    difficulty:
      beginner: Cub
      intermediate: Scout
      advanced: Tracker
      expert: Sly fox
      grand-master: Master fox

de:
  nouns:
    piece: Tier
    pieces: Tiere
    target: Fuchs
    yours: der Fuchs
    marked: der Fuchs
  traffic:
    name: Fuchs auf der Weide
    lead: Der Fuchs sitzt auf der vollen Weide fest. Schiebe die anderen Tiere beiseite, bis er durch das Gatter schlüpfen kann.
    legend:
      target: { title: Der Fuchs, text: will hinaus. }
      short: { title: Schafe und Schweine, text: belegen zwei Felder. }
      long: { title: Kühe, text: belegen drei Felder. }
      exit: { title: Das Gatter, text: ist nur für den Fuchs. }
    three-rules: Drei Weideregeln
    worked: Eine Flucht, Zug um Zug
    cheer: Hilf dem Fuchs von der Weide!
    challenge: "{length} bis zum Gatter"
    tagline: Hilf dem kleinen Fuchs hinaus!
    tip: Tipp vom Bauern
    out: { aim: "Lass {piece} hinaus.", done: Schlüpft hinaus., last: "Zuletzt weicht {other}. Und weg bist du!" }
  simple:
    difficulty:
      beginner: Welpe
      intermediate: Späher
      advanced: Spurenleser
      expert: Schlaufuchs
      grand-master: Meisterfuchs

es:
  nouns:
    piece: el animal
    pieces: los animales
    target: el zorro
    yours: el zorro
    marked: el zorro
  traffic:
    name: El zorro en el prado
    lead: El zorro está atrapado en un prado lleno. Aparta a los demás animales hasta que pueda escapar por la puerta.
    legend:
      target: { title: El zorro, text: quiere salir. }
      short: { title: Ovejas y cerdos, text: ocupan dos casillas. }
      long: { title: Las vacas, text: ocupan tres casillas. }
      exit: { title: La puerta, text: es solo para el zorro. }
    three-rules: Tres reglas del prado
    worked: Una huida, paso a paso
    cheer: ¡Saca al zorro del prado!
    challenge: Escapa en {length}
    tagline: ¡Ayuda al zorrito a escapar!
    tip: Consejo del granjero
    out: { aim: "{Piece} se escapa.", done: Se escapa., last: "Por último se aparta {other}. ¡A correr!" }
  simple:
    difficulty:
      beginner: Cachorro
      intermediate: Explorador
      advanced: Rastreador
      expert: Zorro astuto
      grand-master: Zorro maestro

fr:
  nouns:
    piece: l’animal
    pieces: les animaux
    target: le renard
    yours: le renard
    marked: le renard
  traffic:
    name: Le renard dans le pré
    lead: Le renard est coincé dans un pré bondé. Il faut écarter les autres animaux pour qu’il file par la barrière.
    legend:
      target: { title: Le renard, text: veut sortir. }
      short: { title: Moutons et cochons, text: couvrent deux cases. }
      long: { title: Les vaches, text: couvrent trois cases. }
      exit: { title: La barrière, text: ne s’ouvre qu’au renard. }
    three-rules: Trois règles du pré
    worked: Une évasion, pas à pas
    cheer: "Fais sortir le renard du pré\_!"
    challenge: Filer en {length}
    tagline: "File, petit renard\_!"
    tip: Conseil du fermier
    out: { aim: "{Piece} s’échappe.", done: S’échappe., last: "{Other} s’écarte en dernier. On file\_!" }
  simple:
    difficulty:
      beginner: Renardeau
      intermediate: Éclaireur
      advanced: Pisteur
      expert: Fin renard
      grand-master: Maître renard

pl:
  nouns:
    piece: zwierzę
    pieces: zwierzęta
    target: lis
    yours: lis
    marked: lis
  traffic:
    name: Lis na pastwisku
    lead: Lis utknął na zatłoczonym pastwisku. Rozsuń inne zwierzęta, aż zdoła wymknąć się przez furtkę.
    legend:
      target: { title: Lis, text: chce się wydostać. }
      short: { title: Owce i świnie, text: zajmują dwa pola. }
      long: { title: Krowy, text: zajmują trzy pola. }
      exit: { title: Furtka, text: jest tylko dla lisa. }
    three-rules: Trzy zasady na pastwisku
    worked: Jedna ucieczka krok po kroku
    cheer: Wypuść lisa z pastwiska!
    challenge: "Do furtki: {length}"
    tagline: Pomóż liskowi uciec!
    tip: Rada gospodarza
    out: { aim: "{Piece} ucieka.", done: Ucieka., last: "Na końcu ustępuje {other}. W nogi!" }
  simple:
    difficulty:
      beginner: Lisek
      intermediate: Zwiadowca
      advanced: Tropiciel
      expert: Chytry lis
      grand-master: Lis mistrz

zh:
  nouns: { piece: 动物, target: 狐狸, yours: 狐狸, marked: 狐狸 }
  traffic:
    name: 狐狸出牧场
    lead: 狐狸被困在拥挤的牧场里。把别的动物挪开，让它从栅栏门溜出去。
    legend:
      target: { title: 狐狸, text: 想要出去。 }
      short: { title: 羊和猪, text: 占两格。 }
      long: { title: 奶牛, text: 占三格。 }
      exit: { title: 栅栏门, text: 只供狐狸使用。 }
    three-rules: 三条牧场规则
    cheer: 帮狐狸溜出牧场！
    challenge: 用{length}溜出去
    tagline: 帮小狐狸溜走吧！
    tip: 农场主的窍门
    out: { aim: "让{piece}溜出去。", done: 溜了出去。, last: "{other}最后让开，快溜吧！" }
  simple:
    difficulty:
      beginner: 小狐狸
      intermediate: 侦察员
      advanced: 追踪者
      expert: 机灵狐
      grand-master: 狐狸大师
