seas_log:
  coins:
    one: 1 coin
    other: "{count} coins"
  begun: The first to hold {coins} wins. {name} starts.
  holds: "{name} is dealt {cards}."
  dealt:
    one: "{name} is dealt 1 card."
    other: "{name} is dealt {count} cards."
  passed:
    turn: "{name} can do nothing, and passes."
    attack: "{name} holds fire."
    reward: "{name} takes no reward."
    bid: "{name} does not bid."
  ended:
    target:
      one: "{name} reaches the target and wins."
      other: "{name} reach the target and win."
    round_limit:
      one: The last round is over. {name} is the richest and wins.
      other: The last round is over. {name} are the richest and win.
    called:
      one: The game is called early. {name} is the richest and wins.
      other: The game is called early. {name} are the richest and win.
    stalemate:
      one: Nobody can move. {name} is the richest and wins.
      other: Nobody can move. {name} are the richest and win.
  reshuffled: The discards are shuffled into the deck.
  flipped: "{name} turns up {cards}."
  split: "{name} splits off {cards}."
  took: "{name} takes {card}."
  rewarded: "{name} takes {card} as a reward."
  launched: "{name} launches {ship} into {sea}'s sea."
  sailed: "{name} sails {ship} to {sea}'s sea."
  sailed_home: "{name} sails {ship} home."
  sailed_own: "{name} sails {ship} to their own sea."
  article:
    Warship: the {card}
    Admiral: the {card}
  rolled:
    fuel: "{name} rolls {total} for fuel."
    trade: "{name} rolls {total} for the cargo."
  fee:
    yard: "{name} pays the shipyard {coins}."
    fuel: "{name} pays {coins} for fuel."
    refit: "{name} pays {coins} for a refit."
  paid:
    trade: "{name} earns {coins} from the voyage."
    scrap: The bank pays {name} {coins}.
  retired: "{name}'s {ship} retires."
  duelled: "{name}'s {ship} duels {owner}'s {target}: {attack} against {defence}."
  captured:
    hijack: "{name} hijacks {owner}'s {ship}."
    duel: "{name} wins the duel and seizes {owner}'s {ship}."
  sunk: "{name} sinks {owner}'s {ship}."
  released: "{name} releases {owner}'s {ship}."
  refitted: "{name} refits {ship}. Its captain goes back to {owner}."
  gave: "{name} gives {to} {coins}."
  auctioned: "{name} puts {card} up for auction."
  bid: "{name} bids {coins}."
  sold: "{to} buys {card} from {name} for {coins}."
  scrapped: Nobody outbids {name}, so {card} is scrapped.
  favour:
    release: release {card}
    spare: spare {card}
    attack: attack {card}
    auction: auction {card}
  offered: "{payer} offers {promiser} {coins} to {favour}."
  demanded: "{promiser} asks {payer} for {coins} to {favour}."
  closed:
    accepted: "{to} accepts {by}'s terms."
    refused: "{to} refuses {by}'s terms."
    withdrawn: "{by} withdraws the offer."
    lapsed: "{by}'s offer lapses."
  promised: "{promiser} promises {payer} to {favour}."
  settled:
    kept: "{promiser} keeps the promise to {favour}."
    broken: "{promiser} breaks the promise to {favour}."
    void: "{promiser}'s promise to {favour} no longer applies."
