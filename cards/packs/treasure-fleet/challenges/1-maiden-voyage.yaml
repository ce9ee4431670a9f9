# A challenge for the logbook. It is played with this pack's cards.
challenge:
  id: maiden_voyage
  name: {en: Maiden Voyage, zh: 金龙首航}
  text:
    en: >-
      The Golden Dragon's paint is hardly dry, and every pirate on the coast has come to admire
      it. You command both warships of the fleet. Bring her home without a scratch.
    zh: 金龙号的漆还没干透，沿海的海盗就全都赶来“观礼”了。舰队的两艘战舰都归你指挥，把她完完整整地带回家。
  tip:
    en: No pirate can attack in a sea that holds a warship. Keep one with her, and send one ahead.
    zh: 有战舰的海域里海盗不能动手。一艘陪着她，另一艘先到前面等着。
  art: art/M15.svg
  rivals: [{character: pirate}, {character: widow}, {character: gambler}]
  goal: {bring_home: [M15], turns: 7}
  stars: [{most_lost: 0}, {most_attacks: 0}]
game: seas
players: 4
options: {hands: open}
setup:
  cash: [50, 20, 20, 20]
  yard: [[M4, cM5, P3, cM4]]
  ships:
    - {ship: M15, owner: 1, sea: 2}
    - {ship: W, owner: 1, sea: 1}
    - {ship: W2, owner: 1, sea: 2}
    - {ship: P9, owner: 2, sea: 1}
    - {ship: P12, owner: 3, sea: 4}
    - {ship: P7, owner: 4, sea: 3}
seed: 477243252
moves: [
  1 sail W 2, 4 offer spare P7 1 1, 1 refuse 1, 1 pass, 2 split cM4, 3 take cM4, 4 sail P7 2,
  2 offer spare P9 4 1, 4 accept fair 2, 4 pass, 1 sail M15 1, 2 sail P9 1, 3 sail P12 2,
  4 sail P7 2, 1 sail W2 2, 2 split P3, 3 split M4, 4 take M4, 1 sail M15 1, 2 take cM5,
  3 auction cM4, 3 bid 3, 4 bid 5, 1 pass, 2 pass, 4 launch M4, 1 sail M15 1, 1 reroll, 1 reroll,
  1 reroll, 1 keep,
  ]
