game: seas
players: 3
preset: voyage
options: {target: 70}
setup:
  turn: 2
  cash: [50, 50, 50]
  hands: [[M3], [], [M5, cM5]]
draws: [cM3, P5, cP9, M8, cM6, P2]
moves:
  - 2 split P5
  - 3 take P5
  - 1 split cM3
  - 2 take cP9
  - 3 launch M5
  - 1 take cM3
expect:
  cash: [48, 48, 49]
  hands: [[M3, cM3], [cP9], [P5]]
  yard: [[M8, cM6, P2]]
lesson:
  teaches: [flip, split]
  id: shipyard
  art: common/icons/split
  rivals: [trader, pirate]
  steps:
    - {say: goal, point: [purse.1]}
    - {say: pair, point: [hand.M3]}
    - {say: pile, point: [yard.cM3]}
    - {say: sniped, after: 3 take P5}
    - {say: split, do: 1 split cM3}
    - {say: take, do: 1 take cM3}
    - {say: done}
