boat:
  step:
    night1: The first night falls.
    talk1: The boat holds only four. Talk begins.
    vote1: The first vote is cast in secret.
    night2: The second night falls.
    morning: Everyone wakes and takes stock.
    talk2: Food and water are running out. Talk begins.
    vote2: The second vote is cast in secret.
    theft: The camp sleeps, and a thief may be about.
    talk3: The survivors talk by the fire.
    showdown: The showdown is on.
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
    if_no_rescue: "If nobody is rescued: {goal}"
    if_rescue: "If the peaceful night was a rescue: {goal}"
    if_not: "If it was not: {goal}"
    was_rescue: The peaceful night can only have been a rescue. {goal}
    may_rescue: If you rescue someone, you two are the church instead. You win if you live, or if your disciple lives and holds a bible.
    may_be_rescue: If someone is rescued, they and the missionary are the church, against the other three. The church wins if the missionary lives, or the disciple lives and holds a bible.
    missionary: You and {other} are the church. You win if someone living holds the missionary's card at the end, or if {other} lives and holds a bible.
    disciple: You and {other} are the church. You win if someone living holds the missionary's card at the end, or if you live and hold a bible.
    against_church: You are against the church. You win unless the missionary lives, or the disciple lives and holds a bible.
    couple: You and {other} are one side. You win if {victory}.
    unfaithful: If {other} is pregnant, you are one side and win if {victory}. If she is not, be the last one alive.
    heart: If {other} is loyal, you are one side and win if {victory}. If he is not, be the last one alive.
    against_couple: You are against the couple. You win unless {victory}.
    stranger: If the husband is loyal or the wife pregnant, you are against the couple, and win unless {victory}. Otherwise, be the last one alive.
    couple_wins:
      fortune: a pregnant wife lives or a living spouse holds a fortune
      loyalty: a pregnant wife or a loyal husband lives, or a living spouse holds a fortune
    avenger: If you die, you must search for the killer. A hit wins alone; a miss loses, whatever your side does.
    killer: If the avenger dies and searches you, the avenger wins alone.
    wolf: If you live and neither church nor couple is left, you can win alone.
    missed: Your search missed. You lose, whatever your side does.
