library:
  title: 存档
  tab:
    playing: 进行中（{count}）
    finished: 已结束（{count}）
  none:
    playing: 没有进行中的对局。
    finished: 还没有玩完的对局。
  drop: 把存档文件拖进窗口即可打开。
  open_file: 打开文件
  file_kind: 存档和局面文件
  choosing: 请在系统的对话框里选择文件，它可能被本窗口挡住了。
  no_dialog: 这个系统没有文件对话框。在 Linux 上安装 zenity 后即可使用。
  replace: 替换
  replace_ask: 替换这个文件？
  replace_text: "这里已经有一个文件：\n{path}"
  earlier_game: 已打开较早的一局
  passed_over: 最近的 {count} 个存档无法打开，文件未作改动。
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
  warnings: "{count} 条提醒"
  checking: 正在检查图片
  install: 安装压缩包
  zip_kind: 卡牌压缩包
  drop: 把卡牌包的 zip 文件拖进窗口即可安装。
  installing: 正在安装卡牌包
  installed: 卡牌包已安装
  see_broken: 暂时还不能使用。主菜单的“卡牌包”里列出了它的问题。
  see_warnings: 主菜单的“卡牌包”里有关于它的提醒。
  replaced: "原来的同名卡牌包保留在：\n{path}"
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
  archive: 无法安装这个压缩包
  not_unicode: 文件不是 UTF-8 编码
  glyphs: 有些文字无法显示
