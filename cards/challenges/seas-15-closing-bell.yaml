challenge:
  id: closing_bell
  name: {en: Before the Monsoon, zh: 季风之前}
  text:
    en: >-
      The monsoon closes every port in seven rounds, and whoever is richest then is richest all
      winter. There is time for two voyages, or for one voyage and some mischief. A ship still at
      sea is worth nothing.
    zh: 再过七轮，季风就要封港，那时谁最有钱，谁就风光一整个冬天。时间够跑两趟船，或者跑一趟船、再使点坏。还漂在海上的船一文不值。
  tip:
    en: >-
      Count the turns: a launch and two moves bring a merchant home. Spend what is left on a hijack,
      or on a sale.
    zh: 数清回合：下水一次、航行两次，商船就到家。剩下的回合用来劫船，或者卖牌。
  art: seas/chart/harbour.svg
  rivals: [{character: trader}, {character: gambler}]
  goal: {win: true}
  stars: [{lead: 5}, {docked: 2}]
game: seas
players: 3
options:
  target: 100
  round_limit: 7
  hands: open
  dock_to_win: true
  deck_merchants: 8
  deck_pirates: 2
  restock: true
  bounty: 5
setup:
  cash: [50, 48, 52]
  hands: [[M10, cM10, M6, cM6, cM9], [M11, cM11, M9], [M12, cM12, cM4]]
  yard: [[M3, P7, M4]]
  ships:
    - {ship: P2, owner: 1, sea: 1}
    - {ship: M8, owner: 2, sea: 3}
seed: 777682162
moves: [
  1 sail P2 2, 2 offer spare M8 1 2, 1 refuse 1, 1 hijack M8, 1 reward M4, 2 launch M11,
  3 launch M12, 1 launch M10, 2 sail M11 1, 3 sail M12 1, 1 sail M10 1, 2 sail M11 1, 2 keep,
  2 reward M3, 3 sail M12 1, 3 reroll, 3 keep, 3 reward P7, 1 sail M10 1, 1 reroll, 1 reward cM3,
  2 auction M3, 2 bid 2, 3 pass, 1 bid 3, 3 split cP7, 1 launch M6, 2 take cW, 3 take cP7,
  1 sail M6 1, 2 auction cW, 2 bid 1, 3 pass, 1 pass, 3 launch P7, 1 sail M6 1, 1 reroll,
  1 reward cM12, 2 auction M9, 2 bid 1, 3 pass, 1 pass, 3 auction cM4, 3 bid 1, 1 pass, 2 pass,
  ]
