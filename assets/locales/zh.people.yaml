people:
  title: 玩家档案
  everyone: 玩家
  add: 添加玩家
  rename: 改个名字，战绩不变
  tab:
    rivals: 对手
    achievements: 成就
    wins: 胜局
  stars: 星星 {won} / {all}
  medals: 成就 {won} / {all}
  streak: 每日连续 {count} 天，最长 {best} 天
  plays_alone: 单人游戏记在这位玩家名下
  play_as: 换成这位玩家
  play_as_help: 单人游戏、挑战和每日一局都会记在这位玩家名下。
  delete_ask: 删除{name}？
  delete_text: 战绩、星星、连续天数和成就删除后无法找回。存档会保留。
  progress: '{about}（{done}/{needed}）'
  is_earned: 已达成
  not_earned: 未达成
  earned: '{name}达成“{achievement}”'
  greets: '{rival}对{name}说'
  rivalry:
    unmet: 还没交过手
    ahead: 你 {won}:{lost} 领先
    behind: 你 {won}:{lost} 落后
    level: '{won}:{lost} 打平'
    unscored: 两人同赢或同输的对局，谁也不得分。
  anyone: 随便谁
  anyone_help: 每局轮换一位对手坐这个位子。
  minded: 电脑还在替{names}玩。想换回来，请暂停后选“{menu}”。
  not_counted:
    title: 这局不计入胜场
    minded: '{names}的大部分行动是电脑代走的。'
    tie: 这局提前结束，而且是平局。
  unreadable:
    button: '{count} 个文件无法读取'
    title: 有文件无法读取
    folder: "这些文件都原样留在：\n{path}"
    profile: '{name}的档案损坏了，名字暂时取自对局记录。战绩和星星都还在。改名或选个徽记就能修好，旧文件会保留。'
    newer: '{name}的档案来自更新的版本。对局照常计入，但不能在这里修改。'
    stars: '{name}的星星记录无法读取。旧文件会保留，下次得星时另起一份。'
    results: 有 {count} 局的结果已损坏或来自更新的版本，没有计入。
    at_setup: 有玩家的档案损坏了，名字可能不对。详见主菜单的“玩家档案”。
library:
  over: 这局已经结束
  over_text: 从头看回放，还是直接看结果？
  reveal: 看结果
  occasion:
    challenge: 挑战
    daily: 每日一局
achievement:
  seas:
    win:
      name: 占海为王
      about: 在《占海为王》中获胜。
    hard:
      name: 乘风破浪
      about: 在海上战胜困难电脑。
    rivals:
      name: 威震六海
      about: 把海上的六位对手各赢一次。
    clean_hands:
      name: 和气生财
      about: 不攻击任何船，在海上获胜。
    terror:
      name: 海上煞星
      about: 一局里俘获或击沉三条船。
    good_word:
      name: 一诺千金
      about: 在海上一局里兑现三次承诺，从不失信。
    underdog:
      name: 以小搏大
      about: 用点数较小的海盗船赢下决斗。
    comeback:
      name: 后来居上
      about: 在海上落后 15 元之后反败为胜。
  boat:
    win:
      name: 终于上岸
      about: 在《道德的小船》中获胜。
    roles:
      name: 千人千面
      about: 用五种身份各赢一局。
    rivals:
      name: 阅人无数
      about: 把小船上的六位对手各赢一次。
    avenged:
      name: 大仇得报
      about: 身为复仇者，找出杀父仇人。
    shepherd:
      name: 普度众生
      about: 拉起落水的人，并和对方一起获胜。
    together:
      name: 白头偕老
      about: 夫妻阵营获胜，两人都活着。
    wolf:
      name: 狼子野心
      about: 凭狼子野心独自获胜。
    straight_face:
      name: 面不改色
      about: 谎报身份，活到最后并获胜。
  any:
    in_a_row:
      name: 一帆风顺
      about: 连赢三局。
    many_games:
      name: 老水手
      about: 玩完 25 局。
