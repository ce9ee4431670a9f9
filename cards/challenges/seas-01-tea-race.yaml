challenge:
  id: tea_race
  name: {en: The Tea Race, zh: 新茶竞航}
  text:
    en: >-
      “First to seventy buys the tea,” says Uncle Bao, who has never fired a shot in his life. You
      have two merchants and half of a third. You also have a pirate, which he is too polite to
      mention.
    zh: “谁先攒够七十元，谁请喝茶。”包掌柜这辈子没开过一炮。你手里有两艘商船，第三艘还缺个船长。你还有一艘海盗船，他很客气，假装没看见。
  tip:
    en: >-
      A ship that docks earns a free card from the yard, even from the middle of a pile. Take the
      captain you lack, and roll again below 7.
    zh: 商船靠港后可以从船厂白拿一张牌，夹在牌堆里的也行。去拿你缺的那位船长；掷出的点数不到 7 就重掷。
  rivals: [{character: trader}]
  goal: {win: true}
  stars: [{most_attacks: 0}, {turns: 7}]
game: seas
players: 2
options:
  target: 70
  round_limit: 20
  hands: open
  dock_to_win: true
  deck_merchants: 7
  deck_pirates: 1
  restock: true
  bounty: 5
setup:
  cash: [50, 53]
  hands: [[M8, cM8, M11, cM11, M12, P4, cP4], [M5, cM5, M9, cM9, M6]]
  yard: [[cM12, cM6, M3, cM3]]
seed: 612237431
moves: [
  1 launch M11, 2 launch M5, 1 sail M11 1, 1 reroll, 1 reroll, 1 reward cM12, 2 sail M5 1,
  2 reward cM6, 1 launch M12, 2 launch M9, 1 sail M12 1, 1 reroll, 1 reroll, 1 reward cM3,
  2 sail M9 1, 2 reroll, 2 reward M3, 1 launch M8, 2 launch M6, 1 sail M8 1, 1 reroll,
  ]
