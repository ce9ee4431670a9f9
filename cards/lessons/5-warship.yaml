game: seas
players: 3
preset: voyage
options: {target: 70}
setup:
  cash: [57, 55, 58]
  hands: [[M4], [M5, cM5], [P11, cP11, M2, cM2]]
  yard: [[cM4, M7, cM7]]
  ships:
    - {ship: P9, owner: 1, sea: 1}
    - {ship: P6, owner: 2, sea: 2}
    - {ship: M10, owner: 1, sea: 3}
    - {ship: W, owner: 1, sea: 3}
dice: [5, 5, 3, 4, 5, 6]
moves:
  - 1 sail P9 1
  - 1 duel P6
  - 1 reward cM4
  - 2 launch M5
  - 3 launch P11
  - 1 sail W 1
  - 1 fire P11
  - 1 reward M7
  - 2 sail M5 1
  - 3 launch M2
  - 1 sail M10 1
expect:
  cash: [73, 55, 58]
  winners: [1]
lesson:
  teaches: [duel, fire, dock_to_win]
  id: warship
  art: seas/ships/W
  rivals: [trader, pirate]
  steps:
    - {say: guard, point: [ship.W]}
    - {say: close, do: 1 sail P9 1}
    - {say: duel, do: 1 duel P6}
    - {say: reward, do: 1 reward cM4}
    - {say: hunt, do: 1 sail W 1}
    - {say: fire, do: 1 fire P11}
    - {say: bounty, do: 1 reward M7}
    - {say: chase, point: [ship.M10]}
    - {say: home, do: 1 sail M10 1}
    - {say: done}
