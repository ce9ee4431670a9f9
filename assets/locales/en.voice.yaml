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
  no_voice: "No English voice here: captions and chimes will host."
  sample: I will be your host tonight.
  speak: "{name}, your turn to speak."
  device: {mouse: mouse, keyboard: keyboard, pad: gamepad}
  brief: Put the {device} where everyone can reach it, and open your eyes only when you hear your name.
  begin: When you are ready to close your eyes, choose “{button}”.
  call:
    mouse: "{name}, open your eyes. Take the mouse, and hold its button down."
    keyboard: "{name}, open your eyes. Go to the keyboard, and hold {key}."
    pad: "{name}, open your eyes. Take the gamepad, and hold {key}."
  dismiss: "{name}, leave the {device} where it was, and close your eyes."
  go_on: "{call}. Choose “{button}” to go on."
