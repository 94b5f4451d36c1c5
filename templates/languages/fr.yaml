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
      onward: Amenez {piece} {way}
      back: Éloignez puis ramenez {piece} {way}
      for: "{task}, pour que {piece} puisse aller {way}."
      alone: "{task}."
      move: Déplacez {piece}.
    ways:
      up: vers le haut
      down: vers le bas
      left: à gauche
      right: à droite
      both: "{first} et {second}"
    watch: { one: "Surveillez {piece}.", other: "Surveillez {piece}, qui bouge {n} fois." }
    halfway: À mi-chemin, le plateau se présente ainsi.
    stages: Chaque schéma montre le dernier coup de son étape, celui qui en atteint le but.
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
      piece: "Premier indice\_: la pièce qui compte le plus"
      aim: "Deuxième indice\_: le premier but"
      halfway: "Troisième indice\_: la position à mi-chemin"
    next-hint-on: "Suite\_: p.\_{page}"
    no-hint: Trop court pour un indice.
    continued: "{id}, suite"
    notes: Notes
    solved-in: Mes coups
    cut-outs: Jeu à découper
  cover:
    proof: "Épreuve, non destinée à l’impression. {width} × {height}, avec un dos de {spine}. Pages : {pages}."
    legend: "Rouge : coupe. Bleu : plis. Vert : limite du texte."
    barcode: Code-barres
  worksheet:
    title: Casse-tête
    key: "{title} : corrigé"
    name: Nom
    date: Date
    task: Écrivez vos coups sur les lignes.
    example: Exemple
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
    step: "{title}, coup {step} sur {steps}. {explanation}"
    end: "{title}, après le dernier coup : {caption}."
    steps: "{title}, pas à pas : {moves}"
    stages: "{title}, étape par étape. {aims}"
    goal: "L’objectif\_: {board}"
    placing: "Pièce {move}\_: {cell}"
    place: "Sa place\_: {cell}."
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
  sides: { top: supérieur, right: droit, bottom: inférieur, left: gauche }
  directions:
    up: vers le haut
    down: vers le bas
    left: vers la gauche
    right: vers la droite
    key: "Directions : {u}\_haut, {d}\_bas, {l}\_gauche, {r}\_droite."
  traffic:
    name: Embouteillage
    rules: |-
      Votre voiture, celle qui porte un anneau, est bloquée. Faites-la sortir par l’ouverture du bord, là où se trouve la flèche.
      Les voitures et les camions avancent et reculent tant qu’il y a de la place. Ils ne peuvent ni tourner, ni glisser de côté, ni quitter le sol, et aucune autre voiture ne peut emprunter la sortie.
      Disposez les voitures comme sur le dessin, puis essayez de sortir en un minimum de coups.
    brief: Faites sortir par la flèche la voiture qui porte un anneau. Les voitures ne font qu’avancer ou reculer, sans jamais sauter.
    walls: Les cases hachurées sont des murs.
    goal:
      one: Faites sortir par la flèche la voiture {cars}, celle qui porte un anneau.
      other: Faites sortir par la flèche les voitures {cars}, celles qui portent un anneau.
    example:
      one: "{move} signifie : faites glisser la voiture {car} de {n} case {direction}."
      other: "{move} signifie : faites glisser la voiture {car} de {n} cases {direction}."
    leaving:
      classic: Au dernier coup, la sortie compte pour une case de plus.
      card: Au dernier coup, on compte les cases jusqu’à ce que toute la voiture soit dehors.
      edge: Au dernier coup, on compte les cases jusqu’à la sortie.
    diagrams: Chaque schéma montre le plateau avant le coup, et le contour en tirets indique où la voiture s’arrête.
    car: "la voiture\_{car}"
    lorry: "le camion\_{car}"
    out: { aim: "Faites sortir {piece}.", done: Sort du plateau. }
    not-square: "Ce plateau fait {columns} de large sur {rows} de haut : vérifiez s’il manque une ligne ou une colonne."
    targets: "But\_: les voitures {cars} doivent toutes sortir."
    wall-ahead: un mur se dresse entre la voiture {car} et la sortie
    car-ahead: la voiture {blocker} est devant la voiture {car} sur la même voie, qu’elle ne pourra jamais quitter
    refused:
      gone: la voiture {car} a déjà quitté le plateau
      sideways: la voiture {car} ne peut aller que {back} et {forward}
      car: la voiture {car} en {cell}
      blocked: la voiture {car} heurte {blocker}
      blocked-after:
        one: après {n} case, la voiture {car} heurte {blocker}
        other: après {n} cases, la voiture {car} heurte {blocker}
      notation: un coup se compose d’une voiture, d’une direction (u, d, l ou r) et d’un nombre de cases, comme dans bd1
      unknown: il n’y a pas de voiture {car} sur ce plateau
      too-far: "la voiture {car} est entièrement sortie plus tôt (cases nécessaires : {n})"
      no-distance: une voiture doit se déplacer d’au moins une case
  blocks:
    name: Blocs coulissants
    rules: |-
      Amenez la pièce qui porte un anneau à l’endroit indiqué par l’objectif. Peu importe où finissent les autres pièces.
      Les pièces glissent vers le haut, le bas, la gauche et la droite, sans jamais pivoter ni quitter le plateau.
      En un seul coup, une pièce peut aller aussi loin que possible, même en changeant de direction.
    brief: Amenez la pièce qui porte un anneau là où le montre l’objectif. Les pièces glissent, même en changeant de direction, sans jamais pivoter ni sauter.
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
    home: { aim: "Amenez {piece} à sa place dans l’objectif.", done: Atteint sa place dans l’objectif. }
    shut-out: la pièce {piece} ne pourrait pas atteindre son objectif, même sur un plateau vide
    refused:
      piece: la pièce {piece} en {cell}
      gate: la porte en {cell}, que seule une pièce de l’objectif peut franchir
      blocked: en allant {direction}, la pièce {piece} heurte {blocker}
      unknown: il n’y a pas de pièce {piece} sur ce plateau
      notation: un coup se compose d’une pièce et de son trajet, en directions (u, d, l ou r) et en cases, comme dans fd1r1
      no-such-shape: aucune pièce n’a la forme de cet objectif
  tiles:
    name: Taquin
    rules: |-
      Rangez les tuiles dans l’ordre indiqué par l’objectif.
      Un coup consiste à faire glisser une tuile dans la case vide voisine. Il est interdit de soulever une tuile.
    brief: Rangez les tuiles comme le montre l’objectif. À chaque coup, faites glisser une tuile dans la case vide voisine.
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
      row: Terminez la ligne {number}.
      column: Terminez la colonne {number}.
      tile: Mettez {piece} en place pour de bon.
      all: Mettez chaque tuile à sa place.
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
      Il peut ramasser une planche qui touche sa souche, en porter une seule à la fois et la poser entre sa souche et une autre, le long d’une ligne ou d’une colonne. La planche doit avoir exactement la bonne longueur, et ne peut ni passer au-dessus d’une souche ni croiser une autre planche.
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
      plank: "Atteignez la planche\_{plank}."
      stump: "Atteignez la souche\_{stump}."
      lay: Posez une planche en {plank}.
      flag: Atteignez le drapeau.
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
  edges:
    name: Côtés assortis
    rules: |-
      Remplissez le cadre avec les pièces, de sorte que partout où deux pièces se touchent, leurs côtés s’accordent.
      Chaque casse-tête précise quels côtés s’accordent et si l’on peut tourner les pièces. Si le cadre porte lui-même des repères ou des tenons, les pièces voisines doivent aussi s’y accorder.
    brief: Remplissez le cadre avec les pièces pour que les côtés qui se touchent aillent ensemble. Écrivez le nom de chaque pièce à sa place.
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
    aim: Sur la ligne {row}, placez {pieces}, dans un ordre à trouver.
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
      unknown: il n’y a pas de pièce {piece}
      order: le cadre se remplit ligne par ligne, donc la pièce suivante va en {cell}
