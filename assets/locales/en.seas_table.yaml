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
