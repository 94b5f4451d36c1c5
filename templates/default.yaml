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

# colour, plain or mono. To change single colours, add `colours:` as in `stepbook template colour`.
theme: colour

# Every printed word. What stands in {braces} is filled in. Where a wording has the forms `one`
# and `other`, the count {n} chooses; a single wording may replace both.
words:
  level: Level {id}
  author: by {author}
  played: "After the moves {moves}."
  page: "{page} / {pages}"
  solutions: Solutions      # the title of a file that holds several levels
  solved: Solved
  unfinished: Not yet solved
  difficulty:
    beginner: Beginner
    intermediate: Intermediate
    advanced: Advanced
    expert: Expert
    grand-master: Grand Master
  lengths:
    moves: { one: "{n} move", other: "{n} moves" }
    steps: { one: "{n} step", other: "{n} steps" }
  answer:
    shortest: "Shortest solution: {length}."
    solution: "A solution in {length}."
    already-solved: Already solved.
    unfinished: "Not solved after {length}."
    unsolvable: "No solution: {reason}."
    exhausted:
      one: nothing can move
      other: all {n} positions that can be reached were tried
    out-of-time: "The search ran out of time. A solution, if there is one, needs at least {length}."
    out-of-memory: "The search ran out of memory. A solution, if there is one, needs at least {length}."
  directions:
    up: up
    down: down
    left: left
    right: right
    key: "Directions: {u} up, {d} down, {l} left, {r} right."
  traffic:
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
    wall-ahead: a wall stands between car {car} and the exit
    car-ahead: car {blocker} is ahead of car {car} in the same lane, and can never leave it
