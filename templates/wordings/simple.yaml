# These words replace the usual ones under `wording: simple`. They are for readers of about seven.
# They name the pieces of traffic only by the nouns, so that they suit any art. All but the English are model-translated.

en:
  difficulty:
    beginner: Easy
    intermediate: Medium
    advanced: Tricky
    expert: Hard
    grand-master: Super hard
  explain:
    watch: { one: "Watch {piece}.", other: "Watch {piece}. It moves {n} times!" }
  hints:
    scenery: You can leave {pieces} alone.
    few: Just move {pieces} out of the way.
    returns: { one: "{Pieces} goes away and comes back.", other: "{Pieces} go away and come back." }
    restless: "{Piece} goes {way}, then {back}, then {way} again."
    once-but: Only {target} moves more than once.
    waits: "{Target} can wait until the very end."
    late: "{Target} can wait until move\_{move}."
    leads: Try moving {target} first.
    only-mover: Only {piece} can move first.
    all-move: In our answer, everything moves!
    opens: Try moving {piece} first.
    closes: "{Piece} moves just before the end."
  captions:
    shift: Move {pieces}. Now {piece} can go {way}.
    once: "{Piece} goes {way}. Now {other} can go {next}."
    aside: "{Piece} makes room for {other}."
    past: "{Piece} gets by before {other} is in the way."
    takes: "{Piece} goes where {other} was."
  opener:
    reverses: "{Share}, you have to go backwards too."
    all-move: "{Share}, our answer moves everything."
  traffic:
    rules: |-
      {Nouns.marked} is stuck! Help it get out where the arrow is.
      All the {nouns.pieces} can slide back and forth. They cannot turn or jump.
      You can stop on any empty square. A long slide or a short slide is just one move.
    brief: Help {nouns.marked} get out at the arrow. Slide the {nouns.pieces} back and forth. No jumping! A long or a short slide is one move.
    lead: "{Nouns.marked} is stuck! Slide the others out of the way, so that it can get out."
    pictured:
      slide: { title: Slide back and forth., text: "Stop where you like. Long or short, it is one move." }
      sideways: { title: No going sideways!, text: Stay in the same line all the time. }
      jump: { title: No pushing or jumping!, text: "Is something in the way? Move that first." }
    stuck: What is in your way? What is in the way of that? Start there!
    walls: Nothing can go on a striped square.
    hints:
      reverses: "{Nouns.yours} must go backwards too."
      reverses-fully: "{Nouns.yours} must go all the way back."
      enters: "{Pieces} must cross your line. That is all right!"
      two-enter: "{Pieces} must both cross your line."
      both-ways: "{Piece} must go {way}, and {back} too."
      reaches-edge: "{Piece} must go all the way to {edge}."
      clears-at-edge: You need {piece} at {edge}.
      all-must-move: Everything has to move!
      one-first-move: Think before you start! Only one first move is best.
      gives-back: "{Nouns.yours} goes forward, and then back again."
      blocks-again: "{Piece} leaves your line, and then comes back."
      lone-blocker: "{Piece} is in your way until move\_{move}."
      crosses: "{Piece} goes from edge to edge in one big move."
      long-way: "{Piece} goes a long way, to {edge}."
      order: "{Piece} gets out of your way first, and {other} last."
    captions:
      edge-forward: Go forward to make room for {other}.
      pull-forward: Go forward to let {other} by.
      edge-back: Go back to make room for {other}.
      pull-back: Go back to let {other} by.
      enters: "{Piece} goes {way} to make room for {other}."
      freed: Move {pieces}. Now {piece} can get out of your way.
    out:
      clear: The way is clear. Out you go!
      after: { one: "{Pieces} makes room. Out you go!", other: "{Pieces} make room. Out you go!" }
      last: "{Other} moves last. Out you go!"
  blocks:
    rules: |-
      Slide the block with the ring to its home. The goal shows you where that is.
      Blocks can go up, down, left and right. They cannot turn or jump.
      You can stop where you like. A long slide is just one move, even with corners.
    brief: Slide the block with the ring to its home. No turning or jumping! A long slide is one move, even with corners.
    lead: The block with the ring wants to go home. Slide the others out of its way!
    pictured:
      slide: { title: Slide any way., text: "Stop where you like. Long or short, it is one move." }
      corner: { title: Corners are fine!, text: "If it is the same block, it is still one move." }
      turn: { title: No turning or lifting!, text: "Keep each block flat, and the same way up." }
    stuck: Look at the empty squares. Can you get them next to the big block?
    hints:
      detour: "{Piece} goes the wrong way for a bit."
      corner: "{Piece} slides past a corner in one move."
  tiles:
    rules: |-
      Put the tiles in order, like the goal.
      Slide one tile into the gap. That is one move. No lifting!
    brief: Put the tiles in order, like the goal. Slide one tile into the gap. That is one move.
    lead: The tiles are all mixed up! Slide them into the gap, one by one, to put them in order.
    pictured:
      slide: { title: Slide into the gap., text: One tile is one move. }
      diagonal: { title: No cutting corners!, text: "Go up, down, left or right." }
      lift: { title: No lifting!, text: Tiles cannot jump or swap. }
    stuck: Do the top row first. Then do the next one.
    hints:
      leaves-home: "{Piece} is home now, but it goes out and comes back."
      first-away: First slide a tile away from its home.
      direct: Every move can take a tile closer to home.
  planks:
    rules: |-
      Help the hiker get to the flag. He can only walk on planks.
      He can carry one plank at a time. It must fit just right between two stumps, and it cannot cross another plank.
      Moving one plank is one move. Walking is free!
    brief: Help the hiker get to the flag. Move one plank at a time. It must fit just right, and cannot cross a stump or a plank.
    lead: The hiker wants to cross the river. Move the planks so that he can walk to the flag!
    pictured:
      fit: { title: Stump to stump., text: Moving one plank is one move. Walking is free! }
      length: { title: It must fit just right., text: "Not too long, and not too short." }
      cross: { title: No crossing!, text: A plank cannot go over a plank or a stump. }
    stuck: Which plank fits next to the flag? How can you get it there?
    hints: { must-use: "You will need stump\_{stump}.", must-lay: "You will need a plank at {plank}." }
  edges:
    rules: |-
      Put all the pieces in the frame. Where two pieces touch, their edges must fit.
      Each puzzle tells you which edges fit, and if you may turn the pieces.
    brief: Put all the pieces in the frame. Edges that touch must fit. Write each piece's name in its place.
    lead: Every piece has its own place. Look at the edges to find out where!
    pictured:
      match: { title: Edges must fit., text: Check every side that touches. }
      mismatch: { title: Not this one!, text: "If one edge is wrong, try another place." }
      turn: { title: "May you turn it?", text: Only if the puzzle says so. }
    stuck: Pick one piece. Which pieces fit next to it?

