challenge:
  id: wrong_one
  name: {en: The Wrong One, zh: 死错了人}
  text:
    en: >-
      Two people spent the second night sure that it would be one or the other of them. At dawn both
      were still there, and somebody whom nobody had named was not.
    zh: 第二夜，有两个人整宿没敢合眼，都认定不是你死就是我亡。天亮了，两人都还在，少的却是一个谁也没投的人。
  art: boat/cards/blank.svg
  kind: question
  rivals:
    - character: frank
    - character: hasty
    - character: wary
    - character: stubborn
    - character: meek
  question:
    ask: [wife, husband]
    premises: {liars: 1, truthful: [wife], ballots: [not_self, not_spouse, as_called]}
    reasoning:
      - en: >-
          The second vote was tied, and the Old Man was gone. So $1 was either a wife with a weak
          heart, or the husband of a pregnant wife.
        zh: 第二次投票是平票，老人又已不在。所以$1要么是有心脏病的妻子，要么是丈夫，而妻子怀着孕。
      - en: >-
          A wife with a weak heart would have gone first, and $2 is alive. So $2 is the liar, and
          everyone else can be believed.
        zh: 有心脏病的妻子会先出局，可$2还活着。所以说谎的是$2，其余的人都可信。
      - en: >-
          In the first vote, $5 cast the only vote for $3, and $1, the Nanny, could not name the Old
          Man. So $1 voted for $5, who is not $1's spouse.
        zh: 第一次投票，$3唯一的一票是$5投的，而$1是保姆，不能投老人。所以$1投了$5，两人不是夫妻。
      - en: >-
          In the second vote, $2 and $3 must have named each other, and $5 named $2, as called. That
          leaves $1 voting for $3.
        zh: 第二次投票，$2和$3只能是互投，$5照自己的号召投了$2。剩下$1，投的是$3。
      - en: >-
          So $1's spouse is $2. The wife told the truth and $2 did not: $1 was the wife, and $2 is
          the husband.
        zh: 所以$1的配偶是$2。妻子只说真话，$2却说了谎：$1是妻子，$2是丈夫。
game: boat
options: {fates: blanks, open_tally: true}
setup:
  identity: [nanny, thief, missionary, old_man, detective]
  relation: [wife, husband, stranger, stranger, stranger]
  fate: [blank, blank, killer, blank, avenger]
  husband: loyal
  wife: heart
  old_man: unbeliever
lots: [4, 5]
moves: [
  # The first night
  1 pass, 2 pass, 3 pass, 4 pass, 5 pass,
  # The first talk
  1 say am nanny, 1 pass, 2 say am heart, 2 pass, 3 say am missionary, 3 pass, 4 pass, 5 pass,
  4 pass,
  # The first vote
  1 vote 5, 2 vote 4, 3 vote 4, 4 vote 5, 5 vote 3,
  # The second night
  1 pass, 2 pass, 3 pass, 4 pass, 5 pass,
  # A last act
  4 pass,
  # The second talk
  1 pass, 2 say voted 5, 2 pass, 3 say voted 4, 3 pass, 5 say voted 3, 5 say vote 2, 5 pass, 5 pass,
  # The second vote
  1 vote 3, 1 pass, 2 vote 3, 2 pass, 3 vote 2, 3 pass, 5 vote 2, 5 pass,
  ]
