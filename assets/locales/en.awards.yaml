award:
  heading: Awards
  ransom:
    title: Biggest ransom
    text: "{name} got {coins} out of {rival} for the captured {card}."
  betrayal:
    title: Worst betrayal
    text: "{name} took {coins} from {rival} for a promise, and broke it."
  lucky_dock:
    title: Luckiest dock
    text: "{name}'s {card} came home with {coins}. It usually brings about {usual}."
  unlucky_dock:
    title: Emptiest hold
    text: "{name}'s {card} came all that way for {coins}. It usually brings about {usual}."
  spoiler:
    title: In the nick of time
    text: "{name} seized {rival}'s {card} when its next move could have won the game."
  comeback:
    title: The great comeback
    text: "{name} was once {coins} behind the leader, and won all the same."
  underdog:
    title: Giant killer
    text: "{name}'s {card} beat {rival}'s {target} in a duel."
  terror:
    title: Terror of the seas
    text: "{name} captured or sank {count} ships, more than anyone else."
  trader:
    title: Merchant prince
    text: "{name}'s merchants brought home {coins}, more than anyone else's."
  sale:
    title: Sale of the voyage
    text: "{name} auctioned {card} to {rival} for {coins}, the best price of the game."
  shipwright:
    title: Hardest worker
    text: "{name} paid to turn up or split the yard's cards {count} times, more than anyone else."
  collector:
    title: Keenest collector
    text: "{name} carried {count} cards out of the shipyard, more than anyone else."
