# What pages call the wooden blocks of a traffic puzzle, in each language. All but the English are model-translated.

en:
  nouns: { piece: block, pieces: blocks }

de:
  nouns: { piece: Block, pieces: Blöcke, yours: dein Block, marked: der Block mit dem Ring }

es:
  nouns: { piece: el bloque, pieces: los bloques, yours: tu bloque }

fr:
  nouns: { piece: le bloc, pieces: les blocs }

pl:
  nouns: { piece: klocek, pieces: klocki, yours: twój klocek }

zh:
  nouns:
    piece: 木块
