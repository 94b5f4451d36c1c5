# stepbook generate --kind tiles --count 20 --seed 1 --title 'Sliding tiles'
title: Sliding tiles
levels:
- id: '1'
  kind: tiles
  difficulty: Beginner
  board: |
    5 1 2 3
    6 0 7 4
    9 10 11 8
    13 14 15 12
  goal: ordered
- id: '2'
  kind: tiles
  difficulty: Beginner
  board: |
    5 1 3 4
    2 7 0 8
    9 6 10 12
    13 14 11 15
  goal: ordered
- id: '3'
  kind: tiles
  difficulty: Beginner
  board: |
    1 2 3 4
    5 10 6 8
    13 9 0 11
    14 15 7 12
  goal: ordered
- id: '4'
  kind: tiles
  difficulty: Beginner
  board: |
    1 0 7 3
    5 2 11 4
    9 6 15 8
    13 10 14 12
  goal: ordered
- id: '5'
  kind: tiles
  difficulty: Intermediate
  board: |
    2 5 3 4
    1 11 6 8
    9 10 7 12
    0 13 14 15
  goal: ordered
- id: '6'
  kind: tiles
  difficulty: Intermediate
  board: |
    1 2 3 4
    5 6 0 12
    13 9 8 15
    10 14 7 11
  goal: ordered
- id: '7'
  kind: tiles
  difficulty: Intermediate
  board: |
    1 3 4 8
    6 2 11 7
    5 13 0 12
    9 14 10 15
  goal: ordered
- id: '8'
  kind: tiles
  difficulty: Intermediate
  board: |
    1 3 4 8
    5 0 2 6
    10 12 7 15
    9 13 14 11
  goal: ordered
- id: '9'
  kind: tiles
  difficulty: Advanced
  board: |
    6 5 2 3
    1 8 11 4
    9 10 15 12
    13 14 0 7
  goal: ordered
- id: '10'
  kind: tiles
  difficulty: Advanced
  board: |
    1 0 2 3
    13 5 7 4
    14 6 12 8
    10 9 11 15
  goal: ordered
- id: '11'
  kind: tiles
  difficulty: Advanced
  board: |
    1 6 5 2
    9 7 8 3
    13 10 4 11
    14 0 15 12
  goal: ordered
- id: '12'
  kind: tiles
  difficulty: Advanced
  board: |
    5 1 6 3
    7 14 2 4
    13 10 11 8
    9 15 12 0
  goal: ordered
- id: '13'
  kind: tiles
  difficulty: Expert
  board: |
    1 2 8 3
    9 5 10 0
    13 15 7 6
    14 4 11 12
  goal: ordered
- id: '14'
  kind: tiles
  difficulty: Expert
  board: |
    5 6 1 2
    10 13 3 4
    9 11 0 15
    14 12 7 8
  goal: ordered
- id: '15'
  kind: tiles
  difficulty: Expert
  board: |
    5 6 2 3
    7 1 8 4
    14 11 13 12
    10 9 15 0
  goal: ordered
- id: '16'
  kind: tiles
  difficulty: Expert
  board: |
    2 11 8 3
    9 4 1 6
    13 7 15 5
    10 14 12 0
  goal: ordered
- id: '17'
  kind: tiles
  difficulty: Grand Master
  board: |
    2 8 1 3
    4 5 7 0
    13 6 12 15
    14 9 11 10
  goal: ordered
- id: '18'
  kind: tiles
  difficulty: Grand Master
  board: |
    4 6 13 7
    1 3 8 0
    14 2 11 12
    10 5 9 15
  goal: ordered
- id: '19'
  kind: tiles
  difficulty: Grand Master
  board: |
    15 3 7 8
    1 5 6 2
    13 0 11 12
    10 4 9 14
  goal: ordered
- id: '20'
  kind: tiles
  difficulty: Grand Master
  board: |
    5 12 10 3
    2 1 4 14
    7 15 13 0
    9 8 11 6
  goal: ordered
