boat_talk:
  aloud:
    speak: "{name}, it is your turn to speak"
    sum_up: "{name}, sum up: who should go?"
    reply: "{name}, you were named. Your reply?"
    people: Talk aloud. It need not be true.
    bots: "Talk aloud. The bots hear only what you press."
    more: More...
    record: Note a claim...
    done: Done
  asked:
    identity: "{name}, {other} asks who you are"
    relation: "{name}, {other} asks if you are married"
    vote: "{name}, {other} asks how you voted"
    item: "{name}, {other} asks what you hold"
    clue: "{name}, {other} asks for your clue"
    why: "{name}, {other} asks for your reason"
  true_clue:
    awake: "Truth: {name} awake"
    asleep: "Truth: {name} asleep"
    note: Tell the truth, or choose a person and say what you like.
  point: Choose a person. Everyone will hear it.
  pick: Choose above. Everyone will hear it.
  why: "Why, {name}?"
  agree: "Agree with {name}"
  agree_on: "Vote for {names}"
  because: "Because..."
  cite: "Evidence..."
  cite_what: "{name}, what will you point out?"
  cite_note: "Choose above. All of it is on record, and it moves bots more than a hunch."
  against: "Against {name}: {reason}"
  on_record: The cream ones are on record, and count for more.
  no_record: Nothing is on record yet.
  bluffs: The darkest are bluffs.
  with_reason: "{claim}: {reason}"
  votes_taken:
    1: "Votes against: {first}"
    2: "Votes against: {first}, then {second}"
  unfounded: "Nothing bears this out, and you may be caught."
  nothing_to_ask: "{name} has already answered all that can be asked."
boat:
  say:
    what:
      because: "{name}, why did you name {other}?"
    word:
      why: Why do you say that?
      clue: What is your clue?
      eldest: He is the eldest
      caught: Said the impossible
      admitted: Admitted it
      clash: Claims clash
      changed: Changed story
      tally: The tally
      survived: Should be dead
      attacked: Has attacked
      dodged: Gave no answer
      strangers: Too many strangers
      defended: Who defended whom
      restless: Seen awake
      slept: Seen asleep
      sleepless: May be the avenger
      pushed: Called for a death
      unchallenged: Claim undisputed
      agreed: Others say so
