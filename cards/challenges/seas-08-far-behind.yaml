challenge:
  id: far_behind
  name: {en: The Long Way Back, zh: 后来居上}
  text:
    en: >-
      You come to the season late, twenty coins behind, and both rivals are one good cargo from the
      prize. But gold alone wins nothing here: a merchant must come home. See that none of theirs
      does.
    zh: 你来晚了一季，落后二十元，两个对手都只差一船好货就能夺冠。不过在这里，光有钱赢不了，还得有商船到家。那就别让他们的船到家。
  tip:
    en: >-
      Keep a pirate within reach of every rival merchant, and refit what you take. Accept no ransom
      for a ship that could win.
    zh: 让每艘对手的商船都处在你海盗船的航程之内。能让对方获胜的船，给多少赎金也别放。
  art: seas/effects/crown.svg
  rivals: [{character: trader}, {character: miser}]
  goal: {win: true}
  stars: [{captured: 2}, {most_lost: 0}]
game: seas
players: 3
options:
  target: 60
  round_limit: 20
  hands: open
  dock_to_win: true
  deck_merchants: 7
  deck_pirates: 3
  restock: true
  bounty: 5
setup:
  cash: [36, 56, 56]
  hands: [[M12, cM12, M11, cM11, P6, cP6], [M5], [cM4]]
  yard: [[M10, cM10, cM5, M4]]
  ships:
    - {ship: P2, owner: 1, sea: 1}
    - {ship: P1, owner: 1, sea: 3}
    - {ship: M13, owner: 1, sea: 3}
    - {ship: M7, owner: 2, sea: 3}
    - {ship: M8, owner: 3, sea: 1}
seed: 619069805
moves: [
  1 sail P2 2, 1 hijack M7, 1 reward M4, 2 split cM5, 3 sail M8 1, 2 offer attack M8 1 1,
  1 accept fair 1, 1 sail P1 2, 1 hijack M8, 1 reward cM5, 2 split M10, 3 take cM10,
  3 offer auction M4 1 1, 1 accept fair 2, 1 auction M4, 1 bid 2, 2 pass, 3 bid 3, 2 take M10,
  3 launch M4, 2 offer auction cM5 1 1, 1 accept fair 3, 1 auction cM5, 1 bid 3, 2 bid 4, 3 pass,
  2 auction M10, 2 bid 5, 3 pass, 1 pass, 3 sail M4 1, 1 demand release M7 2 4,
  2 counter dear final 4 3, 1 accept fair 5, 1 release M7, 2 sail M7 1, 2 reward cW, 3 sail M4 1,
  3 reroll, 3 reward W, 1 sail M13 1, 1 keep, 1 reward P1, 2 launch M5, 3 auction W, 3 bid 2,
  1 pass, 2 bid 3, 1 launch M12, 2 sail M5 1, 3 split P2, 1 sail M12 1, 2 sail M5 1, 2 reward cP1,
  3 take P2, 1 sail M12 1, 1 keep,
  ]
