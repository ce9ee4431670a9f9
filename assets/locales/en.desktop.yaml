typing:
  ibus: Chinese cannot be typed here with IBus. Copy the name from another program, then choose Paste.
  paste: Paste
  nothing_copied: There is no text to paste. Copy a name in another program first.
thinking:
  bots: The bots are thinking…
bad_settings:
  title: A problem in settings.json
  fault:
    unreadable: The file cannot be opened, or is far too large.
    encoding: "Line {line}: this is not Unicode text. Save the file as UTF-8."
    syntax: "Line {line}: this is not valid JSON. Check its commas, quotes and brackets."
    value: 'Line {line}: "{setting}" cannot have that value.'
    unknown: 'Line {line}: there is no setting called "{setting}".'
    twice: 'Line {line}: "{setting}" is given twice, and the first is used.'
  more: And {count} more.
  rest: Whatever could not be read is back at its default.
  kept: "Your file is kept as it was, in:\n{path}"
  not_kept: No copy could be made, so your file will not be replaced until one can.
