challenge:
  id: five_short
  name: {en: Five Coins Short, zh: 只差五元}
  text:
    en: >-
      Ninety-five coins, and a hundred wins. Your finest merchant is one sea from home, and the crew
      have already started singing. But the dice have let better captains down. Win this turn, and
      leave nothing to luck.
    zh: 九十五元，满一百就赢。你最好的商船离家只剩一片海，水手们已经唱起歌来了。可是骰子坑过比你更厉害的船长。就在这个回合赢下来，而且不靠运气。
  tip:
    en: >-
      The bank pays a bounty of 5 for a pirate that your warship sinks. It must be a rival's, and at
      sea.
    zh: 战舰击沉一艘海盗船，银行发 5 元赏金。得是对手的，还得是在海上的。
  art: seas/ships/W.svg
  kind: puzzle
  rivals: [{character: trader}, {character: pirate}, {character: gambler}]
  goal: {win: true, turns: 1}
game: seas
players: 4
options: {target: 100, hands: open, deck_merchants: 3, deck_pirates: 3, bounty: 5}
setup:
  cash: [95, 97, 80, 88]
  yard: [[M2, cM2]]
  ships:
    - {ship: M13, owner: 1, sea: 4}
    - {ship: W, owner: 1, sea: 2}
    - {ship: P4, owner: 1, sea: 3}
    - {ship: M9, owner: 2, sea: 3}
    - {ship: P7, owner: 3, loot: 4}
    - {ship: P10, owner: 4, sea: 1}
dice: [1, 2, 1, 1, 3, 1]
moves: [1 sail W 3, 1 fire P10]
