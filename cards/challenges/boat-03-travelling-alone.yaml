challenge:
  id: travelling_alone
  name: {en: Travelling Alone, zh: 素不相识}
  text:
    en: >-
      Nobody aboard has ever met anybody else: they are all quite firm about it. Yet two of them
      snore in harmony. Strangers have nothing to hide tonight, and a married couple has everything.
    zh: 船上谁也不认识谁，人人都这么说。可有两个人，连打呼噜都一唱一和。今夜陌生人没什么可瞒的，那对夫妻却样样都得瞒。
  art: boat/cards/stranger.svg
  kind: question
  rivals:
    - character: frank
    - character: hasty
    - character: sly
    - character: meek
    - character: stubborn
  question:
    ask: [married]
    premises: {truthful: [stranger], lied: [married]}
    reasoning:
      - en: >-
          Strangers tell the truth, so anyone who is caught in a lie is married. Hold each claim to
          be the Nanny against the vote.
        zh: 陌生人不说谎，所以谁被抓到说谎，谁就是夫妻之一。把自称保姆的人和他们的投票对一对。
      - en: >-
          $1 claims to be the Nanny, and to have voted for the Old Man, which the Nanny may not do.
          So $1 is married.
        zh: $1自称保姆，又说投了老人，可保姆不能投老人。所以$1是夫妻之一。
      - en: >-
          Just one other person lied. If $2 really saw that $4 is the Nanny, what of $3 and $4?
        zh: 此外只有一个人说了谎。假如$2真的查到$4是保姆，那$3和$4的话怎么算？
      - en: >-
          Both would be lying, which is one liar too many. So $2 lied, and is married to $1.
        zh: 那两人就都在说谎，说谎的人便多出一个。所以说谎的是$2，$2和$1是夫妻。
game: boat
options: {fates: blanks, open_tally: true}
setup:
  identity: [detective, missionary, nanny, thief, old_man]
  relation: [husband, wife, stranger, stranger, stranger]
  fate: [blank, blank, killer, avenger, blank]
  husband: loyal
  wife: heart
  old_man: unbeliever
lots: [5]
moves: [
  # The first night
  1 pass, 2 pass, 3 pass, 4 pass, 5 pass,
  # The first talk
  1 say am nanny, 1 pass, 2 say am detective, 2 say saw nanny 4, 2 pass, 3 say am nanny, 3 pass,
  4 say am thief, 4 pass, 5 say plead, 5 pass, 5 pass,
  # The first vote
  1 vote 5, 2 vote 5, 3 vote 4, 4 vote 5, 5 vote 1,
  # The second night
  1 pass, 2 pass, 3 pass, 4 pass, 5 pass,
  # A last act
  5 pass,
  # The second talk
  1 say voted 5, 1 pass, 2 pass, 3 say voted 4, 3 pass,
  ]
