action:
  up: Up
  down: Down
  left: Left
  right: Right
  next: Next control
  confirm: Choose
  back: Back
  pause: Menu
  skip: Skip
  enlarge: Enlarge
  hide: Hide
  log: Log
  rules: Rules
  hint: Hint
  undo: Undo
  gift: Give
  mute: Mute
  full_screen: Full screen
control:
  previous: Previous
  next: Next
  older: Older
  newer: Newer
keys:
  move: Move
  right_click: Right click
  title: Controls
  help: Choose a row, then press the key you want for it.
  press: Press the new key. If it is in use, the two swap.
  reset: Restore defaults
menu:
  ok: OK
  back: Back
  cancel: Cancel
  switch_on: "On"
  switch_off: "Off"
  muted: Sound off
  unmuted: Sound on
  pad_gone: A gamepad was unplugged. Any other pad, the keyboard or the mouse can carry on.
  settings_unsaved: "Your settings apply now, but could not be saved: {cause}"
settings:
  title: Settings
  screen: Screen and sound
  play: At the table
  system_language: As the system
  tv: "{size}% (TV)"
  seconds: "{count} seconds"
  label:
    talk_seconds: Talk timer
    language: Language
    text_size: Text size
    full_screen: Full screen
    reduced_motion: Reduce motion
    volume: Volume
    music_volume: Music
    muted: Mute
    speed: Animation speed
    hand_off: Secrets
    deals: Deals at sea
    rule_notes: Rule notes
  help:
    talk_seconds: In The Moral Boat with two or more people, a gavel falls when a speech has gone on this long.
    reduced_motion: Things appear in their new place instead of flying there.
    hand_off: Pass a laptop or tablet from hand to hand. In front of a TV, close your eyes and let a chime call each seat.
    deals: Lets players in King of the Sea make and answer offers.
    rule_notes: A short note the first time each rule comes into play.
  speed:
    slow: Leisurely
    normal: Normal
    fast: Brisk
    instant: Instant
  hand_off:
    pass: Pass the screen
    chimes: Eyes closed
naming:
  help: Type a name, or pick one below.
  spell: Type a name, or spell it with the letters below.
  blank: A name needs at least one letter.
  taken: That name is already in use. Please choose another.
  too_long: A name can have up to {limit} characters.
  unshowable: Sorry, the game's lettering cannot show that character, so it was left out.
  space: Space
  erase: Erase
title:
  motto: Two games of coin, salt and conscience
  continue: Continue
  new: New game
  quit: Quit
  cannot_open: This file cannot be opened
games:
  title: Choose a game
  seas:
    pitch: Find each ship its captain, sail round your rivals' seas and come home rich. No bribes here, only gifts between friends.
    facts: 2–6 players · trade and piracy
  boat:
    pitch: Five castaways in a boat too small for five. Everyone has a secret, someone must go overboard, and the island is worse.
    facts: 5 seats · secrets and bluffing
setup:
  table: At the table
  seats: "{count} players"
  fixed_table: "Always {seats}. Bots fill the empty seats."
  lots: Draw lots to start
  rename: Choose someone, or type a new name
  name_seat: Who sits in seat {seat}?
  preset: Rules
  role: Your identity
  any_role: By chance
  options: House rules
  options_changed: House rules (changed)
  reset: Back to the preset
  start: Set sail
  cannot_start: These rules cannot be played
  cannot_deal: "Change them under House rules: {cause}."
  unplayable: "This cannot be played: {cause}."
  kind:
    person: Person
    easy: Easy bot
    normal: Normal bot
    hard: Hard bot
  person: {1: Alex, 2: Sam, 3: Jo, 4: Max, 5: Lee, 6: Pat}
option:
  start_cash:
    label: Starting coins
    help: What everyone has in their purse at the start.
  target:
    label: Coins to win
    help: Hold this many to win. With "Win only by docking", a merchant must dock too.
  round_limit:
    label: Round limit
    help: After this many rounds, the richest wins.
  opening_merchants:
    label: Merchants dealt
    help: Merchant ships that each player starts with, captains included.
  opening_pirates:
    label: Pirates dealt
    help: Pirate ships that each player starts with, captains included.
  opening_cards:
    label: Extra cards dealt
    help: Further cards for each player, at random.
  hands:
    label: Hands
    help: With open hands, nobody has to pass the screen.
    hidden: Hidden
    open: Open
  fates:
    label: Fates
    help: All five fates, or only the avenger and the killer with three blanks.
    full: All five
    blanks: Three blanks
  loyal_needs_fortune:
    label: The loyal husband needs a fortune
    help: When off, the couple wins if a loyal husband simply survives.
  island_days:
    label: Days on the island
    help: How many showdowns there can be when it is everyone for themselves.
  open_tally:
    label: Announce the tally
    help: Each dawn shows how many votes each seat got, but never whose.
pads:
  title: Gamepads
  help: Choose your name with your own pad, and it will act for you. Pads that nobody claims are shared.
  claimed: "{name} · has a pad"
  use_the_pad: Choose the name with the pad that is to be theirs.
failure:
  full: the disk is full
  forbidden: writing there is not allowed
  no_folder: the folder cannot be found
pause:
  title: Paused
  saved: Every move is saved as you play.
  unsaved: The latest moves could not be saved.
  resume: Resume
  leave: Leave the table
  leave_unsaved: The latest moves could not be saved. Saltdeck keeps trying for as long as it stays open.
  quit_unsaved: The latest moves of a game could not be saved, and will be lost if you quit now.
  call: End the game now
  call_help: The game ends here, and the richest player wins.
stand_ins:
  title: Let a bot play
  help: Choose someone who has to step away. Choose them again to give the seat back.
  away: "{name} · a bot is playing"
table:
  wrong_pad: That is {pad}'s pad, and this is for {name} to answer.
  log: Log
  plays_on: Play has gone on. Go back to see it.
  no_log: Nothing has happened yet.
  look: See my cards
  whose_cards: Who wants to look?
  no_undo: Nothing to take back. A roll, a draw, a secret seen or another person's move is final.
  refused: That cannot be done just now.
  unsaved: "The game could not be saved ({cause}). Play on: saving is tried again every few seconds."
  time_left: To speak {time}
  time_up: Time is up, {name}.
  saved_again: The game is saved again.
curtain:
  pass: Pass the screen to {name}. Everyone else, look away.
  chimed: Only {name} may look. Everyone else, keep your eyes closed.
  gather: Gather round
  gather_note: The game carries on where you left it.
  hold_mouse: Press and hold to open
  hold_key: Hold {key} to open
  wrong_pad: This curtain is for {name}, and that is someone else's pad.
  peek: See the table
  call: Hand over to {name}
  eyes: Everyone, close your eyes
  eyes_note: Open them only for your own chime, or for the peal that calls everyone back. Choose a name to hear its chime.
  eyes_muted: There is no sound, so nobody would hear their chime. Check the speakers and the settings first.
  begin: We're ready
crash:
  title: Something went wrong
  logged: "Sorry about that. Your game is saved up to the last move, and Continue will open it. The details are in:\n{path}"
  no_log: "Sorry about that. No log could be written. The error was:\n{error}"
