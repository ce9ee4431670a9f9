challenge:
  id: missing_captain
  name: {en: The Missing Captain, zh: 船长在哪里}
  text:
    en: >-
      Old Pinch's merchant is one move from winning. Yours is still on the slipway, and her captain
      is drinking in the shipyard. You are two coins short, which is the least that a voyage pays.
      You cannot spare even one.
    zh: 铁公鸡的商船再走一步就赢了。你的商船还在船台上，船长正在船厂里喝酒。你还差两元，跑一趟船最少正好是两元——所以一元也不能多花。
  tip:
    en: >-
      A pirate that takes a prize earns a free card. Pirate 13 always pays for fuel, and with two
      seas, two steps come back to the start.
    zh: 海盗船得手后能白拿一张牌。13号海盗船每次都要付汽油费；而海域只有两片时，走两步正好回到原地。
  art: seas/captains/cM2.svg
  kind: puzzle
  rivals: [{character: miser}]
  goal: {win: true, turns: 3}
game: seas
players: 2
options: {target: 20, hands: open, dock_to_win: true, deck_merchants: 3, deck_pirates: 3}
setup:
  cash: [18, 19]
  hands: [[M2, P6], []]
  yard: [[cM2], [cP6, M11]]
  ships:
    - {ship: P13, owner: 1, sea: 2}
    - {ship: P2, owner: 1, sea: 1}
    - {ship: M9, owner: 2, sea: 1}
dice: [1, 1]
moves: [1 sail P2 2, 1 hijack M9, 1 reward cM2, 2 split cP6, 1 launch M2, 2 take M11, 1 sail M2 1]
