challenge:
  id: last_round
  name: {en: The Last Tide, zh: 最后一潮}
  text:
    en: >-
      This is the last round, and the richest wins. You lead by a single coin, but everyone has a
      merchant about to dock, and they all move after you. You have time for one thing. Make it the
      right one.
    zh: 这是最后一轮，最有钱的人获胜。你只领先一元，而每个人都有一艘快到家的商船，又都排在你后面。你只来得及做一件事，可别做错。
  tip:
    en: >-
      A merchant pays 12 at most, whatever her number. Whose could carry them past you? And which of
      your pirates can get at her?
    zh: 不管几号商船，靠港最多拿 12 元。谁的船能让他超过你？你的哪艘海盗船劫得到它？
  art: seas/ships/P2.svg
  kind: puzzle
  rivals: [{character: trader}, {character: miser}, {character: widow}]
  goal: {win: true, turns: 1}
game: seas
players: 4
options: {target: 100, round_limit: 1, hands: open, deck_merchants: 5, deck_pirates: 3}
setup:
  cash: [50, 37, 49, 36]
  ships:
    - {ship: M12, owner: 1, sea: 4}
    - {ship: P2, owner: 1, sea: 4}
    - {ship: P9, owner: 1, sea: 3}
    - {ship: M13, owner: 2, sea: 1}
    - {ship: M3, owner: 3, sea: 2}
    - {ship: M8, owner: 3, sea: 1}
    - {ship: M2, owner: 4, sea: 3}
dice: [1, 1, 5, 6, 6, 6, 5, 4]
moves: [1 sail P2 2, 1 hijack M3, 2 sail M13 1, 2 keep, 3 sail M8 1, 4 sail M2 1]
