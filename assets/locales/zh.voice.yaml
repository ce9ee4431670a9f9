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
  no_voice: 本机没有中文语音，改用字幕和铃声主持。
  sample: 今晚由我来主持。
  speak: "{name}，请发言。"
  device: {mouse: 鼠标, keyboard: 键盘, pad: 手柄}
  brief: 请把{device}放在大家都够得着的地方。听到自己的名字再睁眼。
  begin: 准备好闭眼了，就选“{button}”。
  call:
    mouse: "{name}请睁眼。拿起鼠标，按住左键。"
    keyboard: "{name}请睁眼。在键盘上按住 {key}。"
    pad: "{name}请睁眼。拿起手柄，按住 {key}。"
  dismiss: "{name}，把{device}放回原处，请闭眼。"
  go_on: "{call}。选“{button}”就继续。"
