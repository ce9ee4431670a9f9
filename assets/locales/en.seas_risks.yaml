seas_risk:
  with_hint: '{hint} The risk: {risk}.'
  surely:
    rival_docks: '{rival} can dock {card} next, and would be sure to win'
    loses_duel: you are sure to lose the duel, and {rival} takes {card}
    open_to_duel: '{rival}''s {threat} can reach {card}, and would be sure to win the duel'
    fuel: every move of {card} costs a coin for fuel
  falls_short: the roll falls short of the target {percent}% of the time
  rival_docks: '{rival} can dock {card} next, and would win {percent}% of the time'
  rival_scraps: '{rival} needs one coin, and can have it by auctioning any card'
  loses_duel: '{percent}% of the time you lose the duel, and {rival} takes {card}'
  pirate_retires: '{card} retires after its attack, and can stop nobody later'
  warship_retires: '{card} retires once it fires, and guards no more merchants'
  open_to_hijack: '{rival}''s {threat} can reach {card} and hijack it'
  open_to_fire: '{rival}''s {threat} can reach {card} and sink it'
  open_to_duel: '{rival}''s {threat} can reach {card}, and would win the duel {percent}% of the time'
  poor_roll: '{percent}% of the time {card} earns 5 coins or fewer'
  fuel: moving {card} costs a coin for fuel {percent}% of the time
  safe: hardly any, since no pirate can attack {card} now
  long_way: '{card} is still {count} moves from home, and a pirate may put to sea meanwhile'
  no_prey: '{card} earns nothing until a target comes within reach'
  pirate_later: '{rival}''s {threat} may catch {card} before it is home'
  pirate_in_hand: '{rival} can launch {threat} and hunt {card}'
  gets_away: '{rival}''s {card} may get away'
  hunts_on: '{rival}''s {card} stays at sea, free to hunt'
  slow: the turn earns nothing, and your rivals sail on
  release: '{rival} has {card} back, to sail at once'
  refit: '{rival} gets the captain back, and pays no ransom'
  arms_rival: buying it gives {rival} a ship ready to launch
  arms_winner: buying it gives {rival} a merchant that could win the game
  parts: '{card} may come back to the yard, for a rival to take'
  first_pick: '{rival} gets to the new cards before you do'
  leaves_half: '{rival} can take {card} and complete a pair'
  taken_first: '{rival} may take {card} before you can'
  half_withheld: '{rival} may neither buy it from you nor sell you the other half'
  half_missing: the other half may never come your way
  not_launched: the pair earns nothing until you spend turns sailing it
  lower_roll: '{percent}% of new rolls are lower'
  nothing_to_lose: none, since no roll is lower
  higher_roll: '{percent}% of new rolls would be higher'
  unsold: if nobody bids more, {card} is scrapped for one coin
  goes_cheap: a rival may get {card} cheaply
  pays_winner: your coins would win {rival} the game
  pays_near_target: with your coins, {rival} is only {coins} from the target, and could soon win
  pays_past_target: with your coins, {rival} needs only to dock a merchant
  rival_buys: '{rival} may get {card} and complete a pair'
  misses_half: your half stays useless without {card}
  misses_card: a rival may get {card} instead
  bound_to_release: releasing {card} takes your turn, and {rival} can sail it again
  bound_to_spare: '{card} sails on, unless you break your word'
  bound_to_attack: you must give up a ship to attack {card}, or break your word
  bound_to_auction: the auction takes your turn, and {card} may fetch only a coin
  offer_lost: '{rival} may walk away, and then you get no coins'
  may_cheat: '{rival} can keep your coins and break the promise'
  no_release: '{rival} may keep {card}, or refit it'
  no_spare: '{rival} may attack {card}'
  no_attack: '{card} may sail on unharmed'
  no_auction: '{rival} may keep {card} from you'
