challenge:
  id: two_nannies
  name: {en: Two Nannies, zh: 两个保姆}
  text:
    en: >-
      Five in the boat, one lantern, and a round of introductions. It goes well until the second
      nanny. There is not a child for a hundred miles, and only one nanny on the passenger list.
    zh: 一条小船，五个人，一盏灯，大家挨个自我介绍。本来一切顺利，直到冒出第二个保姆。方圆百里没有一个孩子，乘客名单上也只有一个保姆。
  art: boat/cards/nanny.svg
  kind: question
  rivals:
    - character: meek
    - character: stubborn
    - character: frank
    - character: wary
    - character: sly
  question:
    ask: [liar]
    premises: {liars: 1}
    reasoning:
      - en: >-
          $1 and $4 both claim to be the Nanny, and there is only one. So one of them is the liar.
        zh: $1和$4都说自己是保姆，可保姆只有一个。说谎的人就在这两人之中。
      - en: >-
          Only one person lied, so everyone else can be believed, $5 among them.
        zh: 说谎的只有一人，所以其余的人都可信，$5也不例外。
      - en: >-
          $5 inspected $4 and saw the Thief. So $4 lied.
        zh: $5查验了$4，看到的是小偷。所以说谎的是$4。
game: boat
options: {fates: blanks}
setup:
  identity: [nanny, old_man, missionary, thief, detective]
  relation: [husband, stranger, stranger, stranger, wife]
  fate: [blank, avenger, blank, killer, blank]
  husband: loyal
  wife: heart
  old_man: believer
moves: [
  # The first night
  1 pass, 2 pass, 3 pass, 4 pass, 5 inspect 4,
  # The first talk
  1 say am nanny, 1 pass, 2 say suspect 1, 2 pass, 3 say am missionary, 3 pass, 4 say am nanny,
  4 pass, 5 say am detective, 5 say saw thief 4,
  ]
