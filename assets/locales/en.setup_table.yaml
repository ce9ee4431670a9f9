length:
  usual:
    one: About {turns} turns each, roughly a minute.
    other: About {turns} turns each, roughly {count} minutes.
  own:
    one: About {turns} turns each, or a minute at your pace.
    other: About {turns} turns each, or {count} minutes at your pace.