en-US:
  opener:
    reverses: "{Share}, you have to go backward too."
  traffic:
    hints:
      reverses: "{Nouns.yours} must go backward too."

de:
  difficulty:
    beginner: Leicht
    intermediate: Mittel
    advanced: Knifflig
    expert: Schwer
    grand-master: Superschwer
  explain:
    watch: { one: "Achte auf {piece}.", other: "Achte auf {piece}: {n} Züge!" }
  hints:
    scenery: "{Pieces} kannst du in Ruhe lassen."
    few: Schiebe nur {pieces} aus dem Weg.
    returns: { one: "{Pieces} geht weg und kommt wieder.", other: "{Pieces} gehen weg und kommen wieder." }
    restless: "{Piece} geht {way}, dann {back}, dann wieder {way}."
    once-but: Nur {target} zieht öfter als einmal.
    waits: "{Target} kann bis ganz zum Schluss warten."
    late: "{Target} kann bis Zug\_{move} warten."
    leads: "{Target} darf anfangen."
    only-mover: Nur {piece} kann anfangen.
    all-move: In unserer Lösung bewegt sich alles!
    opens: Fang mit {piece} an.
    closes: "{Piece} zieht kurz vor Schluss."
  captions:
    shift: Schiebe {pieces}. Jetzt kann {piece} {way}.
    aside: "{Piece} macht Platz für {other}."
    past: "{Piece} ist schneller als {other}."
    takes: "{Piece} geht dahin, wo {other} war."
  opener: { reverses: "{Share} musst du auch rückwärts.", all-move: "{Share} bewegt unsere Lösung alles." }
  traffic:
    rules: |-
      {Nouns.marked} steckt fest! Mach den Weg bis zum Pfeil frei.
      Alle {nouns.pieces} können vor und zurück. Sie dürfen nicht abbiegen und nicht springen.
      Du darfst auf jedem freien Feld anhalten. Ob kurz oder lang: Es ist immer nur ein Zug.
    brief: "{Nouns.marked} will zum Pfeil. Schiebe die {nouns.pieces} vor und zurück. Springen gilt nicht! Ob kurz oder lang: Es ist ein Zug."
    lead: "{Nouns.marked} steckt fest! Schiebe die anderen weg, bis der Weg frei ist."
    pictured:
      slide: { title: Vor und zurück., text: "Halte an, wo du willst. Ob kurz oder lang: Es ist ein Zug." }
      sideways: { title: Nicht zur Seite!, text: Bleib immer in derselben Reihe. }
      jump: { title: "Nicht schubsen, nicht springen!", text: "Ist etwas im Weg? Schiebe es zuerst weg." }
    stuck: Was ist dir im Weg? Und was ist dem im Weg? Fang dort an!
    walls: Auf gestreifte Felder darf nichts.
    hints:
      reverses: "{Nouns.yours} muss auch rückwärts."
      reverses-fully: "{Nouns.yours} muss ganz nach hinten."
      enters: "{Pieces} muss in deine Reihe. Keine Angst!"
      two-enter: "{Pieces} müssen beide in deine Reihe."
      both-ways: "{Piece} muss {way} und auch {back}."
      clears-at-edge: "Du brauchst {piece} ganz außen: Schiebe bis an {edge}."
      all-must-move: Alles muss sich bewegen!
      one-first-move: Nur mit einem ersten Zug geht es am schnellsten.
      gives-back: "{Nouns.yours} geht vor und dann wieder zurück."
      blocks-again: "{Piece} geht aus deiner Reihe und kommt wieder."
      lone-blocker: "{Piece} ist dir bis Zug\_{move} im Weg."
      crosses: "{Piece} saust in einem Zug ganz hinüber."
      order: "{Piece} macht dir zuerst Platz, {other} zuletzt."
    captions:
      enters: "{Piece} geht {way} und macht Platz für {other}."
      freed: Schiebe {pieces}. Jetzt macht dir {piece} Platz.
    out:
      clear: Der Weg ist frei. Nichts wie raus!
      after: { one: "{Pieces} macht Platz. Nichts wie raus!", other: "{Pieces} machen Platz. Nichts wie raus!" }
      last: Zuletzt noch {other}. Nichts wie raus!
  blocks:
    rules: |-
      Schiebe den Block mit dem Ring ins Ziel.
      Blöcke können nach oben, unten, links und rechts. Drehen und Springen gilt nicht.
      Halte an, wo du willst. Auch ein langer Weg um die Ecke ist nur ein Zug.
    brief: Schiebe den Block mit dem Ring ins Ziel. Drehen und Springen gilt nicht! Auch ein langer Weg um die Ecke ist ein Zug.
    lead: Der Block mit dem Ring will nach Hause. Schiebe die anderen aus dem Weg!
    pictured:
      slide: { title: In jede Richtung., text: "Halte an, wo du willst. Ob kurz oder lang: Es ist ein Zug." }
      corner: { title: Ecken sind erlaubt!, text: Mit demselben Block bleibt es ein Zug. }
      turn: { title: "Nicht drehen, nicht heben!", text: Jeder Block bleibt flach liegen. }
    stuck: Schau auf die freien Felder. Bekommst du sie neben den großen Block?
    hints:
      detour: "{Piece} macht einen kleinen Umweg."
  tiles:
    rules: |-
      Sortiere die Plättchen so wie im Ziel.
      Schiebe ein Plättchen in die Lücke. Das ist ein Zug. Anheben gilt nicht!
    brief: Sortiere die Plättchen so wie im Ziel. Schiebe ein Plättchen in die Lücke. Das ist ein Zug.
    lead: So ein Durcheinander! Schiebe die Plättchen in die Lücke, bis alle richtig liegen.
    pictured:
      slide: { title: Ab in die Lücke., text: Ein Plättchen ist ein Zug. }
      diagonal: { title: Nicht schräg!, text: "Nur hoch, runter, links oder rechts." }
      lift: { title: Nicht anheben!, text: Springen und Tauschen gilt nicht. }
    stuck: Mach zuerst die obere Reihe fertig. Dann die nächste.
  planks:
    rules: |-
      Hilf dem Wanderer zur Fahne. Er kann nur auf Planken gehen.
      Er trägt immer nur eine Planke. Sie muss genau zwischen zwei Baumstümpfe passen und darf keine andere kreuzen.
      Eine Planke umlegen ist ein Zug. Laufen kostet nichts!
    brief: Hilf dem Wanderer zur Fahne. Trage immer nur eine Planke. Sie muss genau passen und darf nichts kreuzen.
    lead: Der Wanderer will über den Fluss. Lege die Planken so, dass er zur Fahne kommt!
    pictured:
      fit: { title: Von Stumpf zu Stumpf., text: Eine Planke umlegen ist ein Zug. Laufen kostet nichts! }
      length: { title: Sie muss genau passen., text: Nicht zu lang und nicht zu kurz. }
      cross: { title: Nicht über Kreuz!, text: Nie über eine Planke oder einen Stumpf. }
    stuck: Welche Planke passt zur Fahne? Wie bekommst du sie dorthin?
    hints: { must-use: "Du brauchst Baumstumpf\_{stump}.", must-lay: "Du brauchst eine Planke auf {plank}." }
  edges:
    rules: |-
      Lege alle Teile in den Rahmen. Wo sich zwei berühren, müssen die Kanten passen.
      Bei jedem Rätsel steht, was passt und ob du die Teile drehen darfst.
    lead: Jedes Teil hat seinen Platz. Die Kanten verraten dir, wo!
    pictured:
      match: { title: Die Kanten müssen passen., text: Prüfe jede Seite. }
      mismatch: { title: So nicht!, text: "Passt eine Kante nicht? Probiere es woanders." }
      turn: { title: "Darfst du drehen?", text: "Nur, wenn es dabeisteht." }
    stuck: Nimm ein Teil. Welche Teile passen daneben?

