length:
  usual:
    one: About {turns} turns each, roughly a minute.
    other: About {turns} turns each, roughly {count} minutes.
  own:
    one: About {turns} turns each, or a minute at your pace.
    other: About {turns} turns each, or {count} minutes at your pace.
emblem:
  title: An emblem for {name}
  of: "{name}'s emblem: {emblem}"
  choose: Choose an emblem and a colour
  exchange: Swap emblems with {name}.
  name:
    1: Red anchor
    2: Blue wheel
    3: Green shell
    4: Gold star
    5: Violet trident
    6: Orange fish
