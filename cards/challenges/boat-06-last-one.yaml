challenge:
  id: last_one
  name: {en: Till Death Do Us Part, zh: 至死方休}
  text:
    en: >-
      The marriage was over before the ship was. You have been unfaithful, she is not expecting, and
      unless the missionary makes a convert there will be no sides at all: only an island, and
      whoever is left on it.
    zh: 船还没沉，这段婚姻就先沉了。你出了轨，她也没有怀孕。只要传教士收不到教徒，就不会有任何阵营，只剩一座荒岛，和岛上最后活着的人。
  tip:
    en: >-
      A rescue spoils everything, so see the missionary off first. On the island you act before
      anyone else, and can steal a weapon. If several outlast five days, the wolf wins.
    zh: 有人被救起就全完了，所以先送走传教士。上岛后你第一个行动，还能偷武器。若五天后仍不止一人活着，狼子野心独自获胜。
  art: boat/cards/wolf.svg
  seat: 1
  rivals: [{character: sly}, {character: stubborn}, {character: wary}, {character: meek}]
  goal: {alone: true}
  stars: [{kills: 2}, {called: 1}]
game: boat
preset: lantern
setup:
  identity: [thief, null, null, null, null]
  relation: [husband, null, null, null, null]
  fate: [wolf, null, null, null, null]
  husband: unfaithful
  wife: heart
seed: 718999087
moves: [
  1 pass, 2 inspect 5, 3 pass, 4 pass, 5 pass, 1 say clue asleep honestly 3, 1 say ask clue 5,
  5 say clue awake 2, 1 pass, 2 say saw missionary 5, 2 say clue awake honestly 5,
  2 say vote inspected 5, 2 pass, 3 say suspect restless 5, 5 say am thief, 3 pass,
  4 say clue asleep 5, 4 say ask relation 5, 5 say am stranger, 4 say vote agreed 5, 5 say plead,
  4 pass, 5 say vote clash 2, 2 say plead, 5 pass, 5 say vote restless 2, 5 pass, 1 vote 5,
  2 vote 5, 3 vote 5, 4 vote 5, 5 vote 2, 1 pass, 2 pass, 3 pass, 4 pass, 5 pass, 5 pass,
  1 say am stranger, 1 say ask relation 2, 2 say am stranger, 1 say vote slept 3,
  3 say suspect strangers 1, 1 pass, 2 say clue asleep 3, 2 say vote clash 4, 2 pass,
  3 say clue asleep 1, 3 say ask vote 1, 1 say voted 5, 3 pass, 4 say ask clue 3,
  3 say clue asleep 5, 4 pass, 2 say vote spouse 1, 1 say suspect clash 2, 2 pass, 1 vote 3, 1 pass,
  2 vote 1, 2 pass, 3 vote 1, 3 pass, 4 vote 3, 4 pass, 3 pass, 1 steal 2, 2 keep pistol,
  4 keep fortune, 1 keep pistol, 2 pass, 4 pass, 1 say vote strangers 2, 2 say suspect pushed 1,
  1 pass, 2 say vote accuser 1, 1 say suspect restless 2, 2 pass, 4 say ask clue 1,
  1 say clue asleep 5, 4 say trust unchallenged 2, 4 pass, 1 shoot 2, 2 pass, 1 pass, 4 pass,
  1 steal 4, 4 keep pistol, 1 keep pistol, 4 pass, 1 say plead, 1 pass, 4 say am avenger, 4 pass,
  1 shoot 4, 4 pass,
  ]
