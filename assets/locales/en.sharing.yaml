daily:
  title: Daily deal
  of: daily deal {day}
  state:
    new: Not played today
    begun: Under way
    given_up: Given up today
    played: Played today
    won: Won today
  about: Everyone gets these rivals, the same cards and the same luck today. Only your first try counts. The rivals grow harder from Monday to Sunday.
  given_up: Your first try at today's deal was deleted before its end. You can play it again for practice, but it will not count.
  delete: This is your one counted try at that day's deal. Delete it and the day stays unplayed, which breaks a streak.
  you: You
  play: Play today's deal
  again: Play it again
  again_help: For practice. Your first result stands.
  streak: "{count}-day streak"
  no_streak: No streak yet
  totals: "{played} played · {won} won · best streak {best}"
  rule: Finish each day's deal to keep the streak, win or lose. A new one comes at midnight.
  come_back: Today's deal is done. Share it, and come back tomorrow.
  date: "{weekday} {day} {month}"
  letter: {0: M, 1: T, 2: W, 3: T, 4: F, 5: S, 6: S}
  weekday: {0: Monday, 1: Tuesday, 2: Wednesday, 3: Thursday, 4: Friday, 5: Saturday, 6: Sunday}
  month:
    1: January
    2: February
    3: March
    4: April
    5: May
    6: June
    7: July
    8: August
    9: September
    10: October
    11: November
    12: December
code:
  enter: Enter a code
  help: Type a friend's game code, or paste their whole message.
  not_a_code: That is not a game code. A code is letters and digits in groups of four.
  mistyped: That code does not add up. A letter is wrong or missing.
  too_long: That is too much text to look through. Copy just the code.
  newer: That code is from a newer Saltdeck. Update to play it.
  other_cards: That game used cards which you do not have. Install the same card pack first.
  friends_deal: A friend's deal
  about: "Rules: {rules}. You get the same cards and the same luck as they did. It stays out of your record."
  own_options: their own options
  seats: Each seat gets the cards that it had in their game.
share:
  button: Share this game
  daily: Share today's result
  title: Share this game
  code: Game code
  help: A friend gets the same deal by entering this code under New game.
  secret: The code would give away the cards, so it is shown when the game is over.
  no_code: This game began from a set position, so it has no code.
  copy_result: Copy the result
  copy_code: Copy the code
  close: Close
  copied: Copied. Paste it into a message.
  not_copied: This system's clipboard would not take it.
  same_deal: "Play the same deal: {code}"
  won: Won
  lost: Lost
  called: "{result} (called early)"
  minded: "{result} (a bot played most of it)"
summary:
  seas:
    won: Won with {coins} coins in round {round}
    lost: Placed {place} of {players}, with {coins} coins in round {round}
    mark:
      docked: Brought a merchant home
      prize: Took or sank a ship
      loss: Lost a ship
      deal: Made a deal
      won: Won
  boat:
    won_alive: Lived, and won
    won_dead: Died, and won all the same
    lost_alive: Lived, but lost
    lost_dead: Died, and lost
    mark:
      dawn: Saw the dawn
      day: Woke on the island
      died: Died
      won: Won
