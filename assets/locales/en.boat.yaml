boat:
  step:
    night1: Night falls, and everyone looks at their cards.
    talk1: The boat holds only four. Talk begins.
    vote1: Everyone votes in secret on who goes overboard.
    night2: Night falls again. The missionary may act.
    morning: Everyone wakes and takes stock.
    talk2: Food and water are running out. Talk begins.
    vote2: Everyone votes in secret. There is no rescue now.
    theft: The camp sleeps, and a thief may be about.
    talk3: The survivors have a last word before the showdown.
    showdown: In seat order, each survivor may use their items.
  tell:
    boarded: Five castaways share one boat. {name} is the old man.
    lot: The lot falls on {name} to sum up.
    said: "{name}: “{speech}”"
    dawn1: First dawn. {news}
    dawn2: Second dawn. {news}
    peaceful: It was a peaceful night.
    lost:
      one: "{names} is gone."
      other: "{names} are gone."
    with_tally: "{news} Votes: {tally}."
    votes: "{name} {count}"
    no_votes: none
    chosen:
      count: "Votes: {tally}. The vote fell on {most}."
      default: "Votes: {tally}. That settled nothing, so it fell on {rest}, first in line."
      mixed: "Votes: {tally}. The vote fell on {most}, and the other place on {rest}, first in line."
    sides:
      church: "{pair} became the church, against the other three."
      couple: "{pair} stood as a couple, against the three strangers."
      alone: With an unfaithful husband and a weak-hearted wife, it was everyone for themselves.
    old_man_moved: The old man's card now lies before {name}.
    last_act: "{name}'s last act is over."
    day:
      one: The boat reaches an island. Everyone finds two items.
      other: Day {count} on the island. Everyone finds two new items.
    pistol:
      died: "{name} shot {target} dead."
      lived: "{name} shot at {target}, who survived."
    poison:
      died: "{name} poisoned {target}, who died."
      lived: "{name} poisoned {target}, who survived."
    oneself:
      died: "{name} turned the pistol round, fired, and died."
      lived: "{name} turned the pistol round, fired, and survived."
    amnesia: "{name} poured the amnesia potion. No fate counts from now on."
    won:
      one: "{names} wins."
      other: "{names} win."
  they:
    dealt: "{name} was dealt {cards}."
    married: "{name}, married to {other}, was dealt {cards}."
    inspected: "{name} inspected {other} and saw: {cards}."
    inspected_no_disciple: "{name} inspected {other} and saw: {cards}; not the disciple."
    voted: "{name} voted for {other}."
    abstained: "{name} did not vote."
    told: "{name}, the missionary, learned that the vote fell on {other}."
    told_self: "{name}, the missionary, was the one chosen and could not be rescued."
    rescue_tried: "{name} reached out to rescue {other}."
    converted: "{name}'s rescue worked, and {other} became the disciple."
    saved: "{name} learned that the rescuer was {other}."
    escaped: "{name} was pregnant, and escaped death this once."
    found: "{name}, the avenger, searched {other} and found the killer."
    missed: "{name}, the avenger, searched {other} in vain."
    swapped: "{name} swapped identity cards with {other}."
    became: "{name} became the {cards}."
    offered: "{name} found {cards}."
    kept: "{name} kept {cards}."
    theft_planned: "{name} set out to rob {other}."
    stole: "{name} stole the {cards} from {other}."
    robbed: "{name} woke to find the {cards} gone."
    vest_held: "{name}'s vest stopped the bullet."
  you:
    dealt: You were dealt {cards}.
    married: You were dealt {cards}. You are married to {other}.
    inspected: "You inspected {other} and saw: {cards}."
    inspected_no_disciple: "You inspected {other} and saw: {cards}; not the disciple."
    voted: You voted for {other}.
    abstained: You did not vote.
    told: As the missionary, you learn that the vote fell on {other}.
    told_self: The vote fell on you, and you cannot rescue yourself.
    rescue_tried: You reached out to rescue {other}.
    converted: Your rescue worked. {other} is your disciple.
    saved: The vote fell on you, and {other}, the missionary, rescued you. You are the disciple.
    escaped: Being pregnant, you escaped death. You will not escape again.
    found: You searched {other} and found your father's killer.
    missed: You searched {other}, and your father's killer was not there.
    swapped: You swapped identity cards with {other}.
    became: Souls were swapped. You are now the {cards}.
    offered: You found {cards}.
    kept: You kept {cards}.
    theft_planned: You set out to rob {other}.
    stole: You stole the {cards} from {other}.
    robbed: Someone stole your {cards}.
    vest_held: Your vest stopped the bullet.
  ending:
    avenger: The avenger found the killer, and wins alone.
    church_missionary: The missionary's card is in living hands, so the church wins.
    church_bible: The disciple lives and holds a bible, so the church wins.
    couple_pregnant: The pregnant wife lives, so the couple wins.
    couple_fortune: A living spouse holds a fortune, so the couple wins.
    couple_loyal: The loyal husband lives, so the couple wins.
    others: The side of two fell short, so the other three win.
    wolf: The side of two is gone and the lone wolf lives, so the wolf wins alone.
    last_alive: It was everyone for themselves, and the last one alive wins.
    wolf_outlasted: The last island day (day {days}) is over and the lone wolf lives, so the wolf wins alone.
    survivors: The last island day (day {days}) is over, so the survivors share the win.
  goal:
    headline:
      stranger: Stay alive, and find the married couple.
      against_couple: Find the married couple, and stop them.
      couple: Keep {other} or yourself alive with a fortune.
      couple_unless: Barring a rescue, one of you must live with a fortune.
      survive: Stay alive, and you win for {other} too.
      survive_unless: Barring a rescue, stay alive and you win for {other} too.
      unfaithful: Stay alive, and find out if {other} is pregnant.
      heart: Stay alive, and find out if {other} is loyal.
      missionary: Stay alive, or keep {other} alive with a bible.
      missionary_swapped: Your card is gone. Keep {other} alive with a bible.
      church_lost: With your card and your disciple gone, the church has lost.
      disciple: Keep {other} alive, or live and hold a bible.
      disciple_unsure: Keep the missionary's card in living hands, or live with a bible.
      disciple_with_card: The missionary's card is yours now, so stay alive.
      against_church: Stop the disciple, and whoever has the missionary's card.
      with_card: You have the missionary's card, so your side wins only if you die.
      unsure: "Find out why nobody died: it decides your side."
      unsure_with_card: If there was a rescue, your side now wins only if you die.
      missed: You can no longer win.
      last: Be the last one alive.
      widowed: Stay alive, and get a fortune.
      perhaps_widowed: Stay alive, and get a fortune in case you two were a side.
      alone: "{other} was not pregnant, so be the last one alive."
      last_missionary: Your disciple is dead, so stay alive.
      last_disciple: Stay alive, and get a bible.
      search: Find the killer, and you win alone.
      search_to_come: Your last act is next. It may be to find the killer.
      dead: You are out, but if you have a side you still win with it.
    label:
      side: Your side
      fate: Your fate
      any_side: Whatever your side
      no_rescue: If nobody is rescued
      rescued: But if someone is rescued
      rescue: But if your rescue works
      if_rescue: If it was a rescue
      if_escape: If a pregnant wife escaped
      was_rescue: It must have been a rescue
      stranger:
        side: If the couple holds
        alone: If the couple splits
      unfaithful:
        side: If she is pregnant
        alone: If she is not
      heart:
        side: If he is loyal
        alone: If he is not
    alone: Everyone is on their own. Be the last one alive.
    split: It does if he is unfaithful and she is not pregnant. Then be the last one alive.
    no_sides:
      wolf: There are no sides. If several outlive day {days}, a lone wolf among them wins, or else they all do.
      shared: There are no sides. If several outlive day {days}, they all win.
    may_rescue: You two are the church instead, against the other three.
    may_be_rescue: They and the missionary are the church instead, against the other three.
    missionary: You and {other} are the church. You win if someone living holds the missionary's card at the end, or if {other} lives and holds a bible.
    disciple: You and {other} are the church. You win if someone living holds the missionary's card at the end, or if you live and hold a bible.
    couple:
      loyal:
        fortune: You and {other} win if she lives and is pregnant, or either of you lives with a fortune.
        loyalty: You and {other} win if you live, or she lives and is pregnant or has a fortune.
      unfaithful:
        fortune: You and {other} win if she lives, or you live with a fortune.
        loyalty: You and {other} win if she lives, or you live with a fortune.
      pregnant:
        fortune: You and {other} win if you live, or he lives with a fortune.
        loyalty: You and {other} win if you live, or he lives and is loyal or has a fortune.
      heart:
        fortune: You and {other} win if either of you lives with a fortune.
        loyalty: You and {other} win if he lives, or you live with a fortune.
    unless:
      line: You win unless {rest}, or {last}.
      comma: ", "
      living_fortune: a pregnant wife lives
      living_loyalty: a pregnant wife or loyal husband lives
      spouse_fortune: a spouse lives with a fortune
      wolf_couple: a lone wolf outlives both
      card: someone living has the missionary's card
      own_card: you stay alive with the missionary's card
      bible: the disciple lives with a bible
      wolf_church: a lone wolf outlives the church
    avenged: An avenger who finds the killer wins alone.
    avenger: If you die, you must search for the killer. A hit wins alone; a miss loses, whatever your side does.
    killer: If the avenger dies and searches you, the avenger wins alone.
    wolf: If you outlive the church or the couple, whichever is a side, you win alone.
    missed: Your search missed. You lose, whatever your side does.
  page: "{page} / {pages}"
  title:
    night1: The first night
    talk1: The first talk
    vote1: The first vote
    night2: The second night
    dawn1: The first dawn
    talk2: The second talk
    vote2: The second vote
    dawn2: The second dawn
    pick: Finding items
    theft: Night on the island
    talk3: Talk by the fire
    showdown: The showdown
    day:
      one: The island
      other: The island, day {count}
    on_day: "Day {count}: {title}"
    secret: In secret
    end: The voyage is over
  about:
    night1: Everyone looks at their cards. The detective may inspect someone.
    talk1: One of the five must go overboard. Anyone may lie.
    vote1: Whoever has most votes goes overboard. On a tie, the old man goes.
    night2: The missionary may rescue the one chosen. The detective may inspect someone.
    morning: Nobody died. Everyone checks in private what the night brought them.
    talk2: Only three can go on. Anyone may lie.
    vote2: Whoever has most votes goes. Ties fall on the old man, then a weak-hearted wife, then the husband.
    pick: Everyone keeps one of two items. The thief may pick someone to rob.
    theft: The thief chooses an item. Everyone else checks their own.
    talk3: The last words before the showdown. Anyone may lie.
    showdown: In seat order, everyone may use their items.
    last_act: Everyone who dies has a last act, whatever their fate.
  wait:
    secret: "{name} decides in secret"
    talk: "{name} has the floor"
    answer: Waiting for {name} to answer
    summing_up: "{name} is summing up"
    showdown: "{name}'s turn in the showdown"
    last_act: "{name}'s last act"
    watch: The story unfolds
    click: Click to move on.
    skip: Press {cap} to move on.
    looking: "{name}, these are your cards"
    looking_note: Enlarge a card to read it, or open your notebook.
    dead: You are out, but the dead win with their side. Watch on, or skip ahead.
    to_the_end: Skip to the end
  ask:
    confirm: Confirm
    tap_person: Tap a person above. {note}
    no_skipping: Can't skip
    choose_first: First choose a person or a card.
    inspect:
      line: "{name}, will you inspect someone?"
      night1: You may do it once. Tonight it shows an identity; later nights show more.
      night2: You may do it once. Tonight it shows identity and relation; the next night shows more.
      vote2: Your last chance. It shows identity, relation, plot, and whether they are the disciple.
      nobody: Not tonight
    vote:
      line:
        one: "{name}, vote for one to go"
        other: "{name}, vote for two to go"
      vote1: Your ballot is secret. On a tie, the old man goes overboard.
      vote2: Ties fall on the old man, then a weak-hearted wife, then the husband.
      nobody: Abstain
    rescue:
      line: "{name}, the vote fell on {other}. Rescue them?"
      note: Choose them, and they become your disciple. An unbelieving old man cannot be saved.
      nobody: Let them go
    keep:
      line: "{name}, which item will you keep?"
      note: Choose one of the cards above.
    keep_both:
      line: "{name}, your extra pocket holds both"
      note: Choose either card above to take the two.
    leave:
      line: "{name}, which item will you leave behind?"
      note: Your extra pocket holds the other two.
    steal:
      line: "{name}, whom will you rob?"
      note: You then choose among your two items and theirs. They never learn who did it.
      nobody: Rob nobody
    use:
      line: "{name}, will you use an item?"
      note: Choose a lit card. Everyone will see what you do with it.
      nobody: Do nothing
    aim:
      line: "{name}, on whom?"
      note: Choose a person. Everyone will see it.
    arm:
      line: "{name}, with which item?"
      note: Choose one of your lit cards.
    search:
      line:
        one: "{name}, who killed your father?"
        other: "{name}, search {count} people for the killer"
      note: Living or dead. Find the killer and you win alone; miss and you lose.
    swap:
      line: "{name}, swap identities with someone?"
      note: Only the identity cards change hands. You stay dead, and on your own side.
      nobody: No swap
  do:
    inspect: Inspect {other}
    vote: Vote for {other}
    rescue: Rescue {other}
    keep: Keep {cards}
    steal: Rob {other}
    shoot: Shoot {other}
    poison: Poison {other}
    amnesia: Pour the potion
    search: Search {other}
    swap: Swap with {other}
  why:
    yourself: It has to be someone else.
    dead: "{name} is dead."
    nanny: The nanny may not name the old man in the first vote.
    not_chosen: Only the one the vote fell on can be rescued.
    no_such_seat: There is no seat {count}.
    not_now: That cannot be done in this step.
    no_talk: Nobody speaks in this step.
    pick_item: Choose an item card.
    steal_first: First choose whom to rob. You keep an item afterwards.
    not_yet: It can be used in the showdown.
    held: It works by being held.
    cannot_butt_in: Only a living person who does not have the floor can cut in.
  talk:
    speak: "{name}, what do you say?"
    sum_up: "{name}, anything more to sum up?"
    name_target: "{name}, sum up: who should go?"
    reply: "{name}, you were named. Will you reply?"
    out_of_turn: "{name}, what do you want to put in?"
    who: Who wants to cut in? Choose them
    butt_in: Cut in
    skip: Say nothing
    finish: That's all
    no_reply: No reply
    something_else: Say something else
  say:
    point: Choose a person. Everyone will hear it, and it need not be true.
    nobody: I did not vote
    no_more: Only that one
    nothing: Nothing
    no_reason: No reason
    kind:
      am: I am...
      saw: I inspected...
      trust: I trust...
      suspect: I suspect...
      vote: Vote for...
      vote_ashore: Aim at...
      voted: I voted for...
      hold: I hold...
      plead: Spare me
      plead_ashore: Don't shoot me
      ask: A question...
    whom:
      saw: "{name}, whom do you say you inspected?"
      trust: "{name}, whom do you say you trust?"
      suspect: "{name}, whom will you accuse?"
      vote:
        one: "{name}, whom should they vote for?"
        other: "{name}, which {count} people should they vote for?"
      vote_ashore: "{name}, whom should they aim at?"
      voted:
        one: "{name}, whom do you say you voted for?"
        other: "{name}, which {count} people do you say you voted for?"
      ask: "{name}, whom will you ask?"
    what:
      am: "{name}, who do you say you are?"
      saw: "{name}, what do you say {other} is?"
      trust: "{name}, why do you trust {other}?"
      suspect: "{name}, why do you suspect {other}?"
      hold: "{name}, what do you say you hold?"
      ask: "{name}, what will you ask {other}?"
    pick_card: Choose above. Everyone will hear it, and it need not be true.
    word:
      hunch: A hunch
      liar: They lied
      quiet: Too quiet
      accuser: Quick to accuse
      spouse: Seems married
      church: In the church
      inspected: The inspection
      honest: Rings true
      identity: Who are you?
      relation: Are you married?
      vote: How did you vote?
      item: What do you hold?
  tag:
    you: You
    you_disciple: You, the disciple
    disciple: Your disciple
    rescuer: Your rescuer
    wife: Your wife
    husband: Your husband
    seen: "Seen: {card}"
    quoted: “{card}”
    claims: Claims to be {claim}
    dead: Dead
  mark:
    none: No mark
    trust: Trusted
    suspect: Suspected
    hunch: Latest hunch
  sheet:
    title: "{name}, for your eyes only"
    since: Since you last looked
    quiet: Nothing has changed.
    goal: Your goal
    married:
      husband: "{other} is your wife."
      wife: "{other} is your husband."
    escape_spent: Your escape from death is spent.
    fate_void: No fate counts any more.
    items: "You hold: {cards}."
    continue: Continue
    done: Done, hide my screen
    wait: Just a moment. Every visit takes as long.
    secret: Only you know this
    sealed: Your choice is made.
  claims:
    title: Claims board
    silent: Has said nothing
    legend: The number is the round of talk. A claim marked ! contradicts another; point at it to see which.
    clash: Clashes with {other}
    unless_swapped: Unless souls were swapped, it clashes with {other}
    impossible: Everyone can see that this is not so.
  notebook:
    title: Notebook
    whose: "{name}'s notebook"
    case: "{label}: {text}"
    secrets: What only you know
    nothing: Nothing for certain
    now: "Now: {card}"
    odds: Show odds
    certain_note: Ticked cards follow from the rules alone, whatever anyone has said.
    odds_note: Odds weigh what you know against what was said. A good liar can bend them.
  result:
    won_alive: Won
    won_dead: Won, though dead
    lost_alive: Lost
    lost_dead: Died and lost
    series:
      one: Has won {count} game of this series
      other: Has won {count} games of this series
    story: What really happened
    next: Next game
    title: Leave the table
  story:
    first: "The first vote: overboard"
    second: "The second vote: hunger"
    lie: "{name} lied: “{speech}”"
    rescue_failed: "{name} reached out to rescue {other}, but an unbeliever cannot be saved."
    ballots: Who voted for whom
    items: Who held what
    abstained: abstained
    nothing: nothing
    gone: already gone
    earlier: Earlier
    close: Close
    later: What came next
    at_start: This is where it began.
    at_end: That is the whole story.
    fell_short:
      church: Nobody living holds the missionary's card, and no living disciple holds a bible
      couple_fortune: No pregnant wife lives, and no living spouse holds a fortune
      couple_loyalty: No pregnant wife or loyal husband lives, and no living spouse holds a fortune
    so:
      others: "{fell}, so the other three win."
      wolf: "{fell}. With that side gone, the living wolf wins alone."
  verdict:
    found: The avenger, who found the killer and so wins alone.
    missed: The avenger, whose search missed. That loses on any side.
    was_found: The killer, and the avenger found out.
    avenged: The avenger found the killer, so everyone else loses.
    wolf: The lone wolf, alive with no church or couple left.
    outfoxed: The lone wolf outlived the sides and took the win alone.
    alone_won: Everyone was on their own, and this one survived.
    alone_died: Everyone was on their own, so only the living could win.
    church_missionary: In the church, and the missionary's card is in living hands.
    church_bible: In the church, whose disciple lives and holds a bible.
    couple_pregnant: One of the couple, and the pregnant wife lives.
    couple_fortune: One of the couple, and a living spouse holds a fortune.
    couple_loyal: One of the couple, and the loyal husband lives.
    couple_lost: One of the couple, with no unborn child or fortune left among its living.
    church_lost: In the church, with no missionary alive and no living disciple with a bible.
    beat_church: Against the church, which fell short.
    beat_couple: Against the couple, which fell short.
    swapped: "Began as the {card}. {verdict}"
    lost_to_church: Against the church, which met its goal.
    lost_to_couple: Against the couple, which met its goal.
