seas:
  sea_of: "{name}'s sea"
  round: Round {number} of {limit}
  prompt:
    rolling: "{name} rolls the dice."
    offer: "{name}, there is an offer for you."
    threat: "{name}, your ship is in danger. Will you offer something?"
    answer: Waiting for {name} to answer.
    hand_off: "{name} needs the screen alone. Everyone may study the table first."
    looking: "{name}, these are your cards. Be the first to hold {target} coins."
    ask:
      turn: "{name}, your turn: {choices}."
      split: "{name}, lift the cards that should form a new pile, then split."
      card: "{name}, what shall become of {card}?"
      loot: "{name}, release {card}, or refit it and keep it?"
      sail: "{name}, where shall {card} sail?"
      open: "{name}, name your opening bid for {card}."
      bid: "{name}, will you bid more than {bid} for {card}?"
      dock: "{name}, keep this price for the cargo, or roll again?"
      attack: "{name}, choose a target for {card}, or hold fire."
      reward: "{name}, take any one card from the shipyard as your reward."
    bot:
      turn: "{name}'s turn."
      open: "{name} is opening the bidding for {card}."
      bid: "{name} is deciding whether to bid more than {bid} for {card}."
      dock: "{name} is deciding whether to roll again."
      attack: "{name} is deciding whether {card} attacks."
      reward: "{name} is choosing a reward."
  action:
    sail: sail
    card: play a card
    loot: settle your loot
    yard: work the shipyard
    pass: pass
    or: "{rest} or {last}"
  why:
    answer: There is a question to answer first.
    wait: Waiting for {name}.
    no_coin: That costs 1 coin, and the purse is empty.
    no_fuel: This ship needs 1 coin in hand for fuel.
    yard_full: New cards are turned up only when the shipyard is empty.
    no_cards: The deck and the discards are both empty.
    whole_pile: Leave at least one card in the pile.
    unpaired: A launch needs {card} in the same hand.
    hidden: These cards are hidden.
    outbid: There are too few coins in the purse to bid higher.
    purse_empty: "{name} has no coins to spare."
    short:
      one: "{name} can spare only 1 coin."
      other: "{name} can spare only {count} coins."
    bid_stands: "{name} has {count} to spare: the rest stands as the highest bid."
    other_seat: Coins go to another seat, from 1 to {count}.
    no_sum: A payment is 1 coin or more.
    no_such_card: There is no card {card}.
    bid_too_low: A bid must be {count} or more.
    must_open: The seller must open the auction with a bid.
    one_pile: Name cards of one pile, each once.
    not_alone: "{card} is not a pile by itself."
    not_a_ship: "{card} is a captain. Name the ship."
    not_in_hand: "{card} is not in the hand of {name}."
    not_loot: "{card} is not in the loot of {name}."
    not_at_sea: "{card} is not a ship of {name} at sea."
    reach: "{card} sails at least 1 step and at most {count}."
    must_act: A turn may be passed only when nothing else is legal.
    unasked: Nothing has been asked that this answers.
    no_position: "{name} is in no position to do that favour."
    already_offered: An offer on that is already open.
    no_offer: There is no offer numbered {count} open.
    not_addressed: That offer is for {name} to answer.
    choose_favour: Choose a favour, and what it is about.
    no_favour: "{name} has nothing to promise in this deal."
    no_deals: There are no deals in a puzzle, or while they are switched off in the settings.
  half:
    paired: With {card}, it is ready to launch.
    held: "{name} holds {card}."
    yard: "{card} is in the shipyard."
    discard: "{card} is among the discards."
    deck: "{card} is still in the deck."
    unseen: "{card} has not been seen."
  ship:
    owned: "{name}'s {ship}"
    loot: Held as loot by {name}
    home:
      one: 1 step from home
      other: "{count} steps from home"
  course:
    to: Sail to {name}'s sea.
    fuel: "{chance} risk of paying 1 coin for fuel."
    free: It costs nothing.
    docks: It docks there and earns a roll of two dice.
    raider: "{name}'s {ship}"
    danger:
      one: "{raiders} is within reach of that sea."
      other: "{raiders} are within reach of that sea."
  attack:
    hijack: Hijack {name}'s {ship}. It cannot fight back.
    duel: "Duel {name}'s {ship}: {chance} to win."
    fire: Sink {name}'s {ship}. The guns never miss.
  tag:
    deck: Deck {count}
    discard: Discards {count}
    dock: Dock
    steps:
      one: 1 step
      other: "{count} steps"
    hijack: Hijack
    duel: Duel {chance}
    fire: Fire
    fuel_free: No fuel to pay
    fuel_due: 1 coin for fuel
    kept: Promise kept
    broken: Promise broken
    void: Promise void
  yard:
    name: Shipyard
    flip:
      one: Turn up 1 card · 1 coin
      other: Turn up {count} cards · 1 coin
    deck:
      one: "The deck: 1 card"
      other: "The deck: {count} cards"
    discard:
      one: "Discards: 1 card"
      other: "Discards: {count} cards"
    take: Take it for 1 coin.
    reward: Take it for free.
    part: Lift it to split this pile. Only a card on its own can be taken.
    split:
      one: Split off 1 card · 1 coin
      other: Split off {count} cards · 1 coin
  hand:
    empty: "{name} has no cards.\nThey come from the shipyard and from auctions."
  choice:
    launch: Launch
    launch_note: The ship goes into the next player's sea, and its captain to your side.
    auction: Auction
    auction_note: Everyone bids once. If nobody outbids you, the bank takes it for 1 coin.
    release: Release
    release_note: It goes into your sea, and still belongs to its owner.
    refit: Refit · 1 coin
    refit_note: The ship goes into your hand, and its captain back to the owner's.
    hold_fire: Hold fire
    no_reward: Take nothing
    done: Done
  plate:
    hand:
      one: "{name}'s hand: 1 card"
      other: "{name}'s hand: {count} cards"
    no_cards: No cards
    stand_in: A bot is minding this seat.
    record: "Promises kept: {kept}. Broken: {broken}."
  recap:
    title: Since you last looked
    nothing: Nothing new.
    more: Press to read it all.
    goal: "Goal: {target} coins, {count} to go"
  auction:
    open: Open at {count}
    open_note: If nobody bids higher, the card is scrapped and the bank pays you 1 coin.
    bid: Bid {count}
    pass: Pass
    passed: Pass
  dock:
    title: "{ship} docks"
    odds: "Another roll: {better} better, {worse} worse"
    reroll: Reroll ({count} left)
    keep: Keep {count}
  decisive:
    title: Hand {name} the game?
    text: "{name} would then hold {count} coins, and {target} wins at once."
    "yes": Go ahead
  sheet:
    payer: Who pays
    paid: Who gets it
    proposer: Who asks
    other: With whom
  gift:
    title: Give coins
    summary: "From {name}'s purse: {coins} to {to}."
  deal:
    title: Make a deal
    offer: Pay for a favour
    demand: Ask to be paid for one
    favour:
      release: Release loot
      spare: Spare a ship
      attack: Attack a rival
      auction: Auction a card
    cannot:
      release: "{name} holds none of the payer's ships as loot."
      spare: "{name} has no ship at sea that could threaten the payer's."
      attack: "{name} has no ship at sea that could attack a third player's."
      auction: "{name} is not known to hold a card that could still be auctioned."
    to_you:
      offer: "{payer} offers you {coins} to {favour}."
      demand: "{promiser} asks you for {coins} to {favour}."
    propose: Propose
    counter: Haggle
    refuse: Refuse
    unbound: Paid at once. No promise binds.
    record: "No promise binds. {name} has kept {kept} and broken {broken}."
    more:
      one: 1 more promise
      other: "{count} more promises"
  threat:
    hijack: "{name}'s {ship} can hijack {owner}'s {target}."
    duel: "{name}'s {ship} can duel {owner}'s {target}."
    fire: "{name}'s {ship} can sink {owner}'s {target}."
    note: A few coins might change their mind.
    silent: Say nothing
    plead: Offer coins
  result:
    title:
      one: "{name} is King of the Sea!"
      other: "{name} share the crown!"
    chart: Fortunes, turn by turn
    start: Start
    target: Target {count}
    coins: Coins
    wins: Games won
    menu: Main menu
    again: Play again
amount:
  least: "{count} is the least it can be."
  most: "{count} is all that can be spared."
