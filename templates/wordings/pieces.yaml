# These words replace all that speak of cars, for any art but the cars. The words of the art lie over them.
# They are built on the nouns, and use those only in the nominative and without a word that must agree with them.
# Those under `ringless` are for art whose target has no ring.
# All but the English are model-translated.

en:
  ringless:
    nouns: { marked: "{nouns.yours}" }
    traffic: { legend: { target: { text: wants to get out. } } }
  packs:
    deck: Puzzle deck
  nouns:
    piece: piece
    pieces: pieces
    long: "{nouns.piece}"
    target: "{nouns.piece}"
    yours: your {nouns.target}
    marked: the {nouns.target} with the ring
  traffic:
    name: Way out
    rules: |-
      {Nouns.marked} is stuck. Get it out through the gap in the rim, where the arrow is.
      All {nouns.pieces} slide back and forth over free cells, and stop wherever you like. A slide of any length is one move. They never turn, move sideways or jump, and none of the others may use the exit.
      Set them up as shown, and get out in the fewest moves.
    brief: Get {nouns.marked} out past the arrow. All {nouns.pieces} slide only back and forth, and never jump. A slide of any length is one move.
    lead: "{Nouns.marked} is boxed in. Slide the others aside until it can get out through the gap in the wall."
    legend:
      target: { title: "{Nouns.yours}", text: has a ring. }
      short: { title: "This {nouns.piece}", text: covers two squares. }
      long: { title: "This {nouns.long}", text: covers three squares. }
      exit:
        text: is for {nouns.yours} alone.
    three-rules: Three simple rules
    pictured:
      sideways:
        text: Nothing can turn. Each {nouns.piece} keeps to its own row or column.
    worked: One puzzle, solved
    mover: the {nouns.piece}
    cheer: Get {nouns.yours} out!
    challenge: Get out in {length}
    tagline: Slide the {nouns.pieces} and find the way out!
    tip: Top tip
    note-moves: Write the {nouns.piece}'s letter and draw an arrow.
    goal:
      one: Get {nouns.marked}, {cars}, out past the arrow.
      other: Get the {nouns.pieces} {cars} out past the arrow.
    leaving:
      card: The last move counts the cells until the whole {nouns.target} is out.
    diagrams: Each diagram shows the board before its move, and the dashed outline shows where the {nouns.piece} stops.
    car: "{nouns.piece}\_{car}"
    lorry: "{nouns.long}\_{car}"
    out: { aim: "Take {piece} out.", done: Goes out., last: "{Other} is the last to clear, and out you go." }
    targets: "Goal: the {nouns.pieces} {cars} must all leave."
    wall-ahead: a wall stands between {nouns.piece} {car} and the exit
    car-ahead: "{nouns.piece} {blocker} is ahead of {nouns.piece} {car} in the same lane, and can never leave it"
    refused:
      gone: "{nouns.piece} {car} has already left the board"
      notation: a move is a label, a direction (u, d, l or r) and a number of cells, as in bd1
      unknown: there is no {nouns.piece} {car} on this board
      too-far: "{nouns.piece} {car} is all the way out after {n} cells"
      no-distance: a move must go at least one cell

