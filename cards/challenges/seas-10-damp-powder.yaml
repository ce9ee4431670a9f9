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
      When the warship stops beside your pirate, make the Marshal an offer to spare it. If it is too
      low he names his price, and he keeps his word.
    zh: 战舰停到你的海盗船旁边时，出个价请葛提督高抬贵手。出少了他会自己开价，收了钱就说话算数。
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
  hands: [[P9, cP9, P4, cP4], [M3, cM3], [M7, cM7], [M10, cM10]]
  yard: [[M5, cM6, P2, cM9]]
  ships:
    - {ship: W, owner: 2, sea: 3}
    - {ship: M13, owner: 3, sea: 4}
    - {ship: M11, owner: 4, sea: 2}
    - {ship: M8, owner: 2, sea: 3}
seed: 66477223
moves: [
  1 launch P9, 2 sail W 3, 1 offer spare P9 2 5, 2 accept fair 1, 2 pass, 3 sail M13 1,
  4 launch M10, 1 sail P9 1, 2 offer spare M8 1 2, 1 refuse 2, 1 hijack M8, 1 reward cM9,
  2 launch M3, 3 sail M13 1, 4 sail M11 1, 1 launch P4, 2 sail M3 1, 3 sail M13 1, 3 keep,
  3 reward cM6, 4 sail M11 1, 4 reroll, 4 keep, 4 reward M5, 1 sail P4 2, 1 hijack M3,
  ]
