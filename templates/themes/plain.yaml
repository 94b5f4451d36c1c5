# Every piece white but the target.

colours:
  floor: "#EEEEEE"
  floor-lines: "#D6D6D6"
  coloured-pieces: false
