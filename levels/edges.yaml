# stepbook generate --kind edges --count 20 --seed 1 --title 'Edge matching'
title: Edge matching
levels:
- id: '1'
  kind: edges
  difficulty: Beginner
  size:
  - 2
  - 2
  match: tabs
  turns: together
  pieces:
    A: i io i oi
    B: i oi o o
    C: i oi i oi
    D: io i o oi
  rim:
    top: i io
    right: i io
    bottom: i i
    left: o oi
- id: '2'
  kind: edges
  difficulty: Beginner
  size:
  - 2
  - 2
  match: same
  turns: free
  pieces:
    A: 3 0 0 3
    B: 3 1 0 0
    C: 0 1 3 0
    D: 0 0 1 1
  rim: '0'
- id: '3'
  kind: edges
  difficulty: Beginner
  size:
  - 2
  - 2
  match: tabs
  turns: together
  pieces:
    A: io i oi oi
    B: oi oi io i
    C: i o io oi
    D: io oi oi i
  rim:
    top: oi i
    right: o i
    bottom: oi oi
    left: i i
- id: '4'
  kind: edges
  difficulty: Beginner
  size:
  - 2
  - 2
  match: same
  turns: none
  pieces:
    A: 2 1 1 3
    B: 3 3 1 3
    C: 2 1 3 3
    D: 1 2 2 1
- id: '5'
  kind: edges
  difficulty: Intermediate
  size:
  - 3
  - 2
  match: opposite
  turns: free
  pieces:
    A: 2 2 -1 -2
    B: 1 2 -3 2
    C: -2 -1 -1 2
    D: 2 -1 -1 -1
    E: 3 2 1 1
    F: -3 1 -1 3
- id: '6'
  kind: edges
  difficulty: Intermediate
  size:
  - 3
  - 2
  match: same
  turns: none
  pieces:
    A: 3 1 3 1
    B: 2 2 3 3
    C: 2 2 2 2
    D: 1 3 2 3
    E: 2 1 3 3
    F: 2 2 2 1
- id: '7'
  kind: edges
  difficulty: Intermediate
  size:
  - 3
  - 2
  match: same
  turns: none
  pieces:
    A: 3 1 1 3
    B: 1 3 3 1
    C: 3 3 3 1
    D: 1 2 1 2
    E: 1 2 3 2
    F: 1 1 3 2
- id: '8'
  kind: edges
  difficulty: Intermediate
  size:
  - 4
  - 2
  match: same
  turns: none
  pieces:
    A: 2 1 3 3
    B: 3 3 3 1
    C: 1 1 3 2
    D: 3 1 3 2
    E: 2 2 3 2
    F: 3 3 3 3
    G: 2 3 2 3
    H: 2 3 3 1
- id: '9'
  kind: edges
  difficulty: Advanced
  size:
  - 3
  - 3
  match: tabs
  turns: together
  pieces:
    A: o o oi io
    B: o i io oi
    C: io oi io oi
    D: oi o o o
    E: io oi io io
    F: oi i io i
    G: io o io oi
    H: i oi i o
    I: io io oi oi
  rim:
    top: io o i
    right: oi o o
    bottom: io io o
    left: oi io oi
- id: '10'
  kind: edges
  difficulty: Advanced
  size:
  - 3
  - 3
  match: opposite
  turns: free
  pieces:
    A: -1 -3 -3 4
    B: -3 2 1 2
    C: 4 -1 4 -2
    D: -1 3 4 -2
    E: 4 3 2 -1
    F: -3 3 -4 -1
    G: -2 3 2 -2
    H: 4 -1 4 -4
    I: -4 -4 4 -4
- id: '11'
  kind: edges
  difficulty: Advanced
  size:
  - 3
  - 3
  match: same
  turns: free
  pieces:
    A: 2 2 0 0
    B: 2 1 0 0
    C: 2 1 2 0
    D: 0 0 1 2
    E: 2 3 1 1
    F: 2 0 1 2
    G: 0 2 1 1
    H: 1 0 0 3
    I: 0 1 3 3
  rim: '0'
- id: '12'
  kind: edges
  difficulty: Advanced
  size:
  - 3
  - 3
  match: opposite
  turns: free
  pieces:
    A: 1 3 3 1
    B: 3 -4 -2 -4
    C: -2 -2 1 2
    D: 2 3 1 -1
    E: -3 2 -1 3
    F: -1 4 -3 4
    G: -4 -4 1 1
    H: 1 4 -1 4
    I: 4 -3 -3 -1
- id: '13'
  kind: edges
  difficulty: Expert
  size:
  - 4
  - 3
  match: same
  turns: free
  pieces:
    A: 0 1 1 0
    B: 3 1 0 1
    C: 3 1 0 3
    D: 1 3 0 0
    E: 0 0 2 2
    F: 2 1 0 1
    G: 2 3 3 1
    H: 3 0 3 3
    I: 1 3 2 0
    J: 0 2 1 3
    K: 0 0 3 1
    L: 3 3 1 1
  rim: '0'
