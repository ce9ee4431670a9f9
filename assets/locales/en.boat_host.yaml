boat:
  host:
    tally_title: The count
    tally: The votes are in. {votes}.
    votes: "{count} for {name}"
    no_votes: The votes are in, and nobody was named.
    day:
      one: Land! The boat runs aground on an empty island. Each of you finds two things.
      other: Day {count}, and no sail in sight. Each of you finds two more things.
    pistol:
      died: "{name} raises the pistol. One shot, and {target} falls."
      lived: "{name} fires at {target}. The smoke clears, and {target} is still there."
    poison:
      died: "{name} hands {target} a cup. {target} drinks, and does not wake."
      lived: "{name} hands {target} a cup. {target} drinks, turns pale, and lives."
    oneself:
      died: "{name} turns the pistol round. One shot, and the beach is silent."
      lived: "{name} turns the pistol round, fires, and somehow lives."
    amnesia: "{name} pours the potion, and the past is forgotten. No fate counts any more."
    old_man_moved: Two souls have changed places. {name} now holds the old man's card.
  scene:
    wreck:
      title: The wreck
      line: The ship went down in the night. Five of you reached one small boat.
    father:
      title: An old murder
      line: One of you murdered another's father. Neither knows the other's face.
    cast:
      title: Five castaways
      line: Two of you are secretly married. All you know is that {names} is the old man.
    night1:
      title: The first night
      line: Night falls. Look at your cards, and show them to nobody.
    talk1:
      title: One too many
      line: Water is coming over the side. This boat holds only four. Who goes? Talk.
    lot:
      title: Summing up
      line: The lot falls on {names} to sum up.
    vote1:
      title: The first vote
      line: Vote in secret. Who goes overboard? On a tie, the old man goes.
    night2:
      title: The second night
      line: Someone has been chosen. In the dark, the missionary may yet reach out a hand.
    dawn1_lost:
      title: The first dawn
      line: The sun rises, and the boat rides higher. {names} has gone overboard.
    dawn1_calm:
      title: The first dawn
      line: The sun rises on all five of you. It was a peaceful night.
    last_act:
      title: A last act
      line: "{names} has one last act, in secret."
    talk2_one:
      title: Hunger
      line: The last biscuit is gone. Three can live, if one is given up. Talk.
    talk2_two:
      title: Hunger
      line: The last biscuit is gone. Three can live, if two are given up. Talk.
    vote2_one:
      title: The second vote
      line: Night again. Vote in secret for one. This time there is no rescue.
    vote2_two:
      title: The second vote
      line: Night again. Vote in secret for two. This time there is no rescue.
    dawn2_lost:
      title: The second dawn
      line:
        one: Dawn. {names} is gone. Nobody is hungry now, and nobody speaks of it.
        other: Dawn. {names} are gone. Nobody is hungry now, and nobody speaks of it.
    dawn2_calm:
      title: The second dawn
      line: Dawn. You are all still hungry, and nobody has died in the night.
    theft:
      title: Night on the island
      line: The fire burns low and the camp sleeps. A thief may be about.
    talk3:
      title: Talk by the fire
      line: Everyone is hiding something. Say your last words before the showdown.
    showdown:
      title: The showdown
      line: The talking is over. One by one, use what you hold, or stay your hand.
    search:
      title: The search
      line: Wait. {names} is the avenger. There is no rest until the killer is found.
    innocent1:
      title: The search
      line: Was it {names}? No. Those hands are clean.
    innocent2:
      title: The search
      line: "{names}, then? No. Only one name is left."
    killer:
      title: The search
      line: Was it {names}? Yes. There sits the killer.
    avenger:
      title: A father avenged
      line: The old debt is paid. {names} has found the killer, and wins alone.
    church_missionary:
      title: Faith comes ashore
      line:
        one: A missionary lives to ring the bell. For the church, {names} wins.
        other: A missionary lives to ring the bell. For the church, {names} win.
    church_bible:
      title: The word lives on
      line:
        one: The disciple opens the bible and reads on. For the church, {names} wins.
        other: The disciple opens the bible and reads on. For the church, {names} win.
    couple_pregnant:
      title: A new life
      line:
        one: The wife lives, and so will her child. For the couple, {names} wins.
        other: The wife lives, and so will her child. For the couple, {names} win.
    couple_fortune:
      title: For richer
      line:
        one: A fortune sails home with a wedding ring. For the couple, {names} wins.
        other: A fortune sails home with a wedding ring. For the couple, {names} win.
    couple_loyal:
      title: A vow kept
      line:
        one: The husband kept his vow, and lives. For the couple, {names} wins.
        other: The husband kept his vow, and lives. For the couple, {names} win.
    church_fell:
      title: The candle goes out
      line: No prayer leaves this island. The church has failed, and {names} win.
    couple_fell:
      title: Strangers to the end
      line: The sea keeps the wedding rings. The couple has failed, and {names} win.
    wolf:
      title: The wolf rows home
      line: No church is left, and no couple. {names} was the lone wolf, and wins alone.
    last_alive:
      title: The last one
      line: One line of footprints leads down to the boat. {names} wins alone.
    wolf_outlasted:
      title: The patient wolf
      line: While the others sleep, the lone wolf takes the boat. {names} wins alone.
    survivors:
      title: A ship at last
      line:
        one: A ship has seen the fire. {names} lived to meet it, and wins.
        other: A ship has seen the fire. {names} lived to meet it, and share the win.
    untold:
      title: The voyage is over
      line:
        one: "{names} wins."
        other: "{names} win."
