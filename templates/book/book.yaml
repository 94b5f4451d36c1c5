# yaml-language-server: $schema=book.schema.json
# A book. `stepbook build book.yaml` writes book.pdf and book-cover.pdf in output/, beside this file.
# Only `chapters` is required. Paths start in this folder.

title: {title}
subtitle: 72 traffic jams, from easy to hard
# author: Your Name     # for the cover and the title page
language: {language}    # en, en-US, de, es, fr, pl or zh
paper: 8.5x11in         # the trim size: 6x9in, a4, a5, ...
template: [press]       # layers, later over earlier, such as [press, large-print, mine.yaml]
# notation: arrows      # b↓1 in place of bd1

# A text is a Markdown file, or is written here.
# Each of these files says in a comment what to write in it. Comments are not printed.
# copyright: rights.md
dedication: For everyone who is stuck in traffic
front: [introduction.md]
# back: [about.md]

chapters:
- title: Warm-up
  text: Short puzzles, to get to know the cars.
  # New levels are kept in book.levels.yaml, which only ever grows, and are used again.
  generate: {kind: traffic, length: 6..9, count: 12, seed: {seed}}
- title: Slow going
  generate: {kind: traffic, length: 10..17, count: 30, seed: {seed}}
- title: Rush hour
  generate: {kind: traffic, length: 18..25, count: 30, seed: {seed}}
# - title: My own
#   # Files, folders or a built-in pack, and the flags that choose among their levels.
#   levels: {from: [mine.yaml, starter], length: 26..}

right-hand: true        # each chapter starts on a right-hand page
# per-page: 4
lines: 3                # under each puzzle, for the reader's moves
solved-in: true         # a box for the reader's own number of moves
hints: ladder           # or a number of first moves; 0 for no hints
solutions: stages       # or diagrams, strings, or none
# explain: true         # the reason for each move
playset: bound          # the board and pieces to cut out; or separate, or none

cover:
  press: kdp            # or lulu; or other, with a `spine` such as 0.5in
  stock: white          # or cream; or colour or standard-colour, for pages in colour
  design: bold          # or mosaic, or classic; or a `picture` of your own
  blurb: blurb.md
  # proof: true         # also the cover with its trim and folds drawn