cause:
  at: "{path}：{why}"
  entry: "{path} 第 {number} 项"
  first_entry: "第 {number} 项"
  key: "{path}.{key}"
  key_of_entry: "{path}的 {key}"
  did_you_mean: "是不是想写“{word}”？"
  choose_from: "可以写：{known}"
  unreadable: "无法读取：{why}"
  no_file: "没有这个文件或文件夹"
  forbidden: "没有权限"
  not_a_file: "这不是一个文件"
  too_large: "超过了 {most} MB 的上限"
  outside: "{name} 不在卡牌包的文件夹里"
  encoding: "这不是 UTF-8、UTF-16 或 GBK 文本，请另存为 UTF-8"
  read_as_gbk: "这不是 Unicode 文本，已按 GBK（简体中文）读取，请另存为 UTF-8"
  guessed: "{why}（文件是按 {encoding} 读取的，请另存为 UTF-8）"
  glyphs: "游戏字体里没有 {letters}，卡牌上会显示为方框"
  empty: "文件是空的"
  tab: "这一行有制表符，YAML 只能用空格"
  not_text: "含有不属于文本的字符"
  broken_character: "含有损坏的字符"
  not_yaml: "YAML 格式有误：{why}"
  begun: "{why}（这一段从第 {line} 行开始）"
  yaml.indent: "这一行的缩进与上下不一致，或末尾有多余内容"
  yaml.colon: "每行只写一个“key: value”，含冒号的文字要加引号"
  yaml.bracket: "缺少逗号、值或右括号"
  yaml.quote: "引号没有配对"
  yaml.escape: "双引号里的反斜杠表示转义，请改用单引号"
  yaml.other: "请检查标点，以符号开头的文字要加引号"
  full_width: "{why}（这一行有全角{mark}，YAML 会把它当作普通文字）"
  mark.colon: "冒号"
  mark.comma: "逗号"
  mark.space: "空格"
  mark.hyphen: "连字符"
  mark.bracket: "括号"
  mark.quote: "引号"
  too_deep: "嵌套太深，最多 {most} 层"
  many_values: "超过了 {most:,} 个值"
  many_aliases: "别名重复的内容超过了 {most:,} 个字符"
  no_anchor: "*{anchor} 前面没有对应的锚点，或写在了锚点内部"
  tag: "不支持 YAML 标签，以感叹号开头的文字要加引号"
  plain_key: "键名必须是普通的词"
  key_twice: "键名“{key}”写了两次"
  unknown_key: "不认识键名“{key}”，{hint}"
  unknown_value: "不认识“{word}”这个值，{hint}"
  no_such_value: "不认识 {value} 这个值"
  missing_key: "缺少“{key}”"
  missing_as_in: "缺少“{key}”，例如“{key}: {example}”"
  expected: "这里应是{wanted}，写的却是{got}"
  either: "{first}或{second}"
  type.object: "键值对"
  type.array: "列表"
  type.int: "整数"
  type.float: "小数"
  type.str: "文字"
  type.bool: "真假值"
  type.null: "空值"
  at_least: "这里应是不小于 {limit} 的整数"
  at_most: "这里应是不大于 {limit} 的整数"
  list_length: "这里应是有 {length} 项的列表"
  bad_value: "这个值不能用（{detail}）"
  mapping: "这里应是键值对，例如“name: 潮汐”"
  card_list: "这里应是列表，每张牌以“- id:”开头"
  many_entries: "超过了 {most} 项的上限"
  many_files: "YAML 文件超过了 {most} 个"
  many_documents: "文档超过了 {most} 个"
  garbled_folder: "文件夹名是乱码，请改名"
  needs_file: "卡牌包必须有这个文件"
  newer_pack: "这个卡牌包需要更新版本的 Saltdeck"
  format: "格式版本应为 {format}"
  given_twice: "{name} 写了两次"
  needs_id: "每张牌都要有 id，例如“id: M14”"
  id_form: "id 须以英文字母开头，只含英文字母、数字和下划线，最长 60 个字符"
  id_twice: "id {id} 用了两次"
  no_card: "没有 {card} 这张牌"
  unknown_card: "没有 {card} 这张牌，{hint}"
  new_card_key: "新增的牌缺少“{key}”"
  new_preset_name: "新增的玩法缺少“name”"
  new_ship_kind: "{why}（新增的船要写 kind）"
  new_ship_captain: "新增的船要写船长（captain）"
  ship_number: "{kind} 类的船要写 number"
  no_removal: "不能删除任何一张牌"
  no_removal_count: "不能删除任何一张牌，不要的物品请写“count: 0”"
  kind_fixed: "牌的种类不能更改"
  only_items: "只有物品才有数量"
  cards_of_kind: "{kind} 类的牌只有：{known}"
  cards_missing: "缺少这些牌：{cards}"
  few_items: "岛上至少要有 {fewest} 件物品，现在只有 {there} 件"
  no_merchant: "没有商船，谁都赚不到钱"
  preset_stays: "没有可以删除的玩法 {preset}"
  undealable: "玩法 {preset} 无法发牌：{why}"
  low_target: "获胜金额必须高于起始资金 {cash}"
  few_ships.merchant: "{players} 人需要 {need} 艘商船，牌堆里只有 {there} 艘"
  few_ships.pirate: "{players} 人需要 {need} 艘海盗船，牌堆里只有 {there} 艘"
  few_cards: "起手共需 {need} 张牌，牌堆里只有 {there} 张"
  not_played_by: "{game} 不能 {players} 人玩"
  quote_truth: "true 或 false 当作文字时要加引号"
  no_text: "缺少文字"
  language_colon: "语言代码后面要用半角冒号，不能用全角"
  too_long: "超过了 {most} 个字符"
  art_name: "这里应是图片的文件名"
  no_picture: "卡牌包里没有图片 {name}"
  art: "{name} 无法显示：{why}"
  art_suffix: "图片须是 .svg、.png 或 .jpg 文件"
  art_format: "这不是 PNG 或 JPEG 图片"
  art_damaged: "图片已损坏或不完整"
  art_pixels: "JPEG 最多 {jpeg} 百万像素，PNG 最多 {png} 百万像素"
  art_narrow: "{width}×{height} 太窄，放不进卡牌"
  svg_syntax: "第 {line} 行不是有效的 UTF-8 XML"
  svg_other: "这不是有效的 SVG 图"
  svg_size: "图里既没有 viewBox，也没有宽和高"
  svg_entities: "图里声明了 XML 实体，请导出为普通 SVG"
  svg_link: "图里链接的 {link} 不在它所在的文件夹里，请把图片嵌入"
  svg_heavy: "绘制太慢或太占内存，请导出为 PNG"
  unknown_game: "没有“{game}”这个游戏，可以写：{known}"
  unknown_preset: "没有“{preset}”这种玩法，{game} 的玩法有：{known}"
  table_size: "{game} 需要 {allowed} 人，{given}"
  exactly: "{fewest}"
  between: "{fewest} 到 {most}"
  none_given: "文件里没有写人数"
  given: "不能是 {players} 人"
  seat: "{seat}号位"
  no_seat: "没有 {seat} 号位"
  seat_range: "没有 {seat} 号位，座位是 1 到 {last}"
  each_seat: "{seats} 个座位应各写一项，现在有 {given} 项"
  pile: "每叠应有 1 到 {most} 张牌"
  two_places: "{card} 出现在了两个地方"
  not_a_ship: "{card} 不是船"
  sea_or_loot: "sea 和 loot 须写且只写一个"
  own_loot: "船不能是船主自己的战利品"
  old_man: "老人必须是陌生人"
  one_too_many: "多了一张 {card}，全部的牌是：{known}"
  no_draw: "没有 {card} 可抽"
  cannot_draw: "{list} 第 {number} 项是 {value}，现在抽不到"
  move: "“{move}”：{why}"
  legal: "{why}可以走的是：{moves}"
  secret_move: "{seat}号位不能这样走，原因只能告诉本人"
  seat_first: "每一步以座位号开头，例如“1 pass”"
  no_verb: "缺少动作"
  unknown_verb: "不认识动作“{verb}”，可以写：{known}"
  not_a_number: "这里应是整数，写的却是“{word}”"
  usage: "应写成“{usage}”"
  game_over: "对局已经结束"
  not_turn: "现在轮到{to_act}号位，不是{seat}号位"
  statements: "可以说的话有：{known}"
  not_one_of: "“{word}”不在其中：{known}"
  seat_once: "每个座位只能提一次"
  not_a_save: "这不是 Saltdeck 的存档"
  newer_save: "这是更新版本的 Saltdeck 保存的（格式 {format}），请先升级"
  ruined: "这个存档一步也无法恢复：{why}"
  first_line: "第一行已损坏"
  no_move: "里面没有任何一步"
  no_deal: "发牌记录损坏或缺失"
  bot_level: "不认识电脑的难度"
  zip.damaged: "文件已损坏，或者不是 zip 文件"
  zip.outside: "{name} 是链接，或指向卡牌包的文件夹之外"
  zip.name: "文件名 {name} 在有些系统上不能用"
  zip.encoding: "里面的文件名不是 UTF-8 或 GBK，请改用英文文件名重新压缩"
  zip.no_pack: "里面没有 pack.yaml"
  zip.several: "里面有不止一个卡牌包，请分别压缩"
  zip.method: "它有密码或用了少见的压缩方式，请按普通方式重新压缩"
  zip.broken: "同名的卡牌包保持不变，因为新包的 {file} 有问题：{why}"
