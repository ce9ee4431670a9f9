# Bargaining at sea. The characters' own lines are in en.seas_voices.yaml.
seas_talk:
  no_such_reason: An answer may give one of the listed reasons, and a counter may then add "final".
  quote: "{name}: “{line}”"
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