de:
  ringless:
    nouns: { marked: "{nouns.yours}" }
    traffic: { legend: { target: { text: will hinaus. } } }
  packs:
    deck: Rätselkarten
  nouns:
    piece: Figur
    pieces: Figuren
    long: "{nouns.piece}"
    target: "{nouns.piece}"
    yours: deine Figur
    marked: die Figur mit dem Ring
  traffic:
    name: Freie Bahn
    rules: |-
      {Nouns.marked} steckt fest und soll beim Pfeil durch die Lücke im Rand hinaus.
      Alle {nouns.pieces} ziehen über freie Felder vorwärts und rückwärts und halten, wo du willst. Jede Strecke ist ein Zug, egal wie lang. Sie dürfen nicht abbiegen, seitwärts rutschen oder springen, und die anderen dürfen den Ausgang nicht benutzen.
      Stelle sie wie auf dem Bild auf und versuche, mit möglichst wenigen Zügen hinauszukommen.
    brief: "{Nouns.marked} soll beim Pfeil hinaus. Alle {nouns.pieces} ziehen nur vorwärts und rückwärts und springen nie. Jede Strecke ist ein Zug, egal wie lang."
    lead: "{Nouns.marked} ist eingekeilt. Schiebe die anderen beiseite, bis der Weg durch die Lücke im Rand frei ist."
    legend:
      target: { title: "{Nouns.yours}", text: hat einen Ring. }
      short: { title: "{Nouns.piece}", text: auf zwei Feldern. }
      long: { title: "{Nouns.long}", text: auf drei Feldern. }
      exit: { title: Der Ausgang, text: ist nur für dich. }
    three-rules: Drei einfache Regeln
    pictured:
      sideways:
        text: Nichts biegt ab. Alles bleibt in seiner Zeile oder Spalte.
    worked: Ein Rätsel, gelöst
    mover: "{nouns.piece}"
    cheer: Mach den Weg frei!
    challenge: "{length} bis zum Ausgang"
    tagline: Schiebe dir den Weg frei!
    tip: Heißer Tipp
    goal:
      one: "{Nouns.marked} ({cars}) soll beim Pfeil hinaus."
      other: Die {nouns.pieces} {cars} sollen beim Pfeil hinaus.
    example:
      one: "{move} bedeutet: {Nouns.piece} {car} zieht {n} Feld {direction}."
      other: "{move} bedeutet: {Nouns.piece} {car} zieht {n} Felder {direction}."
    leaving:
      classic: Im letzten Zug zählt der Ausgang als ein weiteres Feld.
      card: Im letzten Zug zählen die Felder, bis {nouns.yours} ganz draußen ist.
      edge: Im letzten Zug zählen die Felder bis zum Ausgang.
    diagrams: Jedes Bild zeigt das Spielbrett vor dem Zug, und der gestrichelte Umriss zeigt, wo der Zug endet.
    car: "{nouns.piece}\_{car}"
    lorry: "{nouns.long}\_{car}"
    out:
      aim: Bringe {piece} hinaus.
      done: Verlässt das Spielbrett.
      last: Zuletzt weicht {other}, und du bist draußen.
    targets: "Ziel: Die {nouns.pieces} {cars} müssen alle hinaus."
    wall-ahead: zwischen {nouns.piece} {car} und dem Ausgang steht eine Mauer
    car-ahead: "{nouns.piece} {blocker} steht in derselben Bahn vor {nouns.piece} {car} und kann sie nie verlassen"
    refused:
      gone: "{nouns.piece} {car} hat das Spielbrett schon verlassen"
      sideways: "{nouns.piece} {car} kann nur {back} und {forward} ziehen"
      notation: ein Zug besteht aus Buchstabe, Richtung (u, d, l oder r) und Anzahl der Felder, zum Beispiel bd1
      unknown: "{nouns.piece} {car} steht nicht auf diesem Spielbrett"
      too-far: "{nouns.piece} {car} ist schon vorher ganz draußen (nötige Felder: {n})"
      no-distance: ein Zug muss mindestens ein Feld weit gehen

