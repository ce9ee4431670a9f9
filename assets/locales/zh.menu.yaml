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
