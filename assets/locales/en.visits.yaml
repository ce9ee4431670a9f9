call_back:
  look: Everyone, look at the screen
  open_eyes: Everyone, open your eyes
  news: The secrets are put away, and there is news for the whole table.
  soon: The secrets are put away. The game goes on in a moment.
  go_on: We're all looking
boat:
  visit:
    cards: My cards and goal
    goal: Your goal
    new: New
    news_and_goal: "{news} Your goal: {goal}"
    stay: Keep it open
    confirms: Confirming in {seconds} s. You can still change it.
    hides: Hiding in {seconds} s. {how}
    read_on:
      mouse: Move the mouse to read on.
      keyboard: Press an arrow key to read on.
      pad: Move the stick to read on.
    dealt: What you know
  ask:
    rescue_ahead:
      line: "{name}, whom will you rescue if the vote falls on them?"
      note: Whoever you save is your disciple. An unbelieving old man cannot be saved. You may name several, if nobody can hear you click.
      anyone: Anyone
      nobody: Nobody
      whoever: Rescue whoever it is
      planned: If the vote falls on {other}, you will reach out.
      planned_anyone: You will reach out to whoever else the vote falls on.
      planned_nobody: You will rescue nobody.
      either: "{rest} or {last}"
    guess:
      line: "{name}, take a guess: {question}"
      more: "{name}, one more: {question}"
      note: You have nothing to decide now. A right guess only scores a point at the reveal.
      after: "Your choice: {choice}. Finish with a guess, which scores at the reveal."
      first: First choose a person for your guess.
      left:
        one: One guess to go
        other: "{count} guesses to go"
      nobody: No idea
  guess:
    who:
      missionary: who is the missionary?
      detective: who is the detective?
      nanny: who is the nanny?
      thief: who is the thief?
      husband: who is the husband?
      wife: who is the wife?
      avenger: who is out for revenge?
      killer: who is the killer?
      soul_swap: who can swap souls?
      extra_pocket: who has an extra pocket?
      wolf: who is the lone wolf?
    pair: "{card}: {other}"
    wrong: "{card}: {holder}, not {other}"
    noted:
      one: Your guess is noted ({guesses}).
      other: Your guesses are noted ({guesses}).
    best:
      one: "{names} read the boat best: 1 right."
      other: "{names} read the boat best: {count} right."
    score: "{name} read the boat: {right} of {count} right."
    none: Nobody guessed a card right.
    title: You are out. Can you read the boat?
    how: Who was dealt what? Each right guess scores a point, and you can change them as you watch.
    while_out: You are out, but you still win with your side, if you have one. Meanwhile, guess their cards.
    open: My guesses
    watch: Watch on
    reveal: Skip to the answers
boat_hint:
  do:
    guess: Guess {who}. It only counts towards your score.
    rescue_ahead: Name {who}, and nobody else.
    rescue_nobody: Rescue nobody.
settings:
  label:
    visit_timers: Timed visits
  help:
    visit_timers: In The Moral Boat, a secret choice left alone confirms itself, and its result hides itself. Off, both wait for a press.
