boat_faces:
  disciple:
    name: Disciple
    text: The missionary saved you, and you now side with the church. Holding a bible, you count as a missionary.
