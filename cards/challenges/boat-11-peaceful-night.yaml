challenge:
  id: peaceful_night
  name: {en: A Peaceful Night, zh: 平安夜}
  text:
    en: >-
      Four hands pushed, there was a splash, and at dawn there were still five for breakfast. The
      one in the wet clothes calls it a miracle. The Old Man would like to know who is married
      before he says amen.
    zh: 四双手一起推，扑通一声，可天亮时吃早饭的还是五个人。浑身湿透的那位说这是神迹。老人却想先弄清谁是夫妻，再说阿门。
  art: boat/cards/disciple.svg
  kind: question
  rivals:
    - character: wary
    - character: hasty
    - character: stubborn
    - character: frank
    - character: meek
  question:
    ask: [wife, husband]
    premises: {truthful: [stranger], ballots: [not_self]}
    reasoning:
      - en: >-
          $4 got four votes, and nobody voted for themselves. So the one vote for the Old Man was
          $4's.
        zh: $4得了四票，又没有人投自己，所以老人那一票是$4投的。
      - en: >-
          The Nanny could not have cast it. So $4 lied, and is married. The other spouse is one of
          the two who claim to be the Detective.
        zh: 保姆不能投老人，所以$4说了谎，是夫妻之一。另一位就在两个自称侦探的人之中。
      - en: >-
          Then $2 is a stranger, and really the Nanny. $5 claims to have seen the Thief there, so $5
          is the other spouse, and $1 can be believed.
        zh: 这样$2就是陌生人，真的是保姆。$5却说查到$2是小偷，所以$5是另一位，而$1的话可信。
      - en: >-
          $1 saw that $4 is the Missionary, who cannot rescue themselves. Only a pregnant wife lives
          without a rescue: $4 is the wife, and $5 the husband.
        zh: $1查到$4是传教士，而传教士救不了自己。没人救还能活下来的只有怀孕的妻子：$4是妻子，$5是丈夫。
game: boat
options: {fates: blanks, open_tally: true}
setup:
  identity: [detective, nanny, old_man, missionary, thief]
  relation: [stranger, stranger, stranger, wife, husband]
  fate: [blank, avenger, blank, killer, blank]
  husband: loyal
  wife: pregnant
  old_man: believer
lots: [3]
moves: [
  # The first night
  1 inspect 4, 2 pass, 3 pass, 4 pass, 5 pass,
  # The first talk
  1 say am detective, 1 pass, 2 say am nanny, 2 pass, 3 pass, 4 say am nanny, 4 pass,
  5 say am detective, 5 pass, 3 pass,
  # The first vote
  1 vote 4, 2 vote 4, 3 vote 4, 4 vote 3, 5 vote 4,
  # The second night
  1 pass, 2 pass, 3 pass, 4 pass, 5 pass,
  # The morning
  1 pass, 2 pass, 3 pass, 4 pass, 5 pass,
  # The second talk
  1 say saw missionary 4, 1 pass, 2 pass, 3 pass, 4 say am disciple, 4 pass, 5 say saw thief 2,
  ]
