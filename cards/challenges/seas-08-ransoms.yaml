challenge:
  id: ransoms
  name: {en: An Honest Living, zh: 靠赎金过活}
  text:
    en: >-
      You have never carried a cargo, and do not mean to start. Other people's merchants are so much
      more profitable, above all when they are nearly home and their owners can already smell the
      money.
    zh: 你从没运过货，也不打算学。别人的商船可赚钱多了，尤其是眼看就要到家、船主已经闻到钱味的时候。
  tip:
    en: >-
      Use Make a deal to name a price for releasing a ship, or for sparing one. A merchant is worth
      most when your sea is close to its home.
    zh: 用“谈交易”开个价：放船要钱，不劫也要钱。你的海域离商船的家越近，它就越值钱。
  art: seas/effects/chain.svg
  rivals: [{character: trader}, {character: lawman}, {character: gambler}]
  goal: {received: 8, most_docked: 0, turns: 12}
  stars: [{most_broken: 0}, {turns: 7}]
game: seas
players: 4
options:
  target: 80
  round_limit: 40
  hands: open
  dock_to_win: true
  deck_merchants: 9
  deck_pirates: 3
  restock: true
  bounty: 5
setup:
  cash: [10, 50, 50, 50]
  hands: [[P2, cP2], [M10, cM10], [M9, cM9], [M8, cM8]]
  yard: [[M5, cM6, cM5, M6]]
  ships:
    - {ship: P1, owner: 1, sea: 1}
    - {ship: P4, owner: 1, sea: 2}
    - {ship: M13, owner: 2, sea: 3}
    - {ship: M12, owner: 3, sea: 4}
    - {ship: M11, owner: 4, sea: 2}
seed: 95801959
moves: [
  1 sail P1 1, 4 offer spare M11 1 4, 1 accept 1, 1 pass, 2 sail M13 1, 3 sail M12 1, 4 launch M8,
  1 sail P4 2, 2 offer spare M13 1 3, 1 counter 2 4, 2 counter 3 3, 1 refuse 4, 1 hijack M13,
  1 reward M6, 2 split cM6, 3 sail M12 1, 4 sail M8 1, 1 demand release M13 2 6, 2 accept 5,
  ]
