action:
  up: 上
  down: 下
  left: 左
  right: 右
  next: 下一项
  confirm: 确定
  back: 返回
  pause: 菜单
  skip: 跳过
  enlarge: 放大
  hide: 遮住
  log: 记录
  rules: 规则
  hint: 提示
  undo: 悔一步
  gift: 赠送
  mute: 静音
  full_screen: 全屏
keys:
  move: 移动
  right_click: 右键
  title: 按键
  help: 选中一行，再按下想用的键。
  press: 请按下新的按键。如果已被占用，两者会互换。
  reset: 恢复默认
menu:
  ok: 好的
  back: 返回
  cancel: 取消
  switch_on: 开
  switch_off: 关
  muted: 已静音
  unmuted: 声音已打开
  pad_gone: 有手柄断开了。可以换用其他手柄、键盘或鼠标继续。
  settings_unsaved: 设置已生效，但没能保存：{cause}
settings:
  title: 设置
  screen: 画面与声音
  play: 对局
  system_language: 跟随系统
  tv: "{size}%（电视）"
  label:
    language: 语言
    text_size: 文字大小
    full_screen: 全屏
    reduced_motion: 减少动态效果
    volume: 音量
    muted: 静音
    speed: 动画速度
    hand_off: 保密方式
    deals: 海上谈条件
    rule_notes: 规则小贴士
  help:
    reduced_motion: 卡牌和船直接出现在新位置，不再飞来飞去。
    hand_off: 用笔记本或平板，就轮流传着看；用电视，就一起闭眼，听到自己的铃声再睁眼。
    deals: 在《占海为王》里，玩家之间可以开条件、做交易。
    rule_notes: 每条规则第一次生效时，给出一句简短说明。
  speed:
    slow: 悠闲
    normal: 正常
    fast: 轻快
    instant: 瞬间完成
  hand_off:
    pass: 传递屏幕
    chimes: 闭眼听铃
naming:
  help: 输入名字，或从下面选一个。
  blank: 名字至少要有一个字。
  taken: 这个名字已经有人用了，换一个吧。
  too_long: 名字最多 {limit} 个字。
  unshowable: 抱歉，游戏字体显示不了这个字符，没有把它加进去。
  space: 空格
  erase: 删除
