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
