game: seas
players: 3
preset: voyage
options: {target: 70}
setup:
  cash: [50, 50, 50]
  hands: [[M8, cM8, P4], [M5, cM5], [M2, cM2]]
  yard: [[M11, cP4, cM7]]
dice: [1, 3, 5, 4]
moves:
  - 1 launch M8
  - 2 launch M5
  - 3 launch M2
  - 1 sail M8 1
  - 2 sail M5 1
  - 3 sail M2 1
  - 1 sail M8 1
  - 1 reroll
  - 1 reward cP4
expect:
  cash: [59, 50, 50]
  discard: [M8, cM8]
lesson:
  teaches: [launch, trade, retire]
  id: voyage
  art: seas/ships/M8
  rivals: [trader, pirate]
  steps:
    - {say: launch, do: 1 launch M8}
    - {say: ring, point: [ship.M8]}
    - {say: sail, do: 1 sail M8 1}
    - {say: home, do: 1 sail M8 1}
    - {say: reroll, do: 1 reroll}
    - {say: reward, do: 1 reward cP4}
    - {say: done}
