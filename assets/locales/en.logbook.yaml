logbook:
  title: Logbook
  more: Card packs
  none: This game has no challenges yet.
  kind: {game: Challenge, puzzle: Puzzle · only one way is sure, question: Riddle}
  against: "Against {names}"
  level: {easy: "{name} (easy)", hard: "{name} (hard)"}
  answer:
    1: Find the only answer
    2: One nudge or wrong answer at most
    3: No nudge, and right first time
  tally: "{goal} ({reached}/{of})"
  stop:
    open: "{name}, {won} of {of} stars"
    shut: "{name}, not open yet"
  shut: Win a star at an earlier stop to sail further.
  play: Set sail
  again: Sail again
  anew: Start again
  anew_help: This try is given up, and the challenge starts afresh.
  cannot_start: This challenge cannot be started.
  goal: "Goal: {goal}"
  no_deals: Nobody takes gifts or makes deals in a puzzle.
  tip: A word of advice
  no_tip: Only one way wins whatever the dice and your rivals do.
  hint:
    price: A bot can also show you a move. It plays to win and knows nothing of this goal, and a try with its help earns one star at most.
    "no": I'll manage
    "yes": Show me a move
  verdict:
    met: Well sailed!
    lost: Not this time
    beaten: "The game went to {names}."
    unsure: That way is not sure. In a puzzle, expect the worst of the dice and of your rivals. Hint has a word of advice, for nothing.
    lucky: You won, but it might have gone wrong. One way cannot.
    hinted: A try with hints earns the first star only.
    kept: "With earlier tries, you hold {won} of its {of} stars."
    last: You have been to every stop on this chart.
    unsaved: Your stars could not be saved. Check that the data folder can be written to.
    result: How it went
    again: Try again
    next: Next
