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
  rivals: [{character: gambler}]
  goal: {sales: 12, turns: 5}
  stars: [{sales: 14}, {turns: 3}]
game: seas
players: 2
options:
  target: 80
  round_limit: 20
  hands: open
  dock_to_win: true
  deck_merchants: 7
  deck_pirates: 1
  restock: true
  bounty: 5
setup:
  cash: [10, 50]
  hands: [[M13, M11, M9, M7, M2, P3], [cM13, cM11, cM9, cM7, cM2]]
  yard: [[M4, cP3, cM5]]
seed: 658469158
moves: [
  1 auction M13, 1 bid 4, 2 bid 5, 2 launch M13, 1 auction M11, 1 bid 3, 2 bid 5, 2 sail M13 1,
  2 keep, 2 reward cM5, 2 offer auction M7 1 1, 1 accept fair 1, 1 auction M9, 1 bid 3, 2 bid 5,
  ]
