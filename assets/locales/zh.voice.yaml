action:
  read: 朗读屏幕
settings:
  label:
    narrator: 语音主持
    screen_reader: 读屏
  help:
    narrator: 玩《道德的小船》时，由这台电脑的语音告诉大家发生了什么、该做什么。
    screen_reader: 读出每个问题、选项和事件。有别人在场时，秘密要你开口才会读。
reader:
  on: 读屏已开启。按 Tab 移动，按回车选择，按 {key} 重读屏幕。可在设置里关闭。
  private: 这一屏是秘密。想听的话，请戴上耳机，再按 {key}。
  picked: "已选中：{said}"
  unavailable: "不可选：{said}"
narrator:
  no_voice: 这台电脑没有中文语音，这一局改用字幕和铃声主持。
  sample: 今晚由我来主持。
  speak: "{name}，请发言。"
