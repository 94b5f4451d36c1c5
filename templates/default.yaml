# The default template. A template of your own needs only the keys that it changes.
# A length carries its unit: mm, cm, in or pt.

page:
  paper: auto           # a4, letter, a5-landscape, 6x9in, ...; auto is A4, or Letter where the locale has it
  margin: 12mm

grid:
  columns: auto         # or a number of diagrams to a row
  smallest-label: 7pt   # diagrams flow onto more pages rather than have smaller labels
  largest-label: 17pt
  column-gap: 8pt
  row-gap: 10pt
  start-board: 50mm     # the longer side of the start position
  moves-per-group: 5

text:
  title: 24pt
  body: 10pt
  moves: 10pt
  caption: 9pt
  footer: 8pt

# Each is a font file or the name of an installed family; "" is the built-in font. Here and under
# `images`, a path starts in the template's folder.
fonts:
  text: ""
  bold: ""              # headings and labels; by default the bold of `text`
  moves: ""

# PNG or JPEG files.
images:
  logo: ""              # on sheets, on the cover of a book, and on the fronts of cards
  cover: ""             # on the cover, in place of the puzzles

book:
  margin: 13mm
  gutter: 4mm             # added to the margin at the spine
  puzzles-per-page: auto
  solution-label: 7pt     # the labels in the diagrams at the back; they grow to fill a row
  cover: true             # false gives a plain title page
  press: false            # true keeps the rules of print on demand, as the `press` template does

cards:
  size: poker             # bridge, tarot, 60x90mm, ...
  margin: 4.5mm           # wide enough for a printer's drift

# colour, plain, mono or dark. To change single colours, add `colours:` as in `stepbook template colour`.
theme: colour

