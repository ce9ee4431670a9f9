challenge:
  id: damp_powder
  name: {en: Damp Powder, zh: 火药受潮}
  text:
    en: >-
      Marshal Grey has the warship, your description and an unbending sense of duty. He also has a
      roof that needs mending. Three fat merchants are at sea, and your pirates will never reach
      them unless his powder gets damp.
    zh: 葛提督有战舰，有你的画像，还有一身正气。不过，他家的屋顶该修了。三艘肥美的商船正在海上，除非他的火药受潮，你的海盗船休想靠近。
  tip:
    en: >-
      When the warship stops beside your pirate, pay the Marshal to spare it; he keeps his word. A
      pirate in the warship's own sea is out of his reach, so strike first with the other.
    zh: 战舰停到你的海盗船旁边时，花钱请葛提督高抬贵手，他说话算数。和战舰同在一片海域的海盗船他反而够不着，所以先让另一艘动手。
  art: seas/bots/lawman.svg
  rivals: [{character: lawman}, {character: trader}, {character: miser}]
  goal: {favours: 1, captured: 2, turns: 8}
  stars: [{most_lost: 0}, {most_paid: 5}]
game: seas
players: 4
options:
  target: 80
  round_limit: 20
  hands: open
  dock_to_win: true
  deck_merchants: 9
  deck_pirates: 3
  restock: true
  bounty: 2
setup:
  cash: [50, 50, 50, 50]
  hands: [[P9, cP9], [M3], [M7, cM7], [M10, cM10]]
  yard: [[M5, cM6, P2, cM9]]
  ships:
    - {ship: P4, owner: 1, sea: 3}
    - {ship: W, owner: 2, sea: 3}
    - {ship: M13, owner: 3, sea: 4}
    - {ship: M11, owner: 4, sea: 2}
    - {ship: M8, owner: 3, sea: 3}
seed: 66477223
moves: [
  1 launch P9, 2 sail W 3, 1 offer spare P9 2 5, 2 accept fair 1, 2 pass, 3 sail M13 1, 4 split cM9,
  1 sail P4 2, 3 offer spare M13 1 3, 1 counter little 2 5, 3 counter dear final 3 4,
  1 accept fair 4, 1 hijack M13, 1 reward M5, 2 take cM9, 3 sail M8 1, 4 launch M10, 1 sail P9 2,
  1 hijack M8,
  ]
