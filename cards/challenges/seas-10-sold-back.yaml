challenge:
  id: sold_back
  name: {en: A Coat of Paint, zh: 改头换面}
  text:
    en: >-
      Lucky Finn's Merchant 13 is the finest ship afloat, and she would look better in your colours.
      Taking her is the easy part. After the repainting her captain walks home to Finn, and a ship
      without a captain is only furniture.
    zh: 阿运的13号商船是海上最漂亮的船，要是漆成你家的颜色就更漂亮了。劫下她不难；难的是改造之后，船长会走回阿运那里，而没有船长的船只是一堆木头。
  tip:
    en: >-
      Hijack her, refit her from your loot, then buy her captain. If Finn does not put him up for
      auction, pay him to.
    zh: 劫下她，在战利品里改造，再把船长买过来。阿运要是不肯拍卖，就花点钱请他拍卖。
  art: seas/effects/gavel.svg
  rivals: [{character: gambler}, {character: miser}]
  goal: {bring_home: [M13], turns: 10}
  stars: [{turns: 7}, {most_paid: 0, most_lost: 0}]
game: seas
players: 3
options:
  target: 80
  round_limit: 20
  hands: open
  dock_to_win: true
  deck_merchants: 8
  deck_pirates: 2
  restock: true
  bounty: 5
setup:
  cash: [20, 50, 50]
  hands: [[], [M5, cM5, M8, cM8], [M6, cM6]]
  yard: [[M3, cM4, M7]]
  ships:
    - {ship: P2, owner: 1, sea: 1}
    - {ship: P5, owner: 1, sea: 2}
    - {ship: M13, owner: 2, sea: 3}
    - {ship: M9, owner: 3, sea: 1}
seed: 200285085
moves: [
  1 sail P2 2, 2 offer spare M13 1 3, 1 refuse 1, 1 hijack M13, 1 reward M7, 2 split M3,
  3 sail M9 1, 1 refit M13, 2 auction cM13, 2 bid 4, 3 pass, 1 bid 5, 3 sail M9 1, 3 reward M3,
  1 launch M13, 2 launch M8, 3 take cM4, 1 sail P5 1, 1 demand spare M8 2 5, 2 counter robbed 2 2,
  1 counter little 3 4, 2 counter closer 4 3, 1 accept fair 5, 1 pass, 2 launch M5, 3 split M4,
  1 sail M13 1, 2 take M4, 3 split cW, 1 sail M13 1, 1 reroll, 1 reroll,
  ]
