# stepbook generate --kind planks --count 20 --seed 1 --title 'River crossings'
title: River crossings
levels:
- id: '1'
  kind: planks
  difficulty: Beginner
  start: '5'
  goal: '7'
  stumps: E J 7 O T 5 W Y
  planks: TY 5W WY
- id: '2'
  kind: planks
  difficulty: Beginner
  start: '3'
  goal: '6'
  stumps: B D 6 F I 3 L N P S
  planks: BD FI 3L NS
- id: '3'
  kind: planks
  difficulty: Beginner
  start: '1'
  goal: Z
  stumps: 1 B E J O T Y Z
  planks: 1B BE EJ
- id: '4'
  kind: planks
  difficulty: Beginner
  start: '4'
  goal: '9'
  stumps: A E 4 P T 9 U V W Y
  planks: 4P WY
- id: '5'
  kind: planks
  difficulty: Intermediate
  start: '5'
  goal: '9'
  stumps: D G M N O R 9 5 W Y
  planks: NO OY RW 5W
- id: '6'
  kind: planks
  difficulty: Intermediate
  start: '1'
  goal: '7'
  stumps: 1 A C E F G J 7 K P Q R S
  planks: 1A CE CR
- id: '7'
  kind: planks
  difficulty: Intermediate
  start: '5'
  goal: '8'
  stumps: B C H I J K L O 8 P R 5 V
  planks: KL 5V
- id: '8'
  kind: planks
  difficulty: Intermediate
  start: '1'
  goal: '8'
  stumps: 1 C H K L M 8 Q S U V
  planks: 1C CH UV
- id: '9'
  kind: planks
  difficulty: Advanced
  start: '2'
  goal: '9'
  stumps: A C D 2 H I K M O P R 9 U V X Y
  planks: 2H HM IX OY VX XY
- id: '10'
  kind: planks
  difficulty: Advanced
  start: '1'
  goal: '7'
  stumps: 1 A B C E H I 7 K M Q R S U V X Y
  planks: 1A KU
- id: '11'
  kind: planks
  difficulty: Advanced
  start: '1'
  goal: '8'
  stumps: 1 B C D E K L M N 8 P S T U X Y
  planks: 1B ET KL PS
- id: '12'
  kind: planks
  difficulty: Advanced
  start: '1'
  goal: '8'
  stumps: 1 A D E F G I L N 8 P Q T U W X
  planks: 1A ET NX UW
- id: '13'
  kind: planks
  difficulty: Expert
  start: '4'
  goal: '6'
  stumps: A C D 6 G H K L M N O 4 Q R V Y
  planks: NO 4Q QV
- id: '14'
  kind: planks
  difficulty: Expert
  start: '3'
  goal: Z
  stumps: A D E F G H I 3 L M P Q R S T X Z
  planks: ET GL 3L SX
- id: '15'
  kind: planks
  difficulty: Expert
  start: '5'
  goal: '7'
  stumps: D G H I 7 K N S T 5 V Y
  planks: NS TY 5V VY
- id: '16'
  kind: planks
  difficulty: Expert
  start: '1'
  goal: '6'
  stumps: 1 C E 6 G I J K M P S U V W X
  planks: 1C CM KP SX
- id: '17'
  kind: planks
  difficulty: Grand Master
  start: '5'
  goal: '9'
  stumps: A C D E I J K M N P Q R S 9 5 V Y
  planks: AK DE JY QV 5V
- id: '18'
  kind: planks
  difficulty: Grand Master
  start: '2'
  goal: '9'
  stumps: C D E 2 F H J K L M P S 9 U V W Y
  planks: 2F PS UV WY
- id: '19'
  kind: planks
  difficulty: Grand Master
  start: '5'
  goal: Z
  stumps: B D F I J K P Q R T 5 V W Z
  planks: FI FK 5V VW
- id: '20'
  kind: planks
  difficulty: Grand Master
  start: '3'
  goal: '7'
  stumps: B E F H 7 3 K O P Q R S T W Y
  planks: BE FH FK 3K