es:
  ringless:
    nouns: { marked: "{nouns.yours}" }
    traffic: { legend: { target: { text: quiere salir. } } }
  packs:
    deck: Baraja de retos
  nouns:
    piece: la pieza
    pieces: las piezas
    long: "{nouns.piece}"
    target: "{nouns.piece}"
    yours: tu pieza
    marked: "{nouns.target} del aro"
  traffic:
    name: Busca la salida
    rules: |-
      {Nouns.marked} no puede salir. Ábrele paso hasta la abertura del borde, donde está la flecha.
      {Nouns.pieces} avanzan y retroceden por casillas libres, y paran donde quieras. Cualquier distancia cuenta como un solo movimiento. No pueden girar, moverse de lado ni saltar, y nadie más puede usar la salida.
      Colócalo todo como en el dibujo e intenta salir con el menor número de movimientos.
    brief: "{Nouns.marked} debe salir por donde marca la flecha. {Nouns.pieces} solo avanzan y retroceden, y nunca saltan. Cualquier distancia es un solo movimiento."
    lead: "{Nouns.marked} no tiene por dónde salir. Aparta lo que estorba hasta que pueda pasar por la abertura del borde."
    legend:
      target: { title: "{Nouns.yours}", text: lleva un aro. }
      short: { title: "{Nouns.piece}", text: de dos casillas. }
      long: { title: "{Nouns.long}", text: de tres casillas. }
      exit:
        text: es solo para {nouns.yours}.
    three-rules: Tres reglas sencillas
    pictured:
      sideways:
        text: Nada puede girar. Todo se queda en su fila o su columna.
    worked: Un reto, resuelto
    mover: "{nouns.piece}"
    cheer: ¡Abre paso hasta la salida!
    tagline: ¡Desliza y encuentra la salida!
    tip: Un buen truco
    goal:
      one: "{Nouns.marked} ({cars}) debe salir por donde marca la flecha."
      other: "{Nouns.pieces} {cars} deben salir por donde marca la flecha."
    example:
      one: "{move} significa: {nouns.piece} {car} va {n} casilla {direction}."
      other: "{move} significa: {nouns.piece} {car} va {n} casillas {direction}."
    leaving:
      card: En el último movimiento se cuentan las casillas hasta que {nouns.target} sale del todo.
    diagrams: Cada diagrama muestra el tablero antes del movimiento, y el contorno discontinuo indica dónde se detiene {nouns.piece}.
    car: "{nouns.piece}\_{car}"
    lorry: "{nouns.long}\_{car}"
    targets: "Meta: deben salir {nouns.pieces} {cars}."
    wall-ahead: hay un muro entre {nouns.piece} {car} y la salida
    car-ahead: "{nouns.piece} {car} tiene delante, en su mismo carril, {nouns.piece} {blocker}, que nunca podrá dejarlo"
    refused:
      gone: "{nouns.piece} {car} ya salió del tablero"
      notation: un movimiento consta de una letra, una dirección (u, d, l o r) y un número de casillas, como en bd1
      unknown: "{nouns.piece} {car} no está en este tablero"
      too-far: "{nouns.piece} {car} queda fuera del todo antes (casillas necesarias: {n})"
      no-distance: un movimiento debe recorrer al menos una casilla

fr:
  ringless:
    nouns: { marked: "{nouns.target} à libérer" }
    traffic: { legend: { target: { text: attend son tour. } } }
  packs:
    deck: Jeu de défis
  nouns:
    piece: la pièce
    pieces: les pièces
    long: "{nouns.piece}"
    target: "{nouns.piece}"
    yours: "{nouns.marked}"
    marked: "{nouns.target} à l’anneau"
  traffic:
    name: Vers la sortie
    rules: |-
      {Nouns.marked} ne peut plus sortir. Dégagez-lui le passage jusqu’à l’ouverture du bord, là où se trouve la flèche.
      {Nouns.pieces} avancent et reculent sur les cases libres, et s’arrêtent où vous voulez. Un déplacement compte pour un coup, quelle que soit sa longueur. Il est interdit de tourner, de glisser de côté ou de sauter, et les autres ne peuvent pas emprunter la sortie.
      Disposez tout comme sur le dessin, puis essayez de sortir en un minimum de coups.
    brief: Faites sortir {nouns.marked} par la flèche. {Nouns.pieces} avancent ou reculent, sans jamais sauter. Un déplacement, long ou court, vaut un coup.
    lead: "{Nouns.marked} ne peut plus sortir. Écartez les autres pour lui ouvrir un passage jusqu’à l’ouverture du bord."
    legend:
      target: { title: "{Nouns.target} à sortir", text: porte un anneau. }
      short: { title: "{Nouns.piece}", text: de deux cases. }
      long: { title: "{Nouns.long}", text: de trois cases. }
    three-rules: Trois règles simples
    pictured:
      sideways:
        text: Rien ne tourne. Tout reste sur sa ligne ou sa colonne.
    worked: Un défi, résolu
    mover: "{nouns.piece}"
    cheer: "Dégage la sortie\_!"
    tagline: "Case après case, vers la sortie\_!"
    tip: Astuce
    goal:
      one: "{Nouns.marked} ({cars}) doit sortir par la flèche."
      other: "{Nouns.pieces} {cars} doivent sortir par la flèche."
    example:
      one: "{move} signifie\_: {nouns.piece} {car} glisse de {n} case {direction}."
      other: "{move} signifie\_: {nouns.piece} {car} glisse de {n} cases {direction}."
    leaving:
      card: Au dernier coup, on compte les cases jusqu’à ce que {nouns.target} soit entièrement dehors.
    diagrams: Chaque schéma montre le plateau avant le coup, et le contour en tirets indique où {nouns.piece} s’arrête.
    car: "{nouns.piece}\_{car}"
    lorry: "{nouns.long}\_{car}"
    out:
      last: "{Other} s’écarte en dernier, et c’est la sortie."
    targets: "But\_: {nouns.pieces} {cars} doivent sortir."
    wall-ahead: un mur se dresse entre {nouns.piece} {car} et la sortie
    car-ahead: "{nouns.piece} {blocker} est devant {nouns.piece} {car} dans le même couloir, et ne pourra jamais le quitter"
    refused:
      gone: "{nouns.piece} {car} a déjà quitté le plateau"
      notation: un coup se compose d’une lettre, d’une direction (u, d, l ou r) et d’un nombre de cases, comme dans bd1
      unknown: "{nouns.piece} {car} n’est pas sur ce plateau"
      too-far: "{nouns.piece} {car} sort entièrement plus tôt (cases nécessaires\_: {n})"
      no-distance: un coup doit parcourir au moins une case

