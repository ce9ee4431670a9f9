game: boat
preset: lantern
setup:
  identity: [nanny, old_man, detective, thief, missionary]
  relation: [stranger, stranger, husband, stranger, wife]
  fate: [extra_pocket, wolf, avenger, killer, soul_swap]
  husband: loyal
  wife: heart
  old_man: believer
seed: 18  # It deals the clues: 1 sees 4, 2 sees 3, and 3 sees 5.
lots: [1]
moves:
  # The first night
  - 1 pass
  - 2 pass
  - 3 pass
  - 4 pass
  - 5 pass
  # Talk
  - 1 say clue awake 4
  - 1 pass
  - 2 say clue awake 3
  - 2 pass
  - 3 say clue asleep 5
  - 3 pass
  - 4 say clue awake 5
  - 4 pass
  - 5 pass
  - 1 say suspect clash 4
  - 1 pass
  # The first vote
  - 1 vote 4
  - 2 vote 4
  - 3 vote 2
  - 4 vote 5
  - 5 vote 4
  # The second night, and a last act
  - 1 pass
  - 2 pass
  - 3 pass
  - 4 pass
  - 5 pass
  - 4 pass
lesson:
  id: lantern
  art: boat/cards/awake
  rivals: [frank, wary, sly, meek]
  teaches: [clues]
  steps:
    - {say: clues}
    - {say: seen, after: 5 pass, point: [seat.4]}
    - {say: tell, do: 1 say clue awake 4}
    - {say: listen, do: 1 pass}
    - {say: two, after: 2 say clue awake 3, point: [seat.3, seat.4]}
    - {say: three, after: 4 say clue awake 5, point: [seat.4]}
    - {say: cite, do: 1 say suspect clash 4}
    - {say: finish, do: 1 pass}
    - {say: vote, do: 1 vote 4}
    - {say: second, after: 5 vote 4}
    - {say: tally, after: 5 pass}
    - {say: done, after: 4 pass}
