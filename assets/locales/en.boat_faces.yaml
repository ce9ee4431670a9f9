boat_faces:
  disciple:
    name: Disciple
    text: Saved, you side with the church. With a bible, you count as a missionary.
  no_plot:
    name: No Plot
    text: Only the husband, the wife and the old man have a personal plot.
  no_item:
    name: No Item
    text: Nothing here but sand.
  sealed:
    name: Sealed
    text: Nobody else has seen your choice.
