library:
  title: 存档
  tab:
    playing: 进行中（{count}）
    finished: 已结束（{count}）
  none:
    playing: 没有进行中的对局。
    finished: 还没有玩完的对局。
  drop: 把存档文件拖进窗口即可打开。
  page: 第 {page} 页，共 {pages} 页
  date: "{year}年{month}月{day}日 {time}"
  moves: "{count} 步"
  won: "{names}获胜"
  resume: 继续
  watch: 观看回放
  rename: 改名
  name_it: 给这局起个名字
  export: 导出
  exported: 已导出
  exported_to: "副本在这里：\n{path}\n\n拖进任何一个 Saltdeck 窗口即可打开。"
  show_folder: 打开文件夹
  folder_is: 文件夹在这里
  delete: 删除
  delete_ask: 删除这局？
  delete_text: “{title}”删除后无法找回。已有的胜负仍会留在战绩里。
  failed: 没能完成
  failed_because: 文件没有改动。系统提示：{cause}
  damaged:
    title: 存档有损坏
    text: "存档有损坏，已恢复到第 {count} 步。"
    kept: "原文件原样保留在：\n{path}"
replay:
  seat: "{seat}号位：{name}（{kind}）"
  unfinished: 对局尚未结束，秘密不予显示。
  everything: 全部公开
  public: 旁观视角
  seat_view: "{name}的视角"
  play: 播放
  pause: 暂停
  back: 上一步
  forward: 下一步
  play_on: 从这里接着玩
  play_on_text: 将从这个局面另存一局，座位和骰子都不变。新的一局不计入战绩。
  at_end: 对局到此已经结束，请先退回一步。
  branch: "{title}（自第 {count} 步）"
  leave: 退出回放
statistics:
  title: 战绩
  none: 玩完一局，每个名字的战绩就会记在这里。
  unplayed: 还没有玩完过
  games: "{count} 局"
  total: "{played} 局 {won} 胜"
  by_level: 按同桌最强的电脑
  by_role: 按发到的身份
  people: 没有电脑
packs:
  title: 卡牌包
  standard: 标准卡牌
  broken: "{name}（有误）"
  ready: 可以使用。在《{game}》开局前选择即可。
  problems: "{count} 处问题"
  see_problems: 这个卡牌包有问题
  folder: 打开卡牌包文件夹
  reload: 重新检查
  reloaded: 所有卡牌包都已重新检查。
  none: 没有找到卡牌包。
  place: "{file} 第 {line} 行"
problem:
  unreadable: 无法读取文件
  too_large: 超出了上限
  encoding: 无法识别文字编码
  syntax: YAML 格式有误
  duplicate: 内容重复
  unknown_key: 不认识这个键名
  missing_key: 缺少必填内容
  value: 这个值不能用
  art: 图片缺失或无法显示
  text: 名称或说明缺失、过长
  deck: 这副牌无法开局
  outside: 不在卡牌包的文件夹里
  newer: 来自更新版本的 Saltdeck，文件未作改动
  not_a_save: 不是存档文件
  ruined: 损坏严重，无法打开，文件未作改动
