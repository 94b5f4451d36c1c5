# German, model-translated.

words:
  language: de
  level: Aufgabe {id}
  author: von {author}
  traditional: Überliefert
  played: Nach der Zugfolge {moves}.
  page: "{page} / {pages}"
  solutions: Lösungen
  solved: Gelöst
  unfinished: Noch ungelöst
  goal: Ziel
  nth-solution: Lösung {number}
  play-online: Online spielen
  placing: Teil {move}
  underlines: Jeder Zug ist in der Farbe seines Spielsteins unterstrichen.
  packs:
    starter: Zum Einstieg
    blocks: Schiebeblöcke
    tiles: Schiebepuzzles
    planks: Flussüberquerungen
    edges: Legepuzzles
    classics: Rätselklassiker
    junior: Für Kinder
    deck: Stau-Karten
    klotski: Klotski-Aufgaben
    sampler: Von allem etwas
  difficulty:
    beginner: Leicht
    intermediate: Mittel
    advanced: Schwer
    expert: Experte
    grand-master: Großmeister
  lengths:
    moves: { one: "{n} Zug", other: "{n} Züge" }
    slides: { one: "{n} Schub", other: "{n} Schübe" }
    steps: { one: "{n} Schritt", other: "{n} Schritte" }
    pieces: { one: "{n} Teil", other: "{n} Teile" }
  answer:
    shortest: "Kürzeste Lösung: {length}."
    solution: "Eine mögliche Lösung: {length}."
    placed: { one: "Lösung: {n} Teil ist zu legen.", other: "Lösung: {n} Teile sind zu legen." }
    unproved: "Vielleicht geht es kürzer, aber jede Lösung braucht mindestens {length}."
    already-solved: Bereits gelöst.
    unfinished: "Noch nicht gelöst. Bisher: {length}."
    unsolvable: "Keine Lösung: {reason}."
    exhausted:
      one: nichts lässt sich bewegen
      other: alle {n} erreichbaren Stellungen wurden geprüft
    all-tried: alle erreichbaren Stellungen wurden geprüft
    out-of-time: Für die Suche hat die Zeit nicht gereicht. Falls es eine Lösung gibt, braucht sie mindestens {length}.
    out-of-memory: Für die Suche hat der Speicher nicht gereicht. Falls es eine Lösung gibt, braucht sie mindestens {length}.
    out-of-depth: Die maximale Suchtiefe wurde erreicht. Falls es eine Lösung gibt, braucht sie mindestens {length}.
    cancelled: Die Suche wurde abgebrochen. Falls es eine Lösung gibt, braucht sie mindestens {length}.
    undecided:
      time: Für die Suche hat die Zeit nicht gereicht.
      memory: Für die Suche hat der Speicher nicht gereicht.
      depth: Die maximale Suchtiefe wurde erreicht.
      cancelled: Die Suche wurde abgebrochen.
    count:
      one: Das ist die einzige Lösung.
      other: "Es gibt {n} Lösungen. Verschiedene Kantenmuster: {distinct}."
    count-at-least: "Bis zum Erreichen einer Grenze gezählte Lösungen: {n}. Verschiedene Kantenmuster darunter: {distinct}."
    countless: "Zu viele Lösungen zum Zählen: über 10¹⁹. Darunter gefundene verschiedene Kantenmuster: {distinct}."
    count-shown: "Hier gezeigt: {n}."
    next: { one: "Der nächste Zug:", other: "Die nächsten {n} Züge:" }
    other: "Lösung {number}:"
  check:
    valid: eine gültige Aufgabe vom Typ {kind}.
    illegal: "Zug {number}, `{move}`, ist nicht erlaubt: {cause}."
    unfinished: "Alle Züge sind erlaubt, aber das Rätsel ist noch nicht gelöst. Bisher: {length}."
    remaining: Von dort aus braucht man noch {length}.
    placed: "Gelöst: Alle Teile passen."
    longer: "Gelöst: {length}, also {more} mehr als bei der kürzesten Lösung ({shortest})."
    shortest: "Gelöst: {length}. Kürzer geht es nicht."
    unproved: "Gelöst: {length}. Ob es kürzer geht, ist nicht bekannt."
  explain:
    room: "Macht Platz für {piece} (Zug\_{move})."
    room-next: Macht Platz für {piece}.
    past: "Kommt vorbei, bevor {piece} den Weg versperrt (Zug\_{move})."
    again: "Zieht später noch einmal (Zug\_{move})."
    spare: Kein späterer Zug braucht diesen.
    solves: Löst das Rätsel.
    both: "{first} {second}"
    aim:
      onward: Bringe {piece} {way}
      back: Bringe {piece} erst weg und dann zurück {way}
      for: "{task}, damit {piece} {way} kann."
      alone: "{task}."
      move: Bewege {piece}.
    ways:
      up: nach oben
      down: nach unten
      left: nach links
      right: nach rechts
      both: "{first} und {second}"
    watch: { one: "Achte auf {piece}.", other: "Achte auf {piece}: {n} Züge." }
    halfway: Auf halbem Weg sieht das Spielbrett so aus.
    stages: Jedes Bild zeigt den letzten Zug seiner Etappe, der ihr Ziel erreicht.
  book:
    title: Rätsel
    subtitle: "{n} Rätsel"
    key-subtitle: { one: "Die Lösung zu {n} Rätsel", other: "Die Lösungen zu {n} Rätseln" }
    contents: Inhalt
    page: "{page}"
    count: "{n} Rätsel"
    introduction: Einleitung
    afterword: Nachwort
    chapter: Kapitel {number}
    rules: "Spielregeln: {kind}"
    notation: So werden Züge notiert
    example: Ein Beispiel, Schritt für Schritt
    length: "{length}"
    hint-on: "Tipp: S. {page}"
    solution-on: "Lösung: S. {page}"
    puzzle-on: "Rätsel: S. {page}"
    hints: Tipps
    hints-are: Jeder Tipp verrät den Anfang der Lösung.
    ladder: Nimm einen Tipp nach dem anderen. Alle folgen derselben Lösung und verraten sie nie ganz.
    rungs:
      piece: "Erster Tipp: das wichtigste Teil"
      aim: "Zweiter Tipp: das erste Etappenziel"
      halfway: "Dritter Tipp: die Stellung auf halbem Weg"
    next-hint-on: "Weiter: S. {page}"
    no-hint: Zu kurz für einen Tipp.
    continued: "{id}, Fortsetzung"
    notes: Notizen
    solved-in: Meine Züge
    cut-outs: Bastelbogen
  cover:
    proof: "Korrekturabzug, nicht für den Druck. {width} × {height}, Rückenbreite {spine}. Seiten: {pages}."
    legend: "Rot: Schnittkante. Blau: Falze. Grün: Text nur innerhalb."
    barcode: Strichcode
  worksheet:
    title: Rätsel
    key: "{title}: Lösungen"
    name: Name
    date: Datum
    task: Schreibe deine Züge auf die Linien.
    example: Beispiel
  playset:
    title: "Bastelbogen: {name}"
    advice: Drucke einseitig in Originalgröße, klebe den Bogen auf Karton und schneide die Teile an den Umrissen aus.
    bound: Trenne diese Seite heraus oder kopiere sie, klebe sie auf Karton und schneide die Teile an den Umrissen aus.
  cards:
    title: Karten
    solution: Lösung
    rules: Spielregeln
    moves: Züge
  calibration:
    title: Druckerkalibrierung
    front: >-
      Drucke diese Datei beidseitig auf ein Blatt, in Originalgröße und mit den Einstellungen, die
      du auch für die Karten verwendest. Wende das Blatt dann wie eine Buchseite.
    back: >-
      Steht dieser Text auf dem Kopf, wähle für {flip} den anderen Wert. Halte das Blatt gegen das
      Licht und lies an beiden Linealen in Millimetern ab, wo das Kreuz durchscheint. Gib beide
      Werte als {offset} an.
  diagram:
    start: Start
    start-position: "{title}, die Startstellung. {goal} Das Spielbrett: {board}"
    position: "{title}. {goal} Das Spielbrett: {board}"
    step: "{title}, Zug {step} von {steps}. {explanation}"
    end: "{title}, nach dem letzten Zug: {caption}."
    steps: "{title}, Schritt für Schritt: {moves}"
    stages: "{title}, Etappe für Etappe. {aims}"
    goal: "Das Ziel: {board}"
    placing: "Teil {move}: {cell}"
    place: "Sein Platz: {cell}."
  player:
    hint: Einen Zug zeigen
    speed: Tempo
    progress: Zug {step} von {steps}
    show: Lösung zeigen
    hide: Lösung ausblenden
    play: Abspielen
    pause: Anhalten
    first: Zum Anfang
    previous: Einen Zug zurück
    next: Einen Zug vor
    last: Zum Ende
    position: Gespielte Züge
  graph:
    search: { one: "Die Suche fand {n} Stellung.", other: "Die Suche fand {n} Stellungen." }
    nearby:
      one: Die Suche findet mehr als {most} Stellungen. Hier sind die {count}, die höchstens {n} Zug von der Lösung entfernt sind.
      other: Die Suche findet mehr als {most} Stellungen. Hier sind die {count}, die höchstens {n} Züge von der Lösung entfernt sind.
    only-start: Hier steht nur der Start.
    opening:
      one: Die {count} Stellungen, die höchstens {n} Zug vom Start entfernt sind.
      other: Die {count} Stellungen, die höchstens {n} Züge vom Start entfernt sind.
    axis: Züge ab dem Start
    after: { one: "Nach {n} Zug", other: "Nach {n} Zügen" }
    position: eine Stellung
    path: die Lösung
    goal: das Ziel
  cell: Zeile {row}, Spalte {column}
  refused:
    edge: der Rand des Spielbretts
    wall: die Mauer in {cell}
    stale: dieser Zug gehört zu einer anderen Stellung
  builder:
    taken: in {cell} steht schon etwas
    off-board: "{cell} liegt nicht auf dem Spielbrett"
    no-cells: ein Element vom Typ {role} braucht einen Platz auf dem Spielbrett
    role: eine Aufgabe vom Typ {kind} hat kein Element `{role}`; ihre Elemente sind {roles}
    setting: eine Aufgabe vom Typ {kind} hat keine Einstellung `{key}`
    missing: ein solches Element gibt es auf dem Spielbrett nicht
    size: ein Spielbrett hat 1 bis {most} Spalten und Zeilen
    invalid: "{cause}"
    mid-game: "mit dieser Stellung kann keine Aufgabe beginnen: {cause}"
    alternative: die Zusatzangabe zu einem Ziel ist eine Zahl von 1 bis {most}
    one-cell: ein Element vom Typ {role} belegt genau ein Feld
    unfit: ein Element vom Typ {role} kann diese Beschriftung oder diese Felder nicht haben
  sides: { top: oben, right: rechts, bottom: unten, left: links }
  directions:
    up: nach oben
    down: nach unten
    left: nach links
    right: nach rechts
    key: "Richtungen: {u}\_oben, {d}\_unten, {l}\_links, {r}\_rechts."
  traffic:
    name: Stau
    rules: |-
      Dein Auto, das mit dem Ring, steckt fest. Fahre es beim Pfeil durch die Lücke im Rand hinaus.
      Autos und Lastwagen fahren vorwärts und rückwärts, so weit Platz ist. Sie dürfen nicht abbiegen, seitwärts rutschen oder angehoben werden, und kein anderes Auto darf die Ausfahrt benutzen.
      Stelle die Autos wie auf dem Bild auf und versuche, mit möglichst wenigen Zügen hinauszukommen.
    brief: Fahre das Auto mit dem Ring beim Pfeil hinaus. Autos fahren nur vorwärts und rückwärts und springen nie.
    walls: Schraffierte Felder sind Mauern.
    goal:
      one: Fahre Auto {cars}, das mit dem Ring, beim Pfeil hinaus.
      other: Fahre die Autos {cars}, die mit dem Ring, beim Pfeil hinaus.
    example:
      one: "{move} bedeutet: Schiebe Auto {car} um {n} Feld {direction}."
      other: "{move} bedeutet: Schiebe Auto {car} um {n} Felder {direction}."
    leaving:
      classic: Im letzten Zug zählt die Ausfahrt als ein weiteres Feld.
      card: Im letzten Zug zählen die Felder, bis das ganze Auto draußen ist.
      edge: Im letzten Zug zählen die Felder bis zur Ausfahrt.
    diagrams: Jedes Bild zeigt das Spielbrett vor dem Zug, und der gestrichelte Umriss zeigt, wo das Auto anhält.
    car: "Auto\_{car}"
    lorry: "Lkw\_{car}"
    out: { aim: "Fahre {piece} hinaus.", done: Fährt hinaus. }
    not-square: Dieses Spielbrett hat die Breite {columns} und die Höhe {rows}. Prüfe, ob eine Zeile oder Spalte fehlt.
    wall-ahead: zwischen Auto {car} und der Ausfahrt steht eine Mauer
    car-ahead: Auto {blocker} steht in derselben Spur vor Auto {car} und kann sie nie verlassen
    refused:
      gone: Auto {car} hat das Spielbrett schon verlassen
      sideways: Auto {car} kann nur {back} und {forward} fahren
      car: Auto {car} in {cell}
      blocked: Auto {car} kommt nicht weiter, im Weg ist {blocker}
      blocked-after:
        one: Auto {car} kommt nach {n} Feld nicht weiter, im Weg ist {blocker}
        other: Auto {car} kommt nach {n} Feldern nicht weiter, im Weg ist {blocker}
      notation: ein Zug besteht aus Auto, Richtung (u, d, l oder r) und Anzahl der Felder, zum Beispiel bd1
      unknown: auf diesem Spielbrett gibt es kein Auto {car}
      too-far: "Auto {car} ist schon vorher ganz draußen (nötige Felder: {n})"
      no-distance: ein Auto muss mindestens ein Feld weit fahren
  blocks:
    name: Schiebeblöcke
    rules: |-
      Bringe den Block mit dem Ring an den Platz, den das Ziel zeigt. Wo die anderen Blöcke am Ende liegen, ist egal.
      Die Blöcke werden nach oben, unten, links und rechts geschoben, aber nie gedreht oder aus dem Rahmen genommen.
      In einem Zug darfst du einen Block so weit schieben, wie es geht, auch um die Ecke.
    brief: Bringe den Block mit dem Ring an den Platz, den das Ziel zeigt. Du darfst Blöcke schieben, auch um die Ecke, aber nie drehen oder anheben.
    walls: Schraffierte Felder sind Mauern.
    frame: Ein Rahmen aus Punkten markiert das Ziel.
    goal:
      one: Schiebe Block {pieces}, den mit dem Ring, an seinen Platz im Ziel.
      other: Schiebe die Blöcke {pieces}, die mit dem Ring, an ihre Plätze im Ziel.
    goal-by-shape: Schiebe Blöcke mit Ring, bis sie die Plätze füllen, die das Ziel zeigt.
    by-shape: Auf einen Platz ohne Buchstaben passt im Ziel jeder Block dieser Form.
    linked: Teile mit demselben Buchstaben sind ein Block und bewegen sich gemeinsam.
    other-goals:
      one: Die Aufgabe hat noch ein weiteres Ziel, und eines von beiden genügt.
      other: Die Aufgabe hat noch {n} weitere Ziele, und ein beliebiges genügt.
    gates: Nur ein Block mit Ring darf über die gepunkteten Felder.
    example: "{move} bedeutet: Schiebe Block {piece} {path}."
    run: { one: "um {n} Feld {direction}", other: "um {n} Felder {direction}" }
    then: "{first}, dann {next}"
    diagrams: Jedes Bild zeigt das Spielbrett vor dem Zug, und der gestrichelte Umriss zeigt, wo der Block anhält.
    piece: "Block\_{piece}"
    home: { aim: "Bringe {piece} an seinen Platz im Ziel.", done: Erreicht seinen Platz im Ziel. }
    shut-out: Block {piece} könnte sein Ziel selbst auf einem leeren Spielbrett nicht erreichen
    refused:
      piece: Block {piece} in {cell}
      gate: das Tor in {cell}, das nur ein Zielblock passieren darf
      blocked: Block {piece} kommt {direction} nicht weiter, im Weg ist {blocker}
      unknown: auf diesem Spielbrett gibt es keinen Block {piece}
      notation: ein Zug besteht aus einem Block und seinem Weg in Richtungen (u, d, l oder r) und Feldern, zum Beispiel fd1r1
      no-such-shape: kein Block hat die Form dieses Ziels
  tiles:
    name: Schiebepuzzle
    rules: |-
      Bringe die Plättchen in die Reihenfolge, die das Ziel zeigt.
      In jedem Zug schiebst du ein Plättchen in die Lücke daneben. Kein Plättchen darf herausgenommen werden.
    brief: Ordne die Plättchen so, wie das Ziel es zeigt. In jedem Zug schiebst du ein Plättchen in die Lücke daneben.
    goal: Schiebe immer ein Plättchen in die Lücke, bis das Spielbrett wie das Ziel aussieht.
    goals:
      ordered: "Ziel: der Reihe nach, Lücke zuletzt."
      blank-first: "Ziel: erst die Lücke, dann der Reihe nach."
      spiral: "Ziel: Spirale im Uhrzeigersinn."
      other: "Ziel: {rows}."
    example: "{move} bedeutet: Schiebe Plättchen {tile} {direction}."
    diagrams: Jedes Bild zeigt das Spielbrett vor dem Zug.
    tile: "Plättchen\_{tile}"
    why:
      home: Endgültig am Platz. Lässt die Lücke für {piece}.
      for-now: Vorerst am Platz. Lässt die Lücke für {piece}.
      nearer: Näher am Platz. Lässt die Lücke für {piece}.
      aside: Weicht aus und lässt die Lücke für {piece}.
    aim:
      row: Stelle Zeile {number} fertig.
      column: Stelle Spalte {number} fertig.
      tile: Bringe {piece} endgültig an seinen Platz.
      all: Bringe jedes Plättchen an seinen Platz.
    no-passing: in einer einzigen Reihe kommt kein Plättchen an einem anderen vorbei
    parity: >-
      jeder Zug vertauscht zwei Plätze und verschiebt die Lücke um ein Feld, also müssten die Zahl
      der Vertauschungen, die dieses Spielbrett ordnen würden ({swaps}), und die Zahl der Felder
      von der Lücke bis zu ihrem Platz ({cells}) beide gerade oder beide ungerade sein
    swap-two: Vertauscht man zwei beliebige Plättchen, wird das Rätsel lösbar. Prüfe also, ob zwei beim Eintippen verwechselt wurden.
    other-goal: "Für ein anderes übliches Ziel ist das Rätsel lösbar, mit `goal: {goal}` oder `{setting}`."
    refused:
      notation: ein Zug besteht aus einem Plättchen und seiner Richtung (u, d, l oder r), zum Beispiel 5d
      far: Plättchen {tile} liegt nicht neben der Lücke
      direction: Plättchen {tile} lässt sich nur {direction} in die Lücke schieben
      unknown: auf diesem Spielbrett gibt es kein Plättchen {tile}
  planks:
    name: Flussüberquerung
    rules: |-
      Bringe den Wanderer über den Fluss zum Baumstumpf mit der Fahne. Er kann nur auf Planken gehen.
      Er darf eine Planke aufheben, die seinen Baumstumpf berührt, immer nur eine tragen und sie entlang einer Zeile oder Spalte von seinem Baumstumpf zu einem anderen legen. Sie muss genau passen und darf weder über einen Baumstumpf führen noch eine andere Planke kreuzen.
    brief: Bringe den Wanderer über die Planken zur Fahne. Er darf immer nur eine Planke tragen und sie waagerecht oder senkrecht dorthin legen, wo sie genau passt, aber nicht über einen Baumstumpf oder eine andere Planke.
    goal: Bringe den Wanderer zur Fahne auf Baumstumpf {stump}. Er trägt immer nur eine Planke und legt sie dorthin, wo sie genau passt.
    relocate: "{move} bedeutet: Hole Planke {from} und lege sie auf {to}."
    walk: "{move} bedeutet: Gehe zu Baumstumpf {stump}."
    lift: "{move} bedeutet: Hebe Planke {plank} auf."
    lay: "{move} bedeutet: Lege die Planke auf {plank}."
    diagrams: Jedes Bild zeigt den Fluss vor dem Zug. Punkte markieren den Weg des Wanderers, und der gestrichelte Umriss zeigt, wohin die Planke kommt.
    plank: "Planke\_{plank}"
    hiker-on: "Der Wanderer steht auf Baumstumpf\_{stump}."
    hiker-carries: "Der Wanderer steht auf Baumstumpf\_{stump} und trägt eine Planke."
    why:
      bridge: "Eine Brücke, um Planke\_{plank} umzulegen (Zug\_{move})."
      along: "Der Wanderer geht darüber und nimmt sie mit (Zug\_{move})."
      step: "Der Wanderer geht darüber (Zug\_{move})."
      waits: "Von hier wird sie weitergetragen (Zug\_{move})."
      room: "Macht Platz für eine Planke auf {plank} (Zug\_{move})."
      hands: "Macht die Hände frei für Planke\_{plank} (Zug\_{move})."
      walk: "Bringt den Wanderer dorthin, wo Zug\_{move} beginnt."
      lift: "Diese Planke wird auf {plank} gebraucht (Zug\_{move})."
      way: Ein Teil des Wegs zur Fahne.
      last: Vollendet den Weg zur Fahne.
    aim:
      plank: "Erreiche Planke\_{plank}."
      stump: "Erreiche Baumstumpf\_{stump}."
      lay: Lege eine Planke auf {plank}.
      flag: Erreiche die Fahne.
    no-route: wie man Planken dieser Längen auch legt, sie führen nicht zum Ziel
    refused:
      no-stump: auf {peg} steht kein Baumstumpf
      one-stump: Planke {plank} braucht zwei verschiedene Baumstümpfe
      slanted: Planke {plank} liegt nicht entlang einer Zeile oder Spalte
      over-stump: Planke {plank} würde über einen Baumstumpf führen
      empty-handed: der Wanderer trägt keine Planke
      out-of-reach: der Wanderer kommt von {stump} nicht zu Planke {plank}
      cannot-carry: der Wanderer kann die Planke zu keinem Ende von {plank} tragen
      no-plank: auf {plank} liegt keine Planke
      not-beside: der Wanderer steht auf {stump} und nicht an einem Ende von {plank}
      no-way: von {from} führt keine Planke nach {to}
      hands-full: der Wanderer trägt schon eine Planke
      misfit: eine Planke der Länge {length} passt nicht auf {plank}, dort ist die Länge {needed} nötig
      crossing: eine Planke auf {plank} würde Planke {other} kreuzen
      taken: auf {plank} liegt schon eine Planke
      notation: ein Zug nennt eine Planke und ihren neuen Platz, zum Beispiel {relocation}, oder steht für Gehen, Aufheben oder Ablegen, zum Beispiel {steps}
      not-a-peg: "`{word}` bezeichnet keinen einzelnen Steckplatz wie etwa {example}"
      not-a-plank: "`{word}` bezeichnet nicht die beiden Enden einer Planke wie etwa {example}"
      no-toy-peg: das Originalspiel hat keinen Steckplatz `{peg}`; seine Steckplätze heißen 1 bis 9 und A bis Z
      no-peg: auf einem Spielbrett mit den Steckplätzen a1 bis {last} gibt es keinen Steckplatz `{peg}`
  edges:
    name: Legepuzzle
    rules: |-
      Fülle den Rahmen so mit den losen Teilen, dass die Kanten überall passen, wo zwei Teile aneinanderstoßen.
      Bei jedem Rätsel steht, welche Kanten zusammenpassen und ob die Teile gedreht werden dürfen. Hat der Rahmen selbst Kanten oder Nasen, müssen die angrenzenden Teile auch dazu passen.
    brief: Lege die Teile so in den Rahmen, dass alle Kanten zusammenpassen. Schreibe den Namen jedes Teils an seinen Platz.
    goal:
      same: Fülle den Rahmen so, dass immer gleiche Kanten aneinanderstoßen.
      opposite: Fülle den Rahmen so, dass immer Gegenstücke aneinanderstoßen, etwa {edge} und {mate}.
      tabs: Fülle den Rahmen so, dass jede Nase in eine Bucht passt.
    halves: "{edge} ist die Hälfte „{half}“, {mate} die Hälfte „{other}“."
    rim: Eine Kante am Rand muss mit dem übereinstimmen, was daneben steht.
    turns:
      none: Kein Teil darf gedreht werden.
      together: Alle Teile müssen gleich ausgerichtet sein.
      free: Die Teile dürfen gedreht werden.
    order: Die Teile sind Zeile für Zeile aufgeführt, von oben links an.
    diagrams: In jedem Bild kommt eines hinzu.
    example:
      one: "{move} bedeutet: Teil {piece}, nach einer Vierteldrehung im Uhrzeigersinn."
      other: "{move} bedeutet: Teil {piece}, nach {n} Vierteldrehungen im Uhrzeigersinn."
    unturned: "{move} bedeutet: Lege Teil {piece}, ohne es zu drehen."
    marker: Das kleine Dreieck zeigt, wo bei einem Teil ursprünglich oben ist.
    choice: { one: Kein anderes loses Teil passt hier., other: "Eines von {n} losen Teilen, die hier passen." }
    aim: Lege in Zeile {row} die Teile {pieces}, in passender Reihenfolge.
    first: Teil {piece} gehört in {cell}.
    halfway: "Die erste Hälfte, Zeile für Zeile: {moves}."
    exhausted: wie man die Teile auch legt, es bleiben Kanten, die nicht zusammenpassen
    unbalanced: die Kanten gehen nicht paarweise auf
    knobs: "Ohne die für den Rand nötigen müssen die Teile gleich viele Nasen wie Buchten haben. Nasen: {out}, Buchten: {in}."
    uneven: "Kanten `{edge}`, die ein Gegenstück brauchen: {count}. Dazu passende Kanten `{mate}`: {mates}."
    odd: "Kanten `{edge}` passen zueinander, aber die Anzahl, die Paare bilden soll, ist ungerade: {count}."
    rim-short: Der Rand braucht von Kante `{edge}` {n} Stück mehr, als die Teile haben.
    border-full: "Kanten ohne Gegenstück: {edges}. Am Rand ist aber nur Platz für {places}."
    changes:
      one: "Eine Änderung an einer einzigen Kante würde das Rätsel lösbar machen:"
      other: "Jede von {n} Änderungen an einer einzigen Kante würde das Rätsel lösbar machen:"
    change: "Teil {piece}, Kante {side}: `{to}` statt `{from}`."
    change-rim: "Rand {side}, Kante {place}: `{to}` statt `{from}`."
    more-changes: Und noch {n} mehr.
    no-change: Keine Änderung an einer einzigen Kante würde das Rätsel lösbar machen.
    changes-cut-short: Alle Änderungen an einzelnen Kanten zu prüfen, würde zu lange dauern, daher wurden einige ausgelassen.
    refused:
      notation: "nach @ steht die Zahl der Vierteldrehungen im Uhrzeigersinn: 1, 2 oder 3"
      placed: Teil {piece} liegt schon im Rahmen
      turned: die Teile dieses Rätsels dürfen nicht gedreht werden
      facing: alle Teile müssen gleich ausgerichtet sein
      piece: Teil {piece}
      rim: der Rand
      mismatch: in {cell} hat Teil {piece} {side} die Kante `{edge}`, aber {other} verlangt dort `{wanted}`
      unknown: es gibt kein Teil {piece}
      order: der Rahmen wird Zeile für Zeile gefüllt, das nächste Teil gehört also in {cell}
