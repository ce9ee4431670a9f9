boat_faces:
  disciple:
    name: 教徒
    text: 传教士救了你，你从此与他同一阵营。手持圣经时，你也算作传教士。
