# This kind's own keys under `colours`, for each built-in theme that sets any.
colour:
  goal-block: "#EB2227"   # a sliding block that the goal names, and gates
mono:
  goal-block: "#000000"
dark:
  goal-block: "#FF4A4A"
