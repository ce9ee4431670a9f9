game: seas
players: 3
preset: voyage
options: {target: 70}
setup:
  cash: [50, 50, 50]
  hands: [[M6, P9], [cP9], [cM6]]
  yard: [[M11, cP4, cM7]]
moves:
  - 1 auction P9
  - 1 bid 1
  - 2 bid 4
  - 3 pass
  - 2 launch P9
  - 3 auction cM6
  - 3 bid 1
  - 1 bid 2
  - 2 pass
expect:
  cash: [52, 46, 52]
  hands: [[M6, cM6], [], []]
lesson:
  teaches: [auction, scrap]
  id: auctions
  art: seas/effects/gavel
  rivals: [trader, pirate]
  steps:
    - {say: auction, do: 1 auction P9}
    - {say: open, do: 1 bid 1}
    - {say: sold, after: 3 pass, point: [purse.1]}
    - {say: bid, do: 1 bid 2}
    - {say: done, after: 2 pass}