es:
  difficulty:
    beginner: Fácil
    intermediate: Medio
    advanced: Complicado
    expert: Difícil
    grand-master: Superdifícil
  explain:
    watch: { one: "Fíjate en {piece}.", other: "Fíjate en {piece}. ¡Se mueve {n} veces!" }
  hints:
    scenery: No hace falta tocar {pieces}.
    returns: { one: "{Pieces} se va y vuelve.", other: "{Pieces} se van y vuelven." }
    restless: "{Piece} va {way}, luego {back} y otra vez {way}."
    once-but: Solo {target} se mueve más de una vez.
    waits: "{Target} puede esperar hasta el final."
    late: "{Target} puede esperar hasta el movimiento\_{move}."
    leads: "{Target} puede empezar."
    only-mover: Solo {piece} puede empezar.
    all-move: ¡En nuestra solución se mueve todo!
    opens: Prueba a empezar con {piece}.
    closes: "{Piece} se mueve justo antes del final."
  captions:
    shift: Mueve {pieces}. Ya puede ir {piece} {way}.
    aside: "{Piece} deja sitio para {other}."
    past: "{Piece} pasa antes que {other}."
    takes: "{Piece} va adonde estaba {other}."
  opener:
    reverses: "{Share}, también hay que ir hacia atrás."
    all-move: "{Share}, nuestra solución lo mueve todo."
  traffic:
    rules: |-
      ¡{Nouns.marked} no puede salir! Abre camino hasta la flecha.
      {Nouns.pieces} van hacia delante y hacia atrás. No pueden girar ni saltar.
      Puedes parar en cualquier casilla libre. Corto o largo, es un solo movimiento.
    brief: "{Nouns.marked} quiere llegar a la flecha. Todo va hacia delante o hacia atrás. ¡Sin saltar! Corto o largo, es un movimiento."
    lead: ¡{Nouns.marked} no puede salir! Aparta lo que estorba y ábrele camino.
    pictured:
      slide: { title: Adelante y atrás., text: "Para donde quieras. Corto o largo, es un movimiento." }
      sideways: { title: "¡De lado, no!", text: Sigue siempre en la misma línea. }
      jump: { title: ¡Sin empujar ni saltar!, text: "¿Algo estorba? Muévelo primero." }
    stuck: ¿Qué te estorba? ¿Y qué le estorba a eso? ¡Empieza por ahí!
    walls: Nada puede pisar una casilla rayada.
    hints:
      reverses: "{Nouns.yours} también tiene que ir hacia atrás."
      reverses-fully: "{Nouns.yours} tiene que ir atrás del todo."
      enters: "{Pieces} tiene que cruzar tu línea. ¡No pasa nada!"
      two-enter: "{Pieces} tienen que cruzar tu línea."
      both-ways: "{Piece} tiene que ir {way} y también {back}."
      clears-at-edge: Necesitas {piece} en {edge}.
      all-must-move: ¡Todo tiene que moverse!
      one-first-move: Solo hay un comienzo que sea el más rápido.
      gives-back: "{Nouns.yours} avanza y luego vuelve atrás."
      blocks-again: "{Piece} sale de tu línea y luego vuelve."
      lone-blocker: "{Piece} te estorba hasta el movimiento\_{move}."
      crosses: "{Piece} cruza todo de una sola vez."
      order: "{Piece} se aparta primero, y {other} al final."
    captions:
      enters: "{Piece} va {way} y deja sitio para {other}."
      freed: Mueve {pieces}. Ya puede apartarse {piece}.
    out:
      clear: El camino está libre. ¡A salir!
      after: { one: "{Pieces} deja sitio. ¡A salir!", other: "{Pieces} dejan sitio. ¡A salir!" }
      last: Por último, {other}. ¡A salir!
  blocks:
    rules: |-
      Lleva la pieza del aro a su casa. El objetivo te dice dónde está.
      Las piezas van arriba, abajo, a la izquierda y a la derecha. No pueden girar ni saltar.
      Para donde quieras. Un camino largo es un solo movimiento, aunque tenga esquinas.
    brief: Lleva la pieza del aro a su casa. ¡Sin girar ni saltar! Un camino largo es un movimiento, aunque tenga esquinas.
    lead: La pieza del aro quiere volver a casa. ¡Aparta las demás de su camino!
    pictured:
      slide: { title: Hacia donde quieras., text: "Y para donde quieras. Corto o largo, es un movimiento." }
      corner: { title: ¡Las esquinas valen!, text: "Con la misma pieza, sigue siendo un movimiento." }
      turn: { title: ¡Sin girar ni levantar!, text: Cada pieza se queda como está puesta. }
    stuck: Mira las casillas libres. ¿Puedes juntarlas al lado de la pieza grande?
    hints:
      detour: "{Piece} da un pequeño rodeo."
  tiles:
    rules: |-
      Ordena las fichas como en el objetivo.
      Desliza una ficha al hueco. Eso es un movimiento. ¡No vale levantarlas!
    brief: Ordena las fichas como en el objetivo. Desliza una ficha al hueco. Eso es un movimiento.
    lead: ¡Qué revoltijo! Desliza las fichas al hueco, una por una, hasta ordenarlas.
    pictured:
      slide: { title: Desliza al hueco., text: Una ficha es un movimiento. }
      diagonal: { title: "¡En diagonal, no!", text: "Solo arriba, abajo, izquierda o derecha." }
      lift: { title: ¡Sin levantar!, text: Las fichas no saltan ni se cambian. }
    stuck: Haz primero la fila de arriba. Luego, la siguiente.
  planks:
    rules: |-
      Ayuda al excursionista a llegar a la bandera. Solo puede pisar tablones.
      Lleva un solo tablón cada vez. Tiene que caber justo entre dos troncos, sin cruzarse con otro.
      Mover un tablón es un movimiento. ¡Caminar es gratis!
    brief: Ayuda al excursionista a llegar a la bandera. Mueve un tablón cada vez. Tiene que caber justo, sin cruzarse con nada.
    lead: El excursionista quiere cruzar el río. ¡Mueve los tablones para que llegue a la bandera!
    pictured:
      fit: { title: De tronco a tronco., text: Mover un tablón es un movimiento. ¡Caminar es gratis! }
      length: { title: Tiene que caber justo., text: Ni muy largo ni muy corto. }
      cross: { title: ¡Sin cruzar!, text: Nunca sobre otro tablón ni sobre un tronco. }
    stuck: ¿Qué tablón cabe junto a la bandera? ¿Cómo lo llevas allí?
    hints: { must-use: "Vas a necesitar el tronco\_{stump}.", must-lay: "Vas a necesitar un tablón en {plank}." }
  edges:
    rules: |-
      Pon todas las piezas en el marco. Donde dos se tocan, sus lados tienen que encajar.
      Cada reto te dice qué lados encajan y si puedes girar las piezas.
    lead: Cada pieza tiene su sitio. ¡Mira sus lados para descubrir cuál!
    pictured:
      match: { title: Los lados deben encajar., text: Revisa cada lado que se toca. }
      mismatch: { title: ¡Así no!, text: "Si un lado no encaja, prueba en otro sitio." }
      turn: { title: "¿Puedes girarla?", text: Solo si el reto lo dice. }
    stuck: Elige una pieza. ¿Cuáles encajan a su lado?

