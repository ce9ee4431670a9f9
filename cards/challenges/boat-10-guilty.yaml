challenge:
  id: guilty
  name: {en: The Detective Did It, zh: 凶手就是侦探}
  text:
    en: >-
      In thirty years you left only one murder unsolved, and you had your reasons. Now the dead
      man's child is in this boat, lying awake. If that one dies and names you, it is over. You will
      have to protect your own worst enemy.
    zh: 从业三十年，你只有一桩命案没破，原因你自己清楚。如今死者的孩子就在这条船上，夜夜不眠。那人一死，再指认你，一切就完了。你只好去保护自己的死对头。
  tip:
    en: >-
      Whoever else is seen awake is the avenger: steer the votes away from them. An inspection after
      the first vote shows who is married, and gives the boat a better target than you.
    zh: 除你之外夜里醒着的就是复仇者，把票从那人身上引开。第一次投票后再查验，能看出谁是夫妻，也给大家一个比你更好的目标。
  art: boat/cards/killer.svg
  seat: 4
  rivals: [{character: wary}, {character: frank}, {character: stubborn}, {character: sly}]
  goal: {win: true, survive: true}
  stars: [{called: 1}, {declare: killer}]
game: boat
preset: lantern
setup:
  identity: [null, null, null, detective, null]
  relation: [null, null, null, stranger, null]
  fate: [null, null, null, killer, null]
seed: 36
moves: [
  1 pass, 2 pass, 3 pass, 4 pass, 5 pass, 1 say clue awake 4, 1 say ask relation 3,
  3 say am stranger, 1 pass, 2 say clue awake 4, 2 say vote quiet 1, 1 say am nanny, 2 pass, 3 pass,
  4 say am killer, 4 pass, 5 say ask identity 3, 3 say am thief, 5 say vote hunch 3, 5 pass,
  1 say vote 3, 1 pass, 1 vote 3, 2 vote 1, 3 vote 1, 4 vote 1, 5 vote 3, 1 pass, 2 pass, 3 rescue,
  4 inspect 5, 5 pass, 1 pass, 2 pass, 3 pass, 4 pass, 5 pass, 1 say clue asleep 2,
  1 say ask identity 5, 5 say am thief, 4 say saw thief 5, 1 pass, 2 say vote clash 1 3, 2 pass,
  3 say clue awake 4, 3 pass, 4 say ask vote 3, 3 say voted 1, 4 pass, 5 say clue asleep honestly 1,
  5 say vote clash 1 3, 1 say plead, 5 pass, 4 say vote clash 1 3, 3 say plead, 4 pass, 1 vote 2 5,
  1 pass, 2 vote 1 3, 2 pass, 3 vote 2 4, 3 pass, 4 vote 1 3, 4 pass, 5 vote 1 3, 5 pass, 3 swap 1,
  1 keep pistol, 2 keep fortune poison, 4 keep fortune, 5 steal 1, 1 pass, 2 pass, 4 pass,
  5 keep pistol, 1 say hold vest, 1 pass, 2 say hold vest honestly, 2 say vote survived 1, 2 pass,
  4 say hold vest honestly, 4 say vote agreed 1, 1 say suspect admitted 4, 4 pass,
  5 say vote agreed 1, 5 pass, 1 pass, 2 poison 1, 1 pass, 2 pass, 4 pass, 5 pass,
  ]
