challenge:
  id: light_fingers
  name: {en: Light Fingers, zh: 妙手空空}
  text:
    en: >-
      Your wife's heart is weak, the cure costs a fortune, and you have promised her never to steal
      again. They say there are two fortunes on the island. You are wearing the coat with the extra
      pocket, purely for warmth.
    zh: 妻子有心脏病，治病要一笔巨款，而你答应过她再也不偷了。听说岛上正好有两笔巨款。你穿着那件多一个口袋的大衣，纯粹是为了保暖。
  tip:
    en: >-
      Unless someone is rescued, you two win only if one of you lives and holds a fortune. Hide the
      marriage, avoid a tie in the second vote, and steal from someone other than your wife.
    zh: 只要没人被救起，你们就得有一人活着并拿着巨款才算赢。瞒住夫妻关系，第二次投票别弄成平票，偷东西别偷到妻子头上。
  art: boat/cards/thief.svg
  seat: 2
  rivals: [{character: meek}, {character: hasty}, {character: frank}, {character: stubborn}]
  goal: {win: true}
  stars: [{hold: fortune}, {spouse_survives: true}]
game: boat
preset: lantern
setup:
  identity: [null, thief, null, null, null]
  relation: [null, husband, null, null, null]
  fate: [null, extra_pocket, null, null, null]
  husband: loyal
  wife: heart
seed: 109895066
moves: [
  1 pass, 2 pass, 3 pass, 4 pass, 5 pass, 1 say ask identity 2, 2 say am thief, 1 pass,
  2 say ask identity 4, 4 say am detective, 2 say ask relation 4, 4 say am stranger, 2 pass,
  3 say clue awake 2, 3 say vote restless 2, 3 pass, 4 say vote agreed 2, 2 say plead, 4 pass,
  5 say clue awake 4, 5 say trust unchallenged 2, 5 say vote hunch 1, 5 pass, 5 say vote 1, 5 pass,
  1 vote 2, 2 vote 1, 3 vote 1, 4 vote 2, 5 vote 1, 1 pass, 2 pass, 3 pass, 4 inspect 1, 5 pass,
  1 pass, 2 say am stranger honestly, 2 say vote 3, 2 pass, 3 say clue awake 4,
  3 say vote defended 2, 2 say plead, 3 pass, 4 say clue asleep honestly 2, 4 say vote agreed 2,
  4 pass, 5 say am stranger honestly, 5 pass, 3 say vote strangers 2, 3 pass, 2 vote 3, 2 pass,
  3 vote 2, 3 pass, 4 vote 2, 4 pass, 5 vote 3, 5 pass, 3 pass, 2 steal 4, 4 keep fortune,
  5 keep poison, 2 keep fortune fortune, 4 pass, 5 pass, 2 say clue asleep 5, 2 say hold,
  2 say vote strangers 4, 4 say am avenger, 2 pass, 4 say ask clue 5, 5 say clue asleep 1,
  4 say vote defended 5, 4 pass, 5 say vote restless 4, 4 say suspect pushed 5, 5 pass, 2 pass,
  4 pass, 5 poison 4, 4 pass, 5 pass,
  ]