- id: '14'
  kind: edges
  difficulty: Expert
  size:
  - 4
  - 3
  match: same
  turns: none
  pieces:
    A: 4 2 2 3
    B: 3 3 1 4
    C: 2 4 4 3
    D: 1 1 2 3
    E: 2 3 1 1
    F: 4 1 3 1
    G: 4 1 4 3
    H: 2 4 4 4
    I: 1 4 3 4
    J: 3 3 2 3
    K: 3 3 3 4
    L: 2 1 2 2
- id: '15'
  kind: edges
  difficulty: Expert
  size:
  - 5
  - 3
  match: tabs
  turns: together
  pieces:
    A: io i oi io
    B: io io o o
    C: o oi i oi
    D: i i i o
    E: o io i i
    F: i o io i
    G: o oi io oi
    H: o o i o
    I: io o oi io
    J: oi oi i oi
    K: i oi o oi
    L: o io i o
    M: i o io oi
    N: i oi io oi
    O: oi oi oi io
  rim:
    top: i o o i i
    right: o o oi
    bottom: i i oi io i
    left: oi o o
- id: '16'
  kind: edges
  difficulty: Expert
  size:
  - 5
  - 3
  match: same
  turns: none
  pieces:
    A: 4 4 3 2
    B: 1 1 4 3
    C: 1 3 1 4
    D: 2 1 1 1
    E: 4 4 4 1
    F: 2 4 2 2
    G: 4 2 1 4
    H: 3 1 1 1
    I: 3 3 1 1
    J: 1 1 3 2
    K: 1 1 2 1
    L: 1 4 3 4
    M: 3 2 3 4
    N: 4 2 2 3
    O: 1 4 4 2
- id: '17'
  kind: edges
  difficulty: Grand Master
  size:
  - 4
  - 4
  match: tabs
  turns: together
  pieces:
    A: i o i o
    B: io oi oi oi
    C: io oi i o
    D: oi io i oi
    E: o oi io oi
    F: oi oi o i
    G: oi i io oi
    H: o io oi oi
    I: io io oi o
    J: oi i o oi
    K: o i i o
    L: o i oi oi
    M: i oi i io
    N: o i io i
    O: o i io io
    P: i o oi o
  rim:
    top: i oi o o
    right: i oi i io
    bottom: oi io i oi
    left: o oi oi oi
- id: '18'
  kind: edges
  difficulty: Grand Master
  size:
  - 5
  - 4
  match: same
  turns: free
  pieces:
    A: 1 1 2 2
    B: 4 3 0 0
    C: 1 2 2 4
    D: 4 3 3 2
    E: 3 4 0 0
    F: 3 0 2 2
    G: 2 4 0 3
    H: 1 1 0 4
    I: 0 4 3 1
    J: 0 1 2 2
    K: 4 2 3 3
    L: 2 3 2 1
    M: 1 0 3 2
    N: 0 1 4 0
    O: 4 1 0 0
    P: 4 4 2 3
    Q: 0 2 1 4
    R: 3 0 1 2
    S: 0 1 3 3
    T: 2 0 3 4
  rim: '0'
- id: '19'
  kind: edges
  difficulty: Grand Master
  size:
  - 5
  - 4
  match: tabs
  turns: together
  pieces:
    A: o o o oi
    B: io o oi oi
    C: oi oi o io
    D: o io i io
    E: io io i io
    F: io o io o
    G: oi oi o i
    H: io oi io o
    I: io oi oi io
    J: io io io oi
    K: oi io io i
    L: oi i io io
    M: oi io oi i
    N: oi io io io
    O: i o o io
    P: o i io oi
    Q: io oi o i
    R: i io io i
    S: o i oi i
    T: i oi i o
  rim:
    top: oi oi oi o i
    right: oi io i oi
    bottom: o oi io o o
    left: i io o i
- id: '20'
  kind: edges
  difficulty: Grand Master
  size:
  - 6
  - 4
  match: same
  turns: none
  pieces:
    A: 2 4 1 3
    B: 3 2 4 1
    C: 4 3 1 4
    D: 5 2 3 1
    E: 2 3 4 5
    F: 3 2 3 2
    G: 5 1 5 5
    H: 4 2 4 4
    I: 5 3 5 2
    J: 2 5 4 1
    K: 1 4 1 5
    L: 1 1 2 3
    M: 4 2 2 3
    N: 2 4 5 1
    O: 4 3 2 2
    P: 4 3 3 2
    Q: 4 5 4 1
    R: 1 1 1 5
    S: 1 5 4 3
    T: 4 5 2 5
    U: 5 1 3 2
    V: 3 3 4 3
    W: 2 3 4 4
    X: 2 1 5 5
