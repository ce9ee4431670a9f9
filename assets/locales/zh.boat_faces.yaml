boat_faces:
  disciple:
    name: 教徒
    text: 传教士救了你，你从此与他同一阵营。手持圣经时，你也算作传教士。
  no_plot:
    name: 无剧情
    text: 只有丈夫、妻子和老人有人物剧情卡。
  no_item:
    name: 无道具
    text: 这里只有一把沙子。
  sealed:
    name: 已密封
    text: 没有别人看到你的选择。
