seas_table:
  auction:
    ship: Auction the ship
    captain: Auction the captain
  press_to_sail: Press to sail to {name}'s sea.
  press_to_attack: Press to sail {ship} there and attack.
  press_to_aim: Press to pick up {ship}, and again to attack.
  in_reach: Within your reach
  risky: In a pirate's reach
  early:
    alone:
      pass: Pass on this card
      passing: You will pass · Take it back
    named:
      pass: "{name}: pass"
      passing: "{name} will pass"
  drop:
    take: Take it · 1 coin
    reward: Take it for free
  round: Round {number}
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
