call_back:
  look: 请大家看屏幕
  open_eyes: 所有人请睁眼
  news: 秘密都收好了，有消息要向大家宣布。
  soon: 秘密都收好了，游戏马上继续。
  go_on: 都在看了