pl:
  ringless:
    nouns: { marked: "{nouns.yours}" }
    traffic: { legend: { target: { text: chce się wydostać. } } }
  packs:
    deck: Talia łamigłówek
  nouns:
    piece: pionek
    pieces: pionki
    long: "{nouns.piece}"
    target: "{nouns.piece}"
    yours: twój pionek
    marked: "{nouns.target} z kółkiem"
  traffic:
    name: Droga do wyjścia
    rules: |-
      {Nouns.marked} nie może się wydostać. Zrób przejście do przerwy w brzegu planszy, tam gdzie strzałka.
      {Nouns.pieces} przesuwają się do przodu i do tyłu po wolnych polach i stają, gdzie chcesz. Droga dowolnej długości to jeden ruch. Nie skręcają, nie przesuwają się w bok i nie skaczą, a z wyjścia nie może skorzystać nikt inny.
      Ustaw wszystko jak na rysunku i spróbuj się wydostać w jak najmniejszej liczbie ruchów.
    brief: "{Nouns.marked} ma się wydostać tam, gdzie wskazuje strzałka. {Nouns.pieces} przesuwają się tylko do przodu i do tyłu i nie skaczą. Dowolna odległość to jeden ruch."
    lead: "{Nouns.marked} tkwi w pułapce. Rozsuń pozostałe, aż otworzy się droga do przerwy w brzegu planszy."
    legend:
      target: { title: "{Nouns.yours}", text: ma kółko. }
      short: { title: "{Nouns.piece}", text: na dwa pola. }
      long: { title: "{Nouns.long}", text: na trzy pola. }
      exit:
        title: Wyjście
    three-rules: Trzy proste zasady
    pictured:
      sideways:
        text: Nic nie skręca. Wszystko trzyma się swojego wiersza lub kolumny.
    worked: Jedno zadanie krok po kroku
    mover: "{nouns.piece}"
    cheer: Zrób drogę do wyjścia!
    challenge: "Do wyjścia: {length}"
    tagline: Przesuwaj i znajdź wyjście!
    tip: Dobra rada
    goal:
      one: "{Nouns.marked} ({cars}) ma się wydostać tam, gdzie wskazuje strzałka."
      other: "{Nouns.pieces} {cars} mają się wydostać tam, gdzie wskazuje strzałka."
    leaving:
      classic: W ostatnim ruchu wyjście liczy się jako dodatkowe pole.
      card: W ostatnim ruchu liczy się pola, aż {nouns.target} w całości opuści planszę.
      edge: W ostatnim ruchu liczy się pola do wyjścia.
    diagrams: Każdy rysunek pokazuje planszę przed ruchem, a przerywany kontur wskazuje, gdzie {nouns.piece} się zatrzyma.
    car: "{nouns.piece}\_{car}"
    lorry: "{nouns.long}\_{car}"
    out: { aim: "{Piece} opuszcza planszę.", done: Opuszcza planszę. }
    targets: "Cel: {nouns.pieces} {cars} muszą opuścić planszę."
    wall-ahead: "{nouns.piece} {car} ma przed sobą ścianę, która zagradza wyjście"
    car-ahead: "{nouns.piece} {car} nie przejdzie, bo na tym samym torze stoi {nouns.piece} {blocker} i nigdy z niego nie zejdzie"
    refused:
      gone: "{nouns.piece} {car} jest już poza planszą"
      sideways: "{nouns.piece} {car} może się przesuwać tylko {back} i {forward}"
      blocked-after:
        one: po {n} polu {nouns.piece} {car} trafia na przeszkodę, którą jest {blocker}
        other: po {n} polach {nouns.piece} {car} trafia na przeszkodę, którą jest {blocker}
      notation: ruch to litera, kierunek (u, d, l lub r) i liczba pól, np. bd1
      unknown: "{nouns.piece} {car} nie występuje na tej planszy"
      too-far: "{nouns.piece} {car} już wcześniej w całości opuszcza planszę (potrzebna liczba pól: {n})"
      no-distance: ruch musi mieć długość co najmniej jednego pola

