goal:
  win: Win the game
  seas:
    turns: {one: Do it this turn, other: "Take no more than {count} turns"}
    cash: {one: Hold 1 coin, other: "Hold {count} coins"}
    lead: {one: Be the richest, other: "Be {count} coins ahead"}
    bring_home: "Bring {ships} home"
    docked: {one: Dock a merchant, other: "Dock {count} merchants"}
    launched: {one: Launch a ship, other: "Launch {count} ships"}
    captured: {one: Capture a ship, other: "Capture {count} ships"}
    sunk: {one: Sink a pirate, other: "Sink {count} pirates"}
    refitted: {one: Refit a captured ship, other: "Refit {count} captured ships"}
    received: {one: Collect 1 coin in ransoms or bribes, other: "Collect {count} coins in ransoms or bribes"}
    sales: {one: Make 1 coin from rivals at auction, other: "Make {count} coins from rivals at auction"}
    favours: {one: Pay for a promise that is kept, other: "Pay for {count} promises that are kept"}
    most_docked: {one: Dock only one merchant, other: "Dock no more than {count} merchants"}
    none_docked: Dock no merchant
    most_lost: {one: Lose no more than one ship, other: "Lose no more than {count} ships"}
    none_lost: Lose no ship
    most_paid: {one: Pay at most 1 coin in ransoms or bribes, other: "Pay at most {count} coins in ransoms or bribes"}
    none_paid: Pay no ransom or bribe
    most_attacks: {one: Attack only once, other: "Attack no more than {count} times"}
    no_attacks: Attack nobody
    most_broken: {one: Break no more than one promise, other: "Break no more than {count} promises"}
    none_broken: Break no promise
cause:
  challenge:
    other_game: "the challenges here must be for '{game}'"
    no_kind: "this game has no challenges of the kind '{kind}'"
    not_for_kind: "a challenge of the kind '{kind}' does not take this key"
    many_stars: the goal is the first star, so list two more at most
    empty_star: each star needs a condition
    only_true: write 'true', or leave the condition out
    rival_twice: "'{character}' cannot sit in two seats"
    id_twice: "another challenge has the id '{id}'"
    many: "a pack may have {most} challenges at most"
    decided: the goal is already met or lost before the player's first move
    unsolved: "these must be a solution, but after move {made} the goal still lacks: {missed}"
    after_the_end: "the goal is met before '{move}', so the solution must stop there"
    not_a_merchant: "{card} is not a merchant"
    puzzle_form: "a puzzle needs open hands and the goal 'win: true' with 'turns' of 1 to {most}"
    no_asides: a puzzle has no gifts or deals
    not_sure: "'{move}' does not win against every reply and every roll"
    not_only: "'{move}' wins for certain too, so this is not the only answer"
    too_deep: "the puzzle has more than {most} positions; give it fewer turns, cards or coins"
