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
  label:
    language: Language
    text_size: Text size
    full_screen: Full screen
    reduced_motion: Reduce motion
    volume: Volume
    muted: Mute
    speed: Animation speed
    hand_off: Secrets
    deals: Deals at sea
    rule_notes: Rule notes
  help:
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
  blank: A name needs at least one letter.
  taken: That name is already in use. Please choose another.
  too_long: A name can have up to {limit} characters.
  unshowable: Sorry, the game's lettering cannot show that character, so it was left out.
  space: Space
  erase: Erase