fr:
  difficulty:
    beginner: Facile
    intermediate: Moyen
    advanced: Corsé
    expert: Difficile
    grand-master: Super dur
  nouns:
    yours: "{nouns.marked}"
  explain:
    watch: { one: "Surveille {piece}.", other: "Surveille {piece}, qui bouge {n} fois\_!" }
  hints:
    scenery: Tu peux laisser {pieces} tranquilles.
    few: Écarte seulement {pieces}.
    returns: { one: "{Pieces} s’en va et revient.", other: "{Pieces} s’en vont et reviennent." }
    restless: "{Piece} va {way}, puis {back}, puis encore {way}."
    once-but: Rien ne bouge deux fois, sauf {target}.
    waits: "{Target} peut attendre la toute fin."
    late: "{Target} peut attendre le coup\_{move}."
    leads: Essaie de commencer par {target}.
    only-mover: Tu ne peux commencer que par {piece}.
    all-move: "Dans notre solution, tout bouge\_!"
    opens: Essaie de commencer par {piece}.
    closes: "{Piece} bouge juste avant la fin."
  captions:
    shift: Bouge {pieces}, et {piece} peut aller {way}.
    aside: "{Piece} fait de la place pour {other}."
    past: "{Piece} passe avant {other}."
    takes: "{Piece} va là où était {other}."
  book:
    ladder: Prends un seul indice à la fois. Aucun ne donne toute la solution.
  look:
    cut-outs: Joue de tête, ou découpe le plateau et les pièces à la fin du livre.
    note-best: Note ton record, et entoure-le s’il égale le par.
    rungs:
      nudge: { aside: Cache le reste de la page en attendant. }
  worksheet:
    task: Écris tes coups.
  opener: { reverses: "{Share}, tu dois aussi reculer.", all-move: "{Share}, notre solution fait tout bouger." }
  traffic:
    rules: |-
      {Nouns.marked} ne peut plus sortir ! Ouvre-lui un chemin jusqu’à la flèche.
      {Nouns.pieces} peuvent avancer et reculer. Interdit de tourner ou de sauter.
      Tu peux t’arrêter sur n’importe quelle case libre. Court ou long, c’est un seul coup.
    brief: "Fais sortir {nouns.marked} par la flèche. Tout avance ou recule, sans sauter\_! Court ou long, c’est un seul coup."
    lead: "{Nouns.marked} ne peut plus sortir\_! Pousse les autres pour lui ouvrir un chemin."
    goal:
      one: "{Nouns.marked} ({cars}) doit sortir par la flèche."
      other: "{Nouns.pieces} {cars} doivent sortir par la flèche."
    example:
      one: "{move} signifie\_: {nouns.piece} {car} glisse de {n} case {direction}."
      other: "{move} signifie\_: {nouns.piece} {car} glisse de {n} cases {direction}."
    pictured:
      slide: { title: "En avant, en arrière.", text: "Arrête-toi où tu veux. Court ou long, c’est un coup." }
      sideways: { title: "Pas sur le côté\_!", text: Reste toujours sur la même ligne. }
      jump: { title: "Ni pousser ni sauter\_!", text: "Quelque chose te gêne\_? Bouge-le d’abord." }
    stuck: "Qu’est-ce qui te gêne\_? Et qu’est-ce qui gêne cet obstacle\_? Commence par là\_!"
    note-moves: Écris la lettre et dessine une flèche.
    walls: Rien ne peut aller sur une case rayée.
    hints:
      reverses: "{Nouns.yours} doit aussi reculer."
      reverses-fully: "{Nouns.yours} doit reculer tout au fond."
      enters: "{Pieces} doit venir sur ta ligne. Pas de panique\_!"
      two-enter: "{Pieces} doivent venir sur ta ligne."
      both-ways: "{Piece} doit aller {way}, et aussi {back}."
      clears-at-edge: "{Piece} doit toucher {edge}."
      all-must-move: "Tout doit bouger\_!"
      one-first-move: Un seul premier coup te fait sortir au plus vite.
      gives-back: "{Nouns.yours} avance, puis revient en arrière."
      blocks-again: "{Piece} quitte ta ligne, puis revient."
      lone-blocker: "{Piece} te gêne jusqu’au coup\_{move}."
      crosses: "{Piece} traverse tout d’un seul coup."
      order: "{Piece} s’écarte en premier, et {other} en dernier."
    captions:
      enters: "{Piece} va {way} et libère {other}."
      freed: Bouge {pieces}, et {piece} peut s’écarter.
    out:
      clear: "Le chemin est libre. Tu peux sortir\_!"
      after: { one: "{Pieces} s’écarte. Tu peux sortir\_!", other: "{Pieces} s’écartent. Tu peux sortir\_!" }
      last: "Encore {other}, et tu peux sortir\_!"
  blocks:
    rules: |-
      Amène la pièce à l’anneau jusqu’à sa maison. L’objectif te montre où.
      Les pièces vont en haut, en bas, à gauche et à droite. Interdit de tourner ou de sauter.
      Arrête-toi où tu veux. Un long trajet est un seul coup, même avec des virages.
    brief: "Amène la pièce à l’anneau jusqu’à sa maison. Sans tourner ni sauter\_! Un long trajet est un seul coup, même avec des virages."
    lead: "La pièce à l’anneau veut rentrer chez elle. Écarte les autres de son chemin\_!"
    goal:
      one: Amène la pièce {pieces}, celle qui porte un anneau, à sa place.
      other: Amène les pièces {pieces}, celles qui portent un anneau, à leur place.
    goal-by-shape: Remplis les places de l’objectif avec des pièces à anneau.
    example: "{move} signifie\_: la pièce {piece} glisse {path}."
    pictured:
      slide: { title: Dans tous les sens., text: "Arrête-toi où tu veux. Court ou long, c’est un coup." }
      corner: { title: "Virages permis\_!", text: "Avec la même pièce, c’est toujours un seul coup." }
      turn: { title: "Ni tourner ni soulever\_!", text: Chaque pièce reste bien à plat. }
    stuck: "Regarde les cases vides. Peux-tu les mettre à côté de la grosse pièce\_?"
    note-moves: Écris la lettre et dessine une flèche.
    hints:
      detour: "{Piece} fait un petit détour."
  tiles:
    rules: |-
      Range les tuiles comme sur l’objectif.
      Fais glisser une tuile dans la case vide. C’est un coup. Interdit de soulever !
    brief: Range les tuiles comme sur l’objectif. Fais glisser une tuile dans la case vide. C’est un coup.
    lead: "Quel désordre\_! Fais glisser les tuiles une à une pour les ranger."
    goal: Fais glisser les tuiles une à une, pour les ranger comme sur l’objectif.
    example: "{move} signifie\_: la tuile {tile} glisse {direction}."
    pictured:
      slide: { title: Vers la case vide., text: "Une tuile, c’est un coup." }
      diagonal: { title: "Pas en travers\_!", text: "En haut, en bas, à gauche ou à droite." }
      lift: { title: "Sans soulever\_!", text: Interdit de sauter ou d’échanger. }
    stuck: Fais d’abord la ligne du haut. Puis la suivante.
    note-moves: Écris le numéro et dessine une flèche.
  planks:
    rules: |-
      Aide le randonneur à rejoindre le drapeau. Il ne marche que sur les planches.
      Il porte une seule planche à la fois. Elle doit tenir juste entre deux souches, sans en croiser une autre.
      Déplacer une planche, c’est un coup. Marcher ne compte pas !
    brief: Aide le randonneur à rejoindre le drapeau. Déplace une planche à la fois. Elle doit tenir juste, sans rien croiser.
    lead: "Le randonneur veut traverser la rivière. Déplace les planches pour qu’il arrive au drapeau\_!"
    goal: Mène le randonneur au drapeau de la souche {stump}. Il porte une seule planche à la fois.
    relocate: "{move} signifie\_: la planche {from} va en {to}."
    walk: "{move} signifie\_: marche jusqu’à la souche {stump}."
    lift: "{move} signifie\_: ramasse la planche {plank}."
    lay: "{move} signifie\_: pose la planche en {plank}."
    pictured:
      fit: { title: De souche à souche., text: "Déplacer une planche, c’est un coup. Marcher ne compte pas\_!" }
      length: { title: Juste la bonne taille., text: "Ni trop longue, ni trop courte." }
      cross: { title: "Sans croiser\_!", text: Jamais sur une planche ou sur une souche. }
    stuck: "Quelle planche va jusqu’au drapeau\_? Comment l’y amener\_?"
    note-moves: Écris d’où part chaque planche et où elle va.
    hints:
      must-use: "Tu auras besoin de la souche\_{stump}."
      must-lay: Tu auras besoin d’une planche en {plank}.
  edges:
    rules: |-
      Mets toutes les pièces dans le cadre. Là où deux pièces se touchent, leurs côtés doivent aller ensemble.
      Chaque défi te dit quels côtés vont ensemble, et si tu peux tourner les pièces.
    brief: Mets toutes les pièces dans le cadre. Les côtés qui se touchent vont ensemble. Écris le nom de chaque pièce à sa place.
    lead: "Chaque pièce a sa place. Regarde ses côtés pour la trouver\_!"
    goal:
      same: Remplis le cadre. Les côtés qui se touchent doivent être pareils.
      opposite: Remplis le cadre. Les côtés qui se touchent doivent se compléter, comme {edge} et {mate}.
      tabs: Remplis le cadre. Chaque bosse doit entrer dans un creux.
    unturned: "{move} signifie\_: place la pièce {piece} sans la tourner."
    pictured:
      match: { title: Des côtés assortis., text: Vérifie chaque côté qui touche. }
      mismatch: { title: "Pas comme ça\_!", text: "Si un côté ne va pas, essaie ailleurs." }
      turn: { title: "Peux-tu la tourner\_?", text: Seulement si le défi le dit. }
    stuck: "Choisis une pièce. Lesquelles vont à côté\_?"
    note-moves: Écris le nom de chaque pièce à sa place.

