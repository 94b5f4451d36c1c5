# This kind's own keys under `colours`, for each built-in theme that sets any.
colour:
  glass: "#17222E"        # car windows
  by-label:               # cars by their letter; add any label
    a: "#90CB87"
    b: "#F6852A"
    c: "#23BAED"
    d: "#EF7DA1"
    e: "#6764AD"
    f: "#0F986C"
    g: "#D7D9DA"
    h: "#FBE4C2"
    i: "#FFF453"
    j: "#926455"
    k: "#8A8D09"
    o: "#FCD404"
    p: "#A080BA"
    q: "#0B7CBF"
    r: "#07AF99"
    y: "#FFFFFF"          # the limousine, when it is the target
plain:
  glass: "#3A3A3A"
mono:
  glass: "#3A3A3A"
dark:
  glass: "#161A20"
