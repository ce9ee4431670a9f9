library:
  title: Saved games
  tab:
    playing: In progress ({count})
    finished: Finished ({count})
  none:
    playing: No game is in progress.
    finished: No game has been finished yet.
  drop: Drop a save on the window to open it.
  open_file: Open a file
  file_kind: Saves and scenarios
  choosing: Choose the file in the system's dialog, which may be behind this window.
  no_dialog: This system has no file dialog. On Linux, install zenity to get one.
  replace: Replace
  replace_ask: Replace this file?
  replace_text: "There is already a file at:\n{path}"
  earlier_game: An earlier game was opened
  passed_over:
    one: The latest save cannot be opened, and is left as it is.
    other: The latest {count} saves cannot be opened, and are left as they are.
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
  delete_text: “{title}” will be gone for good. Profiles keep its result, if it has one.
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
  warnings: {one: 1 warning, other: "{count} warnings"}
  checking: Checking the pictures
  install: Install a zip
  zip_kind: Zipped card packs
  drop: Drop a zipped pack on the window to install it.
  installing: Installing the pack
  installed: Pack installed
  see_broken: It cannot be played yet. Card packs, on the title screen, lists its problems.
  see_warnings: Card packs, on the title screen, has a warning about it.
  replaced: "The pack that it replaces is kept at:\n{path}"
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
  archive: This zip cannot be installed
  not_unicode: Not saved as UTF-8
  glyphs: Some letters cannot be drawn
