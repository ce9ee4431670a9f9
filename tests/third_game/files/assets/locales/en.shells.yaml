game:
  shells: "Shells"
games:
  shells: {pitch: "Dig for shells on the beach.", facts: "2–3 players"}
learn:
  about:
    shells: "Dig or rest."
shells:
  turn: "{name} to play"
  dig: "Dig"
  rest: "Rest"
  scored: "{name} scores {count}."
  won: "{name} has enough shells."
option:
  enough: {label: "Points to win", help: "The first to have this many wins."}
bot:
  shells:
    crab: {name: "Crab", about: "Always digs."}
    gull: {name: "Gull", about: "Always digs."}
    seal: {name: "Seal", about: "Always digs."}
rulebook:
  shells:
    aid: {title: "How to play", text: "Dig or rest."}
    rulings: {title: "Rulings", text: "None."}
    credits: {title: "Credits", text: "None."}
