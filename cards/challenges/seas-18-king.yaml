challenge:
  id: king
  name: {en: King of the Sea, zh: 占海为王}
  text:
    en: >-
      They have all come: the trader, the pirate, the marshal, the gambler and the widow. Old Pinch
      would not pay the harbour fee. Six seas, a fair wind and an honest deal of the cards. There is
      one crown.
    zh: 人都到齐了：掌柜、海盗、提督、赌徒，还有沈夫人。只有铁公鸡嫌港口费太贵，没来。六片海域，一路顺风，牌也发得公道。王冠只有一顶。
  tip:
    en: >-
      With a fair wind a merchant sails two seas at a time. Count which seas each pirate can reach,
      and pay for safe passage when it is cheap.
    zh: 顺风时商船一次能走两片海域。算清每艘海盗船够得着哪里；买路钱便宜的时候，就买。
  art: common/icons/trophy.svg
  rivals:
    - {character: trader}
    - {character: pirate}
    - {character: lawman}
    - {character: gambler}
    - {character: widow, level: hard}
  goal: {win: true}
  stars: [{captured: 1}, {most_lost: 0}]
game: seas
players: 6
options:
  target: 64
  round_limit: 30
  hands: open
  dock_to_win: true
  deck_merchants: 11
  deck_pirates: 6
  restock: true
  bounty: 5
  fair_wind: true
  opening_merchants: 1
  opening_pirates: 1
  opening_cards: 1
seed: 360045030
moves: [
  1 launch M5, 2 auction cM11, 2 bid 5, 3 bid 6, 4 pass, 5 pass, 6 pass, 1 pass, 3 launch P10,
  4 auction cP12, 4 bid 1, 5 pass, 6 pass, 1 pass, 2 pass, 3 pass, 5 auction M8, 5 bid 4, 6 pass,
  1 pass, 2 pass, 3 pass, 4 pass, 6 launch P2, 1 sail M5 2, 2 auction P7, 2 bid 1, 3 pass, 4 pass,
  5 pass, 6 pass, 1 pass, 3 launch M11, 4 split M12, 5 take M12, 6 launch M1, 1 launch P4,
  2 launch M2, 3 sail M11 1, 5 offer auction cM12 4 1, 4 accept fair 1, 4 auction cM12, 4 bid 5,
  5 bid 7, 6 pass, 1 pass, 2 pass, 3 pass, 5 launch P6, 6 sail M1 1, 1 sail P4 1, 1 hijack M2,
  1 reward W, 2 auction cP7, 2 bid 1, 3 pass, 4 pass, 5 pass, 6 pass, 1 pass, 3 launch M9,
  4 launch M6, 5 launch M10, 6 sail M1 2, 2 offer release M2 1 5, 1 counter wins 2 16,
  2 counter wins final 3 6, 1 refuse wins 4, 1 launch W, 2 split M7, 3 sail P10 1, 3 hijack M6,
  3 reward cM4, 4 take M7, 5 sail M10 2, 6 sail M1 2, 6 reward cM7, 1 sail M5 1, 2 take M4,
  3 sail M9 1, 6 offer auction M7 4 2, 4 accept fair 5, 4 auction M7, 4 bid 4, 5 pass, 6 bid 5,
  1 pass, 2 pass, 3 pass, 5 sail M10 2, 6 sail P2 1, 1 sail M5 2, 1 reward M1, 2 auction M4,
  2 bid 4, 3 bid 5, 4 pass, 5 pass, 6 pass, 1 pass, 3 refit M6, 4 auction cM6, 4 bid 4, 5 pass,
  6 pass, 1 pass, 2 pass, 3 bid 5, 5 sail M10 1, 5 reroll, 5 reward cP4, 6 auction cM8, 6 bid 1,
  1 bid 3, 2 pass, 3 pass, 4 bid 4, 5 pass, 1 refit M2, 2 auction cM2, 2 bid 4, 3 pass, 4 pass,
  5 pass, 6 pass, 1 bid 5, 3 sail M11 1, 4 auction P12, 4 bid 1, 5 pass, 6 pass, 1 pass, 2 pass,
  3 pass, 5 launch M12, 6 split P4, 1 launch M2, 2 split cP7, 3 sail M11 2, 4 take P4, 5 sail M12 2,
  6 launch M7, 1 take cP7, 2 split cP12, 3 sail M11 1, 3 reroll, 3 keep, 3 reward P10, 4 auction P4,
  4 bid 1, 5 bid 3, 6 pass, 1 pass, 2 pass, 3 pass, 5 sail P6 1, 6 offer spare M7 5 2,
  5 counter little 6 6, 6 counter wins final 7 2, 5 refuse little 8, 5 hijack M7, 5 reward cP12,
  6 split P7, 1 take P7, 2 split M10, 3 sail M9 2, 4 take M10, 5 sail M12 1, 6 split cM5,
  1 launch P7, 2 take cM5, 3 sail M9 2, 3 reroll, 3 reward cP10, 4 split cM1,
  5 demand release M7 6 6, 6 counter wins 9 3, 5 counter little final 10 5, 6 refuse wins 11,
  5 sail M12 2, 5 keep, 5 reward M8, 6 take cM1, 1 sail M2 1, 2 split M5, 3 launch P10, 4 take M5,
  5 launch P4, 6 split P6, 1 sail W 2, 3 offer spare P10 1 1, 1 counter little 12 4,
  3 counter dear final 13 1, 1 refuse little 14, 1 fire P10, 1 reward cM10, 2 auction cM5, 2 bid 6,
  3 pass, 4 bid 7, 5 pass, 6 pass, 1 pass, 3 take P6, 4 launch M5, 5 auction M8, 5 bid 4, 6 bid 5,
  1 pass, 2 pass, 3 pass, 4 pass, 6 auction M8, 6 bid 6, 1 pass, 2 pass, 3 pass, 4 bid 7, 5 pass,
  1 sail M2 2, 2 split cM11, 3 take cM11, 4 sail M5 1, 5 refit M7, 6 auction cM1, 6 bid 5, 1 bid 6,
  2 pass, 3 pass, 4 pass, 5 pass, 1 sail M2 2, 1 reward M11, 2 take P12, 3 launch M4, 4 sail M5 2,
  5 auction M7, 5 bid 4, 6 bid 5, 1 pass, 2 pass, 3 pass, 4 pass, 6 sail P2 2, 3 offer spare M4 6 1,
  6 accept fair 15, 6 pass, 1 auction M11, 1 bid 5, 2 pass, 3 bid 6, 4 pass, 5 pass, 6 pass,
  2 split M12, 3 sail M4 2, 4 sail M5 2, 4 reroll, 4 reward cM12, 5 take M12, 6 sail P2 1,
  1 launch M1, 2 auction P12, 2 bid 1, 3 pass, 4 pass, 5 pass, 6 pass, 1 pass, 3 sail M4 2,
  5 offer auction cM12 4 2, 4 accept fair 16, 4 auction cM12, 4 bid 7, 5 bid 9, 6 pass, 1 pass,
  2 pass, 3 pass, 5 launch M12, 6 launch M7, 1 sail M1 2, 2 split W, 3 sail M4 1, 3 reward cP6,
  4 launch M8, 5 sail M12 2, 6 sail M7 1, 1 sail M1 1, 2 take W, 3 launch P6, 4 sail M8 1,
  5 sail M12 2, 6 sail M7 2, 1 sail M1 2,
  ]
