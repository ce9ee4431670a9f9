boat_talk:
  aloud:
    speak: "{name}, it is your turn to speak"
    sum_up: "{name}, sum up: who should go?"
    reply: "{name}, you were named. Your reply?"
    people: Talk aloud. It need not be true.
    bots: "Talk aloud. The bots hear only what you press:"
    more: More...
    record: Note a claim...
    done: Done
