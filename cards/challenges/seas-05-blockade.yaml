challenge:
  id: blockade
  name: {en: The Blockade, zh: 冲破封锁}
  text:
    en: >-
      Merchant 13 carries the winter's medicine, and three pirates lie between her and home. You
      have the warship, which can sink one of them or shelter her from all of them, but not both.
    zh: 13号商船载着过冬的药材，回家的路上却横着三艘海盗船。你有一艘战舰：它可以击沉其中一艘，也可以护着商船不让任何人下手，但两样只能选一样。
  tip:
    en: >-
      No pirate can attack in a sea that holds the warship, and your own pirate must be fought
      first. Send one guard ahead before she leaves the other.
    zh: 有战舰的海域里海盗不能动手；有你的海盗船在，对方也得先跟它火拼。先派一艘护卫到前面等着，再让商船离开另一艘。
  art: seas/ships/M13.svg
  rivals: [{character: pirate}, {character: widow}, {character: gambler}]
  goal: {bring_home: [M13], turns: 8}
  stars: [{most_lost: 0}, {most_paid: 0, turns: 5}]
game: seas
players: 4
options:
  target: 80
  round_limit: 20
  hands: open
  dock_to_win: true
  deck_merchants: 6
  deck_pirates: 5
  restock: true
  bounty: 0
setup:
  cash: [50, 50, 50, 50]
  hands: [[], [M4, cM4], [M5, cM5], [M6, cM6]]
  yard: [[M2, M3, cM2, cM3]]
  ships:
    - {ship: M13, owner: 1, sea: 2}
    - {ship: W, owner: 1, sea: 2}
    - {ship: P11, owner: 1, sea: 1}
    - {ship: P8, owner: 2, sea: 1}
    - {ship: P6, owner: 3, sea: 4}
    - {ship: P9, owner: 4, sea: 2}
seed: 883960952
moves: [
  1 sail P11 2, 2 launch M4, 3 sail P6 2, 4 launch M6, 1 sail M13 1, 2 sail P8 1, 3 sail P6 2,
  4 sail M6 1, 1 sail W 2, 3 offer spare P6 1 1, 1 refuse 1, 1 pass, 2 sail M4 1, 3 sail P6 1,
  4 sail M6 1, 1 sail M13 1, 2 sail M4 1, 3 launch M5, 4 sail M6 1, 4 reroll, 4 reward cM3,
  1 sail M13 1, 1 reroll, 1 keep,
  ]
