challenge:
  id: bodyguard
  name: {en: The Bodyguard, zh: 贴身护卫}
  text:
    en: >-
      Merchant 2 lies safe beside your warship, two seas from home. Blacktooth has a pirate in each
      of the other waters, and all the patience in the world. Your own pirate has never been asked
      to protect anything before.
    zh: 2号商船安安稳稳地停在战舰旁边，离家还有两片海。另外两片海里各有一艘黑牙的海盗船，他有的是耐心。你那位海盗船长这辈子还没保护过谁。
  tip:
    en: >-
      A pirate must duel a rival pirate before it can touch a merchant in the same sea. A pirate
      that wins a duel retires, so do not start one.
    zh: 同一片海域里有对手的海盗船，就得先火拼，不能劫商船。而火拼的胜者会退役，所以你别先动手。
  art: seas/captains/cP12.svg
  kind: puzzle
  rivals: [{character: trader}, {character: pirate}]
  goal: {win: true, turns: 3}
game: seas
players: 3
options: {target: 12, hands: open, dock_to_win: true, deck_merchants: 1, deck_pirates: 4}
setup:
  cash: [12, 0, 1]
  ships:
    - {ship: M2, owner: 1, sea: 2}
    - {ship: P12, owner: 1, sea: 1}
    - {ship: W, owner: 1, sea: 2}
    - {ship: P1, owner: 3, sea: 3}
    - {ship: P6, owner: 3, sea: 1}
    - {ship: P13, owner: 3, loot: 1}
dice: [2, 3, 4, 4, 5, 2, 3, 4]
moves: [
  1 sail P12 2, 1 pass, 2 pass, 3 sail P1 1, 1 sail M2 1, 2 pass, 3 sail P6 2, 3 duel P12,
  1 sail M2 1,
  ]
