# This kind's own keys under `colours`, for each built-in theme that sets any.
colour:
  frame: "#F5D48A"        # around an edge-matching puzzle
  jigsaw: "#8FBCE8"       # a piece with knobs
mono:
  frame: "#E4E4E4"
dark:
  frame: "#6B5A2E"
