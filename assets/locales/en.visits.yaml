call_back:
  look: Everyone, look at the screen
  open_eyes: Everyone, open your eyes
  news: The secrets are put away, and there is news for the whole table.
  soon: The secrets are put away. The game goes on in a moment.
  go_on: We're all looking
