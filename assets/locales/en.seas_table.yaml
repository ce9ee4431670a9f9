seas_table:
  auction:
    ship: Auction the ship
    captain: Auction the captain
  press_to_sail: Press to sail to {name}'s sea.
  press_twice: Press once to choose a course, or twice to sail to {name}'s sea.
  press_to_attack: Press to sail {ship} there and attack.
  press_to_aim: Press to pick up {ship}, and again to attack.
  in_reach: Within your reach
  risky: In a pirate's reach
  early:
    alone:
      pass: Pass now
      passing: Undo the pass
    named:
      pass: "{name}: pass"
      passing: "{name} will pass"
  drop:
    take: Take it · 1 coin
    reward: Take it for free
  round: Round {number}
  round_and_target: '{round} · Target {target}'
  no_reward: The shipyard is empty, so {name} gets no card as a reward.
  no_reward_due: The shipyard is empty, so there will be no card as a reward.
  empty_yard: "Empty shipyard: no reward"
  last_moves: Last moves
  own_cards: "{name}: see your cards"
  did:
    flip: Turned up cards
    split: Split a pile
    take: Took {card}
    launch: Launched {card}
    sail: Sailed {card}
    dock: Docked for {coins}
    hijack: Hijacked {card}
    duel: Beat {card}
    lost: Lost {card} in a duel
    sink: Sank {card}
    release: Released {card}
    refit: Refitted {card}
    sell: Sold {card}
    scrap: Scrapped {card}
    pass: Passed
  did_briefly:
    take: Took a card
    launch: Launched a ship
    sail: Sailed
    hijack: Hijacked a ship
    duel: Won a duel
    lost: Lost a duel
    sink: Sank a pirate
    release: Released a ship
    refit: Refitted a ship
    sell: Sold a card
    scrap: Scrapped a card
  dock_to_win: Dock to win
  bounty: The bank pays a bounty of {coins}.
  looking: "{name}, these are your cards. Dock a merchant and hold {target} coins to win."
  purse: Press to give coins.
  goal:
    short: "Goal: dock with {target} coins, {count} to go"
    dock: "Goal: dock any merchant"
  chase:
    possible: "{name} could win next turn!"
    likely: "{name} is about to win!"
    told:
      roll: "{ship} is one move from home, and needs a roll of {total} or more ({chance})."
      sure: "{ship} is one move from home, and wins if it docks."
    odds:
      roll: "Wins the game on a roll of {total} or more: {chance}"
      sure: Wins the game if it docks
    tag:
      roll: Wins on {total}+
      sure: Wins on docking
    stop: Last chance to stop it.
    short: It takes {total} to win the game.
    enough: This roll wins the game.
    keep: Keep and win
  won_by_docking: "{ship} came home and earned {pay}, making {coins}. The target was {target}."
  safe:
    warship: Nothing can attack the warship.
    guard: The warship is in that sea, so no pirate can attack there.
    escort: "{name}'s {ship} shields it. Where there is a rival pirate, a pirate can only duel."
    peaceful: The warship attacks only pirates.
    beside: "{ship} is in that sea already. A ship attacks only where it has just sailed to."
