challenge:
  id: pinchs_yard
  name: {en: Old Pinch's Yard, zh: 铁公鸡的船厂}
  text:
    en: >-
      Old Pinch has sat outside the shipyard for thirty years, waiting for other people to pay for
      the splitting. Every card you need is in that pile, and so is every card he needs. Whoever
      cuts, he chooses.
    zh: 铁公鸡在船厂门口坐了三十年，专等别人花钱拆牌。你要的牌都在那一堆里，他要的也在。你来拆，他先挑。
  tip:
    en: >-
      He picks first after every split. Split off a card that only you can use, or leave two
      singles, and save your free card for the best one.
    zh: 每次拆牌之后都是他先挑。单拆出一张只有你用得上的牌，或者一次留下两张单牌；最好的那张留给靠港的奖励。
  rivals: [{character: miser}]
  goal: {win: true}
  stars: [{launched: 2}, {turns: 8}]
game: seas
players: 2
options:
  target: 62
  round_limit: 20
  hands: open
  dock_to_win: true
  deck_merchants: 6
  deck_pirates: 1
  restock: true
  bounty: 5
setup:
  cash: [55, 47]
  hands: [[M10, cM12, M7], [M9, cM11, cM7]]
  yard: [[cM10, M12, cM9, M11]]
seed: 719388343
moves: [
  1 split cM10 M12, 2 split cM9, 1 take M11, 2 take cM9, 1 split cM10, 1 offer auction cM7 2 1,
  2 accept fair 1, 2 auction cM7, 2 bid 3, 1 bid 4, 1 take M12, 2 take cM10, 1 launch M12,
  2 launch M9, 1 sail M12 1, 1 reroll, 1 keep, 1 reward cW, 2 sail M9 1, 2 reroll, 2 reward P4,
  1 launch M7, 2 split M8, 1 sail M7 1,
  ]