pl:
  difficulty:
    beginner: Łatwe
    intermediate: Średnie
    advanced: Podchwytliwe
    expert: Trudne
    grand-master: Supertrudne
  explain:
    watch: { one: "Uwaga: {piece}!", other: "{Piece} rusza się aż {n} razy!" }
  hints:
    scenery: "{Pieces} mogą spokojnie stać."
    few: Wystarczy, że odsuną się {pieces}.
    returns: { one: "{Pieces} odchodzi i wraca.", other: "{Pieces} odchodzą i wracają." }
    restless: "{Piece} idzie {way}, potem {back} i znów {way}."
    waits: "{Target} może czekać do samego końca."
    late: "{Target} może czekać do ruchu\_{move}."
    leads: Niech zacznie {target}.
    only-mover: Zacząć może tylko {piece}.
    all-move: W naszym rozwiązaniu rusza się wszystko!
    opens: Niech zacznie {piece}.
    closes: "{Piece} rusza się tuż przed końcem."
  captions:
    aside: "{Piece} robi miejsce i {other} może przejść."
    past: Najpierw {piece}, a dopiero potem {other}.
  opener: { reverses: "{Share} trzeba się też cofać.", all-move: "{Share} nasze rozwiązanie rusza wszystko." }
  traffic:
    rules: |-
      {Nouns.marked} nie może się wydostać! Zrób drogę aż do strzałki.
      {Nouns.pieces} ruszają się do przodu i do tyłu. Nie skręcają i nie skaczą.
      Możesz stanąć na każdym wolnym polu. Blisko czy daleko, to zawsze jeden ruch.
    brief: "{Nouns.marked} chce dotrzeć do strzałki. Przesuwaj do przodu i do tyłu. Bez skakania! Blisko czy daleko, to jeden ruch."
    lead: "{Nouns.marked} nie może się wydostać! Odsuń pozostałe i zrób drogę."
    pictured:
      slide: { title: Do przodu i do tyłu., text: "Stań, gdzie chcesz. Blisko czy daleko, to jeden ruch." }
      sideways: { title: Nie w bok!, text: Trzymaj się cały czas tej samej linii. }
      jump: { title: Nie pchaj i nie skacz!, text: "Coś stoi na drodze? Najpierw to odsuń." }
    stuck: Co ci przeszkadza? A co przeszkadza temu? Zacznij właśnie tam!
    walls: Na pola w paski nic nie może wejść.
    hints:
      reverses: "{Nouns.yours} musi się też cofnąć."
      reverses-fully: "{Nouns.yours} musi się cofnąć do samego końca."
      enters: "{Pieces} musi stanąć na twojej linii. To nic!"
      two-enter: "{Pieces} muszą stanąć na twojej linii."
      both-ways: "{Piece} musi iść {way}, ale też {back}."
      clears-at-edge: "{Piece} musi dojść do {edge}."
      all-must-move: Wszystko musi się ruszyć!
      one-first-move: Tylko jeden pierwszy ruch jest najszybszy.
      gives-back: "{Nouns.yours} idzie naprzód, a potem wraca."
      blocks-again: "{Piece} schodzi z twojej linii i wraca."
      lone-blocker: "{Piece} przeszkadza ci aż do ruchu\_{move}."
      crosses: "{Piece} mknie przez całą planszę jednym ruchem."
      order: Najpierw ustępuje {piece}, a na końcu {other}.
    captions:
      enters: "{Piece} idzie {way} i {other} ma miejsce."
    out:
      clear: Droga wolna. Naprzód!
      after: { one: "{Pieces} robi miejsce. Naprzód!", other: "{Pieces} robią miejsce. Naprzód!" }
      last: Jeszcze tylko {other}. Naprzód!
  blocks:
    rules: |-
      Doprowadź klocek z kółkiem do domu. Cel pokazuje, gdzie to jest.
      Klocki idą w górę, w dół, w lewo i w prawo. Nie obracają się i nie skaczą.
      Stań, gdzie chcesz. Nawet długa droga z zakrętami to jeden ruch.
    brief: Doprowadź klocek z kółkiem do domu. Bez obracania i skakania! Nawet długa droga z zakrętami to jeden ruch.
    lead: Klocek z kółkiem chce wrócić do domu. Odsuń mu inne z drogi!
    pictured:
      slide: { title: W każdą stronę., text: "Stań, gdzie chcesz. Blisko czy daleko, to jeden ruch." }
      corner: { title: Wolno skręcać!, text: Tym samym klockiem to wciąż jeden ruch. }
      turn: { title: "Nie obracaj, nie podnoś!", text: Każdy klocek leży płasko. }
    stuck: Popatrz na wolne pola. Czy zbierzesz je obok dużego klocka?
    hints:
      detour: "{Piece} trochę nadkłada drogi."
  tiles:
    rules: |-
      Ułóż płytki tak jak w celu.
      Przesuń płytkę na puste pole. To jeden ruch. Nie wolno podnosić!
    brief: Ułóż płytki tak jak w celu. Przesuń płytkę na puste pole. To jeden ruch.
    lead: Ale bałagan! Przesuwaj płytki na puste pole, aż będą po kolei.
    pictured:
      slide: { title: Na puste pole., text: Jedna płytka to jeden ruch. }
      diagonal: { title: Nie na ukos!, text: "Tylko w górę, w dół, w lewo lub w prawo." }
      lift: { title: Nie podnoś!, text: Płytki nie skaczą i się nie zamieniają. }
    stuck: Najpierw ułóż górny rząd. Potem następny.
  planks:
    rules: |-
      Pomóż wędrowcowi dojść do flagi. Może iść tylko po deskach.
      Niesie jedną deskę naraz. Deska musi dokładnie pasować między dwa pniaki i nie może leżeć na innej.
      Przełożenie deski to jeden ruch. Chodzenie się nie liczy!
    brief: Pomóż wędrowcowi dojść do flagi. Przenoś po jednej desce. Musi dokładnie pasować i niczego nie przecinać.
    lead: Wędrowiec chce przejść przez rzekę. Przekładaj deski, aż dojdzie do flagi!
    pictured:
      fit: { title: Z pniaka na pniak., text: Przełożenie deski to jeden ruch. Chodzenie się nie liczy! }
      length: { title: Musi pasować., text: Nie za długa i nie za krótka. }
      cross: { title: Nie na krzyż!, text: Nigdy nad deską ani nad pniakiem. }
    stuck: Która deska pasuje do flagi? Jak ją tam zanieść?
    hints: { must-use: "Potrzebny będzie pniak\_{stump}.", must-lay: "Potrzebna będzie deska w miejscu {plank}." }
  edges:
    rules: |-
      Włóż wszystkie elementy do ramki. Tam, gdzie się stykają, brzegi muszą pasować.
      Przy każdym zadaniu jest napisane, co pasuje i czy wolno obracać.
    lead: Każdy element ma swoje miejsce. Popatrz na brzegi, a je znajdziesz!
    pictured:
      match: { title: Brzegi muszą pasować., text: Sprawdź każdą stronę. }
      mismatch: { title: Nie tak!, text: "Jeden brzeg nie pasuje? Spróbuj gdzie indziej." }
      turn: { title: "Czy wolno obracać?", text: Tylko gdy tak mówi zadanie. }
    stuck: Wybierz jeden element. Które do niego pasują?

