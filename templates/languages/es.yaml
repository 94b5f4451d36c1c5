# Spanish, model-translated.

words:
  language: es
  level: Nivel {id}
  author: de {author}
  traditional: Tradicional
  played: Tras la secuencia {moves}.
  page: "{page} / {pages}"
  solutions: Soluciones
  solved: Resuelto
  unfinished: Sin resolver
  goal: Objetivo
  nth-solution: Solución {number}
  play-online: Juega en línea
  placing: Pieza {move}
  underlines: Cada movimiento está subrayado con el color de su pieza.
  packs:
    starter: Para empezar
    blocks: Bloques deslizantes
    tiles: Fichas deslizantes
    planks: Cruza el río
    edges: Lados que encajan
    classics: Rompecabezas clásicos
    junior: Para niños
    deck: Baraja de tráfico
    klotski: Retos de Klotski
    sampler: Un poco de todo
  difficulty:
    beginner: Principiante
    intermediate: Intermedio
    advanced: Avanzado
    expert: Experto
    grand-master: Gran maestro
  lengths:
    moves: { one: "{n} movimiento", other: "{n} movimientos" }
    slides: { one: "{n} tramo", other: "{n} tramos" }
    steps: { one: "{n} paso", other: "{n} pasos" }
    pieces: { one: "{n} pieza", other: "{n} piezas" }
  answer:
    shortest: "Solución más corta: {length}."
    solution: Una solución en {length}.
    placed: { one: "Solución: {n} pieza por colocar.", other: "Solución: {n} piezas por colocar." }
    unproved: "Puede que no sea la más corta, que requiere al menos {length}."
    already-solved: Ya está resuelto.
    unfinished: Sin resolver tras {length}.
    unsolvable: "No tiene solución: {reason}."
    stuck: "No tiene solución desde la posición tras estos movimientos: {reason}."
    exhausted:
      one: no se puede mover nada
      other: se probaron las {n} posiciones a las que se puede llegar
    all-tried: se probaron todas las posiciones a las que se puede llegar
    out-of-time: Se agotó el tiempo de búsqueda. La solución, si existe, requiere al menos {length}.
    out-of-memory: La búsqueda se quedó sin memoria. La solución, si existe, requiere al menos {length}.
    out-of-depth: La búsqueda llegó a su límite de profundidad. La solución, si existe, requiere al menos {length}.
    cancelled: Se interrumpió la búsqueda. La solución, si existe, requiere al menos {length}.
    undecided:
      time: Se agotó el tiempo de búsqueda.
      memory: La búsqueda se quedó sin memoria.
      depth: La búsqueda llegó a su límite de profundidad.
      cancelled: Se interrumpió la búsqueda.
    count:
      one: Es la única solución.
      other: "Hay {n} soluciones. Dibujos distintos que forman los lados: {distinct}."
    count-at-least: "Soluciones contadas antes de llegar a un límite: {n}. Dibujos distintos que forman los lados en ellas: {distinct}."
    countless: "Demasiadas soluciones para contarlas: más de 10¹⁹. Dibujos distintos hallados entre ellas: {distinct}."
    count-shown: "Mostradas aquí: {n}."
    next: { one: "El siguiente movimiento:", other: "Los {n} movimientos siguientes:" }
    other: "Solución {number}:"
  check:
    valid: un nivel válido de tipo {kind}.
    illegal: "El movimiento {number}, `{move}`, no está permitido: {cause}."
    unfinished: Todos los movimientos están permitidos, pero el rompecabezas sigue sin resolver tras {length}.
    remaining: Desde ahí se resuelve en {length} más.
    placed: "Resuelto: todas las piezas encajan."
    longer: Resuelto en {length}, es decir, {more} más que la solución más corta ({shortest}).
    shortest: Resuelto en {length}, que es la solución más corta.
    unproved: Resuelto en {length}, pero no se sabe si es la solución más corta.
    bound: Toda solución requiere al menos {length}.
    beaten: Resuelto en {length}, pero hay una solución en {shorter}.
  explain:
    room: "Deja sitio para {piece} (mov.\_{move})."
    room-next: Deja sitio para {piece}.
    past: "Pasa antes de que {piece} cierre el paso (mov.\_{move})."
    again: "Vuelve a moverse (mov.\_{move})."
    spare: Ningún movimiento posterior necesita este.
    open: Su utilidad solo se vería en movimientos posteriores.
    solves: Resuelve el rompecabezas.
    both: "{first} {second}"
    aim:
      onward: Lleva {piece} {way}
      for: "{task} para que {piece} pueda ir {way}."
      alone: "{task}."
      move: Mueve {piece}.
    ways:
      up: hacia arriba
      down: hacia abajo
      left: a la izquierda
      right: a la derecha
      both: "{first} y {second}"
    watch: { one: "Fíjate en {piece}.", other: "Fíjate en {piece}: se mueve {n} veces." }
    halfway: A mitad de camino, el tablero queda así.
    stages: Cada diagrama muestra el último movimiento de su etapa, con el que se alcanza su meta.
  hints:
    stay: { one: "{Pieces} puede quedarse donde está.", other: "{Pieces} pueden quedarse donde están." }
    scenery: "{Pieces} solo están de adorno: no hace falta que se muevan."
    few: Basta con apartar {pieces}.
    returns:
      one: "{Pieces} deja su sitio y más tarde vuelve."
      other: "{Pieces} dejan su sitio y luego vuelven."
    restless: "{Piece} no para: va {way}, {back} y otra vez {way}."
    once: No hace falta mover nada dos veces.
    once-but: Salvo {target}, no hace falta mover nada dos veces.
    waits: "Paciencia: {target} puede esperar hasta el último movimiento."
    late: "Sin prisa: {target} puede esperar hasta el movimiento\_{move}."
    leads: ¿Para qué esperar? {Target} puede abrir el juego.
    only-mover: Al principio, solo {piece} puede moverse.
    all-move: En nuestra solución, nada se queda quieto.
    opens: "{Piece} es un buen comienzo."
    closes: "{Piece} hace el penúltimo movimiento."
    edge: { top: el borde superior, right: el borde derecho, bottom: el borde inferior, left: el borde izquierdo }
  captions:
    start: El inicio.
    shift: Aparta {pieces} para que {piece} vaya {way}.
    once: Primero {piece} {way}; luego, {other} {next}.
    aside: "{Piece} se aparta y {other} puede ir {next}."
    back: "{Piece} vuelve {way} para que pase {other}."
    room: Lleva {piece} {way} y {target} tendrá sitio.
    past: "{Piece} pasa antes de que {other} cierre el paso."
    follow: "{Piece} va {way} y {other} puede ir detrás."
    takes: "{Piece} ocupa el hueco que dejó {other}."
  opener:
    par: { range: "Estos retos piden de {least} a {length}.", same: "Cada uno de estos retos pide {length}." }
    printed:
      range: Nuestras soluciones tienen de {least} a {length}.
      same: Cada una de nuestras soluciones tiene {length}.
    pieces:
      range: Estos retos tienen de {least} a {length}.
      same: Cada uno de estos retos tiene {length}.
    share:
      first: { one: "en uno de los {total}", other: "en {count} de los {total}" }
      next: { one: en uno de estos retos, other: "en {count} de estos retos" }
      all: en todos
    reverses: "{Share}, no hay salida sin retroceder más allá del punto de partida."
    all-move: "{Share}, nuestra solución mueve todo lo que hay en el tablero."
    detour: "{Share}, nuestra solución aleja en algún momento la pieza del aro de su objetivo."
    leaves-home: "{Share}, nuestra solución mueve una ficha que ya estaba en su lugar."
    direct: "{Share}, cada movimiento puede acercar una ficha a su lugar."
    refilled: "{Share}, nuestra solución pone un tablón donde ya había uno al principio."
  lists: { pair: "{first} y {rest}", more: "{first}, {rest}" }
  numbers: { "2": dos, "3": tres, "4": cuatro, "5": cinco, "6": seis, "7": siete, "8": ocho, "9": nueve, "10": diez, "11": once,
    "12": doce, "13": trece, "14": catorce, "15": quince, "16": dieciséis, "17": diecisiete, "18": dieciocho, "19": diecinueve, "20": veinte }
  book:
    title: Rompecabezas
    subtitle: "{n} rompecabezas"
    key-subtitle: { one: "La solución de {n} rompecabezas", other: "Las soluciones de {n} rompecabezas" }
    contents: Índice
    page: "{page}"
    count: "{n} rompecabezas"
    introduction: Introducción
    afterword: Epílogo
    chapter: Capítulo {number}
    rules: "Cómo se juega: {kind}"
    notation: Cómo se anotan los movimientos
    example: Un ejemplo, paso a paso
    length: "{length}"
    at-most: "máx. {length}"
    hint-on: "Pista: pág. {page}"
    solution-on: "Solución: pág. {page}"
    puzzle-on: "Juego: pág. {page}"
    hints: Pistas
    hints-are: Cada pista es el comienzo de la solución.
    ladder: Usa las pistas de una en una. Todas siguen la misma solución, y nunca la revelan entera.
    rungs:
      piece: "Primera pista: un empujoncito"
      aim: "Segunda pista: la primera meta"
      halfway: "Tercera pista: la posición a mitad de camino"
    next-hint-on: "Sigue: pág. {page}"
    no-hint: Demasiado corto para dar una pista.
    continued: "{id}, continuación"
    notes: Notas
    solved-in: Mi marca
    cut-outs: Juego recortable
    signature: "Cuadernillo {number} de {count}"
  look:
    par: Par {number}
    par-note: par {number}
    out: sale
    leaving: Un último movimiento sin número llega hasta fuera.
    how-to-play: Cómo se juega
    for-par: A por el par
    par-is: Cada rompecabezas indica su par, el menor número de movimientos con que se resuelve. Toda solución vale, y una en el par no se puede mejorar.
    cut-outs: Juega de cabeza, o recorta el tablero y las piezas del final del libro.
    worked: Este es el mismo rompecabezas, resuelto paso a paso. Cada dibujo muestra el tablero después de su movimiento.
    writing: Cómo se anota
    which-way: hacia dónde
    how-far: cuántas casillas
    stuck: Si te atascas
    hints-from: Las pistas empiezan en la pág. {page}.
    solutions-from: Las soluciones, en la pág. {page}.
    scorecard: Tus marcas
    note-best: Anota tu mejor marca y rodéala si es el par.
    tick: Marca cada rompecabezas que resuelvas.
    range: "Rompecabezas {first}–{last}"
    rungs:
      nudge: { name: Un indicio, aside: Tapa el resto de la página hasta que te haga falta. }
      aim: { name: Un primer objetivo, aside: Para qué sirven los primeros movimientos. }
      moves: { name: Un empujón, aside: Así empieza la solución impresa. }
      halfway: { name: A medio camino, aside: Una posición a la que llegar. }
    after: Cada dibujo muestra adónde llevan sus movimientos.
    volume: Volumen
    book: Libro {number}
    puzzles: rompecabezas
    can-be-done: Se puede hacer en {length}. ¿Sabes cómo?
    my-moves: Mis movimientos
    under: Menos de {number}
    just: ¡Solo {number}!
    answer: Solución
    after-move: Tras el movimiento {number}, queda así.
  cover:
    proof: "Prueba, no apta para imprenta. {width} × {height}, con un lomo de {spine}. Páginas: {pages}."
    legend: "Rojo: corte. Azul: pliegues. Verde: límite del texto."
    barcode: Código de barras
  worksheet:
    title: Rompecabezas
    key: "{title}: soluciones"
    name: Nombre
    date: Fecha
    task: Anota tus movimientos.
    example: Ejemplo
    sheet: "Ficha {letter}"
    lesson: "Sesión {number}"
    hints: Pistas. Dobla esta parte hacia atrás hasta que necesites una.
    first-moves: "Empieza así:"
  playset:
    title: "Juego recortable: {name}"
    advice: Imprime a una cara y a tamaño real, pega la hoja sobre cartulina y recorta por los contornos.
    bound: Recorta o copia esta página, pégala sobre cartulina y corta por los contornos.
  cards:
    title: Tarjetas
    solution: Solución
    rules: Cómo se juega
    moves: Movimientos
  calibration:
    title: Calibración de la impresora
    front: >-
      Imprime este archivo en las dos caras de una hoja, a tamaño real y con los ajustes que usarás
      para las tarjetas. Después, pasa la hoja como si fuera la página de un libro.
    back: >-
      Si este texto está cabeza abajo, usa el otro valor de {flip}. Mira la hoja a contraluz y lee
      en cada regla, en milímetros, dónde se transparenta la cruz. Indica las dos medidas como
      {offset}.
  diagram:
    start: Inicio
    start-position: "{title}, posición inicial. {goal} El tablero: {board}"
    position: "{title}. {goal} El tablero: {board}"
    position-after: "{title}, tras la secuencia {moves}. {goal} El tablero: {board}"
    step: "{title}, movimiento {step} de {steps}. {explanation}"
    end: "{title}, tras el último movimiento: {caption}."
    steps: "{title}, paso a paso: {moves}"
    stages: "{title}, etapa por etapa. {aims}"
    goal: "El objetivo: {board}"
    placing: "Pieza {move}: {cell}"
    place: "Su lugar: {cell}."
  marks:
    highlighted: "Se resalta: {spots}."
    arrow: "Flecha: {meaning}"
    barred: "Flecha discontinua: {meaning}"
    label: "Etiqueta en {spot}: «{text}»."
    coordinates: "Las casillas van de {first}, arriba a la izquierda, a {last}, abajo a la derecha."
    tried: "Movimientos probados: {moves}."
    refused: "{move} no es posible: {cause}."
    verdict:
      par: "Se mantiene en el par: {length} más."
      costs: "Cuesta {length} más que la solución más corta."
      unproved: Lleva a una solución en {length}, pero no se sabe si es la más corta.
      fits: Encaja, y el rompecabezas aún se puede terminar.
      dead-end: "Un callejón sin salida: desde aquí no hay solución."
  player:
    hint: Mostrar un movimiento
    speed: Velocidad
    progress: Movimiento {step} de {steps}
    show: Mostrar la solución
    hide: Ocultar la solución
    play: Reproducir
    pause: Pausar
    first: Ir al inicio
    previous: Movimiento anterior
    next: Movimiento siguiente
    last: Ir al final
    position: Movimientos hechos
  graph:
    search: { one: "La búsqueda encontró {n} posición.", other: "La búsqueda encontró {n} posiciones." }
    nearby:
      one: La búsqueda encuentra más de {most} posiciones. Estas son las {count} que están como máximo a {n} movimiento de la solución.
      other: La búsqueda encuentra más de {most} posiciones. Estas son las {count} que están como máximo a {n} movimientos de la solución.
    only-start: Aquí solo figura el inicio.
    opening:
      one: Las {count} posiciones que están como máximo a {n} movimiento del inicio.
      other: Las {count} posiciones que están como máximo a {n} movimientos del inicio.
    axis: Movimientos desde el inicio
    after: { one: "Tras {n} movimiento", other: "Tras {n} movimientos" }
    position: una posición
    path: la solución
    goal: el objetivo
  cell: fila {row}, columna {column}
  refused:
    edge: el borde del tablero
    wall: el muro de la {cell}
    stale: este movimiento corresponde a otra posición
    overshoots: la pieza atravesaría el borde del tablero
  builder:
    taken: ya hay algo en la {cell}
    off-board: la casilla ({cell}) queda fuera del tablero
    no-cells: un elemento de tipo {role} necesita un lugar en el tablero
    role: un nivel de tipo {kind} no tiene el elemento `{role}`; sus elementos son {roles}
    setting: un nivel de tipo {kind} no tiene el ajuste `{key}`
    missing: ese elemento no está en el tablero
    size: un tablero tiene de 1 a {most} columnas y filas
    invalid: "{cause}"
    mid-game: "esta posición no puede ser el inicio de un nivel: {cause}"
    alternative: el detalle de un objetivo es un número de 1 a {most}
    one-cell: un elemento de tipo {role} ocupa una sola casilla
    unfit: un elemento de tipo {role} no puede tener esta etiqueta o estas casillas
    needed: el rompecabezas necesita todas sus piezas; intercambia esta con otra
    too-small: un tablero de este tamaño es demasiado pequeño para el rompecabezas; elige más columnas o filas
    invisible: este texto contiene un carácter invisible; bórralo y escríbelo de nuevo
  sides: { top: superior, right: derecho, bottom: inferior, left: izquierdo }
  directions:
    up: hacia arriba
    down: hacia abajo
    left: hacia la izquierda
    right: hacia la derecha
    key: "Direcciones: {u}\_arriba, {d}\_abajo, {l}\_izquierda, {r}\_derecha."
  nouns:
    piece: el auto
    pieces: los autos
    long: el camión
    target: el auto
    yours: tu auto
    marked: el auto del aro
  traffic:
    name: Embotellamiento
    rules: |-
      Tu auto, el del aro, está atrapado. Sácalo por la abertura del borde, donde está la flecha.
      Los autos y los camiones avanzan y retroceden por casillas libres, y paran donde quieras. Cualquier distancia cuenta como un solo movimiento. No pueden girar, moverse de lado ni levantarse del suelo, y ningún otro auto puede usar la salida.
      Coloca los autos como en el dibujo e intenta salir con el menor número de movimientos.
    brief: Saca el auto del aro por donde marca la flecha. Los autos solo avanzan y retroceden, y nunca saltan. Cualquier distancia es un solo movimiento.
    lead: Tu auto es el del aro, y está encerrado. Aparta el tráfico hasta que puedas salir por la abertura del muro.
    legend:
      target: { title: Tu auto, text: lleva un aro. }
      short: { title: Los autos, text: ocupan dos casillas. }
      long: { title: Los camiones, text: ocupan tres casillas. }
      exit: { title: La salida, text: es solo para tu auto. }
    three-rules: Tres normas de tráfico
    pictured:
      slide: { title: Siempre en línea., text: "Avanza o retrocede, y para donde quieras. Cualquier distancia es un movimiento." }
      sideways: { title: Nunca de lado., text: Un vehículo no puede girar. Se queda siempre en su fila o su columna. }
      jump: { title: Sin empujar ni saltar., text: Lo que estorba necesita su propio movimiento para apartarse. }
    worked: Un atasco, resuelto
    stuck: "Piensa al revés: mira qué te cierra el paso, y luego qué se lo cierra a eso."
    mover: el vehículo
    cheer: ¡Saca tu auto del atasco!
    challenge: Sal en {length}
    tagline: ¡Aparta el tráfico y sal del atasco!
    tip: Consejo del piloto
    note-moves: Escribe la letra y dibuja una flecha.
    done: ¡Salí!
    all-clear: ¡Vía libre!
    walls: Las casillas rayadas son muros.
    goal:
      one: Saca el auto {cars}, el del aro, por donde marca la flecha.
      other: Saca los autos {cars}, los que llevan un aro, por donde marca la flecha.
    example:
      one: "{move} significa: desliza {nouns.piece} {car} {n} casilla {direction}."
      other: "{move} significa: desliza {nouns.piece} {car} {n} casillas {direction}."
    leaving:
      classic: En el último movimiento, la salida cuenta como una casilla más.
      card: En el último movimiento se cuentan las casillas hasta que todo el auto queda fuera.
      edge: En el último movimiento se cuentan las casillas hasta la salida.
    diagrams: Cada diagrama muestra el tablero antes del movimiento, y el contorno discontinuo indica dónde se detiene el auto.
    car: "el auto\_{car}"
    lorry: "el camión\_{car}"
    out:
      aim: Saca {piece}.
      done: Sale del tablero.
      clear: "Hay vía libre: un movimiento y estás fuera."
      after: { one: "{Pieces} deja el carril, y ya estás fuera.", other: "{Pieces} abren paso, y ya estás fuera." }
      last: Por último se aparta {other}. ¡A la salida!
      open: "{Other} va {way}, y la salida queda libre."
    hints:
      reverses: "{Nouns.yours} tiene que retroceder antes de poder salir."
      reverses-fully: Tendrás que retroceder hasta {edge}.
      enters: "{Pieces} aún no está en tu carril, pero tendrá que entrar."
      two-enter: "Primero empeora: {pieces} tienen que entrar en tu carril."
      both-ways: Desde donde está, {piece} tiene que ir {way} y también {back}.
      reaches-edge: "{Piece} tiene que llegar hasta {edge}."
      clears-at-edge: No hay salida hasta que {piece} toque {edge}.
      all-must-move: Aquí no hay espectadores. Todo tiene que moverse.
      one-first-move: Hay {count} maneras de empezar. Solo una da la solución más corta.
      gives-back: Ganarás terreno, y luego lo devolverás todo.
      blocks-again: "{Piece} sale de tu carril, pero vuelve a entrar."
      wrong-way: "{Pieces} van {way} antes de ir {back}."
      lone-blocker: "Solo estorba {piece}, pero no se aparta hasta el movimiento\_{move}."
      crosses: En el momento justo, {piece} cruza todo el tablero de una vez.
      long-way: "{Piece} hace un largo viaje: cruza hasta {edge}."
      order: De los {count} obstáculos, {piece} se aparta primero y {other} al final.
    captions:
      start: { one: "{Pieces} te cierra el paso.", other: "{Pieces} te cierran el paso." }
      edge-forward: Avanza un poco para que {other} vaya {next}.
      pull-forward: Avanza para que pase {other}.
      edge-back: Retrocede un poco para que {other} vaya {next}.
      pull-back: Retrocede y deja que pase {other}.
      enters: "{Piece} entra en tu carril para que pase {other}."
      clears: "{Piece} va {way} y deja de estorbar."
      freed: Aparta {pieces}, y {piece} sale de tu carril.
    not-square: Este tablero mide {columns} de ancho y {rows} de alto, así que revisa si falta una fila o una columna.
    targets: "Meta: deben salir todos los autos {cars}."
    wall-ahead: hay un muro entre el auto {car} y la salida
    car-ahead: el auto {blocker} está delante del auto {car} en el mismo carril y nunca podrá dejarlo
    refused:
      gone: el auto {car} ya salió del tablero
      sideways: "{nouns.piece} {car} solo puede moverse {back} y {forward}"
      car: "{nouns.piece} {car} en la {cell}"
      blocked: "{nouns.piece} {car} choca con {blocker}"
      blocked-after:
        one: tras recorrer {n} casilla, {nouns.piece} {car} choca con {blocker}
        other: tras recorrer {n} casillas, {nouns.piece} {car} choca con {blocker}
      notation: un movimiento consta de un auto, una dirección (u, d, l o r) y un número de casillas, como en bd1
      unknown: no hay ningún auto {car} en este tablero
      too-far: "el auto {car} queda fuera del todo antes (casillas necesarias: {n})"
      no-distance: un auto debe moverse al menos una casilla
      no-target: "{nouns.yours} debe quedarse en el tablero; puedes cambiar su lugar"
      targets-apart: solo hay una salida; mantén en línea con ella todo lo que debe salir
      exit: "{nouns.yours} solo se mueve {back} y {forward}, y no puede llegar a esa salida; cambia primero su orientación o elige otra salida"
  blocks:
    name: Bloques deslizantes
    rules: |-
      Lleva la pieza del aro al lugar que muestra el objetivo. No importa dónde queden las demás.
      Las piezas se deslizan en horizontal y en vertical, y nunca giran ni salen del tablero.
      Una pieza para donde quieras. Cualquier distancia cuenta como un solo movimiento, incluso doblando esquinas.
    brief: Lleva la pieza del aro al lugar que muestra el objetivo. Las piezas nunca giran ni saltan. Cualquier distancia es un movimiento, aun doblando esquinas.
    lead: La pieza del aro tiene un destino, y las demás le estorban. Deslízalas por el tablero hasta que pueda llegar a su objetivo.
    legend:
      target: { title: Tu pieza, text: lleva un aro. }
      piece: { title: Las demás, text: acaban donde sea. }
      goal: { title: El objetivo, text: espera a tu pieza. }
    three-rules: Tres reglas del tablero
    pictured:
      slide: { title: En cualquier dirección., text: Desliza la pieza y para donde quieras. Cualquier distancia es un movimiento. }
      corner: { title: También en las esquinas., text: "Mientras sigas con la misma pieza, todo es un solo movimiento." }
      turn: { title: Sin girar ni levantar., text: Una pieza conserva su orientación y no se despega del tablero. }
    worked: Un reto, resuelto
    stuck: Fíjate en las casillas libres. Una pieza grande solo se mueve cuando las has reunido a su lado.
    mover: la pieza
    cheer: ¡Lleva el aro a su sitio!
    challenge: Llega en {length}
    tagline: ¡Desliza los bloques y abre camino!
    tip: Un buen truco
    note-moves: Escribe la letra y dibuja una flecha.
    done: ¡Llegué!
    all-clear: ¡Vía libre!
    walls: Las casillas rayadas son muros.
    frame: Un recuadro de puntos señala el objetivo.
    places: Si un objetivo muestra varios lugares, hay que ocuparlos todos.
    goal:
      one: Desliza la pieza {pieces}, la del aro, hasta su lugar en el objetivo.
      other: Desliza las piezas {pieces}, las que llevan un aro, hasta sus lugares en el objetivo.
    goal-by-shape: Desliza piezas con aro hasta que ocupen los lugares que muestra el objetivo.
    by-shape: En el objetivo, un lugar sin letra admite cualquier pieza de esa forma.
    linked: Las partes que llevan la misma letra son una sola pieza y se mueven juntas.
    other-goals:
      one: El nivel tiene otro objetivo, y sirve cualquiera de los dos.
      other: El nivel tiene {n} objetivos más, y sirve cualquiera.
    gates: Solo una pieza con aro puede cruzar las casillas punteadas.
    example: "{move} significa: desliza la pieza {piece} {path}."
    run: { one: "{n} casilla {direction}", other: "{n} casillas {direction}" }
    then: "{first}, luego {next}"
    diagrams: Cada diagrama muestra el tablero antes del movimiento, y el contorno discontinuo indica dónde se detiene la pieza.
    piece: "la pieza\_{piece}"
    home:
      aim: Lleva {piece} a su lugar en el objetivo.
      done: Llega a su lugar en el objetivo.
      clear: Hay vía libre, y {piece} llega a su lugar.
      after:
        one: "{Pieces} abre paso, y {piece} llega a su lugar."
        other: "{Pieces} abren paso, y {piece} llega a su lugar."
      last: Por último se aparta {other}, y {piece} llega.
      open: "{Other} va {way}, y {piece} llega a su lugar."
    hints:
      detour: En algún momento, {piece} se aleja de su objetivo.
      corner: En el momento justo, {piece} dobla una esquina.
      sets-off: La primera vez que se mueve, {piece} va {way}.
    captions:
      start: { one: "{Pieces} tapa el objetivo.", other: "{Pieces} tapan el objetivo." }
    shut-out: la pieza {piece} no podría llegar a su objetivo ni con el tablero vacío
    refused:
      piece: la pieza {piece} en la {cell}
      gate: la puerta de la {cell}, que solo puede cruzar una pieza del objetivo
      blocked: al ir {direction}, la pieza {piece} choca con {blocker}
      unknown: no hay ninguna pieza {piece} en este tablero
      notation: un movimiento consta de una pieza y su recorrido, en direcciones (u, d, l o r) y casillas, como en fd1r1
      no-such-shape: ninguna pieza tiene la forma de este objetivo
      only-shape: ninguna otra pieza tiene la forma de la pieza {piece}; dibuja una primero
      no-goal: el rompecabezas se quedaría sin objetivo; dale primero un objetivo a otra pieza
      goal-on-wall: el objetivo de la pieza {piece} quedaría sobre un muro en la {cell}; elige otro lugar para uno de los dos
  tiles:
    name: Fichas deslizantes
    rules: |-
      Pon las fichas en el orden que muestra el objetivo.
      Cada movimiento consiste en deslizar una ficha al hueco que tiene al lado. No se puede levantar ninguna ficha.
    brief: Pon las fichas en el orden que muestra el objetivo. En cada movimiento, desliza una ficha al hueco que tiene al lado.
    lead: Las fichas están revueltas y solo hay un hueco. Deslízalas a él, de una en una, hasta que vuelvan a estar en orden.
    legend:
      tile: { title: Cada ficha, text: tiene su lugar en el objetivo. }
      gap: { title: El hueco, text: es todo el espacio que hay. }
    three-rules: Tres reglas de las fichas
    pictured:
      slide: { title: Desliza al hueco., text: Vale cualquier ficha que esté a su lado. Cada ficha es un movimiento. }
      diagonal: { title: Nunca en diagonal., text: Las fichas solo van en horizontal o en vertical. }
      lift: { title: Sin levantar fichas., text: Ninguna puede saltar sobre otra ni cambiarse por ella. }
    worked: Un reto, resuelto
    stuck: Termina las filas o las columnas de una en una. Mete juntas sus dos últimas fichas, una tras otra.
    mover: la ficha
    cheer: ¡Pon las fichas en orden!
    challenge: Ordénalas en {length}
    tagline: ¡Lleva cada ficha a su lugar!
    tip: Un buen truco
    note-moves: Escribe el número y dibuja una flecha.
    done: ¡Todo en orden!
    all-clear: ¡Ya casi!
    goal: Desliza las fichas al hueco, de una en una, hasta que el tablero quede como el objetivo.
    goals:
      ordered: "Objetivo: en orden, hueco al final."
      blank-first: "Objetivo: hueco al inicio, luego en orden."
      spiral: "Objetivo: espiral en sentido horario."
      other: "Objetivo: {rows}."
    example: "{move} significa: desliza la ficha {tile} {direction}."
    diagrams: Cada diagrama muestra el tablero antes del movimiento.
    tile: "la ficha\_{tile}"
    why:
      home: Ya queda en su lugar. Deja el hueco para {piece}.
      for-now: En su lugar, por ahora. Deja el hueco para {piece}.
      nearer: Se acerca a su lugar. Deja el hueco para {piece}.
      aside: Se aparta y deja el hueco para {piece}.
    aim:
      row: Termina la fila {number}.
      column: Termina la columna {number}.
      tile: Deja {piece} en su lugar definitivo.
      tiles: Deja {pieces} en su lugar definitivo.
      nearer: Acerca {piece} a su lugar.
      aside: Aparta {piece} y deja el hueco para {other}.
      last: { one: "{Pieces} encaja, y todo queda en orden.", other: "{Pieces} encajan, y todo queda en orden." }
      start: Hay {count} fichas fuera de lugar.
    hints:
      leaves-home: "{Piece} ya está en su lugar, pero se va y vuelve."
      first-away: Empieza alejando una ficha de su lugar.
      direct: "Sin rodeos: cada movimiento puede acercar una ficha a su lugar."
      detours:
        one: Solo un movimiento aleja una ficha de su lugar.
        other: "{Count} de los movimientos alejan una ficha de su lugar."
      farthest: "{Piece} es la que está más lejos: a {count} casillas de su lugar."
      first-home: "{Piece} es la primera en llegar para quedarse."
      last: "{Piece} hace el último movimiento."
    no-passing: en una sola línea, ninguna ficha puede adelantar a otra
    parity: >-
      cada movimiento intercambia dos lugares y desplaza el hueco una casilla, así que el número de
      intercambios que ordenarían este tablero ({swaps}) y el de casillas entre el hueco y su lugar
      ({cells}) tendrían que ser ambos pares o ambos impares
    swap-two: Intercambiando dos fichas cualesquiera tendría solución, así que revisa si hay dos escritas una en lugar de la otra.
    other-goal: "Tiene solución para otro objetivo habitual, con `goal: {goal}` o `{setting}`."
    refused:
      notation: un movimiento consta de una ficha y su dirección (u, d, l o r), como en 5d
      far: la ficha {tile} no está junto al hueco
      direction: la ficha {tile} solo puede moverse {direction}, al hueco
      unknown: no hay ninguna ficha {tile} en este tablero
  planks:
    name: Cruza el río
    rules: |-
      Lleva al excursionista al otro lado del río, hasta el tronco de la bandera. Solo puede caminar sobre tablones.
      Puede recoger un tablón que toque su tronco, llevar solo uno a la vez y tenderlo desde su tronco hasta otro, a lo largo de una fila o una columna. El tablón debe encajar exactamente y no puede pasar sobre un tronco ni cruzarse con otro tablón. Cada tablón que traslada es un movimiento, camine lo que camine.
    lead: El excursionista tiene un río que cruzar, y pocos tablones para un puente. Llévalos de tronco en tronco hasta que pueda caminar a la bandera.
    legend:
      hiker: { title: El excursionista, text: solo pisa tablones. }
      plank: { title: Los tablones, text: se llevan de uno en uno. }
      stump: { title: Los troncos, text: sostienen los tablones. }
      flag: { title: La bandera, text: es su meta. }
    three-rules: Tres reglas del río
    pictured:
      fit: { title: De tronco a tronco., text: "Cada tablón que trasladas es un movimiento, por mucho que camines." }
      length: { title: Debe encajar justo., text: Un tablón demasiado largo sirve tan poco como uno corto. }
      cross: { title: Sin cruzar tablones., text: Un tablón no puede pasar sobre otro ni sobre un tronco. }
    worked: Un río, cruzado
    stuck: "Piensa al revés: mira qué tablón podría llegar a la bandera, y luego cómo llevarlo allí."
    mover: el tablón
    cheer: ¡Cruza hasta la bandera!
    challenge: Cruza en {length}
    tagline: ¡Mueve los tablones y cruza el río!
    tip: Consejo del guía
    note-moves: Escribe de dónde sale cada tablón y adónde va.
    done: ¡Crucé!
    all-clear: ¡Ya casi!
    brief: Lleva al excursionista hasta la bandera pisando solo tablones. Puede cargar un tablón a la vez y ponerlo en horizontal o en vertical donde encaje justo, pero no sobre un tronco ni sobre otro tablón.
    goal: Lleva al excursionista hasta la bandera del tronco {stump}. Carga un solo tablón a la vez y lo pone donde encaja justo.
    relocate: "{move} significa: ve a buscar el tablón {from} y ponlo en {to}."
    walk: "{move} significa: camina hasta el tronco {stump}."
    lift: "{move} significa: recoge el tablón {plank}."
    lay: "{move} significa: pon el tablón en {plank}."
    diagrams: Cada diagrama muestra el río antes del movimiento. Los puntos marcan el camino del excursionista, y el contorno discontinuo indica dónde va el tablón.
    plank: "el tablón\_{plank}"
    hiker-on: "El excursionista está en el tronco\_{stump}."
    hiker-carries: "El excursionista está en el tronco\_{stump} y lleva un tablón."
    why:
      bridge: "Un puente para mover el tablón\_{plank} (mov.\_{move})."
      along: "El excursionista lo cruza y se lo lleva (mov.\_{move})."
      step: "El excursionista lo cruza (mov.\_{move})."
      waits: "Desde aquí se lleva a otro sitio (mov.\_{move})."
      room: "Deja sitio para un tablón en {plank} (mov.\_{move})."
      hands: "Deja las manos libres para el tablón\_{plank} (mov.\_{move})."
      walk: "Lleva al excursionista adonde empieza el mov.\_{move}."
      lift: "Este tablón hace falta en {plank} (mov.\_{move})."
      way: Una parte del camino a la bandera.
      last: Completa el camino a la bandera.
    aim:
      plank: "Por {place} se llega al tablón\_{plank}."
      stump: "Por {place} se llega al tronco\_{stump}."
      back: "Por {place} se vuelve al tronco\_{stump}."
      lift: "Recoge el tablón\_{plank}."
      walk: "Sigue hasta el tronco\_{stump}."
      last: Un tablón en {plank} abre el camino a la bandera.
      lay: Pon un tablón en {plank}.
      flag: Camina hasta la bandera.
    hints:
      must-use: "No se puede cruzar sin el tronco\_{stump}."
      must-lay: Tarde o temprano tiene que haber un tablón en {plank}.
      refilled: El tramo {plank} pierde su tablón, y luego vuelve a tener uno.
      run: En cierto momento, {piece} se mueve {count} veces seguidas.
      finisher: El último que colocas empieza siendo {piece}.
      last-place: El último tablón va en {plank}.
      walk: No hace falta mover ningún tablón.
    no-route: se pongan donde se pongan, los tablones de estas longitudes no llevan al objetivo
    refused:
      no-stump: no hay ningún tronco en {peg}
      one-stump: el tablón {plank} necesita dos troncos distintos
      slanted: el tablón {plank} no sigue una fila ni una columna
      over-stump: el tablón {plank} pasaría sobre un tronco
      empty-handed: el excursionista no lleva ningún tablón
      out-of-reach: el excursionista no puede ir desde {stump} hasta el tablón {plank}
      cannot-carry: el excursionista no puede llevar el tablón a ningún extremo de {plank}
      no-plank: no hay ningún tablón en {plank}
      not-beside: el excursionista está en {stump}, y no en un extremo de {plank}
      no-way: ningún tablón lleva de {from} a {to}
      hands-full: el excursionista ya lleva un tablón
      misfit: un tablón de longitud {length} no encaja en {plank}, que mide {needed}
      crossing: un tablón en {plank} se cruzaría con el tablón {other}
      taken: ya hay un tablón en {plank}
      notation: un movimiento consta de un tablón y su nuevo lugar, como en {relocation}, o consiste en caminar, recoger o poner, como en {steps}
      not-a-peg: "`{word}` no es el nombre de un solo punto, como {example}"
      not-a-plank: "`{word}` no indica los dos extremos de un tablón, como {example}"
      no-toy-peg: el juego original no tiene el punto `{peg}`; sus puntos van del 1 al 9 y de la A a la Z
      no-peg: no existe el punto `{peg}` en un tablero con puntos de a1 a {last}
      stump-in-use: el tronco de la {cell} sostiene al excursionista, la bandera o un tablón; despéjalo primero
      marker-needed: el excursionista y la bandera deben quedarse en el tablero; ponlos en otros puntos
      misplaced: "{cause}; elige otro lugar o borra lo que estorba"
  edges:
    name: Lados que encajan
    rules: |-
      Llena el marco con las piezas sueltas de modo que, donde se toquen dos piezas, sus lados encajen.
      Cada rompecabezas indica qué lados encajan y si se pueden girar las piezas. Si el marco tiene sus propios lados marcados o salientes, las piezas vecinas también deben encajar con ellos.
    brief: Llena el marco con las piezas de modo que encajen los lados que se tocan. Escribe el nombre de cada pieza en su lugar.
    lead: Cada pieza tiene un lugar en el marco, pero solo sus lados te dirán cuál. Colócalas de modo que cada una encaje con todas sus vecinas.
    legend:
      frame: { title: El marco, text: tiene sitio para todas. }
      piece: { title: Cada pieza, text: se usa una sola vez. }
    three-rules: Tres reglas del marco
    pictured:
      match: { title: Los lados deben encajar., text: "Donde se tocan dos piezas, sus lados tienen que corresponderse." }
      mismatch: { title: Casi no vale., text: "Si un solo lado no encaja, la pieza va en otro sitio." }
      turn: { title: Gira solo si se indica., text: Una pieza solo se puede girar cuando el reto lo permite. }
    worked: Un marco, completo
    stuck: Busca un lado que tengan pocas piezas. Tendrá pocas parejas, así que empieza por ahí.
    mover: la pieza
    cheer: ¡Haz que todo encaje!
    challenge: Encaja {length}
    tagline: ¡Encuentra el lugar de cada pieza!
    tip: Un buen truco
    note-moves: Escribe el nombre de cada pieza en su lugar.
    done: ¡Todo encaja!
    all-clear: ¡Ya casi!
    goal:
      same: Llena el marco de modo que los lados que se tocan sean iguales.
      opposite: Llena el marco de modo que los lados que se tocan sean complementarios, como {edge} y {mate}.
      tabs: Llena el marco de modo que cada saliente encaje en un entrante.
    halves: "{edge} es la mitad «{half}», y {mate}, la mitad «{other}»."
    rim: Un lado que toca el borde debe coincidir con lo escrito junto a él.
    turns:
      none: No se puede girar ninguna pieza.
      together: Todas las piezas deben tener la misma orientación.
      free: Las piezas se pueden girar.
    order: Las piezas se indican fila por fila, desde la esquina superior izquierda.
    diagrams: Cada diagrama añade una.
    example:
      one: "{move} significa: la pieza {piece}, girada un cuarto de vuelta en sentido horario."
      other: "{move} significa: la pieza {piece}, girada {n} cuartos de vuelta en sentido horario."
    unturned: "{move} significa: coloca la pieza {piece} sin girarla."
    marker: El triángulo pequeño señala el lado superior original de la pieza.
    choice: { one: Ninguna otra pieza suelta encaja aquí., other: "Una de las {n} piezas sueltas que encajan aquí." }
    aim: En la fila {row}, coloca {pieces}, en el orden que encaje.
    first: La pieza {piece} va en la {cell}.
    next: Añade {pieces}, en ese orden.
    hints:
      middle: "{Piece} puede ir justo en el centro."
      corners: Prueba {pieces} en las esquinas.
      left: Prueba {pieces} en el lado izquierdo.
      unturned: No hace falta girar {pieces}.
      beside: Prueba {piece} justo a la izquierda de {other}.
      above: "{Piece} puede ir justo encima de {other}."
      last: Guarda {piece} para la esquina inferior derecha.
    halfway: "La primera mitad, fila por fila, es {moves}."
    exhausted: se coloquen como se coloquen las piezas, siempre hay lados que no encajan
    unbalanced: no se pueden emparejar todos los lados
    knobs: "Sin contar los que necesita el borde, las piezas deben tener tantos salientes como entrantes. Salientes: {out}; entrantes: {in}."
    uneven: "Lados `{edge}` por emparejar: {count}. Lados `{mate}`, que encajan con ellos: {mates}."
    odd: "Los lados `{edge}` encajan entre sí, pero hay un número impar por emparejar: {count}."
    rim-short: "El borde necesita más lados `{edge}` de los que tienen las piezas: {n} más."
    border-full: "Lados sin pareja: {edges}. En el borde solo hay lugar para {places}."
    changes:
      one: "Tendría solución con este cambio en un solo lado:"
      other: "Tendría solución con cualquiera de estos {n} cambios en un solo lado:"
    change: "Pieza {piece}, lado {side}: `{to}` en lugar de `{from}`."
    change-rim: "Borde {side}, lado {place}: `{to}` en lugar de `{from}`."
    more-changes: Y {n} más.
    no-change: Ningún cambio en un solo lado haría que tuviera solución.
    changes-cut-short: Probar todos los cambios en un solo lado llevaría demasiado tiempo, así que se omitieron algunos.
    refused:
      notation: "después de @ van los cuartos de vuelta en sentido horario: 1, 2 o 3"
      placed: la pieza {piece} ya está en el marco
      turned: las piezas de este rompecabezas no se pueden girar
      facing: todas las piezas deben tener la misma orientación
      piece: la pieza {piece}
      rim: el borde
      mismatch: en la {cell}, la pieza {piece} tiene `{edge}` en el lado {side}, donde {other} necesita `{wanted}`
      misfit: en la {cell}, la pieza {piece} y {other} no encajan por el lado {side}
      unknown: no hay ninguna pieza {piece}
      order: el marco se llena fila por fila, así que la siguiente pieza va en la {cell}
      no-opposite: el lado `{edge}` no tiene opuesto; cámbialo por uno como 3 o -3
      no-knobs: el lado `{edge}` no está hecho de salientes y entrantes; cámbialo por 0 si es liso, o por un máximo de {most} letras, con o para un saliente e i para un entrante
      four-edges: la pieza {piece} necesita cuatro lados; escribe el superior, el derecho, el inferior y el izquierdo, separados por espacios
      rim-length: esta parte del borde mide {length}; escribe un lado para cada casilla, o uno para todas
