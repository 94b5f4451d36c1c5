# This kind's own keys under `colours`, for each built-in theme that sets any.
colour:
  water: "#A8DCF3"
  bank: "#B2DB7C"
  stump: "#FCE8C0"
  plank: "#E0A45C"        # and, darker, the bark of stumps
  flag: "#FFD23F"         # the hiker's goal
plain:
  water: "#D3E9F6"
  bank: "#CBE3B4"
  plank: "#D9B48A"
mono:
  water: "#FFFFFF"        # in a grey theme, `floor` darkens the water and the banks
  bank: "#E4E4E4"
  stump: "#FFFFFF"
  plank: "#C4C4C4"
  flag: "#D4D4D4"
dark:
  water: "#1F4A6B"
  bank: "#35593A"
  stump: "#E3D3B0"
