# French, model-translated.

words:
  language: fr
  level: Niveau {id}
  author: par {author}
  traditional: Traditionnel
  played: Après avoir joué {moves}.
  page: "{page} / {pages}"
  solutions: Solutions
  solved: Résolu
  unfinished: Non résolu
  goal: Objectif
  nth-solution: Solution {number}
  play-online: Jouer en ligne
  placing: Pièce {move}
  underlines: Chaque coup est souligné de la couleur de sa pièce.
  packs:
    starter: Pour commencer
    blocks: Blocs coulissants
    tiles: Taquins
    planks: Traversées de rivière
    edges: Côtés assortis
    classics: Casse-tête classiques
    junior: Pour les enfants
    deck: Cartes d’embouteillage
    klotski: Défis de Klotski
    sampler: Un peu de tout
  difficulty:
    beginner: Débutant
    intermediate: Intermédiaire
    advanced: Avancé
    expert: Expert
    grand-master: Grand maître
  lengths:
    moves: { one: "{n} coup", other: "{n} coups" }
    slides: { one: "{n} glissement", other: "{n} glissements" }
    steps: { one: "{n} pas", other: "{n} pas" }
    pieces: { one: "{n} pièce", other: "{n} pièces" }
  answer:
    shortest: "Solution la plus courte : {length}."
    solution: Une solution en {length}.
    placed: { one: "Solution : {n} pièce à placer.", other: "Solution : {n} pièces à placer." }
    unproved: "Ce n’est peut-être pas la plus courte, qui demande au moins {length}."
    already-solved: Déjà résolu.
    unfinished: Non résolu après {length}.
    unsolvable: "Pas de solution : {reason}."
    stuck: "Pas de solution depuis la position atteinte après ces coups\_: {reason}."
    exhausted:
      one: rien ne peut bouger
      other: les {n} positions accessibles ont toutes été essayées
    all-tried: toutes les positions accessibles ont été essayées
    out-of-time: La recherche a manqué de temps. S’il existe une solution, elle demande au moins {length}.
    out-of-memory: La recherche a manqué de mémoire. S’il existe une solution, elle demande au moins {length}.
    out-of-depth: La recherche a atteint sa profondeur maximale. S’il existe une solution, elle demande au moins {length}.
    cancelled: La recherche a été interrompue. S’il existe une solution, elle demande au moins {length}.
    undecided:
      time: La recherche a manqué de temps.
      memory: La recherche a manqué de mémoire.
      depth: La recherche a atteint sa profondeur maximale.
      cancelled: La recherche a été interrompue.
    count:
      one: C’est la seule solution.
      other: "Il y a {n} solutions. Motifs différents formés par les côtés : {distinct}."
    count-at-least: "Solutions comptées avant d’atteindre une limite : {n}. Parmi elles, motifs différents formés par les côtés : {distinct}."
    countless: "Trop de solutions pour les compter : plus de 10¹⁹. Motifs différents trouvés parmi elles : {distinct}."
    count-shown: "Solutions présentées ici : {n}."
    next: { one: "Le coup suivant :", other: "Les {n} coups suivants :" }
    other: "Solution {number} :"
  check:
    valid: un niveau valide de type {kind}.
    illegal: "Le coup {number}, `{move}`, est interdit : {cause}."
    unfinished: Tous les coups sont permis, mais le casse-tête n’est pas résolu après {length}.
    remaining: À partir de là, il faut encore {length}.
    placed: "Résolu : toutes les pièces s’accordent."
    longer: Résolu en {length}, soit {more} de plus que la solution la plus courte ({shortest}).
    shortest: Résolu en {length}, ce qui est le minimum.
    unproved: Résolu en {length}, mais on ignore si c’est le minimum.
    bound: Toute solution demande au moins {length}.
    beaten: Résolu en {length}, mais il existe une solution en {shorter}.
  explain:
    room: "Fait de la place pour {piece} (coup\_{move})."
    room-next: Fait de la place pour {piece}.
    past: "Passe avant que {piece} ne barre la route (coup\_{move})."
    again: "Bouge encore plus tard (coup\_{move})."
    spare: Aucun coup suivant n’a besoin de celui-ci.
    open: Son utilité n’apparaîtrait qu’aux coups suivants.
    solves: Résout le casse-tête.
    both: "{first} {second}"
    aim:
      onward: Glisser {piece} {way}
      for: "{task} pour que {piece} aille {way}."
      alone: "{task}."
      move: Déplacer {piece}.
    ways:
      up: en haut
      down: en bas
      left: à gauche
      right: à droite
      both: "{first} et {second}"
    watch: { one: "À surveiller\_: {piece}.", other: "À surveiller\_: {piece}, qui bouge {n} fois." }
    halfway: À mi-chemin, le plateau se présente ainsi.
    stages: Chaque schéma montre le dernier coup de son étape, celui qui en atteint le but.
  hints:
    stay: { one: "{Pieces} peut rester à sa place.", other: "{Pieces} peuvent rester à leur place." }
    scenery: "{Pieces} font partie du décor\_: inutile d’y toucher."
    few: Il suffit d’écarter {pieces}.
    returns:
      one: "{Pieces} quitte sa place, puis y revient."
      other: "{Pieces} quittent leur place, puis y reviennent."
    restless: "{Piece} ne tient pas en place\_: {way}, {back}, puis encore {way}."
    once: Rien n’a besoin de bouger deux fois.
    once-but: À part {target}, rien n’a besoin de bouger deux fois.
    waits: "Patience\_: {target} peut attendre le tout dernier coup."
    late: "Rien ne presse\_: {target} peut attendre le coup\_{move}."
    leads: "Pourquoi attendre\_? {Target} peut jouer le premier coup."
    only-mover: Au départ, rien ne peut bouger, sauf {piece}.
    all-move: Dans notre solution, rien ne reste en place.
    opens: "Un bon début\_: déplacer {piece}."
    closes: "{Piece} joue l’avant-dernier coup."
    edge: { top: le bord du haut, right: le bord de droite, bottom: le bord du bas, left: le bord de gauche }
  captions:
    start: Le départ.
    shift: Écarter {pieces} pour que {piece} aille {way}.
    once: D’abord {piece} {way}, puis {other} {next}.
    aside: "{Piece} s’écarte, et {other} peut aller {next}."
    back: "{Piece} repart {way} pour laisser passer {other}."
    room: "{Piece} va {way}, et {target} a de la place."
    past: "{Piece} passe avant que {other} ne gêne."
    follow: "{Piece} va {way}, et {other} peut suivre."
    takes: "{Piece} prend la place laissée par {other}."
  opener:
    par: { range: "Ces défis demandent de {least} à {length}.", same: "Chacun de ces défis demande {length}." }
    printed:
      range: Nos solutions comptent de {least} à {length}.
      same: Chacune de nos solutions compte {length}.
    pieces: { range: "Ces défis comptent de {least} à {length}.", same: "Chacun de ces défis compte {length}." }
    share:
      first: { one: "dans un cas sur {total}", other: "dans {count} cas sur {total}" }
      next: { one: dans un de ces défis, other: "dans {count} de ces défis" }
      all: dans tous les cas
    reverses: "{Share}, impossible de sortir sans reculer plus loin que le point de départ."
    all-move: "{Share}, notre solution déplace tout ce qui est sur le plateau."
    detour: "{Share}, notre solution éloigne un moment la pièce à l’anneau de son but."
    leaves-home: "{Share}, notre solution déplace une tuile qui était déjà en place."
    direct: "{Share}, chaque coup peut rapprocher une tuile de sa place."
    refilled: "{Share}, notre solution pose une planche là où il y en avait une au départ."
  lists: { pair: "{first} et {rest}", more: "{first}, {rest}" }
  numbers: { "2": deux, "3": trois, "4": quatre, "5": cinq, "6": six, "7": sept, "8": huit, "9": neuf, "10": dix, "11": onze,
    "12": douze, "13": treize, "14": quatorze, "15": quinze, "16": seize, "17": dix-sept, "18": dix-huit, "19": dix-neuf, "20": vingt }
  book:
    title: Casse-tête
    subtitle: "{n} casse-tête"
    key-subtitle: { one: "{n} casse-tête : la solution", other: "Les solutions de {n} casse-tête" }
    contents: Sommaire
    page: "{page}"
    count: "{n} casse-tête"
    introduction: Introduction
    afterword: Postface
    chapter: Chapitre {number}
    rules: "Règle du jeu : {kind}"
    notation: Comment noter les coups
    example: Un exemple, pas à pas
    length: "{length}"
    at-most: "{length} au plus"
    hint-on: "Indice : p. {page}"
    solution-on: "Solution : p. {page}"
    puzzle-on: "Jeu : p. {page}"
    hints: Indices
    hints-are: Chaque indice donne le début de la solution.
    ladder: Prenez un indice à la fois. Tous suivent la même solution, sans jamais la donner en entier.
    rungs:
      piece: "Premier indice\_: un coup de pouce"
      aim: "Deuxième indice\_: le premier but"
      halfway: "Troisième indice\_: la position à mi-chemin"
    next-hint-on: "Suite\_: p.\_{page}"
    no-hint: Trop court pour un indice.
    continued: "{id}, suite"
    notes: Notes
    solved-in: Mes coups
    cut-outs: Jeu à découper
    signature: "Cahier {number} sur {count}"
  look:
    par: Par {number}
    par-note: par {number}
    out: sort
    leaving: Un dernier coup sans nombre va jusqu’au dehors.
    how-to-play: Règle du jeu
    for-par: Viser le par
    par-is: Chaque casse-tête indique son par, le plus petit nombre de coups qui le résout. Toute solution est une victoire, et une solution dans le par est imbattable.
    cut-outs: Jouez de tête, ou découpez le plateau et les pièces à la fin du livre.
    worked: Voici le même casse-tête, résolu pas à pas. Chaque image montre le plateau après son coup.
    writing: Noter un coup
    which-way: la direction
    how-far: le nombre de cases
    stuck: En cas de blocage
    hints-from: Les indices commencent p. {page}.
    solutions-from: Les solutions commencent p. {page}.
    scorecard: Feuille de score
    note-best: Notez votre record, et entourez-le s’il égale le par.
    tick: Une croix pour chaque casse-tête résolu.
    range: "Casse-tête {first} à {last}"
    rungs:
      nudge: { name: Une piste, aside: Cachez le reste de la page en attendant. }
      aim: { name: Un premier but, aside: À quoi servent les premiers coups. }
      moves: { name: Un coup de pouce, aside: Le début de la solution imprimée. }
      halfway: { name: À mi-chemin, aside: Une position à atteindre. }
    after: Chaque image montre où mènent ses coups.
    volume: Tome
    book: Tome {number}
    puzzles: casse-tête
    can-be-done: "C’est possible en {length}. Sauras-tu trouver comment\_?"
    my-moves: Mes coups
    under: Moins de {number}
    just: "Juste {number}\_!"
    answer: Solution
    after-move: Voici le jeu après le coup {number}.
  cover:
    proof: "Épreuve, non destinée à l’impression. {width} × {height}, avec un dos de {spine}. Pages : {pages}."
    legend: "Rouge : coupe. Bleu : plis. Vert : limite du texte."
    barcode: Code-barres
  worksheet:
    title: Casse-tête
    key: "{title} : corrigé"
    name: Nom
    date: Date
    task: Notez vos coups.
    example: Exemple
    sheet: "Fiche {letter}"
    lesson: "Séance {number}"
    hints: Indices. Partie à replier, et à ne regarder qu’en cas de besoin.
    first-moves: "Pour commencer :"
  playset:
    title: "Jeu à découper : {name}"
    advice: Imprimez en recto seul et en taille réelle, collez sur du carton, puis découpez en suivant les contours.
    bound: Détachez ou photocopiez cette page, collez-la sur du carton, puis découpez en suivant les contours.
  cards:
    title: Cartes
    solution: Solution
    rules: Règle du jeu
    moves: Coups
  calibration:
    title: Calibrage de l’imprimante
    front: >-
      Imprimez ce fichier recto verso sur une seule feuille, en taille réelle et avec les réglages
      prévus pour les cartes. Tournez ensuite la feuille comme la page d’un livre.
    back: >-
      Si ce texte est à l’envers, choisissez l’autre valeur de {flip}. Tenez la feuille à
      contre-jour et relevez sur chaque règle, en millimètres, l’endroit où la croix apparaît par
      transparence. Indiquez les deux mesures sous la forme {offset}.
  diagram:
    start: Départ
    start-position: "{title}, position de départ. {goal} Le plateau : {board}"
    position: "{title}. {goal} Le plateau : {board}"
    position-after: "{title}, après avoir joué {moves}. {goal} Le plateau\_: {board}"
    step: "{title}, coup {step} sur {steps}. {explanation}"
    end: "{title}, après le dernier coup : {caption}."
    steps: "{title}, pas à pas : {moves}"
    stages: "{title}, étape par étape. {aims}"
    goal: "L’objectif\_: {board}"
    placing: "Pièce {move}\_: {cell}"
    place: "Sa place\_: {cell}."
  marks:
    highlighted: "En évidence\_: {spots}."
    arrow: "Flèche\_: {meaning}"
    barred: "Flèche en pointillé\_: {meaning}"
    label: "Étiquette sur {spot}\_: «\_{text}\_»."
    coordinates: "Les cases vont de {first}, en haut à gauche, à {last}, en bas à droite."
    tried: "Coups essayés\_: {moves}."
    refused: "{move} est impossible\_: {cause}."
    verdict:
      par: "Reste dans le par\_: encore {length}."
      costs: "Coûte {length} de plus que la solution la plus courte."
      unproved: Mène à une solution en {length}, mais on ne sait pas si c’est la plus courte.
      fits: Cela convient, et le casse-tête peut encore être terminé.
      dead-end: "Une impasse\_: il n’y a plus de solution à partir d’ici."
  player:
    hint: Montrer un coup
    speed: Vitesse
    progress: Coup {step} sur {steps}
    show: Afficher la solution
    hide: Masquer la solution
    play: Lecture
    pause: Pause
    first: Aller au début
    previous: Coup précédent
    next: Coup suivant
    last: Aller à la fin
    position: Coups joués
  graph:
    search: { one: "La recherche a rencontré {n} position.", other: "La recherche a rencontré {n} positions." }
    nearby:
      one: La recherche rencontre plus de {most} positions. Voici les {count} situées à {n} coup au plus de la solution.
      other: La recherche rencontre plus de {most} positions. Voici les {count} situées à {n} coups au plus de la solution.
    only-start: Seul le départ figure ici.
    opening:
      one: Les {count} positions situées à {n} coup au plus du départ.
      other: Les {count} positions situées à {n} coups au plus du départ.
    axis: Coups depuis le départ
    after: { one: "Après {n} coup", other: "Après {n} coups" }
    position: une position
    path: la solution
    goal: l’objectif
  cell: ligne {row}, colonne {column}
  refused:
    edge: le bord du plateau
    wall: le mur en {cell}
    stale: ce coup correspond à une autre position
    overshoots: la pièce traverserait le bord du plateau
  builder:
    taken: il y a déjà quelque chose en {cell}
    off-board: la case ({cell}) est hors du plateau
    no-cells: un élément de type {role} doit avoir une place sur le plateau
    role: un niveau de type {kind} n’a pas d’élément `{role}` ; ses éléments sont {roles}
    setting: un niveau de type {kind} n’a pas de réglage `{key}`
    missing: cet élément n’est pas sur le plateau
    size: un plateau compte de 1 à {most} colonnes et lignes
    invalid: "{cause}"
    mid-game: cette position ne peut pas servir de départ à un niveau, car {cause}
    alternative: le détail d’un objectif est un nombre de 1 à {most}
    one-cell: un élément de type {role} occupe une seule case
    unfit: un élément de type {role} ne peut pas avoir ce nom ou ces cases
    needed: le casse-tête a besoin de toutes ses pièces ; échangez plutôt celle-ci avec une autre
    too-small: un plateau de cette taille est trop petit pour le casse-tête ; choisissez plus de colonnes ou de lignes
    invisible: ce texte contient un caractère invisible ; effacez-le et saisissez-le de nouveau
  sides: { top: supérieur, right: droit, bottom: inférieur, left: gauche }
  directions:
    up: vers le haut
    down: vers le bas
    left: vers la gauche
    right: vers la droite
    key: "Directions : {u}\_haut, {d}\_bas, {l}\_gauche, {r}\_droite."
  nouns:
    piece: la voiture
    pieces: les voitures
    long: le camion
    target: la voiture
    yours: votre voiture
    marked: la voiture à l’anneau
  traffic:
    name: Embouteillage
    rules: |-
      Votre voiture, celle qui porte un anneau, est bloquée. Faites-la sortir par l’ouverture du bord, là où se trouve la flèche.
      Les voitures et les camions avancent et reculent sur les cases libres, et s’arrêtent où vous voulez. Un déplacement compte pour un coup, quelle que soit sa longueur. Ils ne peuvent ni tourner, ni glisser de côté, ni quitter le sol, et aucune autre voiture ne peut emprunter la sortie.
      Disposez les voitures comme sur le dessin, puis essayez de sortir en un minimum de coups.
    brief: Faites sortir par la flèche la voiture à l’anneau. Les voitures avancent ou reculent, sans jamais sauter. Un déplacement, long ou court, vaut un coup.
    lead: Votre voiture porte un anneau, et elle est coincée. Écartez les autres jusqu’à pouvoir sortir par l’ouverture du mur.
    legend:
      target: { title: La voiture à sortir, text: porte un anneau. }
      short: { title: Les voitures, text: couvrent deux cases. }
      long: { title: Les camions, text: couvrent trois cases. }
      exit: { title: La sortie, text: ne sert à personne d’autre. }
    three-rules: Trois règles de conduite
    pictured:
      slide: { title: Toujours tout droit., text: "On avance ou on recule, et on s’arrête où l’on veut. Toute distance vaut un coup." }
      sideways: { title: Jamais de côté., text: Un véhicule ne tourne pas. Il reste sur sa ligne ou sa colonne. }
      jump: { title: Ni pousser ni sauter., text: "Pour écarter ce qui gêne, il faut un coup à part." }
    worked: Un bouchon, résolu
    stuck: "Raisonnez à rebours\_: cherchez ce qui bloque {nouns.yours}, puis ce qui bloque cet obstacle."
    mover: le véhicule
    cheer: "Sors ta voiture du bouchon\_!"
    challenge: Sortir en {length}
    tagline: "En route vers la sortie\_!"
    tip: Conseil du pilote
    note-moves: Notez la lettre et dessinez une flèche.
    done: "J’ai réussi\_!"
    all-clear: "La voie est libre\_!"
    walls: Les cases hachurées sont des murs.
    goal:
      one: Faites sortir par la flèche la voiture {cars}, celle qui porte un anneau.
      other: Faites sortir par la flèche les voitures {cars}, celles qui portent un anneau.
    example:
      one: "{move} signifie : faites glisser {nouns.piece} {car} de {n} case {direction}."
      other: "{move} signifie : faites glisser {nouns.piece} {car} de {n} cases {direction}."
    leaving:
      classic: Au dernier coup, la sortie compte pour une case de plus.
      card: Au dernier coup, on compte les cases jusqu’à ce que toute la voiture soit dehors.
      edge: Au dernier coup, on compte les cases jusqu’à la sortie.
    diagrams: Chaque schéma montre le plateau avant le coup, et le contour en tirets indique où la voiture s’arrête.
    car: "la voiture\_{car}"
    lorry: "le camion\_{car}"
    out:
      aim: Faire sortir {piece}.
      done: Sort du plateau.
      clear: "La voie est libre\_: un coup, et c’est la sortie."
      after:
        one: "{Pieces} libère le couloir, et c’est la sortie."
        other: "{Pieces} s’écartent, et c’est la sortie."
      last: "{Other} s’écarte en dernier. En route\_!"
      open: "{Other} va {way}, et la sortie est libre."
    hints:
      reverses: "{Nouns.yours} doit reculer avant de pouvoir sortir."
      reverses-fully: Il faudra reculer jusqu’à toucher {edge}.
      enters: "{Pieces} n’est pas dans le couloir de sortie, mais devra y entrer."
      two-enter: "D’abord, ça empire\_: {pieces} doivent entrer dans le couloir de sortie."
      both-ways: Depuis sa place, {piece} doit aller {way}, mais aussi {back}.
      reaches-edge: "{Piece} doit aller toucher {edge}."
      clears-at-edge: Pas de sortie avant que {piece} touche {edge}.
      all-must-move: "Ici, pas de spectateurs\_: tout doit bouger."
      one-first-move: Il y a {count} premiers coups possibles. Un seul mène au plus court.
      gives-back: "{Nouns.yours} gagne du terrain, puis le rend entièrement."
      blocks-again: "{Piece} quitte le couloir de sortie, puis y revient."
      wrong-way: "{Pieces} vont {way} avant d’aller {back}."
      lone-blocker: "Un seul obstacle, {piece}, mais qui ne s’écarte qu’au coup\_{move}."
      crosses: Au bon moment, {piece} traverse tout le plateau d’un coup.
      long-way: "{Piece} a du chemin à faire, jusqu’à toucher {edge}."
      order: Des {count} obstacles, {piece} s’écarte en premier et {other} en dernier.
    captions:
      start: { one: "{Pieces} barre le passage.", other: "{Pieces} barrent le passage." }
      edge-forward: Avancer un peu pour que {other} aille {next}.
      pull-forward: Avancer pour laisser passer {other}.
      edge-back: Reculer un peu pour que {other} aille {next}.
      pull-back: Reculer pour laisser passer {other}.
      enters: "{Piece} entre dans le couloir et libère {other}."
      clears: "{Piece} va {way} et dégage le passage."
      freed: Écarter {pieces}, et {piece} quitte le couloir.
    not-square: "Ce plateau fait {columns} de large sur {rows} de haut : vérifiez s’il manque une ligne ou une colonne."
    targets: "But\_: les voitures {cars} doivent toutes sortir."
    wall-ahead: un mur se dresse entre la voiture {car} et la sortie
    car-ahead: la voiture {blocker} est devant la voiture {car} sur la même voie, qu’elle ne pourra jamais quitter
    refused:
      gone: la voiture {car} a déjà quitté le plateau
      sideways: "{nouns.piece} {car} ne peut aller que {back} et {forward}"
      car: "{nouns.piece} {car} en {cell}"
      blocked: "{nouns.piece} {car} heurte {blocker}"
      blocked-after:
        one: après {n} case, {nouns.piece} {car} heurte {blocker}
        other: après {n} cases, {nouns.piece} {car} heurte {blocker}
      notation: un coup se compose d’une voiture, d’une direction (u, d, l ou r) et d’un nombre de cases, comme dans bd1
      unknown: il n’y a pas de voiture {car} sur ce plateau
      too-far: "la voiture {car} est entièrement sortie plus tôt (cases nécessaires : {n})"
      no-distance: une voiture doit se déplacer d’au moins une case
      no-target: "{nouns.yours} doit rester sur le plateau ; changez plutôt sa place"
      targets-apart: il n’y a qu’une sortie ; gardez dans son axe tout ce qui doit sortir
      exit: "{nouns.yours} ne va que {back} et {forward}, et ne peut pas atteindre cette sortie ; changez d’abord son orientation ou choisissez une autre sortie"
  blocks:
    name: Blocs coulissants
    rules: |-
      Amenez la pièce qui porte un anneau à l’endroit indiqué par l’objectif. Peu importe où finissent les autres pièces.
      Les pièces glissent vers le haut, le bas, la gauche et la droite, sans jamais pivoter ni quitter le plateau.
      Une pièce s’arrête où vous voulez. Un déplacement compte pour un coup, quelle que soit sa longueur, même en changeant de direction.
    brief: Amenez la pièce à l’anneau là où le montre l’objectif. Les pièces ne pivotent ni ne sautent. Un déplacement, même long ou avec virages, vaut un coup.
    lead: La pièce à l’anneau est attendue ailleurs, et les autres la gênent. Faites-les glisser sur le plateau jusqu’à ce qu’elle atteigne son but.
    legend:
      target: { title: La pièce clé, text: porte un anneau. }
      piece: { title: Les autres, text: finissent n’importe où. }
      goal: { title: L’objectif, text: attend la pièce clé. }
    three-rules: Trois règles du plateau
    pictured:
      slide: { title: Dans tous les sens., text: On glisse une pièce et on s’arrête où l’on veut. Toute distance vaut un coup. }
      corner: { title: Virages permis., text: "Tant qu’on garde la même pièce, cela ne fait qu’un coup." }
      turn: { title: Ni pivoter ni soulever., text: Une pièce garde son orientation et reste à plat. }
    worked: Un défi, résolu
    stuck: Surveillez les cases vides. Une grande pièce ne bouge que si elles sont réunies à côté d’elle.
    mover: la pièce
    cheer: "Amène l’anneau à son but\_!"
    challenge: Arriver en {length}
    tagline: "De bloc en bloc, jusqu’au but\_!"
    tip: Astuce
    note-moves: Notez la lettre et dessinez une flèche.
    done: "J’ai réussi\_!"
    all-clear: "La voie est libre\_!"
    walls: Les cases hachurées sont des murs.
    frame: Un cadre de points signale l’objectif.
    places: Si un objectif montre plusieurs places, il faut toutes les remplir.
    goal:
      one: Faites glisser la pièce {pieces}, celle qui porte un anneau, jusqu’à sa place dans l’objectif.
      other: Faites glisser les pièces {pieces}, celles qui portent un anneau, jusqu’à leur place dans l’objectif.
    goal-by-shape: Faites glisser des pièces à anneau jusqu’à remplir les places que montre l’objectif.
    by-shape: Dans l’objectif, une place sans lettre accepte toute pièce de cette forme.
    linked: Les parties qui portent la même lettre forment une seule pièce et bougent ensemble.
    other-goals:
      one: Le niveau a un autre objectif, et il suffit d’atteindre l’un des deux.
      other: Le niveau a {n} autres objectifs, et il suffit d’en atteindre un.
    gates: Seule une pièce qui porte un anneau peut traverser les cases à pois.
    example: "{move} signifie : faites glisser la pièce {piece} {path}."
    run: { one: "de {n} case {direction}", other: "de {n} cases {direction}" }
    then: "{first}, puis {next}"
    diagrams: Chaque schéma montre le plateau avant le coup, et le contour en tirets indique où la pièce s’arrête.
    piece: "la pièce\_{piece}"
    home:
      aim: Amener {piece} à sa place dans l’objectif.
      done: Atteint sa place dans l’objectif.
      clear: La voie est libre, et {piece} file au but.
      after:
        one: "{Pieces} s’écarte, et {piece} file au but."
        other: "{Pieces} s’écartent, et {piece} file au but."
      last: "{Other} s’écarte en dernier, et {piece} arrive."
      open: "{Other} va {way}, et {piece} file au but."
    hints:
      detour: À un moment, {piece} s’éloigne de son but.
      corner: Au bon moment, {piece} prend un virage.
      sets-off: À son premier coup, {piece} va {way}.
    captions:
      start: { one: "{Pieces} occupe l’objectif.", other: "{Pieces} occupent l’objectif." }
    shut-out: la pièce {piece} ne pourrait pas atteindre son objectif, même sur un plateau vide
    refused:
      piece: la pièce {piece} en {cell}
      gate: la porte en {cell}, que seule une pièce de l’objectif peut franchir
      blocked: en allant {direction}, la pièce {piece} heurte {blocker}
      unknown: il n’y a pas de pièce {piece} sur ce plateau
      notation: un coup se compose d’une pièce et de son trajet, en directions (u, d, l ou r) et en cases, comme dans fd1r1
      no-such-shape: aucune pièce n’a la forme de cet objectif
      only-shape: aucune autre pièce n’a la forme de la pièce {piece} ; dessinez-en une d’abord
      no-goal: le casse-tête n’aurait plus d’objectif ; donnez d’abord un objectif à une autre pièce
      goal-on-wall: l’objectif de la pièce {piece} serait sur un mur en {cell} ; choisissez une autre place pour l’un des deux
  tiles:
    name: Taquin
    rules: |-
      Rangez les tuiles dans l’ordre indiqué par l’objectif.
      Un coup consiste à faire glisser une tuile dans la case vide voisine. Il est interdit de soulever une tuile.
    brief: Rangez les tuiles comme le montre l’objectif. À chaque coup, faites glisser une tuile dans la case vide voisine.
    lead: Les tuiles sont mélangées, et il n’y a qu’une case vide. Faites-les y glisser une à une, jusqu’à les remettre dans l’ordre.
    legend:
      tile: { title: Chaque tuile, text: a sa place dans l’objectif. }
      gap: { title: La case vide, text: est le seul espace libre. }
    three-rules: Trois règles du taquin
    pictured:
      slide: { title: Vers la case vide., text: Toute tuile voisine peut y glisser. Chaque tuile déplacée vaut un coup. }
      diagonal: { title: Jamais en diagonale., text: Les tuiles ne vont qu’à l’horizontale ou à la verticale. }
      lift: { title: Sans rien soulever., text: "Aucune tuile ne peut en sauter une autre, ni échanger sa place." }
    worked: Un taquin, résolu
    stuck: Terminez une ligne ou une colonne à la fois. Amenez ses deux dernières tuiles ensemble, l’une derrière l’autre.
    mover: la tuile
    cheer: "Range les tuiles dans l’ordre\_!"
    challenge: Ranger en {length}
    tagline: "Chaque tuile à sa place\_!"
    tip: Astuce
    note-moves: Notez le numéro et dessinez une flèche.
    done: "Tout est rangé\_!"
    all-clear: "Presque fini\_!"
    goal: Faites glisser les tuiles une à une dans la case vide, jusqu’à ce que le plateau soit identique à l’objectif.
    goals:
      ordered: "Objectif : dans l’ordre, case vide à la fin."
      blank-first: "Objectif : case vide, puis dans l’ordre."
      spiral: "Objectif : spirale en sens horaire."
      other: "Objectif : {rows}."
    example: "{move} signifie : faites glisser la tuile {tile} {direction}."
    diagrams: Chaque schéma montre le plateau avant le coup.
    tile: "la tuile\_{tile}"
    why:
      home: En place pour de bon. Libère la case pour {piece}.
      for-now: En place pour l’instant. Libère la case pour {piece}.
      nearer: Se rapproche de sa place. Libère la case pour {piece}.
      aside: S’écarte, et libère la case pour {piece}.
    aim:
      row: Terminer la ligne {number}.
      column: Terminer la colonne {number}.
      tile: Mettre {piece} en place pour de bon.
      tiles: Mettre {pieces} en place pour de bon.
      nearer: Rapprocher {piece} de sa place.
      aside: Écarter {piece} pour laisser passer {other}.
      last: { one: "{Pieces} se range, et tout est en ordre.", other: "{Pieces} se rangent, et tout est en ordre." }
      start: "{Count} tuiles sont mal placées."
    hints:
      leaves-home: "{Piece} est déjà en place, mais s’en va puis revient."
      first-away: Le premier coup éloigne une tuile de sa place.
      direct: "Aucun détour\_: chaque coup peut rapprocher une tuile de sa place."
      detours:
        one: Un seul coup éloigne une tuile de sa place.
        other: "{Count} des coups éloignent une tuile de sa place."
      farthest: "{Piece} vient de plus loin\_: {count} cases jusqu’à sa place."
      first-home: "{Piece} est la première à se placer pour de bon."
      last: "{Piece} joue le tout dernier coup."
    no-passing: sur une seule rangée, aucune tuile ne peut en dépasser une autre
    parity: >-
      chaque coup échange deux emplacements et décale la case vide d’un cran ; le nombre d’échanges
      qui rangeraient ce plateau ({swaps}) et le nombre de cases entre la case vide et sa place
      ({cells}) devraient donc être tous deux pairs ou tous deux impairs
    swap-two: "Il suffirait d’échanger deux tuiles quelconques pour qu’il y ait une solution : vérifiez si deux tuiles ont été inversées à la saisie."
    other-goal: "Il existe une solution pour un autre objectif courant, avec `goal: {goal}` ou `{setting}`."
    refused:
      notation: un coup se compose d’une tuile et de sa direction (u, d, l ou r), comme dans 5d
      far: la tuile {tile} n’est pas à côté de la case vide
      direction: la tuile {tile} ne peut aller que {direction}, dans la case vide
      unknown: il n’y a pas de tuile {tile} sur ce plateau
  planks:
    name: Traversée de rivière
    rules: |-
      Faites traverser la rivière au randonneur, jusqu’à la souche au drapeau. Il ne peut marcher que sur les planches.
      Il peut ramasser une planche qui touche sa souche, en porter une seule à la fois et la poser entre sa souche et une autre, le long d’une ligne ou d’une colonne. La planche doit avoir exactement la bonne longueur, et ne peut ni passer au-dessus d’une souche ni croiser une autre planche. Chaque planche déplacée vaut un coup, quel que soit le trajet.
    lead: Le randonneur a une rivière à franchir, et trop peu de planches pour un pont. Portez-les de souche en souche jusqu’à ce qu’il puisse rejoindre le drapeau.
    legend:
      hiker: { title: Le randonneur, text: marche sur les planches. }
      plank: { title: Les planches, text: se portent une à une. }
      stump: { title: Les souches, text: soutiennent les planches. }
      flag: { title: Le drapeau, text: est son but. }
    three-rules: Trois règles de la rivière
    pictured:
      fit: { title: De souche à souche., text: "Chaque planche déplacée vaut un coup, quel que soit le trajet." }
      length: { title: Juste la bonne longueur., text: Une planche trop longue ne vaut pas mieux qu’une trop courte. }
      cross: { title: Jamais de croisement., text: "Une planche ne passe ni sur une autre, ni sur une souche." }
    worked: Une rivière, franchie
    stuck: "Raisonnez à rebours\_: quelle planche peut atteindre le drapeau, et comment l’y amener\_?"
    mover: la planche
    cheer: "Traverse jusqu’au drapeau\_!"
    challenge: Traverser en {length}
    tagline: "De planche en planche, vers l’autre rive\_!"
    tip: Conseil du guide
    note-moves: Notez d’où part chaque planche et où elle va.
    done: "J’ai traversé\_!"
    all-clear: "Presque fini\_!"
    brief: Menez le randonneur au drapeau en ne marchant que sur les planches. Il peut porter une planche à la fois et la poser le long d’une ligne ou d’une colonne si elle a juste la bonne longueur, mais pas par-dessus une souche ou une autre planche.
    goal: Menez le randonneur au drapeau de la souche {stump}. Il porte une seule planche à la fois et la pose là où elle a juste la bonne longueur.
    relocate: "{move} signifie : allez chercher la planche {from} et posez-la en {to}."
    walk: "{move} signifie : marchez jusqu’à la souche {stump}."
    lift: "{move} signifie : ramassez la planche {plank}."
    lay: "{move} signifie : posez la planche en {plank}."
    diagrams: Chaque schéma montre la rivière avant le coup. Des points marquent le trajet du randonneur, et le contour en tirets indique où va la planche.
    plank: "la planche\_{plank}"
    hiker-on: "Le randonneur est sur la souche\_{stump}."
    hiker-carries: "Le randonneur est sur la souche\_{stump} et porte une planche."
    why:
      bridge: "Un pont pour déplacer la planche\_{plank} (coup\_{move})."
      along: "Le randonneur la traverse, puis l’emporte (coup\_{move})."
      step: "Le randonneur la traverse (coup\_{move})."
      waits: "Elle sera reprise ici (coup\_{move})."
      room: "Fait de la place pour une planche en {plank} (coup\_{move})."
      hands: "Libère les mains pour la planche\_{plank} (coup\_{move})."
      walk: "Mène le randonneur là où commence le coup\_{move}."
      lift: "Cette planche servira en {plank} (coup\_{move})."
      way: Une partie du chemin vers le drapeau.
      last: Achève le chemin vers le drapeau.
    aim:
      plank: "Par {place}, on atteint la planche\_{plank}."
      stump: "Par {place}, on atteint la souche\_{stump}."
      back: "Par {place}, on revient à la souche\_{stump}."
      lay: Poser une planche en {plank}.
      lift: "Ramasser la planche\_{plank}."
      walk: "Marcher jusqu’à la souche\_{stump}."
      last: Une planche en {plank} ouvre la voie du drapeau.
      flag: Marcher jusqu’au drapeau.
    hints:
      must-use: "Impossible de traverser sans la souche\_{stump}."
      must-lay: Tôt ou tard, il faut une planche en {plank}.
      refilled: Le passage {plank} perd sa planche, puis en retrouve une.
      run: À un moment, {piece} bouge {count} fois de suite.
      finisher: La dernière posée est, au départ, {piece}.
      last-place: La dernière planche va en {plank}.
      walk: Aucune planche n’a besoin de bouger.
    no-route: où qu’on les pose, des planches de ces longueurs ne mènent pas à l’objectif
    refused:
      no-stump: il n’y a pas de souche en {peg}
      one-stump: la planche {plank} doit relier deux souches différentes
      slanted: la planche {plank} ne suit ni une ligne ni une colonne
      over-stump: la planche {plank} passerait au-dessus d’une souche
      empty-handed: le randonneur ne porte pas de planche
      out-of-reach: le randonneur ne peut pas rejoindre la planche {plank} depuis {stump}
      cannot-carry: le randonneur ne peut porter la planche à aucune extrémité de l’emplacement {plank}
      no-plank: il n’y a pas de planche en {plank}
      not-beside: le randonneur est en {stump}, et non à une extrémité de l’emplacement {plank}
      no-way: aucune planche ne relie {from} à {to}
      hands-full: le randonneur porte déjà une planche
      misfit: une planche de longueur {length} ne convient pas en {plank}, où il faut une longueur de {needed}
      crossing: une planche en {plank} croiserait la planche {other}
      taken: il y a déjà une planche en {plank}
      notation: un coup se compose d’une planche et de sa nouvelle place, comme dans {relocation}, ou consiste à marcher, ramasser ou poser, comme dans {steps}
      not-a-peg: "`{word}` n’est pas le nom d’un seul plot, comme {example}"
      not-a-plank: "`{word}` ne désigne pas les deux extrémités d’une planche, comme {example}"
      no-toy-peg: le jeu d’origine n’a pas de plot `{peg}` ; ses plots vont de 1 à 9 et de A à Z
      no-peg: il n’y a pas de plot `{peg}` sur un plateau dont les plots vont de a1 à {last}
      stump-in-use: la souche en {cell} porte le randonneur, le drapeau ou une planche ; libérez-la d’abord
      marker-needed: le randonneur et le drapeau doivent rester sur le plateau ; placez-les plutôt sur d’autres plots
      misplaced: "{cause} ; choisissez une autre place ou effacez ce qui gêne"
  edges:
    name: Côtés assortis
    rules: |-
      Remplissez le cadre avec les pièces, de sorte que partout où deux pièces se touchent, leurs côtés s’accordent.
      Chaque casse-tête précise quels côtés s’accordent et si l’on peut tourner les pièces. Si le cadre porte lui-même des repères ou des tenons, les pièces voisines doivent aussi s’y accorder.
    brief: Remplissez le cadre avec les pièces pour que les côtés qui se touchent aillent ensemble. Écrivez le nom de chaque pièce à sa place.
    lead: Chaque pièce a sa place dans le cadre, mais seuls ses côtés disent laquelle. Posez les pièces de sorte que chacune s’accorde avec toutes ses voisines.
    legend:
      frame: { title: Le cadre, text: accueille toutes les pièces. }
      piece: { title: Chaque pièce, text: sert une seule fois. }
    three-rules: Trois règles du cadre
    pictured:
      match: { title: Des côtés assortis., text: "Partout où deux pièces se touchent, leurs côtés vont ensemble." }
      mismatch: { title: Pas d’à-peu-près., text: "Si un seul côté ne va pas, la pièce a sa place ailleurs." }
      turn: { title: "Tourner, si c’est permis.", text: On ne tourne une pièce que si le défi l’autorise. }
    worked: Un cadre, rempli
    stuck: "Cherchez un côté que peu de pièces possèdent. Il a peu de partenaires\_: commencez par là."
    mover: la pièce
    cheer: "Assemble toutes les pièces\_!"
    challenge: Placer {length}
    tagline: "À chaque pièce sa place\_!"
    tip: Astuce
    note-moves: Écrivez le nom de chaque pièce à sa place.
    done: "Tout s’assemble\_!"
    all-clear: "Presque fini\_!"
    goal:
      same: Remplissez le cadre de sorte que les côtés qui se touchent soient identiques.
      opposite: Remplissez le cadre de sorte que les côtés qui se touchent soient complémentaires, comme {edge} et {mate}.
      tabs: Remplissez le cadre de sorte que chaque tenon s’emboîte dans un creux.
    halves: "{edge} est la moitié « {half} », et {mate} la moitié « {other} »."
    rim: Un côté qui touche le bord doit être identique à ce qui est écrit en face.
    turns:
      none: Il est interdit de tourner les pièces.
      together: Toutes les pièces doivent être orientées dans le même sens.
      free: Il est permis de tourner les pièces.
    order: Les pièces sont données ligne par ligne, à partir du coin supérieur gauche.
    diagrams: Chaque schéma en ajoute une.
    example:
      one: "{move} signifie : la pièce {piece}, tournée d’un quart de tour dans le sens horaire."
      other: "{move} signifie : la pièce {piece}, tournée de {n} quarts de tour dans le sens horaire."
    unturned: "{move} signifie : placez la pièce {piece} sans la tourner."
    marker: Le petit triangle indique le haut d’origine de la pièce.
    choice: { one: Aucune autre pièce libre ne va ici., other: "Une des {n} pièces libres qui vont ici." }
    aim: "Sur la ligne {row}\_: {pieces}, dans un ordre à trouver."
    next: Ajouter {pieces}, dans cet ordre.
    hints:
      middle: "{Piece} peut aller en plein centre."
      corners: "À essayer dans les coins\_: {pieces}."
      left: "À essayer le long du bord gauche\_: {pieces}."
      unturned: Inutile de tourner {pieces}.
      beside: "{Piece} peut aller juste à gauche de {other}."
      above: "{Piece} peut aller juste au-dessus de {other}."
      last: "{Piece} peut attendre le coin en bas à droite."
    first: La pièce {piece} va en {cell}.
    halfway: "La première moitié, ligne par ligne, est {moves}."
    exhausted: quelle que soit la disposition des pièces, certains côtés ne s’accordent pas
    unbalanced: les côtés ne peuvent pas tous être appariés
    knobs: "Hormis ceux que demande le bord, les pièces doivent avoir autant de tenons que de creux. Tenons : {out} ; creux : {in}."
    uneven: "Côtés `{edge}` à apparier : {count}. Côtés `{mate}`, qui s’y accordent : {mates}."
    odd: "Les côtés `{edge}` s’accordent entre eux, mais il y en a un nombre impair à apparier : {count}."
    rim-short: "Le bord demande plus de côtés `{edge}` que n’en ont les pièces : il en manque {n}."
    border-full: "Côtés sans partenaire : {edges}. Le bord ne peut en accueillir que {places}."
    changes:
      one: "Une modification d’un seul côté permettrait une solution :"
      other: "Chacune de ces {n} modifications d’un seul côté permettrait une solution :"
    change: "Pièce {piece}, côté {side} : `{to}` au lieu de `{from}`."
    change-rim: "Bord {side}, côté {place} : `{to}` au lieu de `{from}`."
    more-changes: Et {n} de plus.
    no-change: Aucune modification d’un seul côté ne permettrait une solution.
    changes-cut-short: "Essayer toutes les modifications d’un seul côté prendrait trop de temps : certaines ont été omises."
    refused:
      notation: "après @ vient le nombre de quarts de tour dans le sens horaire : 1, 2 ou 3"
      placed: la pièce {piece} est déjà dans le cadre
      turned: il est interdit de tourner les pièces de ce casse-tête
      facing: toutes les pièces doivent être orientées dans le même sens
      piece: la pièce {piece}
      rim: le bord
      mismatch: en {cell}, la pièce {piece} présente `{edge}` sur son côté {side}, là où {other} demande `{wanted}`
      misfit: en {cell}, la pièce {piece} et {other} ne s’emboîtent pas sur le côté {side}
      unknown: il n’y a pas de pièce {piece}
      order: le cadre se remplit ligne par ligne, donc la pièce suivante va en {cell}
      no-opposite: le côté `{edge}` n’a pas d’opposé ; remplacez-le par exemple par 3 ou -3
      no-knobs: le côté `{edge}` n’est pas fait de tenons et de creux ; remplacez-le par 0 s’il est plat, ou par {most} lettres au plus, o pour un tenon et i pour un creux
      four-edges: la pièce {piece} doit avoir quatre côtés ; saisissez ceux du haut, de droite, du bas et de gauche, séparés par des espaces
      rim-length: cette partie du bord a une longueur de {length} ; saisissez un côté par case, ou un seul pour toutes
