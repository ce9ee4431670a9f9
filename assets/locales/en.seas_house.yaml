# The house rules of King of the Sea. Their page of the rulebook is in en.rulebook.yaml.
options:
  more: More rules ({page}/{pages})
option:
  dock_to_win:
    label: Win only by docking
    help: The target counts only as a merchant comes home, so rivals can try to stop it.
  deck_merchants:
    label: Merchants in the game
    help: Drawn by lot. With fewer, ships meet their captains sooner. 0 keeps them all.
  deck_pirates:
    label: Pirates in the game
    help: Drawn by lot, like the merchants. 0 keeps them all.
  restock:
    label: The shipyard refills itself
    help: An empty yard gets a new pile as the turn ends, at no cost to anyone.
  bounty:
    label: Bounty on pirates
    help: What the bank pays when the warship sinks one.
  fair_wind:
    label: Fair wind
    help: Merchants may sail two seas in one move.
seas:
  why:
    restocked: In this game the shipyard refills itself when it is empty.
seas_log:
  begun_docking: The first to dock a merchant and then hold {coins} wins. {name} starts.
  set_aside: "Ships in this game, drawn by lot: merchants {merchants}, pirates {pirates}."
  restocked: The shipyard is refilled with {cards}.
  paid:
    bounty: "{name} collects a bounty of {coins}."
  chase:
    roll: "{name}'s {ship} is one move from home, and wins on a roll of {total} or more."
    sure: "{name}'s {ship} is one move from home, and wins if it docks."
  ended:
    docked: "{name} docks with the target reached, and wins."
seas_hint:
  why:
    launch_to_win: only a docking wins, and this one could
    pair_to_win: you hold its other half, and that merchant could win you the game
    deny_winner: "{rival} holds its other half, and could win with that merchant"
    guard_ahead: "{card} can then sail on with no fear of pirates"
    bounty: it earns a bounty of {coins}, and rids the sea of {rival}'s pirate
