challenge:
  id: black_flag
  name: {en: Black Flag, zh: 黑旗对黑旗}
  text:
    en: >-
      “This sea is too small for two,” says Blacktooth, and he has brought three pirates to prove
      it. Yours are fewer but heavier. Whoever launches a merchant first is only bringing him lunch.
    zh: “这片海容不下两个人。”黑牙带了三艘海盗船来证明这一点。你的船少，但是更硬。谁先放商船下水，谁就是给对方送午饭。
  tip:
    en: >-
      A duel adds one die to each number, and the winner retires. Spend your pirates on his, or keep
      one beside your merchant: he must fight it first.
    zh: 火拼时双方各加一颗骰子，胜者随即退役。用你的海盗船换掉他的，或者留一艘陪着商船：他得先过这一关。
  rivals: [{character: pirate}]
  goal: {win: true}
  stars: [{captured: 2}, {most_lost: 1}]
game: seas
players: 2
options:
  target: 64
  round_limit: 20
  hands: open
  dock_to_win: true
  deck_merchants: 6
  deck_pirates: 5
  restock: true
  bounty: 5
setup:
  cash: [50, 47]
  hands: [[P12, cP12, M9, cM9, M11, cM11], [P5, cP5, P8, cP8, M8, cM8, M10, cM10]]
  yard: [[M6, cM6, M4, cM4]]
  ships:
    - {ship: P7, owner: 2, sea: 2}
    - {ship: P10, owner: 1, sea: 1}
seed: 389873140
moves: [
  1 sail P10 1, 1 duel P7, 1 reward M6, 2 launch P5, 2 offer release P7 1 1, 1 counter little 1 3,
  2 counter dear final 2 1, 1 refuse little 3, 1 launch P12, 2 launch P8, 1 sail P12 1, 1 duel P5,
  1 reward cM6, 2 launch M10, 1 launch M11, 2 sail P8 1, 2 hijack M11, 2 reward cM4, 1 take M4,
  1 offer release M11 2 3, 2 counter robbed 4 7, 1 counter dear final 5 3, 2 refuse little 6,
  2 sail M10 1, 2 reroll, 2 reward W, 1 take cW, 2 launch M8, 2 offer release P5 1 1,
  1 counter robbed 7 4, 2 counter dear final 8 1, 1 refuse little 9, 1 launch M6, 2 sail M8 1,
  2 reroll, 2 reward P12, 1 sail M6 1, 1 reroll, 1 reward P10, 2 refit M11, 1 launch M9,
  2 split M10, 1 sail M9 1, 1 reroll, 1 reward M10, 2 take cM10, 1 refit P5, 2 split P8,
  1 take cP12, 1 offer auction cM4 2 1, 2 accept fair 10, 2 take P8, 1 refit P7, 2 split cP10,
  1 take cP10, 2 take cP8, 1 split M9, 2 take M6, 1 take M9, 2 launch P8, 1 split cM8, 2 take cM8,
  1 take M8, 2 auction P12, 2 bid 1, 1 pass, 1 auction P5, 1 bid 1, 2 pass, 2 auction cP7, 2 bid 1,
  1 pass, 1 auction cM11, 1 bid 1, 2 pass, 2 auction W, 2 bid 1, 1 pass,
  ]
