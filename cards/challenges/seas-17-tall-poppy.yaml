challenge:
  id: tall_poppy
  name: {en: Madam Shen's Rule, zh: 沈夫人的规矩}
  text:
    en: >-
      Madam Shen robs two kinds of people: the richest, and those who break their word. Her pirates
      are the best on this sea, and she is watching the purses. The trick is to be second until the
      very last moment.
    zh: 沈夫人只劫两种人：最有钱的，和不守信的。这片海上数她的海盗船最厉害，而她正盯着每个人的钱袋。诀窍是：不到最后一刻，别当第一。
  tip:
    en: >-
      Let the others draw her pirates, since each strikes only once. Then bring two merchants home
      close together.
    zh: 她的海盗船每艘只能出手一次，让别人先去挨。然后让两艘商船前后脚靠港。
  rivals: [{character: widow, level: hard}, {character: trader}, {character: gambler}]
  goal: {win: true}
  stars: [{most_lost: 0}, {most_paid: 0, most_broken: 0}]
game: seas
players: 4
options:
  target: 64
  round_limit: 20
  hands: open
  dock_to_win: true
  deck_merchants: 9
  deck_pirates: 4
  restock: true
  bounty: 5
setup:
  cash: [54, 50, 55, 52]
  hands: [[M10, cM10, M12, cM12, P6, cP6], [P11, cP11, M7, cM7], [M9, cM9, M5], [M8, cM8, P3]]
  yard: [[cM5, cP3, M4, W]]
  ships:
    - {ship: P13, owner: 2, sea: 2}
    - {ship: M6, owner: 3, sea: 1}
seed: 691930228
moves: [
  1 launch P6, 2 sail P13 2, 3 sail M6 1, 4 split M4, 1 sail P6 1, 2 sail P13 2,
  3 offer spare M6 2 5, 2 counter wins 1 10, 3 counter dear final 2 5, 2 refuse wins 3, 2 hijack M6,
  2 reward cM5, 3 auction M5, 3 bid 4, 4 pass, 1 pass, 2 pass, 4 take M4, 1 launch M12,
  2 launch P11, 3 split cP3, 4 take cP3, 1 sail M12 1, 2 launch M7, 3 take W, 4 launch M8,
  1 sail P6 2, 4 offer spare M8 1 1, 1 counter little 4 3, 4 counter wins final 5 1,
  1 refuse little 6, 1 hijack M8, 1 reward cM4, 2 demand release M6 3 8, 3 counter dear 7 5,
  2 counter little 8 7, 3 counter closer final 9 6, 2 accept fair 10, 2 release M6, 3 sail M6 1,
  3 reward cW, 4 launch P3, 1 demand release M8 4 4, 4 counter wins final 11 2, 1 accept fair 12,
  1 release M8, 2 sail M7 1, 3 launch W, 4 sail P3 1, 1 sail M12 1, 2 sail P11 1, 3 launch M9,
  4 sail P3 1, 1 sail M12 1, 1 reroll, 1 reroll,
  ]
