game: boat
setup:
  identity: [detective, old_man, nanny, missionary, thief]
  relation: [husband, stranger, wife, stranger, stranger]
  fate: [killer, extra_pocket, avenger, wolf, soul_swap]
  husband: loyal
  wife: heart
  old_man: believer
lots: [3, 5]
draws: [bible, fortune, pistol, amnesia, poison, bible]
moves:
  # The first night
  - 1 inspect 4
  - 2 pass
  - 3 pass
  - 4 pass
  - 5 pass
  # Talk
  - 1 say vote 4
  - 1 pass
  - 2 say plead
  - 2 pass
  - 3 pass
  - 4 say am nanny
  - 4 pass
  - 5 pass
  - 3 say vote agreed 4
  - 3 pass
  # The first vote
  - 1 vote 4
  - 2 vote 4
  - 3 vote 4
  - 4 vote 1
  - 5 vote 2
  # The second night, and a last act
  - 1 pass
  - 2 pass
  - 3 pass
  - 4 pass
  - 5 pass
  - 4 pass
  # Talk
  - 1 pass
  - 2 pass
  - 3 pass
  - 5 say suspect spouse 3
  - 5 pass
  - 5 say vote spouse 3
  - 5 pass
  # The second vote, which is tied, and a last act
  - 1 vote 5
  - 1 pass
  - 2 vote 3
  - 2 pass
  - 3 vote 5
  - 3 pass
  - 5 vote 3
  - 5 pass
  - 2 pass
  # Items and the theft
  - 1 keep fortune
  - 3 keep pistol
  - 5 pass
  - 1 pass
  - 3 pass
  - 5 keep poison
  # Talk
  - 1 say hold bible
  - 1 pass
  - 3 pass
  - 5 pass
  # The showdown
  - 1 pass
  - 3 shoot 5
  - 5 pass
  - 3 pass
expect:
  winners: [1, 3]
lesson:
  teaches: [talk, vote1, vote2, island]
  id: boat
  art: boat/cards/detective
  rivals: [stubborn, meek, sly, wary]
  steps:
    - {say: story}
    - {say: cards, point: [card.]}
    - {say: goal, point: [seat.3]}
    - {say: inspect, do: 1 inspect 4}
    - {say: danger, point: [seat.4]}
    - {say: speak, do: 1 say vote 4}
    - {say: finish, do: 1 pass}
    - {say: lie, after: 4 say am nanny}
    - {say: notebook, point: [boat.claims, boat.notebook]}
    - {say: vote, do: 1 vote 4}
    - {say: night, after: 5 vote 2}
    - {say: dawn, after: 5 pass}
    - {say: avenger}
    - {say: quiet, do: 1 pass}
    - {say: vote_again, do: 1 vote 5}
    - {say: tie, after: 5 pass}
    - {say: keep, do: 1 keep fortune}
    - {say: bluff, do: 1 say hold bible}
    - {say: showdown, do: 1 pass}
    - {say: shot, after: 3 shoot 5}
    - {say: done, after: 3 pass}
