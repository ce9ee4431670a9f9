bot:
  boat:
    frank:
      name: Robin
      about: Speaks plainly, and expects the same of you.
    sly:
      name: Quinn
      about: Always has a story, and it is sometimes true.
    wary:
      name: Ash
      about: Asks questions first, and believes few answers.
    hasty:
      name: Kit
      about: Points a finger early and sticks with it.
    meek:
      name: Wren
      about: Says little, and goes along with the boat.
    stubborn:
      name: Morgan
      about: Hears everyone out, then does as planned.
boat_speech:
  role:
    card: the {card}
    stranger: a {card}
    loyal: the {card} husband
    unfaithful: the {card} husband
    pregnant: the {card} wife
    heart: the wife with the {card}
    believer: a {card}
    unbeliever: an {card}
    soul_swap: the one with {card}
    extra_pocket: the one with the {card}
    wolf: the {card}
    blank: one who drew a {card}
  disciple: Disciple
  item: the {card}
  myself: myself
  self: self
  also: '{rest}, and {last}'
  space: ' '
  number: {1: one, 2: two, 3: three, 4: four, 5: five}
  vote: {1: first, 2: second}
  item_twice: the {card} twice over
  i: I
  me: me
  tell: Honestly.
  no_more:
    1: That's all I have.
    2: I have nothing else to go on.
    3: I know no more than that.
    4: That's my only reason.
    5: There's no more to it than that.
  line:
    am:
      1: I'm {what}.
      2: 'Cards on the table: I''m {what}.'
      3: You may as well know that I'm {what}.
      4: Believe it or not, I'm {what}.
    saw:
      1: I inspected {who} and saw {what}.
      2: 'I had a look at {who}''s cards: {what}.'
      3: '{who} is {what}. I checked.'
      4: My inspection says {who} is {what}.
    trust:
      1: I trust {who}.
      2: '{who} is all right by me.'
      3: I'll vouch for {who}.
      4: Leave {who} be.
    suspect:
      1: I suspect {who}.
      2: Something is off about {who}.
      3: Keep an eye on {who}.
      4: I don't trust {who} an inch.
    vote:
      1: Vote for {who}.
      2: It has to be {who}.
      3: I say we name {who}.
      4: Put your votes on {who}.
    vote_self:
      1: Vote for me.
      2: Let it be me.
      3: Put your votes on me.
      4: I'll be the one. Name me.
    aim:
      1: Aim at {who}.
      2: If you're armed, make it {who}.
      3: '{who} must not leave this island.'
      4: Save your shot for {who}.
    aim_self:
      1: Aim at me.
      2: If you're armed, make it me.
      3: Go on, shoot me.
      4: Save your shot for me.
    voted:
      1: I voted for {who}.
      2: My vote went to {who}.
      3: I named {who}, and I'd do it again.
      4: Last time I put down {who}.
    abstained:
      1: I didn't vote.
      2: I abstained.
      3: I named nobody.
      4: I kept out of that vote.
    hold:
      1: I have {what}.
      2: I'm holding {what}.
      3: I came away with {what}.
      4: If you must know, I've got {what}.
    empty:
      1: I have nothing.
      2: My hands are empty.
      3: Search me. I've got nothing.
      4: I've been left with nothing.
    plead:
      1: Don't shoot me!
      2: Point that somewhere else!
      3: Kill me and you'll regret it.
      4: I'm no threat to you. Let me live.
    spare:
      1: Don't throw me over!
      2: You've got the wrong person.
      3: Drown me and you'll regret it.
      4: Not me. I've done nothing.
    ask_identity:
      1: Who are you, {who}?
      2: '{who}, what''s your card?'
      3: Tell us who you are, {who}.
      4: And who might you be, {who}?
    ask_relation:
      1: Are you married, {who}?
      2: '{who}, do you know anyone aboard?'
      3: Travelling alone, {who}?
      4: '{who}, are you one of the couple?'
    ask_vote:
      1: How did you vote, {who}?
      2: '{who}, whom did you name?'
      3: Where did your vote go, {who}?
      4: '{who}, tell us how you voted.'
    ask_item:
      1: What are you holding, {who}?
      2: '{who}, what did you keep?'
      3: Show us your hands, {who}.
      4: What's that behind your back, {who}?
  short:
    leave: Spare {who}
    sum_up: Vote {who}
    stand: Vote {who}
    agree: 'Agrees: {who}'
    because: About {who}
    starve: Spare me
    ask_clue: 'Asks {who}: clue'
    ask_why: 'Asks {who}: why?'
    am: 'Is: {what}'
    saw: 'Saw {who}: {what}'
    trust: Trusts {who}
    suspect: Suspects {who}
    vote: Vote {who}
    vote_self: Vote for me
    aim: Aim at {who}
    aim_self: Aim at me
    voted: Voted {who}
    abstained: Did not vote
    hold: 'Holds: {what}'
    empty: Holds nothing
    plead: Don't shoot
    spare: Spare me
    ask_identity: 'Asks {who}: identity'
    ask_relation: 'Asks {who}: married?'
    ask_vote: 'Asks {who}: vote'
    ask_item: 'Asks {who}: item'
boat_hint:
  space: ' '
  suspect: '{who} is {odds} likely to be the {card}.'
  chance: Your chance of winning is about {chance}.
  close: Your chance of winning is about {chance}, and it is a close call.
  better: Your chance of winning is about {chance}, against {otherwise} for the next best.
  do:
    forced: There is only one thing to do here.
    inspect: Inspect {who}, about whom you know least.
    wait: 'Wait: a later inspection shows more.'
    vote: Vote for {who}.
    no_vote: Abstain.
    court_death: 'Name {who}: the avenger''s search begins with dying.'
    rescue: Rescue them.
    no_rescue: Let them go.
    keep: Keep the {what}.
    steal: Rob {who}.
    no_steal: Rob nobody.
    shoot: Shoot {who}.
    no_shoot: Hold your fire.
    poison: Poison {who}.
    no_poison: Leave the poison be.
    amnesia: Use the potion.
    no_amnesia: Leave the potion corked.
    search: Search {who}.
    swap: Swap with {who}.
    no_swap: Keep your own card.
