people:
  title: Profile
  everyone: People
  add: New person
  rename: Change the name, keep the record
  tab:
    rivals: Rivals
    achievements: Achievements
    wins: Wins
  stars: '{won} of {all} stars'
  medals: '{won} of {all} achievements'
  streak: 'Daily streak: {count} (best {best})'
  plays_alone: Solo games go in this record
  play_as: Play as this person
  play_as_help: Solo games, the logbook and the daily deal will go in this person's record.
  delete_ask: Delete {name}?
  delete_text: Their record, stars, streaks and achievements will be gone for good. Saved games stay.
  progress: '{about} ({done}/{needed})'
  is_earned: Earned
  not_earned: Not yet earned
  earned: '{name} earns “{achievement}”'
  greets: '{rival} to {name}'
  rivalry:
    unmet: Not met yet
    ahead: You lead {won}–{lost}
    behind: You trail {won}–{lost}
    level: Level at {won}–{lost}
    unscored: A game that you both win, or both lose, scores for neither.
  anyone: Anyone
  anyone_help: The rivals take turns in this seat, game by game.
  minded: A bot is still playing for {names}. To change that, pause and choose “{menu}”.
  not_counted:
    title: Not counted as a win
    minded: A bot made most of the moves for {names}.
    tie: The game was ended early, in a tie.
  unreadable:
    button: {one: 1 file cannot be read, other: "{count} files cannot be read"}
    title: Files that cannot be read
    folder: "They are left as they are, in:\n{path}"
    profile: "The profile of {name} is damaged, so the name is taken from their games. Their record and stars are safe. Rename them or choose an emblem to mend it: the old file is kept."
    newer: The profile of {name} is from a newer Saltdeck. Games still count, but it cannot be changed here.
    stars: The stars of {name} cannot be read. The file is kept, and a new one begins with their next star.
    results:
      one: One game's result is damaged or from a newer Saltdeck, and is not counted.
      other: "{count} games' results are damaged or from a newer Saltdeck, and are not counted."
    at_setup: Someone's profile is damaged, so their name may differ. See Profile on the main menu.
library:
  over: This game is over
  over_text: Watch it from the start, or see how it ended?
  reveal: Show result
  occasion:
    challenge: Challenge
    daily: Daily deal
achievement:
  seas:
    win:
      name: Crowned
      about: Win King of the Sea.
    hard:
      name: Master Mariner
      about: Win at sea against a hard bot.
    rivals:
      name: Six Flags Struck
      about: Beat each of the six rivals at sea.
    clean_hands:
      name: Clean Hands
      about: Win at sea without attacking a ship.
    terror:
      name: Terror of the Seas
      about: Capture or sink three ships in one game.
    good_word:
      name: Good as Gold
      about: Keep three promises in one sea game, and break none.
    underdog:
      name: Giant Killer
      about: Win a duel with the weaker pirate.
    comeback:
      name: Turning Tide
      about: Win at sea after trailing by 15 coins.
  boat:
    win:
      name: Landfall
      about: Win The Moral Boat.
    roles:
      name: Five Faces
      about: Win as each of the five identities.
    rivals:
      name: Judge of Character
      about: Beat each of the six castaways.
    avenged:
      name: Avenged
      about: As the avenger, find your father's killer.
    shepherd:
      name: Good Shepherd
      about: Pull someone from the water, and win with them.
    together:
      name: For Better, For Worse
      about: Win as the couple, with both of you alive.
    wolf:
      name: Lone Wolf
      about: Win alone as the Lone Wolf.
    straight_face:
      name: Straight Face
      about: Claim a false identity, survive, and win.
  any:
    in_a_row:
      name: Fair Winds
      about: Win three games in a row.
    many_games:
      name: Old Salt
      about: Finish 25 games.