zh:
  difficulty:
    beginner: 简单
    intermediate: 中等
    advanced: 有点难
    expert: 很难
    grand-master: 超级难
  explain:
    watch: 看好{piece}，它要走{n}步！
  hints:
    scenery: "{pieces}不用动。"
    returns: "{pieces}会走开，再回来。"
    restless: "{piece}先{way}，再{back}，再{way}。"
    once-but: 只有{target}要动好几次。
    waits: "{target}可以等到最后。"
    late: "{target}可以等到第{move}步。"
    leads: 试试先动{target}。
    all-move: 在我们的答案里，全都动了！
    opens: 试试先动{piece}。
    closes: 快结束的时候动{piece}。
  captions: { aside: "{piece}给{other}让路。", past: "{piece}抢在{other}前面过去。", takes: "{piece}走到{other}刚才的地方。" }
  opener: { reverses: "{share}，你还得往后退。", all-move: "{share}，我们的答案里全都要动。" }
  traffic:
    rules: |-
      {nouns.marked}被堵住啦！帮它从箭头那里出去吧。
      {nouns.pieces}只能往前或往后，不能转弯，也不能跳。
      你可以停在任何空格上。走得远、走得近，都只算一步。
    brief: 帮{nouns.marked}从箭头那里出去。只能往前或往后，不能跳！走得远、走得近，都算一步。
    lead: "{nouns.marked}被堵住啦！把别的{nouns.pieces}挪开，让它出去吧。"
    pictured:
      slide: { title: 往前，往后。, text: 想停就停。远近都算一步。 }
      sideways: { title: 不能横着走！, text: 一直待在同一条线上。 }
      jump: { title: 不能推，不能跳！, text: 有东西挡路？先把它挪开。 }
    stuck: 谁挡住了你？又是谁挡住了它？就从那里开始！
    walls: 有斜线的格子不能走。
    hints:
      reverses: "{nouns.yours}还得往后退。"
      reverses-fully: "{nouns.yours}要一直退到底。"
      enters: "{pieces}要走到你这条线上，别担心！"
      two-enter: "{pieces}都要走到你这条线上。"
      both-ways: "{piece}要{way}，也要{back}。"
      clears-at-edge: 要让{piece}走到{edge}。
      all-must-move: 全都要动！
      one-first-move: 第一步只有一种走法最快。
      gives-back: "{nouns.yours}先往前，再退回来。"
      blocks-again: "{piece}会离开你这条线，再回来。"
      lone-blocker: "{piece}到第{move}步才让开。"
      crosses: "{piece}一步就从这头走到那头。"
      order: "{piece}最先让开，{other}最后让开。"
    captions:
      enters: "{piece}{way}走，给{other}让路。"
    out: { clear: 路通啦，出去吧！, after: "{pieces}让开啦，出去吧！", last: "最后是{other}。出去吧！" }
  blocks:
    rules: |-
      把带圆环的滑块送回家。目标图会告诉你家在哪里。
      滑块可以上下左右走，不能转，也不能跳。
      想停就停。走得再远、拐再多弯，都只算一步。
    brief: 把带圆环的滑块送回家。不能转，不能跳！走得再远、拐再多弯，都算一步。
    lead: 带圆环的滑块想回家。把别的滑块挪开吧！
    pictured:
      slide: { title: 哪边都能走。, text: 想停就停。远近都算一步。 }
      corner: { title: 可以拐弯！, text: 还是这个滑块，就还算一步。 }
      turn: { title: 不能转，不能拿！, text: 滑块要一直平放着。 }
    stuck: 看看空格。能把它们凑到大滑块旁边吗？
    hints:
      detour: "{piece}要绕一点路。"
  tiles:
    rules: |-
      照着目标图，把方块排好。
      把一个方块滑进空格，就是一步。不能拿起来！
    brief: 照着目标图，把方块排好。把一个方块滑进空格，就是一步。
    lead: 方块全乱啦！一个一个滑进空格，把它们排好吧。
    pictured:
      slide: { title: 滑进空格。, text: 滑一个就是一步。 }
      diagonal: { title: 不能斜着走！, text: 只能上下左右。 }
      lift: { title: 不能拿起来！, text: 不能跳，也不能换。 }
    stuck: 先排最上面一行，再排下一行。
  planks:
    rules: |-
      帮旅行者走到旗子那里。他只能走木板。
      他一次只能拿一块。木板要正好搭在两个树桩之间，不能压着别的木板。
      搬一块木板算一步，走路不算！
    brief: 帮旅行者走到旗子那里。一次搬一块木板，长度要正好，不能交叉。
    lead: 旅行者想过河。搬动木板，让他走到旗子那里吧！
    pictured:
      fit: { title: 从树桩到树桩。, text: 搬一块木板算一步，走路不算！ }
      length: { title: 长度要正好。, text: 不能太长，也不能太短。 }
      cross: { title: 不能交叉！, text: 不能压着木板或树桩。 }
    stuck: 哪块木板能搭到旗子那里？怎么把它搬过去？
    hints: { must-use: "你会用到树桩{stump}。", must-lay: "{plank}那里要搭一块木板。" }
  edges:
    rules: |-
      把拼块全放进边框。挨在一起的边要对得上。
      每道题都会告诉你哪些边对得上，还有能不能转。
    lead: 每个拼块都有自己的位置。看看它的边就知道啦！
    pictured:
      match: { title: 边要对得上。, text: 每条挨着的边都看一看。 }
      mismatch: { title: 这样不行！, text: 有一条边不对，就换个地方。 }
      turn: { title: 可以转吗？, text: 题目说可以才行。 }
    stuck: 先挑一块。哪些能放在它旁边？
