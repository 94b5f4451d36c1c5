# yaml-language-server: $schema=book.schema.json
# A book. `stepbook build book.yaml` writes book.pdf and book-cover.pdf in output/, beside this file.
# Only `chapters` is required. Paths start in this folder.

title: {title}
subtitle: Sliding-car puzzles, from easy to hard
# author: Your Name     # for the cover and the title page
# series: My Puzzles    # `stepbook new Two --follows FOLDER` starts the next volume
# volume: 1             # each volume's cover has another colour
# earlier: [old.yaml]   # level files whose puzzles must not come again
# publisher: My Press
# isbn: YOUR-NUMBER     # it becomes the barcode on the cover
language: {language}    # en, en-US, de, es, fr, pl or zh
template: [trade]       # or [kids]; layers, later over earlier, such as [trade, large-print, mine.yaml]
# paper: 8.5x11in       # the trim size; trade has 6x9in
# art: boats            # or cars, wood, animals, or a folder of your own
# notation: classic     # bd1 in place of B↓1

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
  generate: {kind: traffic, length: 6..9, count: 20, seed: {seed}}
- title: Slow going
  generate: {kind: traffic, length: 10..17, count: 20, seed: {seed}}
- title: Rush hour
  generate: {kind: traffic, length: 18..25, count: 20, seed: {seed}}
# - title: My own
#   # Files, folders or a built-in pack, and the flags that choose among their levels.
#   levels: {from: [mine.yaml, starter], length: 26..}

# per-page: 4
# lines: 3              # lines for the reader's moves, in place of boxes
hints: [nudge, 3]       # any of nudge, aim, halfway and a number of first moves; 0 for no hints
solutions: stages       # or diagrams, strings, or none
# explain: true         # the reason for each move
# screen: true          # also book-screen.pdf, with the front cover and links
# listing: true         # also the front cover and sample pages as pictures, for a shop
playset: bound          # the board and pieces to cut out; or separate, or none

cover:
  press: kdp            # or lulu; or ingram or other, which need a `spine`
  # spine: WIDTH for N pages   # as in 0.31in for 126 pages; `build` tells you N, and the printer the width
  stock: white          # or cream; or colour or standard-colour, for pages in colour
  # design: mosaic      # or poster, scenic, bold or classic; or a `picture` of your own
  blurb: blurb.md
  # proof: true         # also the cover with its trim and folds drawn