cause:
  at: "{path}: {why}"
  entry: "{path}, entry {number}"
  first_entry: "entry {number}"
  key: "{path}.{key}"
  key_of_entry: "{path}, {key}"
  did_you_mean: "did you mean '{word}'?"
  choose_from: "choose from {known}"
  unreadable: "cannot be read: {why}"
  no_file: "there is no such file or folder"
  forbidden: "permission is denied"
  not_a_file: "it is not a file"
  too_large: "larger than the limit of {most} MB"
  outside: "{name} is outside the pack's folder"
  encoding: "this is not UTF-8, UTF-16 or GBK text; save the file as UTF-8"
  read_as_gbk: "this is not Unicode, and was read as GBK (simplified Chinese); save the file as UTF-8"
  guessed: "{why} (the file was read as {encoding}; save it as UTF-8)"
  glyphs: "the game's fonts lack {letters}, so cards will show empty boxes"
  empty: "the file is empty"
  tab: "the line has a tab; YAML needs spaces"
  not_text: "contains a character that is not text"
  broken_character: "contains a broken character"
  not_yaml: "not valid YAML: {why}"
  begun: "{why}, in what begins on line {line}"
  yaml.indent: "the line is not indented like its neighbours, or has text after its end"
  yaml.colon: "write one 'key: value' a line, and put text that has a colon in quotes"
  yaml.bracket: "a comma, a value or a closing bracket is missing"
  yaml.quote: "a quotation mark is not closed"
  yaml.escape: "a backslash in double quotes starts an escape; use single quotes"
  yaml.other: "check the punctuation, and put text that starts with a symbol in quotes"
  full_width: "{why} (the line has a full-width {mark}, which YAML reads as text)"
  mark.colon: "colon"
  mark.comma: "comma"
  mark.space: "space"
  mark.hyphen: "hyphen"
  mark.bracket: "bracket"
  mark.quote: "quotation mark"
  too_deep: "nested too deeply: the limit is {most}"
  many_values: "more than {most:,} values"
  many_aliases: "aliases repeat more than {most:,} characters"
  no_anchor: "*{anchor} has no anchor before it, or is nested too deeply inside it"
  tag: "YAML tags are not read; put text that starts with ! in quotes"
  plain_key: "a key must be a plain word"
  key_twice: "the key '{key}' is given twice"
  unknown_key: "unknown key '{key}'; {hint}"
  unknown_value: "unknown value '{word}'; {hint}"
  no_such_value: "unknown value {value}"
  missing_key: "missing key '{key}'"
  missing_as_in: "missing key '{key}', as in '{key}: {example}'"
  expected: "expected {wanted}, got {got}"
  either: "{first} or {second}"
  type.object: "keys and values"
  type.array: "a list"
  type.int: "a whole number"
  type.float: "a fraction"
  type.str: "text"
  type.bool: "true or false"
  type.null: "nothing"
  at_least: "expected a whole number of at least {limit}"
  at_most: "expected a whole number of at most {limit}"
  list_length: "expected a list of {length}"
  bad_value: "this value cannot be used ({detail})"
  mapping: "expected keys and values, such as 'name: Tide'"
  card_list: "expected a list, each card starting with '- id:'"
  many_entries: "more than the limit of {most} entries"
  many_files: "more than {most} YAML files"
  many_documents: "over {most} documents"
  garbled_folder: "the folder's name is garbled; rename it"
  needs_file: "a pack needs this file"
  newer_pack: "this pack needs a newer Saltdeck"
  format: "the format is {format}"
  given_twice: "{name} is given twice"
  needs_id: "a card needs an id, such as 'id: M14'"
  id_form: "an id is up to 60 English letters, digits and underscores, and starts with a letter"
  id_twice: "the id {id} is used twice"
  no_card: "there is no card {card}"
  unknown_card: "there is no card {card}; {hint}"
  new_card_key: "missing key '{key}', which a new card needs"
  new_preset_name: "missing key 'name', which a new preset needs"
  new_ship_kind: "{why} (a new ship needs a kind)"
  new_ship_captain: "a new ship needs a captain"
  ship_number: "a {kind} needs a number"
  no_removal: "no card can be removed"
  no_removal_count: "no card can be removed; give an item 'count: 0'"
  kind_fixed: "a card's kind cannot be changed"
  only_items: "only items have a count"
  cards_of_kind: "the {kind} cards are {known}"
  cards_missing: "cards are missing: {cards}"
  few_items: "the island needs {fewest} items or more, and has {there}"
  no_merchant: "without a merchant nobody can earn coins"
  preset_stays: "there is no preset {preset} that can be removed"
  undealable: "the preset {preset} cannot be dealt: {why}"
  low_target: "the target must be more than the {cash} coins everyone starts with"
  few_ships.merchant: "{players} players need {need} merchants and the deck has {there}"
  few_ships.pirate: "{players} players need {need} pirates and the deck has {there}"
  few_cards: "the hands need {need} cards and the deck has {there}"
  not_played_by: "{game} is not played by {players}"
  quote_truth: "put true or false in quotes to use it as text"
  no_text: "the text is missing"
  language_colon: "a language needs a plain colon, not a full-width"
  too_long: "longer than {most} characters"
  art_name: "expected the name of a picture file"
  no_picture: "there is no picture {name} in the pack"
  art: "{name} cannot be drawn: {why}"
  art_suffix: "a picture is an .svg, .png or .jpg file"
  art_format: "it is not a PNG or JPEG picture"
  art_damaged: "the picture is damaged or cut short"
  art_pixels: "a JPEG may have {jpeg} megapixels, and a PNG {png}"
  art_narrow: "{width} by {height} is too narrow for a card"
  svg_syntax: "line {line} is not valid XML in UTF-8"
  svg_other: "it is not a valid SVG drawing"
  svg_size: "the drawing has neither a viewBox nor a width and height"
  svg_entities: "it declares XML entities; export it as plain SVG"
  svg_link: "it links to {link}, which is not in the drawing's folder; embed that picture"
  svg_heavy: "it takes too long or too much memory to draw; export it as PNG"
  unknown_game: "unknown game '{game}'; the games are {known}"
  unknown_preset: "unknown preset '{preset}'; {game} has {known}"
  table_size: "{game} is for {allowed} players, {given}"
  exactly: "exactly {fewest}"
  between: "{fewest} to {most}"
  none_given: "none are given"
  given: "not {players}"
  seat: "seat {seat}"
  no_seat: "there is no seat {seat}"
  seat_range: "there is no seat {seat}; seats are 1 to {last}"
  each_seat: "expected one entry for each of {seats} seats, got {given}"
  pile: "a pile has 1 to {most} cards"
  two_places: "{card} is in two places"
  not_a_ship: "{card} is not a ship"
  sea_or_loot: "give either sea or loot"
  own_loot: "a ship cannot be its own owner's loot"
  old_man: "the old man must be a stranger"
  one_too_many: "one {card} too many; the cards are {known}"
  no_draw: "there is no {card} to be drawn"
  cannot_draw: "entry {number} of {list} is {value}, which cannot be drawn now"
  move: "'{move}': {why}"
  legal: "{why} The legal moves are: {moves}"
  secret_move: "not a legal move of seat {seat}; only that seat may be told why"
  seat_first: "a move starts with a seat number, as in '1 pass'"
  no_verb: "the verb is missing"
  unknown_verb: "unknown verb '{verb}'; the verbs are {known}"
  not_a_number: "expected a whole number, got '{word}'"
  usage: "write it as '{usage}'"
  game_over: "the game is over"
  not_turn: "it is seat {to_act}'s decision, not seat {seat}'s"
  statements: "the statements are {known}"
  not_one_of: "'{word}' is not one of {known}"
  seat_once: "name each seat once"
  not_a_save: "this is not a Saltdeck save"
  newer_save: "saved by a newer Saltdeck (format {format}); update to open it"
  ruined: "no move of this save can be recovered: {why}"
  first_line: "its first line is damaged"
  no_move: "it holds no move"
  no_deal: "the deal is damaged or missing"
  bot_level: "a bot's level is unknown"
  zip.damaged: "it is damaged, or is not a zip file"
  zip.outside: "{name} is a link, or leads outside the pack's folder"
  zip.name: "the name {name} cannot be used on every system"
  zip.encoding: "its file names are not UTF-8 or GBK; zip it again with English names"
  zip.no_pack: "there is no pack.yaml in it"
  zip.several: "it holds more than one pack; zip each by itself"
  zip.method: "it has a password or an unusual compression; zip it again plainly"
  zip.broken: "the pack of that name stays, since this one has a problem in {file}: {why}"
