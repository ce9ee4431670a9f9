game: boat
setup:
  identity: [missionary, old_man, detective, nanny, thief]
  relation: [stranger, stranger, husband, stranger, wife]
  fate: [avenger, soul_swap, extra_pocket, wolf, killer]
  husband: loyal
  wife: heart
  old_man: believer
lots: [3, 5]
moves:
  # The first night
  - 1 pass
  - 2 pass
  - 3 pass
  - 4 pass
  - 5 pass
  # Talk
  - 1 pass
  - 2 pass
  - 3 say suspect quiet 4
  - 3 pass
  - 4 say plead
  - 4 pass
  - 5 pass
  - 3 say vote quiet 4
  - 3 pass
  # The first vote
  - 1 vote 3
  - 2 vote 4
  - 3 vote 4
  - 4 vote 3
  - 5 vote 4
  # The second night, and the morning after
  - 1 rescue
  - 2 pass
  - 3 pass
  - 4 pass
  - 5 pass
  - 1 pass
  - 2 pass
  - 3 pass
  - 4 pass
  - 5 pass
  # Talk
  - 1 pass
  - 2 pass
  - 3 say am extra_pocket
  - 3 pass
  - 4 pass
  - 5 say am extra_pocket
  - 5 pass
  - 5 say vote church 1
  - 5 pass
  # The second vote, and a last act
  - 1 vote 3 5
  - 1 pass
  - 2 vote 1 4
  - 2 pass
  - 3 vote 1 2
  - 3 pass
  - 4 vote 3 5
  - 4 pass
  - 5 vote 1 2
  - 5 pass
  - 1 search 3 5
expect:
  winners: [1]
lesson:
  id: rescue
  art: boat/cards/avenger
  rivals: [stubborn, wary, meek, sly]
  teaches: [peaceful, last_act]
  steps:
    - {say: cards, point: [card.]}
    - {say: danger, after: 5 pass}
    - {say: quiet, do: 1 pass}
    - {say: vote, do: 1 vote 3}
    - {say: rescue, do: 1 rescue}
    - {say: church, after: 5 pass, point: [seat.4]}
    - {say: two, after: 5 pass}
    - {say: hide, do: 1 pass}
    - {say: clash, after: 5 say am extra_pocket, point: [seat.3, seat.5]}
    - {say: vote_two, do: 1 vote 3 5}
    - {say: dead, after: 5 pass}
    - {say: search, do: 1 search 3 5}
    - {say: done}