zh:
  ringless:
    nouns: { marked: "{nouns.yours}" }
    traffic: { legend: { target: { text: 想要出去。 } } }
  packs:
    deck: 谜题卡组
  nouns:
    piece: 棋子
    pieces: "{nouns.piece}"
    long: "{nouns.piece}"
    target: "{nouns.piece}"
    yours: 你的{nouns.target}
    marked: 带圆环的{nouns.target}
  traffic:
    name: 突出重围
    rules: |-
      {nouns.marked}被堵住了。请把它从箭头所指的边框缺口移出去。
      {nouns.pieces}可以沿空格前后移动，想停在哪里都行；不论移多远，都只算一步。它们不能转弯、横移或跳跃，其他{nouns.pieces}都不能从出口离开。
      照图摆好，试着用最少的步数出去。
    brief: 把{nouns.marked}从箭头处移出去。{nouns.pieces}只能前后移动，不能跳跃。不论移多远，都只算一步。
    lead: "{nouns.marked}被团团围住了。把别的{nouns.pieces}挪开，直到它能从边框的缺口出去。"
    legend:
      target: { title: "{nouns.yours}", text: 带有圆环。 }
      short: { title: "这种{nouns.piece}", text: 占两格。 }
      long: { title: "这种{nouns.long}", text: 占三格。 }
      exit:
        text: 只供{nouns.yours}使用。
    three-rules: 三条简单的规则
    pictured:
      sideways:
        text: "{nouns.pieces}不能转弯，始终留在自己的那一行或那一列。"
    mover: 动哪一个
    cheer: 帮{nouns.yours}出去！
    challenge: 用{length}出去
    tagline: 挪开{nouns.pieces}，冲出重围！
    tip: 小窍门
    goal: { one: "把{nouns.marked}{cars}从箭头处移出去。", other: "把{nouns.pieces}{cars}从箭头处移出去。" }
    example: "{move} 表示：把{nouns.piece}{car}{direction}移动{n}格。"
    leaving:
      card: 最后一步的格数算到{nouns.target}完全离开为止。
    diagrams: 每幅图都是走这一步之前的棋盘，虚线框表示{nouns.piece}停下的位置。
    car: "{nouns.piece}{car}"
    lorry: "{nouns.long}{car}"
    out: { aim: "把{piece}移出去。", done: 从出口离开。, last: "{other}最后让开，你就出去了。" }
    targets: 目标：{nouns.pieces}{cars}都要出去。
    wall-ahead: "{nouns.piece}{car}和出口之间有一堵墙"
    car-ahead: "{nouns.piece}{blocker}在同一通道上挡在{nouns.piece}{car}前面，而且永远无法离开这条通道"
    refused:
      gone: "{nouns.piece}{car}已经离开棋盘"
      sideways: "{nouns.piece}{car}只能{back}或{forward}移动"
      car: "{cell}的{nouns.piece}{car}"
      blocked: "{nouns.piece}{car}会撞上{blocker}"
      blocked-after: "{nouns.piece}{car}移动{n}格后会撞上{blocker}"
      notation: 一步由标号、方向（u、d、l 或 r）和格数组成，例如 bd1
      unknown: 这个棋盘上没有{nouns.piece}{car}
      too-far: "{nouns.piece}{car}移动{n}格后就已完全离开"
      no-distance: 一步至少要移动一格
