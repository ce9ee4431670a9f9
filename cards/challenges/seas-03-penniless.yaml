challenge:
  id: penniless
  name: {en: Not a Coin, zh: 身无分文}
  text:
    en: >-
      Last night you were rich. This morning you have a headache, one small boat and some odd cards,
      and the shipyard gives no credit. Even a big pirate will not leave port without a coin for
      fuel.
    zh: 昨晚你还是个有钱人。今早只剩下头疼、一条小船和几张凑不成对的牌，而船厂概不赊账。没有一元汽油费，连大海盗船都开不动。
  tip:
    en: >-
      Launching and sailing a merchant are free, and so is the card you earn by docking. A card that
      nobody bids for still fetches 1 coin.
    zh: 商船下水和航行都不花钱，靠港奖励的那张牌也是白拿的。没人要的牌，银行也肯出 1 元。
  art: common/coins.svg
  rivals: [{character: miser}, {character: gambler}]
  goal: {cash: 16, turns: 12}
  stars: [{turns: 9}, {launched: 3}]
game: seas
players: 3
options:
  target: 90
  round_limit: 20
  hands: open
  dock_to_win: true
  deck_merchants: 8
  deck_pirates: 2
  restock: true
  bounty: 5
setup:
  cash: [0, 50, 50]
  hands: [[M3, cM3, M12, cM8, P9, cP9], [M5, cM5, M8], [M6, cM6, cM10]]
  yard: [[cM12, M10, M2, cM7]]
seed: 958534380
moves: [
  1 launch M3, 2 launch M5, 3 launch M6, 1 sail M3 1, 2 sail M5 1, 3 sail M6 1,
  2 offer auction cM8 1 1, 1 accept fair 1, 1 auction cM8, 1 bid 1, 2 bid 2, 3 bid 3,
  3 offer auction M8 2 1, 2 accept fair 2, 2 auction M8, 2 bid 3, 3 bid 5, 1 pass, 3 sail M6 1,
  3 reward M10, 1 sail M3 1, 1 reward cM12, 2 sail M5 1, 2 reward cM7, 3 launch M10, 1 launch P9,
  2 take M2, 3 sail M10 1, 1 launch M12, 2 split M7, 3 take M7, 1 sail M12 1, 2 split cM2,
  3 take cM2, 1 sail M12 1, 1 keep,
  ]
