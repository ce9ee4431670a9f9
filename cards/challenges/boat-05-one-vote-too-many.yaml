challenge:
  id: one_vote_too_many
  name: {en: One Vote Too Many, zh: 多出来的一票}
  text:
    en: >-
      The vote was tied, so the Old Man went over the side, and took the secret of his ballot with
      him. Now the rest compare notes. Added up, they have been rather more decisive than the count.
    zh: 平票，老人下了水，他投的是谁，再也没人知道。剩下的人开始对口供，加来加去，竟比唱出来的票还多。
  art: boat/cards/loyal.svg
  kind: question
  rivals:
    - character: stubborn
    - character: meek
    - character: sly
    - character: wary
    - character: hasty
  question:
    ask: [married]
    premises: {liars: 1, ballots: [cast, not_self, with_spouse]}
    reasoning:
      - en: >-
          Three people say that they voted for $5, who got two votes. So the liar is $2, $3 or $4,
          and the other two did vote for $5.
        zh: 三个人都说投了$5，可$5只得了两票。所以说谎的是$2、$3、$4之一，另外两人确实投了$5。
      - en: >-
          That makes $5 honest, and so a stranger. The Old Man is one too. The couple is among $2,
          $3 and $4.
        zh: 这样$5就没说谎，确实是陌生人，老人也是。夫妻就在$2、$3、$4之中。
      - en: >-
          Husband and wife voted alike, and of those three only the liar did not vote for $5. So the
          liar is not married.
        zh: 夫妻投的是同一个人，而这三人里只有说谎的那个没投$5。所以说谎的人不是夫妻之一。
      - en: >-
          If $3 is the liar, $3 is not married. If not, $3 is a stranger, as claimed. Either way the
          couple is $2 and $4.
        zh: $3若说了谎，就不是夫妻之一；若没说谎，那就如其所言是陌生人。无论如何，夫妻都是$2和$4。
game: boat
options: {fates: blanks, open_tally: true}
setup:
  identity: [old_man, thief, detective, missionary, nanny]
  relation: [stranger, wife, stranger, husband, stranger]
  fate: [blank, blank, killer, avenger, blank]
  husband: loyal
  wife: heart
  old_man: unbeliever
lots: [1]
moves: [
  # The first night
  1 pass, 2 pass, 3 pass, 4 pass, 5 pass,
  # The first talk
  1 say suspect 3, 1 pass, 2 pass, 3 say am stranger, 3 pass, 4 pass, 5 say am stranger, 5 pass,
  1 pass,
  # The first vote
  1 vote 3, 2 vote 5, 3 vote 2, 4 vote 5, 5 vote 2,
  # The second night
  1 pass, 2 pass, 3 pass, 4 pass, 5 pass,
  # A last act
  1 pass,
  # The second talk
  2 say voted 5, 2 pass, 3 say voted 5, 3 pass, 4 say voted 5, 4 pass, 5 say voted 2,
  ]
