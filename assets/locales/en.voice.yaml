action:
  read: Read aloud
settings:
  label:
    narrator: Narrator
    screen_reader: Screen reader
  help:
    narrator: In The Moral Boat, one of this computer's voices tells the room what happens and what to do.
    screen_reader: Reads out each question, control and event. With others at the table, it reads a secret only when asked.
reader:
  on: The screen reader is on. Tab moves, Enter chooses, and {key} reads the screen again. Turn it off in Settings.
  private: This screen is private. To hear it, put on headphones and press {key}.
  picked: "Selected: {said}"
  unavailable: "Unavailable: {said}"
narrator:
  no_voice: This computer has no English voice, so captions and chimes will host the game.
  sample: I will be your host tonight.
  speak: "{name}, your turn to speak."
