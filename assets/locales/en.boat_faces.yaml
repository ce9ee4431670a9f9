boat_faces:
  disciple:
    name: Disciple
    text: Saved, you side with the church. With a bible, you count as a missionary.
