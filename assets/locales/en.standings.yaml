standings:
  seas: Round {number} · target {target}
  afloat: In the boat
  island: Day {day} on the island
  alive: Alive
  dead: Dead
