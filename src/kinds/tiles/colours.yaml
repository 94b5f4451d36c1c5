# This kind's own keys under `colours`, for each built-in theme that sets any.
colour:
  tile: "#F5C85F"
  tile-in-place: "#8FD0B0"
