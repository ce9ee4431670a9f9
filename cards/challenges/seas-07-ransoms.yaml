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
    zh: 用“谈条件”开个价：放船要钱，不劫也要钱。你的海域离商船的家越近，它就越值钱。
  art: seas/effects/chain.svg
  rivals: [{character: trader}, {character: lawman}, {character: gambler}]
  goal: {received: 16, most_docked: 0, turns: 10}
  stars: [{most_broken: 0}, {turns: 8}]
game: seas
players: 4
options:
  target: 80
  round_limit: 20
  hands: open
  dock_to_win: true
  deck_merchants: 9
  deck_pirates: 3
  restock: true
  bounty: 5
setup:
  cash: [11, 50, 50, 50]
  hands: [[P2, cP2], [M10, cM10], [M9, cM9], [M8, cM8]]
  yard: [[M5, cM6, cM5, M6]]
  ships:
    - {ship: P1, owner: 1, sea: 1}
    - {ship: P4, owner: 1, sea: 2}
    - {ship: M13, owner: 2, sea: 3}
    - {ship: M12, owner: 3, sea: 4}
    - {ship: M11, owner: 4, sea: 2}
seed: 615443497
moves: [
  1 sail P1 1, 4 offer spare M11 1 2, 1 counter little 1 5, 4 counter dear 2 4, 1 accept fair 3,
  1 pass, 2 sail M13 1, 3 sail M12 1, 4 launch M8, 1 sail P4 2, 2 offer spare M13 1 3,
  1 accept fair 4, 1 pass, 2 sail M13 1, 3 sail M12 1, 4 sail M11 1, 1 sail P4 2,
  3 offer spare M12 1 4, 1 accept fair 5, 1 pass, 2 sail M13 1, 2 keep, 2 reward cM6, 3 sail M12 1,
  3 reroll, 3 reroll, 3 reward M6, 4 sail M11 1, 4 reroll, 4 keep, 4 reward M5, 1 take cM5,
  2 auction cM6, 2 bid 4, 3 bid 5, 4 pass, 1 pass, 3 split cW, 4 auction M5, 4 bid 5, 1 bid 6,
  2 pass, 3 pass, 1 sail P4 2, 2 take cW, 3 split cM1, 4 sail M8 1, 3 offer attack M8 1 1,
  1 accept fair 6, 1 sail P4 2, 1 hijack M8, 1 reward W, 2 take cM1, 3 take M1, 4 split M12,
  1 demand release M8 4 5, 4 counter dear 7 3, 1 counter little 8 4, 4 accept fair 9,
  ]
