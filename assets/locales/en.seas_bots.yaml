bot:
  seas:
    trader:
      name: Uncle Bao
      about: An honest trader. Asks a fair price and keeps his word.
    pirate:
      name: Blacktooth
      about: A ruthless pirate. Strikes first, and keeps a promise while it pays.
    lawman:
      name: Marshal Grey
      about: Hunts pirates without mercy, unless they have a coin to spare.
    gambler:
      name: Lucky Finn
      about: Bids high, sails into danger and trusts the dice.
    miser:
      name: Old Pinch
      about: Hates to spend, and haggles over every coin.
    widow:
      name: Madam Shen
      about: Watches the leader, and never forgives a broken promise.
