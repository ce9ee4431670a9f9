challenge:
  id: whole_truth
  name: {en: The Whole Truth, zh: 水落石出}
  text:
    en: >-
      The inquest has eleven statements, one count of votes and a passenger who drowned without a
      word. The coroner would like the liars, the killer and the married couple, and would like them
      before lunch.
    zh: 验尸官面前摆着十一句证词、一份票数，还有一位到死没开过口的乘客。他要知道谁说了谎、谁杀过人、哪两个是夫妻，而且午饭前就要。
  art: boat/cards/detective.svg
  kind: question
  rivals:
    - character: sly
    - character: wary
    - character: stubborn
    - character: meek
    - character: hasty
  question:
    ask: [liar, killer, married]
    premises: {liars: 2, lied: [killer], ballots: [with_spouse]}
    reasoning:
      - en: >-
          $1 clashes with $2 over whether $5 slept, and with $3 over the one vote for $2. Suppose
          that $1 is honest, and see where it leads.
        zh: $1和$2对$5睡没睡各执一词，又和$3争着认$2那唯一的一票。先假设$1没说谎，看看会怎样。
      - en: >-
          Then the liars are $2 and $3, and the two awake are $5 and $2. That makes $2 the Killer,
          and $5 an Avenger who watched the Killer, which cannot be. So $1 lied.
        zh: 那么说谎的是$2和$3，醒着的是$5和$2。杀父仇人说过谎，只能是$2，于是复仇者$5看到了杀父仇人，这不可能。所以$1说了谎。
      - en: >-
          Only one other lied, so whatever two others agree on is true: $1 slept, and $2 was awake.
          The second liar must be the Killer.
        zh: 此外只有一人说谎，所以其余的人里，凡有两人说法一致就是真的：$1睡着了，$2醒着。另一个说谎的人必是杀父仇人。
      - en: >-
          If $2 were the Killer, who would be the Avenger? Not $3 or $5, who watched $2, nor $1 or
          $4, who slept. So $2 is the Avenger, and honest.
        zh: 假如$2是杀父仇人，谁是复仇者？$3和$5看到过$2，不是；$1和$4睡着了，也不是。所以$2是复仇者，没有说谎。
      - en: >-
          $2 saw $5 asleep, and $4 said nothing, so told no lie. The Killer, and the second liar, is
          $3.
        zh: $2看见$5睡着了；$4没开过口，也就没说谎。所以杀父仇人，也就是另一个说谎的人，是$3。
      - en: >-
          All five voted, and only $4 got two votes, so those were the couple's. The honest $2 and
          $5 cast them, and are married.
        zh: 五个人都投了票，只有$4得了两票，这两票必是夫妻投的。投这两票的是没说谎的$2和$5，他们就是夫妻。
game: boat
options: {fates: blanks, open_tally: true, clues: true}
setup:
  identity: [detective, nanny, old_man, thief, missionary]
  relation: [stranger, wife, stranger, stranger, husband]
  fate: [blank, avenger, killer, blank, blank]
  husband: loyal
  wife: pregnant
  old_man: believer
seed: 956
lots: [1]
moves: [
  # The first night
  1 pass, 2 pass, 3 pass, 4 pass, 5 pass,
  # The first talk
  1 say clue awake 5, 1 pass, 2 say clue asleep 5, 2 pass, 3 say clue asleep 4, 3 pass, 4 pass,
  5 say clue awake 2, 5 pass, 1 pass,
  # The first vote
  1 vote 3, 2 vote 4, 3 vote 5, 4 vote 2, 5 vote 4,
  # The second night
  1 pass, 2 pass, 3 pass, 4 pass, 5 pass,
  # A last act
  4 pass,
  # The second talk
  1 say voted 2, 1 pass, 2 say clue asleep 1, 2 say voted 4, 2 pass, 3 say clue awake 2,
  3 say voted 2, 3 pass, 5 say clue asleep 1, 5 say voted 4,
  ]
