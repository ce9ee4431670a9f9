seas_faces:
  kind:
    merchant: Merchant
    pirate: Pirate
    warship: Warship
    captain: Captain
  reach:
    one: Sails 1 sea
    other: Sails 1–{count} seas
  earns: Docks for a two-dice roll
  rerolls:
    one: 1 reroll if under {number}
    other: "{count} rerolls if under {number}"
  fuel: "Fuel: {chance} risk of 1 coin"
  fuel_always: Always pays 1 for fuel
  fuel_never: Never pays for fuel
  raids: Hijacks or duels
  sinks: Sinks one pirate
  guards: Stops raids in its sea
  commands: Launches and owns this ship
