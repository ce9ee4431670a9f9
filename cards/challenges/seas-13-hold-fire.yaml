challenge:
  id: hold_fire
  name: {en: Hold Your Fire, zh: 引而不发}
  text:
    en: >-
      You have the gold, and need only bring Merchant 2 home. Two pirates mean to stop her. Your
      gunners have been polishing their cannon all the way from port, and are longing to be told to
      use them.
    zh: 钱已经够了，只要把2号商船开回家就行。可是有两艘海盗船不答应。你的炮手们一路上都在擦炮，就等你一声令下。
  tip:
    en: >-
      A warship that fires retires. One that holds its fire makes a whole sea safe. And no pirate
      can attack the sea that it is already in.
    zh: 战舰开了炮就得退役；不开炮，却能保一整片海域平安。另外，海盗船打不到自己所在的那片海域。
  art: seas/effects/cannonball.svg
  kind: puzzle
  rivals: [{character: pirate}, {character: gambler}, {character: trader}]
  goal: {win: true, turns: 3}
game: seas
players: 4
options: {target: 12, hands: open, dock_to_win: true, deck_merchants: 1, deck_pirates: 3}
setup:
  cash: [12, 1, 1, 0]
  ships:
    - {ship: M2, owner: 1, sea: 3}
    - {ship: P8, owner: 1, sea: 3}
    - {ship: W, owner: 1, sea: 3}
    - {ship: P1, owner: 3, sea: 3}
    - {ship: P7, owner: 2, sea: 4}
dice: [4, 5, 3, 4]
moves: [
  1 sail W 1, 1 pass, 2 sail P7 2, 3 sail P1 2, 4 pass, 1 sail M2 1, 2 sail P7 2, 3 sail P1 1,
  4 pass, 1 sail M2 1,
  ]
