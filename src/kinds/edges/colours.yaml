# This kind's own keys under `colours`, for each built-in theme that sets any.
colour:
  frame: "#E4B373"        # around an edge-matching puzzle
  jigsaw: "#8FD0F0"       # a piece with knobs
mono:
  frame: "#B0B0B0"
dark:
  frame: "#C09158"
