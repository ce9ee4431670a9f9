lantern:
  short:
    awake: "{other} awake"
    asleep: "{other} asleep"
  tag:
    awake: Seen awake
    asleep: Seen asleep
  sheet:
    one: "Clue: {clues}."
    other: "Clues: {clues}."
  hint: "Spare {who}, who is {odds} likely to be the avenger."
  search_note: The killer is among the living. Find them and you win alone; miss and you lose.
  goal:
    avenger:
      both: If others kill you while the killer lives, you must search. A hit wins alone; a miss loses.
      living_killer: If you die while the killer lives, you must search. A hit wins alone; a miss loses.
      suicide_forfeits: If others kill you, you must search for the killer. A hit wins alone; a miss loses.
    killer: If the avenger dies before you and names you, the avenger wins alone.
    sleepless:
      avenger: The killer lies awake, as you do, but only others will see it.
      killer: You two lie awake, and others may tell. Mislead them.
boat:
  you:
    clue:
      awake: In the dark you saw {other} lying awake, as only the killer and the avenger do.
      asleep: In the dark you saw {other} fast asleep, which the killer and the avenger never are.
    search_denied:
      suicide: You chose your own death, so you have no search. You win or lose with your side, if you have one.
      killer_dead: The killer is dead, so you have no search. You win or lose with your side, if you have one.
  they:
    clue:
      awake: "{name} saw {other} lying awake."
      asleep: "{name} saw {other} fast asleep."
    search_denied:
      suicide: "{name}, the avenger, chose to die, and that earns no search."
      killer_dead: "{name}, the avenger, had nobody left to search for: the killer was dead."
  say:
    kind:
      clue: My clue...
    whom:
      clue: "{name}, whom do you say you saw in the night?"
    what:
      clue: "{name}, do you say {other} was awake or asleep?"
boat_faces:
  awake:
    name: Awake
    text: Only the killer and the avenger lie awake at night.
  asleep:
    name: Asleep
    text: Whoever sleeps is neither the killer nor the avenger.
boat_speech:
  line:
    clue_awake:
      1: I saw {who} lying awake in the night.
      2: "{who} never slept a wink. I was watching."
      3: When I woke in the dark, {who} was staring at the water.
      4: Something kept {who} up all night.
    clue_asleep:
      1: I saw {who} fast asleep.
      2: "{who} slept like a child. I was watching."
      3: When I woke in the dark, {who} was snoring.
      4: Nothing troubled {who} in the night. Sound asleep.
  short:
    clue_awake: "Saw {who} awake"
    clue_asleep: "Saw {who} asleep"
option:
  clues:
    label: A clue each night
    help: You see whether one other person sleeps. Killer and avenger never do.
  single_search:
    label: The avenger names one person
    help: When off, a later death searches more people, up to three.
  living_killer:
    label: Revenge needs a living killer
    help: Once the killer is dead, the avenger has no search.
  suicide_forfeits:
    label: No search after suicide
    help: Dying by one's own pistol or ballot earns no search.
rulebook:
  boat:
    lantern:
      title: Lantern house rules
      text: |-
        These rules are Saltdeck's own, not the designer's. The Lantern preset uses them all, By the book uses none, and each is an option at set-up.
        **House rule: tallies are announced.** Each dawn tells how many votes everyone got, but never whose. Reason: the second talk needs evidence, and a claimed ballot can now be checked.
        **House rule: a clue each night.** The killer and the avenger cannot sleep; the other three do. On the first night, and again as the first vote opens, you see in secret whether one other person, drawn by lot, is awake or asleep. The avenger is never shown the killer. Reason: by the book nothing points to either. Now the boat can learn whom it dare not drown, the avenger can work out the killer, and the killer has cause to lie.
        **House rule: the avenger names one person.** It is one whenever the death comes. Reason: searching two or three of four wins by luck, and would make the clues needless.
        **House rule: revenge needs a living killer.** The avenger searches among the living. If the killer is dead, or dies at the same dawn, the avenger has no search, and wins or loses with their side. Reason: it gives everyone a stake in telling the sleepless two apart, since one death ends the feud and the other may end the game.
        **House rule: no search after suicide.** An avenger who dies by their own pistol, or in a vote in which they named themselves, has no search, and wins or loses with their side. Reason: by the book the avenger's best move is suicide, which nobody else can answer.
