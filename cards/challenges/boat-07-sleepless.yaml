challenge:
  id: sleepless
  name: {en: Who Lay Awake, zh: 谁没睡着}
  text:
    en: >-
      One of them killed a man, and one is that man's child. Neither has slept since the wreck. To
      hear the boat tell it, though, there has seldom been a more restful voyage.
    zh: 船上有一个人杀过人，还有一个是死者的孩子。自从沉船，这两人就没睡着过。可听大家一说，这简直是一趟人人好梦的航行。
  art: boat/cards/awake.svg
  kind: question
  rivals:
    - character: meek
    - character: stubborn
    - character: sly
    - character: frank
    - character: hasty
  question:
    ask: [killer, avenger]
    premises: {liars: 2, lied: [killer], truthful: [avenger]}
    reasoning:
      - en: >-
          The two liars are the Killer and one sleeper. Suppose that $4 was awake: who would the
          liars be?
        zh: 说谎的两人，一个是杀父仇人，一个是睡着的人。假设$4醒着，说谎的会是哪两个？
      - en: >-
          They would be $2 and $3, whom the honest $5 saw asleep, so neither could be the Killer. So
          $4 slept, and $1 lied.
        zh: 那就是$2和$3，可没说谎的$5看见这两人都睡着了，谁也当不了杀父仇人。所以$4睡着了，$1说了谎。
      - en: >-
          Only one other lied, and both $4 and $5 saw $2 asleep. So $2 slept. The Avenger is honest,
          which leaves $3 or $5.
        zh: 此外只有一人说谎，而$4和$5都看见$2睡着，所以$2确实睡着了。复仇者不说谎，只能是$3或$5。
      - en: >-
          As the Avenger, $3 would really have seen $1 awake. But the only other one awake is the
          Killer, whom the Avenger never watches.
        zh: $3若是复仇者，就真的看见了$1醒着。可另一个醒着的人只能是杀父仇人，而复仇者不会看到杀父仇人。
      - en: >-
          So $5 is the Avenger, and truly saw $3 asleep. That leaves $1 as the Killer.
        zh: 所以$5是复仇者，也真的看见$3睡着了。剩下的$1就是杀父仇人。
game: boat
options: {fates: blanks, clues: true}
setup:
  identity: [detective, old_man, thief, nanny, missionary]
  relation: [husband, stranger, wife, stranger, stranger]
  fate: [killer, blank, blank, blank, avenger]
  husband: loyal
  wife: pregnant
  old_man: believer
seed: 387
lots: [2]
moves: [
  # The first night
  1 pass, 2 pass, 3 pass, 4 pass, 5 pass,
  # The first talk
  1 say clue awake 4, 1 pass, 2 say clue asleep 4, 2 pass, 3 say clue asleep 4, 3 pass,
  4 say clue asleep 2, 4 pass, 5 say clue asleep 2, 5 pass, 2 pass,
  # The first vote
  1 vote 2, 2 vote 4, 3 vote 4, 4 vote 3, 5 vote 1,
  # The second night
  1 pass, 2 pass, 3 pass, 4 pass, 5 pass,
  # A last act
  4 pass,
  # The second talk
  1 say clue asleep 3, 1 pass, 2 say clue asleep 5, 2 pass, 3 say clue awake 1, 3 pass,
  5 say clue asleep 3,
  ]
