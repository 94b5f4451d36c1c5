# A book of 100 puzzles for KDP, with its cover:  stepbook build examples/gridlock
#
# For the Polish edition, change `language` to pl. For large print, add large-print to `template`
# and set `paper: 8.5x11in`.
# The Polish texts are model-translated.

language: en
template: [trade]

title: {en: Gridlock, pl: Korek}
subtitle:
  en: Sliding-car logic puzzles, from easy to fiendish
  pl: Łamigłówki drogowe, od łatwych po piekielne
series: {en: Stepbook Puzzles, pl: Łamigłówki Stepbook}
volume: 1
author: The Stepbook Project
copyright: {en: en/rights.md, pl: pl/rights.md}
dedication:
  en: "*For everyone who is stuck in traffic*"
  pl: "*Wszystkim, którzy stoją w korku*"
front: {en: en/introduction.md, pl: pl/introduction.md}
back: {en: en/about.md, pl: pl/about.md}

chapters:
- title: {en: Sunday drive, pl: Niedzielna przejażdżka}
  text:
    en: Start here. Ask **what blocks your car**, and then what blocks *that*.
    pl: Zacznij tutaj. Sprawdź, **co blokuje twoje auto**, a potem, co blokuje *tę przeszkodę*.
  generate: {length: 6..9, count: 20, seed: 1}
- title: {en: School run, pl: W drodze do szkoły}
  text:
    en: From here on, several cars must move **twice**.
    pl: Od teraz kilka aut trzeba przesunąć **dwa razy**.
  generate: {length: 10..17, count: 20, seed: 2}
- title: {en: Roadworks, pl: Roboty drogowe}
  text:
    en: Hatched cells are dug up, and **no car can cross them**.
    pl: Zakreskowane pola są rozkopane i **żadne auto przez nie nie przejedzie**.
  generate: {length: 14..21, walls: 2, count: 20, seed: 3}
- title: {en: Rush hour, pl: Godziny szczytu}
  text:
    en: Sometimes the way out begins with **reversing**.
    pl: Czasem droga do wyjazdu zaczyna się od **cofania**.
  generate: {length: 18..25, count: 20, seed: 4}
- title: {en: Standstill, pl: Ani rusz}
  text:
    en: Take your time. Every one of these *can* be solved.
    pl: Nie spiesz się. Każdą z nich *da się* rozwiązać.
  generate: {length: 26..34, count: 20, seed: 5}

hints: [nudge, 3]
playset: bound

cover:
  press: kdp
  stock: white
  blurb: {en: en/blurb.md, pl: pl/blurb.md}
