game: seas
players: 3
preset: voyage
options: {target: 70}
setup:
  cash: [50, 50, 50]
  hands: [[M2, cM2, M11], [M4, cM4], [P2, cP2]]
  yard: [[cM11, P8, cM6, M12]]
  ships:
    - {ship: P5, owner: 1, sea: 2}
    - {ship: M7, owner: 1, sea: 2}
    - {ship: M9, owner: 2, sea: 1}
dice: [1, 2, 6, 4]
moves:
  - 1 sail P5 2
  - 1 hijack M9
  - 1 reward cM11
  - 2 gift 1 4
  - 2 launch M4
  - 3 launch P2
  - 1 release M9
  - 2 sail M9 1
  - 2 reward M12
  - 3 sail P2 1
  - 3 hijack M7
  - 3 reward P8
  - 1 offer release M7 3 3
  - 3 accept fair 1
  - 1 launch M2
  - 2 sail M4 1
  - 3 release M7
expect:
  cash: [50, 56, 53]
lesson:
  teaches: [fuel, hijack, release, promise, bargain]
  id: piracy
  art: seas/ships/P5
  rivals: [trader, pirate]
  steps:
    - {say: sail, do: 1 sail P5 2}
    - {say: fuel}
    - {say: hijack, do: 1 hijack M9}
    - {say: reward, do: 1 reward cM11}
    - {say: ransom, after: 2 gift 1 4, point: [purse.1]}
    - {say: release, do: 1 release M9}
    - {say: offer, do: 1 offer release M7 3 3}
    - {say: launch, do: 1 launch M2}
    - {say: done, after: 3 release M7}
