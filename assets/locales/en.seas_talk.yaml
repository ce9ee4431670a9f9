# Bargaining at sea. The characters' own lines are in en.seas_voices.yaml.
seas_talk:
  no_such_reason: An answer may give one of the listed reasons, and a counter may then add "final".
  quote: "{name}: “{line}”"
  line: “{line}”
  answers: "{name} answers."
  pay: Pay {count}
  take: Take {count}
  is_final: "{name} has called this price final."
  fair: "A fair price is about {coins}."
  other_terms: Other terms
  press: "Press to bargain. {deal}."
  spoken_coins: {one: 1 coin, other: "{count} coins"}
  ready_deals: Tap to bargain
  tag:
    ransom: Ransom {price}
    bribe: Bribe {price}
    ask: Ask {price}
  ready:
    offer:
      release: Offer {coins} to get {card} back
      spare: Offer {name} {coins} to spare {card}
    demand:
      release: Ask {coins} to release {card}
      spare: Ask {coins} to spare {card}
  title:
    offer:
      release: Offer {name} a ransom
      spare: Buy {name} off
    demand:
      release: Ask {name} for a ransom
      spare: Make {name} pay for mercy
  standing:
    mood:
      hostile: "{bot} is hostile to {name}."
      wary: "{bot} is wary of {name}."
      friendly: "{bot} is friendly to {name}."
    you:
      cheated: Cheated by you
      crossed: Double-crossed by you
      liar: Doubts your word
      robbed: Attacked by you
      helped: Owes you a favour
      kept: Trusts you
    named:
      cheated: Cheated by {name}
      crossed: Crossed by {name}
      liar: Distrusts {name}
      robbed: Attacked by {name}
      helped: Owes {name} a favour
      kept: Trusts {name}
    deed:
      cheated: "Round {number}: {name} broke a promise about {card}."
      crossed: "Round {number}: {name} attacked {card} after being paid for peace."
      liar: "Round {number}: {name} broke a promise to {to}."
      robbed: "Round {number}: {name} attacked {card}."
      helped: "Round {number}: {name} released {card} for nothing."
      gift: "Round {number}: {name} made a gift."
      kept: "Round {number}: {name} kept a promise about {card}."
    effect:
      distrust: Charges more, and will never pay for {name}'s promises.
      worse: Charges more and pays less, for some rounds.
      favour: The next deal comes at a friend's price.
      better: Haggles less hard, for some rounds.
  then: "{first} {second}"
  plain:
    final: That price is final.
    fair: That is a fair price.
    little: That is too little.
    dear: That is too much.
    closer: We are getting closer.
    unmoved: You have not moved, so neither shall I.
    enough: I have named my last price.
    leader: You are in the lead.
    wins: It could hand you the game.
    cheated: You broke your word to me.
    liar: You have broken a promise before.
    crossed: You took my coins, then attacked me.
    robbed: You attacked me.
    helped: You did me a good turn.
    kept: You kept your word to me.
    promised: I have a promise to keep already.
    unable: No ship of mine can get at it.
    short: You cannot pay what it is worth.
    poor: I cannot pay that.
    paid: I have paid you already.
    harmless: I pay only when the guns are on me.
    useless: That is not worth a coin to me.
