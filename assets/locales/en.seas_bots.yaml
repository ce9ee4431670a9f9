bot:
  seas:
    trader:
      name: Uncle Bao
      about: An honest trader. Never launches a pirate, asks a fair price and keeps his word.
    pirate:
      name: Blacktooth
      about: A ruthless pirate. Strikes first, and keeps a promise while it pays.
    lawman:
      name: Marshal Grey
      about: Never launches a pirate. Hunts them with the warship, unless they can spare a bribe.
    gambler:
      name: Lucky Finn
      about: Bids high, sails into danger and trusts the dice.
    miser:
      name: Old Pinch
      about: Hates to spend, and haggles over every coin.
    widow:
      name: Madam Shen
      about: Robs only those in the lead, and those who break a promise.
seas_hint:
  line: '{move}: {reason}.'
  searched: '{move}: {reason} (your chance of winning the game: about {percent}%).'
  sail_home: Sail {cards} to your own sea
  move:
    flip: Turn up new cards
    split: Split off {cards}
    take: Take {cards}
    reward: Take {cards}
    launch: Launch {cards}
    sail: Sail {cards} to {name}'s sea
    release: Release {cards}
    refit: Refit {cards}
    auction: Auction {cards}
    open: Open the bidding at {coins}
    bid: Bid {coins}
    reroll: Roll again
    keep: Keep this roll
    duel: Duel {cards}
    hijack: Hijack {cards}
    fire: Fire on {cards}
    pass: Pass
  why:
    win: it wins the game
    forced: there is nothing else you can do
    launch_merchant: it should earn about {coins} when it docks
    launch_pirate: a pirate at sea can rob rivals and shield your merchants
    launch_warship: pirates cannot attack in its sea
    flee: it is safer from pirates there
    dock: it should earn about {coins}
    dock_to_win: the roll wins the game {percent}% of the time
    wait: no other move gains much, so this one marks time
    escort: it shields {card} from pirates
    stalk: it lies in wait for {rival}'s {card}
    duel: you beat {card} {percent}% of the time
    stop_winner: unless it is stopped, {card} could soon win {rival} the game
    hijack: capturing {card} keeps about {coins} from {rival}
    fire: it rids the sea of {rival}'s pirate
    hold_fire: '{card} is worth more to you at sea'
    release: it spends the turn without costing you a coin
    refit: you can then sell it to {rival}, who has the captain
    keep_promise: you gave {rival} your word
    reroll: a new roll averages {average}
    reroll_to_lead: the game is about to stop, and this total would not make you the richest
    keep_lead: the game is about to stop, and this total should make you the richest
    make_way: it lets another player's pirate at {rival}'s {card}, which could win the game
    reroll_to_win: only a higher roll puts the win within reach
    keep: a new roll averages only {average}
    keep_close: it leaves you within reach of the target
    flip: the yard is empty, and a retiring ship earns a card from it
    complete_pair: you hold its other half
    deny: '{rival} holds its other half and may pay for it'
    collect: it is worth about {coins} to you
    split: '{card} can then be taken by itself'
    split_safely: it keeps {card} out of {rival}'s reach
    split_evenly: it leaves no new single card for the next player
    sell: '{rival} holds its other half and may pay {coins}'
    scrap: even unsold it brings a coin
    scrap_to_win: you are {coins} short, and every auction brings at least one
    reserve: '{rival} can be expected to go to {coins}'
    reserve_scrap: no rival is likely to pay more than the bank
    bid: '{card} is worth about {coins} to you'
    too_dear: '{card} is not worth that price to you'
    no_kingmaking: your coins could win {rival} the game
    sail_home:
      one: it will be one step from docking
      other: it will be {count} steps from docking
