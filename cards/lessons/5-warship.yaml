game: seas
players: 3
preset: quick
options: {target: 70, hands: open}
setup:
  cash: [62, 55, 58]
  hands: [[], [M5, cM5], [P11, cP11, M2, cM2]]
  ships:
    - {ship: P9, owner: 1, sea: 1}
    - {ship: P6, owner: 2, sea: 2}
    - {ship: M10, owner: 1, sea: 3}
    - {ship: W, owner: 1, sea: 3}
dice: [5, 5, 3, 4, 5, 6]
moves:
  - 1 sail P9 1
  - 1 duel P6
  - 2 launch M5
  - 3 launch P11
  - 1 sail W 1
  - 1 fire P11
  - 2 sail M5 1
  - 3 launch M2
  - 1 sail M10 1
expect:
  winners: [1]
lesson:
  teaches: [duel, fire]
  id: warship
  art: seas/ships/W
  rivals: [trader, pirate]
  steps:
    - {say: guard, point: [ship.W]}
    - {say: close, do: 1 sail P9 1}
    - {say: duel, do: 1 duel P6}
    - {say: hunt, do: 1 sail W 1}
    - {say: fire, do: 1 fire P11}
    - {say: home, do: 1 sail M10 1}
    - {say: done}
