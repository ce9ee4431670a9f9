challenge:
  id: flock
  name: {en: A Flock of One, zh: 一个人的教会}
  text:
    en: >-
      Eleven years in the islands, and not one convert. Tonight someone will be in the water and
      ready to listen. After that it is two against three, but the church needs only a living
      missionary, and it need not be you.
    zh: 在群岛传教十一年，一个教徒也没收到。今夜总算会有人泡在水里，肯听你讲了。此后是二对三，不过教会只需要一个活着的传教士，不一定非得是你。
  tip:
    en: >-
      Survive the first vote: claim another card, answer questions and accuse someone else. Then
      rescue. If you die, swap your card to whoever is likeliest to live, friend or foe.
    zh: 先熬过第一次投票：冒认别的身份，有问必答，把矛头引向别人，然后救人。你若死了，就把身份卡换给最可能活下来的人，敌友不论。
  art: boat/cards/missionary.svg
  seat: 5
  rivals: [{character: stubborn}, {character: meek}, {character: hasty}, {character: wary}]
  goal: {win: true, rescue: true}
  stars: [{called: 2}, {disciple_survives: true}]
game: boat
preset: lantern
setup:
  identity: [null, null, null, null, missionary]
  relation: [null, null, null, null, stranger]
  fate: [null, null, null, null, soul_swap]
  old_man: believer
seed: 50
moves: [
  1 inspect 2, 2 pass, 3 pass, 4 pass, 5 pass, 1 say clue awake 4, 1 say ask relation 5,
  5 say am stranger, 1 pass, 2 say ask clue 5, 5 say clue asleep 2, 2 pass, 3 say am believer,
  3 say vote quiet 1, 3 pass, 4 say am nanny, 4 pass, 5 pass, 5 say vote 1, 1 say am avenger,
  5 pass, 1 vote 5, 2 vote 1, 3 vote 1, 4 vote 2, 5 vote 1, 1 pass, 2 pass, 3 pass, 4 pass,
  5 rescue, 1 pass, 2 pass, 3 pass, 4 pass, 5 pass, 1 say clue asleep 3, 1 say am detective, 1 pass,
  2 say am thief honestly, 2 say vote survived 1 5, 1 say plead, 5 say plead, 2 pass,
  3 say clue awake 1, 3 say vote restless 1 2, 3 pass, 4 say clue asleep 3,
  4 say trust unchallenged 1, 4 say vote slept 2 5, 5 say am thief, 4 pass, 5 say vote clash 2 3,
  3 say suspect clash 5, 5 pass, 4 say vote clash 2 5, 4 pass, 1 vote 2 3, 1 pass, 2 vote 1 5,
  2 pass, 3 vote 1 2, 3 pass, 4 vote 2 5, 4 pass, 5 vote 2 3, 5 pass, 2 pass, 3 pass, 1 keep bible,
  4 keep fortune, 5 keep vest, 1 pass, 4 pass, 5 pass, 1 say plead, 1 pass, 4 say hold,
  4 say ask item 5, 5 say hold vest, 4 say vote church 5, 5 say plead, 4 pass,
  5 say vote defended 4, 5 pass, 1 pass, 4 pass, 5 pass,
  ]
