challenge:
  id: finns_auction
  name: {en: Going Once, zh: 价高者得}
  text:
    en: >-
      A storm left you a chest of ships' papers and nobody to sail them. Lucky Finn has captains
      kicking their heels on the quay, a full purse, and a feeling that today is his day. Find out
      how much that feeling is worth.
    zh: 一场风暴过后，你只剩一箱船契，没人开船。阿运手下的船长正在码头上闲着，他钱袋鼓鼓，还觉得今天手气正旺。看看他这份好心情值多少钱。
  tip:
    en: >-
      Sell a rival the other half of a pair. Bidders go just over your opening bid, so open high,
      but not so high that nobody follows.
    zh: 把对手正缺的那半对卖给他。别人只会比你的起拍价高一点，所以起拍价要高，但别高到没人跟。
  rivals: [{character: gambler}, {character: trader}]
  goal: {sales: 9, turns: 5}
  stars: [{sales: 12}, {turns: 3}]
game: seas
players: 3
options:
  target: 80
  round_limit: 40
  hands: open
  dock_to_win: true
  deck_merchants: 8
  deck_pirates: 2
  restock: true
  bounty: 5
setup:
  cash: [20, 50, 50]
  hands: [[M13, M11, M9, M2, P3], [cM13, cM11, cM2], [cM9, M6, cM6]]
  yard: [[M4, cP3, cM7]]
seed: 658469158
moves: [
  1 auction M11, 1 bid 5, 2 bid 7, 3 pass, 2 auction cM13, 2 bid 4, 3 pass, 1 bid 5, 3 auction cM9,
  3 bid 3, 1 bid 4, 2 pass, 1 launch M9, 2 launch M11, 3 launch M6, 2 offer auction M2 1 1,
  1 accept 1, 1 auction M2, 1 bid 4, 2 bid 6, 3 pass,
  ]