# Every printed word. What stands in {braces} is filled in. Where a wording has the forms `one`
# and `other`, the count {n} chooses; a single wording may replace both.
words:
  language: en              # told to web browsers
  level: Level {id}
  author: by {author}
  played: "After the moves {moves}."
  page: "{page} / {pages}"
  solutions: Solutions      # the title of a file that holds several levels
  solved: Solved
  unfinished: Not yet solved
  goal: Goal
  nth-solution: Solution {number}
  difficulty:
    beginner: Beginner
    intermediate: Intermediate
    advanced: Advanced
    expert: Expert
    grand-master: Grand Master
  lengths:
    moves: { one: "{n} move", other: "{n} moves" }
    slides: { one: "{n} slide", other: "{n} slides" }
    steps: { one: "{n} step", other: "{n} steps" }
    pieces: { one: "{n} piece", other: "{n} pieces" }
  answer:
    shortest: "Shortest solution: {length}."
    solution: "A solution in {length}."
    placed: { one: "Solution: {n} piece to place.", other: "Solution: {n} pieces to place." }
    already-solved: Already solved.
    unfinished: "Not solved after {length}."
    unsolvable: "No solution: {reason}."
    exhausted:
      one: nothing can move
      other: all {n} positions that can be reached were tried
    out-of-time: "The search ran out of time. A solution, if there is one, needs at least {length}."
    out-of-memory: "The search ran out of memory. A solution, if there is one, needs at least {length}."
    out-of-depth: "The search reached its depth limit. A solution, if there is one, needs at least {length}."
    count:
      one: It is the only solution.
      other: "There are {n} solutions. Different pictures of edges: {distinct}."
    count-at-least: "Solutions counted before a limit was reached: {n}. Different pictures of edges among them: {distinct}."
    count-shown: "Shown here: {n}."
  book:
    title: Puzzles            # unless the pack or --title has one
    subtitle: { one: "{n} puzzle", other: "{n} puzzles" }
    key-subtitle: { one: "The solution of {n} puzzle", other: "The solutions of {n} puzzles" }
    contents: Contents
    page: "{page}"
    count: { one: "{n} puzzle", other: "{n} puzzles" }
    introduction: Introduction
    rules: "How to play: {kind}"
    notation: How moves are written
    example: An example, step by step
    length: "{length}"        # beside each puzzle, and on the front of a card; "" hides it
    hint-on: "Hint: page {page}"
    solution-on: "Solution: page {page}"
    puzzle-on: "Puzzle: page {page}"
    hints: Hints
    hints-are: Each hint is the start of the puzzle's solution.
    no-hint: Too short for a hint.
    continued: "{id}, continued"
    notes: Notes
  playset:
    title: "Playset: {name}"
    advice: Print on one side at actual size, glue onto card, and cut along the outlines.
  cards:
    title: Cards
    solution: Solution
  calibration:
    title: Printer calibration
    front: >-
      Print this file on both sides of one sheet, at actual size and with the settings that you
      will use for the cards. Then turn the sheet over like a page of a book.
    back: >-
      If this text is upside down, use the other --flip. Hold the sheet against the light, and read
      in millimetres where the cross shows through on each ruler. Give both readings as
      --back-offset X,Y.
  diagram:
    start: Start
    start-position: "{title}, the start position. {goal} The board: {board}"
    step: "{title}, move {step} of {steps}. {explanation}"
    end: "{title}, after the last move: {caption}."
    steps: "{title}, step by step: {moves}"
  player:
    show: Show the solution
    hide: Hide the solution
    play: Play
    pause: Pause
    first: To the start
    previous: One move back
    next: One move on
    last: To the end
    position: Moves made
  graph:
    search: { one: "The search met {n} position.", other: "The search met {n} positions." }
    nearby:
      one: "The search meets more than {most} positions. Here are the {count} within {n} move of the solution."
      other: "The search meets more than {most} positions. Here are the {count} within {n} moves of the solution."
    opening:
      one: "The {count} positions within {n} move of the start."
      other: "The {count} positions within {n} moves of the start."
    axis: Moves from the start
    after: { one: "After {n} move", other: "After {n} moves" }
    position: a position
    path: the solution
    goal: the goal
  sides: { top: top, right: right, bottom: bottom, left: left }
  directions:
    up: up
    down: down
    left: left
    right: right
    key: "Directions: {u} up, {d} down, {l} left, {r} right."
  traffic:
    name: Traffic jam
    rules: |-
      Your car, the one with the ring, is stuck. Drive it out through the gap in the rim, where the arrow is.
      Cars and lorries slide forwards and backwards, as far as there is room. They never turn, move sideways or leave the ground, and no other car may use the exit. Hatched cells are walls.
      Set the cars up as in the picture, and try to get out in as few moves as you can.
    goal:
      one: Drive car {cars}, the one with the ring, out past the arrow.
      other: Drive the cars {cars}, the ones with a ring, out past the arrow.
    example:
      one: "{move} means: slide car {car} {direction} by {n} cell."
      other: "{move} means: slide car {car} {direction} by {n} cells."
    leaving:
      classic: A move out counts until the nose is through the exit.
      card: A move out counts until the whole car is out.
      edge: A move out counts up to the edge of the board.
    diagrams: Each diagram shows the board before its move, and the dashed outline shows where the car stops.
    not-square: "This board is {columns} wide and {rows} high, so look for a row or a column that is missing."
    wall-ahead: a wall stands between car {car} and the exit
    car-ahead: car {blocker} is ahead of car {car} in the same lane, and can never leave it
  blocks:
    name: Sliding blocks
    rules: |-
      Bring the piece with the ring to the place that the goal shows. Where the other pieces end does not matter.
      Pieces slide up, down, left and right, and never turn or leave the tray. Hatched cells are walls, and only a piece with a ring may cross dotted ones.
      One piece may go as far as it can in one move, round corners too.
    goal:
      one: Slide piece {pieces}, the one with the ring, to its place in the goal.
      other: Slide the pieces {pieces}, the ones with a ring, to their places in the goal.
    other-goals:
      one: The level has one more goal, and either will do.
      other: The level has {n} more goals, and any will do.
    gates: Only a piece with a ring may cross the dotted cells.
    example: "{move} means: slide piece {piece} {path}."
    run: { one: "{direction} by {n} cell", other: "{direction} by {n} cells" }
    then: "{first}, then {next}"
    diagrams: Each diagram shows the board before its move, and the dashed outline shows where the piece stops. Corner marks show the goal.
    shut-out: piece {piece} could not reach its goal even on an empty board
  tiles:
    name: Sliding tiles
    rules: |-
      Put the tiles in the order that the goal shows.
      A move slides one tile into the gap beside it. No tile may be lifted out.
    goal: Slide one tile at a time into the gap, until the board looks like the goal.
    example: "{move} means: slide tile {tile} {direction}."
    diagrams: Each diagram shows the board before its move.
    no-passing: in a single line no tile can pass another
    parity: >-
      each move swaps two places and takes the gap one cell, so the swaps that would sort this
      board ({swaps}) and the cells from the gap to its place ({cells}) would have to be both even
      or both odd
    swap-two: Swapping any two tiles would make it solvable, so look for two that were typed the wrong way round.
    other-goal: "It can be solved for another usual goal, with `goal: {goal}` or `--goal {goal}`."
  planks:
    name: River crossing
    rules: |-
      Bring the hiker across the river to the stump with the flag. He can only walk on planks.
      He may pick up a plank that touches his stump, carry one at a time, and lay it from his stump to another, along a row or a column. It must fit exactly, and may not pass over a stump or cross another plank.
    goal: Bring the hiker to the flag on stump {stump}. He carries one plank at a time, and lays it where it fits exactly.
    relocate: "{move} means: fetch plank {from}, and lay it at {to}."
    walk: "{move} means: walk to stump {stump}."
    lift: "{move} means: pick up plank {plank}."
    lay: "{move} means: put the plank down at {plank}."
    diagrams: Each diagram shows the river before its move. Dots mark the hiker's walk, and the dashed outline shows where the plank goes.
    no-route: wherever planks of these lengths are laid, they do not lead to the goal
  edges:
    name: Edge matching
    rules: |-
      Fill the frame with the loose pieces, so that wherever two pieces meet, their edges fit.
      Each puzzle says which edges fit, and whether pieces may be turned. If the frame shows edges or knobs of its own, the pieces beside it must fit those too.
    goal:
      same: Fill the frame so that edges that meet are equal.
      opposite: Fill the frame so that edges that meet are opposite, as 3 and -3 are.
      tabs: Fill the frame so that every knob fits a hole.
    rim: An edge on the rim must equal what is written beside it.
    turns:
      none: No piece may be turned.
      together: All pieces must face the same way.
      free: Pieces may be turned.
    order: The pieces are listed row by row from the top left.
    diagrams: Each diagram adds one.
    example:
      one: "{move} means: piece {piece}, after a quarter turn clockwise."
      other: "{move} means: piece {piece}, after {n} quarter turns clockwise."
    unturned: "{move} means: place piece {piece} as it lies."
    marker: The small triangle points to a piece's own top.
    exhausted: every way to place the pieces leads to edges that do not fit
    unbalanced: the edges do not pair up
    knobs: Apart from what the rim takes, the pieces have {out} knobs out and {in} knobs in, and these must be equal.
    uneven: "Edges `{edge}` to pair: {count}. Edges `{mate}`, which fit them: {mates}."
    odd: Edges `{edge}` fit each other, but there is an odd number of them to pair, {count}.
    rim-short: The rim needs {n} more of edge `{edge}` than the pieces have.
    border-full: "{edges} edges have no partner, and the border has room for only {places}."
    changes:
      one: "One change to a single edge would make it solvable:"
      other: "Any of {n} changes to a single edge would make it solvable:"
    change: "Piece {piece}, {side} edge: `{to}` in place of `{from}`."
    change-rim: "Rim, {side} side, edge {place}: `{to}` in place of `{from}`."
    more-changes: And {n} more.
    no-change: No change to a single edge would make it solvable.
    changes-cut-short: Trying every change to a single edge would take too long, so some were left out.
