challenge:
  id: sermon
  name: {en: A Sermon on Vengeance, zh: 复仇的布道}
  text:
    en: >-
      You took holy orders to get a berth on the same ship as your father's killer. Staying alive is
      for other people: an avenger strikes only in dying, and only by another's hand. Luckily,
      nobody in a lifeboat is less welcome than a missionary.
    zh: 你当传教士，只为了和杀父仇人搭上同一条船。活下去是别人的事：复仇者只能在临死时出手，还得死在别人手里。好在救生艇上最不受欢迎的，正是传教士。
  tip:
    en: >-
      Ask for clues until you know who else lies awake, and keep that one alive. Then own up to
      being the missionary. Never vote for yourself: it costs you the search.
    zh: 多问线索，弄清还有谁夜里醒着，别让那人先死，然后亮明传教士身份。千万别投自己，否则不能寻仇。
  art: boat/cards/avenger.svg
  seat: 1
  rivals: [{character: frank}, {character: sly}, {character: wary}, {character: hasty}]
  goal: {avenge: true}
  stars: [{before_island: true}, {most_lies: 0}]
game: boat
preset: lantern
setup:
  identity: [missionary, null, null, null, null]
  relation: [stranger, null, null, null, null]
  fate: [avenger, null, null, null, null]
seed: 604684804
moves: [
  1 pass, 2 pass, 3 pass, 4 pass, 5 inspect 1, 1 say ask relation 3, 3 say am stranger,
  1 say ask clue 3, 3 say clue asleep 4, 1 pass, 2 pass, 3 say ask clue 1, 1 say clue asleep 4,
  3 say ask relation 2, 2 say am stranger, 3 say vote hunch 2, 2 say am thief, 3 pass,
  4 say clue awake 1, 4 pass, 5 say saw missionary 1, 5 say clue awake 2, 5 say vote inspected 1,
  1 say am avenger, 5 pass, 1 say vote hunch 3, 1 pass, 1 vote 3, 2 vote 1, 3 vote 1, 4 vote 3,
  5 vote 1, 1 pass, 2 pass, 3 pass, 4 pass, 5 pass, 1 search 2,
  ]
