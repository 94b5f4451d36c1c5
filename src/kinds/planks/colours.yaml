# This kind's own keys under `colours`, for each built-in theme that sets any.
colour:
  water: "#D3E9F6"
  bank: "#BFDDA8"
  stump: "#F8EBD0"
  plank: "#B87C42"
  flag: "#0B8457"         # the hiker's goal
plain:
  plank: "#D9B48A"
mono:
  water: "#FFFFFF"
  bank: "#E4E4E4"
  stump: "#FFFFFF"
  plank: "#A0A0A0"
  flag: "#C8C8C8"
dark:
  water: "#1B3A52"
  bank: "#2C4730"
  stump: "#E3D3B0"
  flag: "#35C48D"
