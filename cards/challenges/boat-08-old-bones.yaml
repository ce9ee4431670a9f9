challenge:
  id: old_bones
  name: {en: Old Bones, zh: 一把老骨头}
  text:
    en: >-
      Everyone agrees that you have had a good long life. Any tied vote puts you over the side, and
      no missionary can save a man who has been rude to so many. You had been planning on another
      twenty years.
    zh: 大家一致认为，你这辈子已经够本了。只要平票，下水的就是你；你又不信教，传教士想救也救不了。可你本打算再活二十年。
  tip:
    en: >-
      Ties are what kill you. Name one target, give evidence, and vote with the crowd. To win you
      must also stop the couple, so find out who they are.
    zh: 要你命的是平票。认准一个目标，拿出证据，跟着多数投。想赢还得拦住那对夫妻，所以要弄清他们是谁。
  art: boat/cards/old_man.svg
  seat: 3
  rivals: [{character: hasty}, {character: frank}, {character: sly}, {character: meek}]
  goal: {win: true, survive: true}
  stars: [{called: 2}, {most_votes: 1}]
game: boat
preset: lantern
setup:
  identity: [null, null, old_man, null, null]
  fate: [null, null, extra_pocket, null, null]
  old_man: unbeliever
seed: 844362775
moves: [
  1 pass, 2 inspect 1, 3 pass, 4 pass, 5 pass, 1 say ask clue 4, 4 say clue asleep 1,
  1 say ask identity 2, 2 say am detective, 1 say vote 2, 2 say suspect accuser 1, 1 pass,
  2 say saw missionary 1, 2 say vote inspected 1, 2 pass, 3 say am unbeliever, 3 say vote agreed 1,
  1 say am thief honestly, 3 pass, 4 say am thief honestly, 4 say ask why 1,
  1 say because accuser 2, 4 say vote clash 1, 1 say plead, 4 pass, 5 say clue awake 4, 5 pass,
  2 say vote clash 1, 2 pass, 1 vote 2, 2 vote 1, 3 vote 1, 4 vote 1, 5 vote 1, 1 pass, 2 pass,
  3 pass, 4 pass, 5 pass, 1 pass, 2 say am stranger, 2 say vote quiet 5, 2 pass, 3 say clue awake 4,
  3 say ask relation 5, 5 say am stranger, 3 say vote agreed 5, 3 pass, 4 say clue asleep 3,
  4 say vote hunch 3, 3 say plead, 4 pass, 5 say suspect pushed 2, 5 pass, 3 say vote 5, 3 pass,
  2 vote 5, 2 pass, 3 vote 5, 3 pass, 4 vote 3, 4 pass, 5 vote 2, 5 pass, 5 pass, 2 keep pistol,
  3 keep amnesia vest, 4 steal 3, 2 pass, 3 pass, 4 keep fortune, 2 say clue asleep 3,
  2 say hold bible honestly, 2 say vote hunch 3, 2 pass, 3 say hold vest, 3 say vote restless 4,
  4 say am avenger, 3 pass, 4 say ask clue 3, 3 say clue asleep 2, 4 say vote pushed 3, 4 pass,
  2 shoot 3, 2 pass, 3 pass, 4 pass, 2 keep poison, 3 keep amnesia bible, 4 steal 2, 2 pass, 3 pass,
  4 keep fortune, 2 say vote restless 4, 4 say am stranger, 2 pass, 3 say vote agreed 4,
  4 say suspect survived 3, 3 pass, 4 pass, 2 pass, 3 amnesia, 3 pass, 4 pass, 2 keep fortune,
  3 keep vest, 4 steal 2, 2 pass, 3 pass, 4 keep fortune, 2 say vote hunch 4, 2 pass,
  3 say vote agreed 4, 3 pass, 4 say vote attacked 2, 4 pass, 2 pass, 3 pass, 4 pass,
  2 keep fortune, 3 keep fortune, 4 steal 2, 2 pass, 3 pass, 4 keep fortune, 2 say vote hunch 4,
  2 pass, 3 say vote agreed 4, 3 pass, 4 say vote 2, 4 pass, 2 pass, 3 pass, 4 pass, 2 keep pistol,
  3 keep bible, 4 steal 2, 2 pass, 3 pass, 4 keep pistol, 2 pass, 3 say vote 4, 3 pass,
  4 say vote 2, 4 pass, 2 pass, 3 pass, 4 shoot 2, 2 pass, 4 pass,
  ]
