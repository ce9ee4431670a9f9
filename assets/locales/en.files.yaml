library:
  title: Saved games
  tab:
    playing: In progress ({count})
    finished: Finished ({count})
  none:
    playing: No game is in progress.
    finished: No game has been finished yet.
  drop: Drop a save on the window to open it.
  page: Page {page} of {pages}
  date: "{year}-{month:02}-{day:02} {time}"
  moves: {one: 1 move, other: "{count} moves"}
  won: "{names} won"
  resume: Resume
  watch: Watch replay
  rename: Rename
  name_it: Name this game
  export: Export
  exported: Exported
  exported_to: "A copy is at:\n{path}\n\nDrop it on any Saltdeck window to open it."
  show_folder: Show folder
  folder_is: The folder is here
  delete: Delete
  delete_ask: Delete this game?
  delete_text: “{title}” will be gone for good. The statistics keep its result, if it has one.
  failed: That did not work
  failed_because: "Nothing was changed. The system says: {cause}"
  damaged:
    title: This save was damaged
    text:
      one: The save is damaged, and opens as far as its first move.
      other: The save is damaged, and opens as far as move {count}.
    kept: "The original is kept as it was:\n{path}"
replay:
  seat: "Seat {seat}: {name} ({kind})"
  unfinished: The game is not over, so its secrets are left out.
  everything: Everything shown
  public: As the table saw it
  seat_view: As {name} saw it
  play: Play
  pause: Pause
  back: Step back
  forward: Step forward
  play_on: Play on from here
  play_on_text: A new game will be saved from this position, with the same seats and dice. It will not count in the statistics.
  at_end: The game is over here. Go back a move first.
  branch: "{title}, from move {count}"
  leave: Leave the replay
statistics:
  title: Statistics
  none: Finish a game, and each name's record will appear here.
  unplayed: No finished games yet
  games: {one: 1 game, other: "{count} games"}
  total: Won {won} of {played}
  by_level: By the strongest bot at the table
  by_role: By identity dealt
  people: No bots
packs:
  title: Card packs
  standard: Standard cards
  broken: "{name} (broken)"
  ready: Ready to play. Choose it when setting up {game}.
  problems: {one: 1 problem, other: "{count} problems"}
  see_problems: This pack has problems
  folder: Open my packs folder
  reload: Check again
  reloaded: Every pack has been checked again.
  none: No card pack was found.
  place: "{file}, line {line}"
problem:
  unreadable: The file cannot be read
  too_large: Larger than the limit
  encoding: Not text in a known encoding
  syntax: Not valid YAML
  duplicate: Given twice
  unknown_key: Unknown key
  missing_key: Something is missing
  value: This value cannot be used
  art: The picture is missing or cannot be drawn
  text: A name or text is missing or too long
  deck: These cards cannot be played
  outside: Outside the pack's folder
  newer: Made by a newer Saltdeck, and left as it is
  not_a_save: Not a saved game
  ruined: Too damaged to open, and left as it is
