review:
  title: Review
  graph: Chance of winning, with every card known
  start: The start
  whose: "{name}'s turning points"
  working: Looking at every move…
  failed: The review could not be worked out.
  again: Try again
  unfinished: only a finished game can be reviewed
  no_reviewer: this game has no review
  try: Try it from here
  try_tip: Saves a new game from this position, with new dice. It does not count in your record, and this game stays as it is.
  not_the_goal: Moves are judged by the chance of winning the game, not by this challenge's goal or stars.
  trying: This try does not count in your record. The menu leads back to the review.
  back: Back to the review
  branch: "{title}: another try"
  space: ' '
  row: '{label}: {text}'
  no_one_reason: No single event explains it. The gain is in the position that the move leaves.
  summary:
    costliest: Three moves that cost you dear.
    mistakes:
      one: Only one clear mistake was found.
      other: Only {count} clear mistakes were found.
    none: No clear mistake was found.
    idle: You had no choice to make in this game.
    cut: Only your last {count} decisions were looked at.
  kind:
    mistake: A costly move
    good_move: Well played
    good_luck: Good luck
    bad_luck: Bad luck
    twist: A turn of events
  label:
    played: You chose
    other:
      mistake: Better
      good_move: Next best
    why: Why
    happened: What happened
    worth: Worth
  contrast:
    mistake: '{what}: {worse} with your move, {better} with the better one.'
    good_move: '{what}: {better} with your move, {worse} with the next best.'
  worth:
    mistake: On what you knew, your chance of winning was {chance}, and could have been {otherwise}.
    good_move: On what you knew, your chance of winning was {chance}, against {otherwise}.
    against_pass: With every card known, your chance of winning was {chance}. Without this it would have been {otherwise}.
    on_graph: The graph has {chance}, but it sees every card and what came next.
    good_luck: Luck lifted your chance of winning from {otherwise} to {chance}.
    bad_luck: Luck cut your chance of winning from {otherwise} to {chance}. That is no mistake of yours.
    twist: With every card known, your chance of winning went from {otherwise} to {chance}.
boat_review:
  graph: Chance of winning, all cards known. A side wins together.
  last_act: A last act
  yourself: yourself
  rescue: Rescue {who}.
  no_rescue: Let {who} go.
  no_calls: The talk ended with no call against anyone.
  calls: '{who} called for a vote against {whom}.'
  condition: It matters most if {case}, which from what you knew was {odds} likely. Then the stronger move wins {better} of the time, and the other {worse}.
  if:
    holds: '{who} has the {card} card'
    married: '{who} is married'
  forfeits: An avenger who dies by their own vote or shot gets no search.
  share: '{who} {odds}'
  odds: 'From what you had seen and heard, the odds of being the {card} were: {shares}.'
  odds_married: 'From what you had seen and heard, the odds of being married were: {shares}.'
  fact:
    you_die: The risk of your own death
    you_lose_tie: The risk that a tie takes you
    partner_dies: The risk that {who} dies
    rival_dies: The chance that a rival dies with everyone for themselves
    missionary_gone: The chance that the missionary's card is out of play
    missionary_kept: The chance that the missionary's card stays among the living
    heir_suspected: How likely the card's holder seems to be the missionary
    disciple_dies: The chance that the disciple dies
    spouse_dies: The chance that a spouse dies
    killer_dies: The chance that the killer dies
    killer_lost: The risk that the killer dies before you
    avenger_searches: The risk that the avenger dies and searches
    you_search: The chance that you die and get your search
    you_find: The chance that you find the killer
    church_joined: The chance that you are in a church by dawn
    church_opposes: The risk of a church against you
    couple_stands: The chance that you and {who} stand as a couple
    holds_bible: The chance that the disciple lives and holds a bible
    holds_fortune: The chance that a living spouse holds a fortune
    enemy_fortune: The risk that a living spouse holds a fortune
    enemy_bible: The risk that the disciple lives and holds a bible
    wolf_wins: The risk that the wolf wins alone
    fate_lost: The risk that your {card} card is cancelled
    threat_cancelled: The chance of cancelling a living rival's {card} card
  rule:
    you_lose_tie: A tie falls on the old man first, then on a weak-hearted wife, then on the husband.
    partner_dies: '{who} was your partner, and a side of two can ill afford a death.'
    missionary_gone: The church wins as long as anyone living holds the missionary's card.
    missionary_kept: Your church wins as long as anyone living holds the missionary's card.
    heir_suspected: Whoever holds the missionary's card keeps your church alive, even an enemy, so it is safest with someone unsuspected.
    disciple_dies: A living disciple can still win for the church, with a bible.
    spouse_dies: The couple can win only while a spouse lives.
    killer_dies: Once the killer is dead, the avenger has nobody to find.
    killer_lost: You can only find a killer who is still alive.
    avenger_searches: A dying avenger searches for the killer, and wins alone by finding them.
    you_search: As the avenger you search only when you die, and win alone if you find the killer.
    you_find: Finding the killer wins alone, and a miss loses.
    church_joined: The one voted overboard may be rescued, and then forms the church with the missionary.
    church_opposes: A rescue at the first dawn founds a church of two, against everyone else.
    rival_dies: With no church and no couple, the last one alive wins.
    couple_stands: With no rescue you and your spouse can form a side, which wins if a pregnant wife lives or either holds a fortune.
    holds_bible: A living disciple with a bible wins for the church, even with the missionary gone.
    holds_fortune: The couple wins if a living spouse holds a fortune.
    enemy_fortune: The couple wins if a living spouse holds a fortune.
    enemy_bible: A living disciple with a bible wins for the church, even with the missionary gone.
    wolf_wins: A living wolf wins alone once the church or the couple is gone.
    fate_lost: The potion cancels every fate, yours too.
    threat_cancelled: The potion cancels every fate, so no avenger or wolf can take the win alone.
seas_review:
  move: '{move}.'
  reason: '{reason}.'
  hinted: A hint looks only to the end of the turn, and would advise the weaker move here.
  fact:
    you_win: The chance that you win within two rounds
    rival_wins: The risk that {rival} wins within two rounds
    ship_lost: The risk that your {ship} is seized or sunk within two rounds
    you_capture: The chance of taking {rival}'s {ship} within two rounds
    you_dock: The chance that your {ship} docks within two rounds
    rival_docks: The risk that {rival}'s {ship} docks within two rounds
    you_pair: The chance that you hold both {ship} and its captain within two rounds
    rival_pairs: The risk that {rival} holds both {ship} and its captain within two rounds
    coins: Your coins two rounds later, on average
    rival_coins: "{rival}'s coins two rounds later, on average"
