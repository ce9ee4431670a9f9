challenge:
  id: sold_back
  name: {en: A Coat of Paint, zh: 改头换面}
  text:
    en: >-
      Take a ship, give her a coat of paint and a new name, and she is yours. Her captain walks home
      to his old master, who now has a captain and no ship. As it happens, you know of one for sale.
    zh: 劫一艘船，刷层新漆，换个船名，它就是你的了。船长只好走回老东家那里——老东家如今有船长，没有船。巧了，你正好有一艘要卖。
  tip:
    en: >-
      Hijack the best merchant, refit it from your loot, then auction it. Its old owner holds the
      captain, and wants it more than anyone.
    zh: 劫下最好的商船，在战利品里改造它，再拿去拍卖。船长在原主手里，所以他比谁都想要。
  art: seas/effects/gavel.svg
  rivals: [{character: gambler}, {character: miser}]
  goal: {refitted: 1, sales: 4, turns: 8}
  stars: [{turns: 4}, {sales: 5}]
game: seas
players: 3
options:
  target: 80
  round_limit: 40
  hands: open
  dock_to_win: true
  deck_merchants: 7
  deck_pirates: 2
  restock: true
  bounty: 5
setup:
  cash: [12, 50, 50]
  hands: [[], [M5, cM5], [M6, cM6]]
  yard: [[M3, cM4, M7]]
  ships:
    - {ship: P2, owner: 1, sea: 1}
    - {ship: P5, owner: 1, sea: 2}
    - {ship: M13, owner: 2, sea: 3}
    - {ship: M9, owner: 3, sea: 1}
seed: 308837129
moves: [
  1 sail P5 1, 2 offer spare M13 1 3, 1 counter 1 4, 2 accept 2, 1 hijack M13, 1 reward M7,
  2 split M3, 3 launch M6, 1 refit M13, 2 take cM4, 3 take M3, 1 auction M13, 1 bid 4, 2 bid 6,
  3 pass,
  ]
