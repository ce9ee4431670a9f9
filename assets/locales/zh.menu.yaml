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
control:
  previous: 上一个
  next: 下一个
  older: 更早
  newer: 更新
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
  seconds: "{count} 秒"
  label:
    talk_seconds: 发言计时
    language: 语言
    text_size: 文字大小
    full_screen: 全屏
    reduced_motion: 减少动态效果
    volume: 音量
    music_volume: 音乐
    muted: 静音
    speed: 动画速度
    hand_off: 保密方式
    deals: 海上谈条件
    rule_notes: 规则小贴士
  help:
    talk_seconds: 《道德的小船》有两位以上真人时，发言超过这个时间就敲槌提醒。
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
  spell: 输入名字，或用下面的字母拼出来。
  blank: 名字至少要有一个字。
  taken: 这个名字已经有人用了，换一个吧。
  too_long: 名字最多 {limit} 个字。
  unshowable: 抱歉，游戏字体显示不了这个字符，没有把它加进去。
  space: 空格
  erase: 删除
title:
  motto: 两款海上桌游：一款算钱，一款算人心
  continue: 继续游戏
  new: 新游戏
  quit: 退出
  cannot_open: 打不开这个文件
games:
  title: 玩哪一款？
  seas:
    pitch: 给船配上船长，绕过对手的海域，满载而归。这里没有贿赂，只有朋友之间的一点心意。
    facts: 2–6 人 · 经商与劫掠
  boat:
    pitch: 五个人落难，小船却载不动五个人。人人都有秘密，总得有人下船，而上了岛才更凶险。
    facts: 5 个座位 · 身份与谎言
setup:
  table: 人数
  seats: "{count} 人"
  fixed_table: "固定 {seats}，人不够由电脑补上。"
  lots: 抽签决定谁先开始
  rename: 换个人，或输入新名字
  name_seat: "{seat} 号位是谁？"
  preset: 规则
  role: 你的身份
  any_role: 随机
  options: 自定规则
  options_changed: 自定规则（已修改）
  reset: 恢复预设
  start: 起航
  cannot_start: 这套规则没法开局
  cannot_deal: "{cause}。请到“自定规则”里修改。"
  unplayable: "这样没法开局：{cause}。"
  kind:
    person: 真人
    easy: 电脑 · 简单
    normal: 电脑 · 普通
    hard: 电脑 · 困难
  person: {1: 阿海, 2: 豆豆, 3: 贝贝, 4: 阿星, 5: 大鹏, 6: 小鱼}
option:
  start_cash:
    label: 起始资金
    help: 开局时每人手里有多少钱。
  target:
    label: 获胜金额
    help: 攒到这个数就获胜。开了“靠港才算赢”，就要等商船靠港。
  round_limit:
    label: 轮数上限
    help: 打满这么多轮后，钱最多的人获胜。
  opening_merchants:
    label: 开局商船
    help: 每人开局分到几艘商船，连同船长。
  opening_pirates:
    label: 开局海盗船
    help: 每人开局分到几艘海盗船，连同船长。
  opening_cards:
    label: 开局散牌
    help: 每人再随机分到几张牌。
  hands:
    label: 手牌
    help: 明牌时不用轮流传屏幕。
    hidden: 暗牌
    open: 明牌
  fates:
    label: 整体剧情卡
    help: 五张全用，或者只留复仇者和杀父仇人，另加三张空白卡。
    full: 五张全用
    blanks: 三张空白
  loyal_needs_fortune:
    label: 忠诚的丈夫也要有巨款
    help: 关闭后，只要忠诚的丈夫活下来，夫妻就获胜。
  island_days:
    label: 岛上天数
    help: 各自为营时，最多较量几天。
  open_tally:
    label: 公布票数
    help: 天亮时公布每人得了几票，但不公布是谁投的。
pads:
  title: 手柄
  help: 用自己的手柄选中自己的名字，它就只代表你。没人认领的手柄大家共用。
  claimed: "{name} · 已认领"
  use_the_pad: 请用要认领的那只手柄来选名字。
failure:
  full: 磁盘已满
  forbidden: 没有写入权限
  no_folder: 找不到文件夹
pause:
  title: 暂停
  saved: 每一步都会自动保存。
  unsaved: 最近几步没能保存。
  resume: 继续
  leave: 离开牌桌
  leave_unsaved: 最近几步没能保存。只要 Saltdeck 还开着，就会继续尝试保存。
  quit_unsaved: 有一局的最近几步没能保存，现在退出就会丢失。
  call: 提前结束
  call_help: 对局到此为止，钱最多的人获胜。
stand_ins:
  title: 电脑托管
  help: 谁要暂时离开，就选谁的名字；再选一次即可收回座位。
  away: "{name} · 托管中"
table:
  plays_on: 对局还在继续，返回就能看到。
  wrong_pad: 这是{pad}的手柄，现在该{name}来回答。
  log: 对局记录
  no_log: 还什么都没发生。
  look: 看我的牌
  whose_cards: 谁要看牌？
  no_undo: 没有可以悔的一步。掷过骰、抽过牌、看过秘密或别人已经行动，就不能反悔了。
  refused: 现在不能这样做。
  unsaved: 没能保存对局（{cause}）。可以接着玩，每隔几秒会重试一次。
  time_left: 发言剩余 {time}
  time_up: "{name}，时间到了。"
  saved_again: 对局已恢复保存。
curtain:
  pass: 请把屏幕交给{name}，其他人回避一下。
  chimed: 只有{name}可以睁眼，其他人请继续闭眼。
  gather: 大家请就座
  gather_note: 从上次停下的地方接着玩。
  hold_mouse: 按住不放，拉开帷幕
  hold_key: 按住 {key}，拉开帷幕
  wrong_pad: 现在轮到{name}，这是别人的手柄。
  peek: 看看桌面
  call: 交给{name}
  eyes: 所有人请闭眼
  eyes_note: 听到自己的铃声再睁眼；一串铃声齐响时，大家一起睁眼。点名字可以试听。
  eyes_muted: 现在没有声音，谁也听不到铃声。请先检查音箱和设置。
  begin: 准备好了
crash:
  title: 出了点问题
  logged: "抱歉。对局已保存到最后一步，选“继续游戏”即可接着玩。详细情况记录在：\n{path}"
  no_log: "抱歉。日志没能写入，错误信息是：\n{error}"
