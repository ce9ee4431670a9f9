typing:
  ibus: Chinese cannot be typed here with IBus. Copy the name from another program, then choose Paste.
  paste: Paste
  nothing_copied: There is no text to paste. Copy a name in another program first.
