typing:
  ibus: IBus 输入法在这里打不了中文。请在别的程序里打好名字并复制，再点“粘贴”。
  paste: 粘贴
  nothing_copied: 没有可以粘贴的文字。请先在别的程序里复制名字。
thinking:
  bots: 电脑正在思考…
bad_settings:
  title: settings.json 有问题
  fault:
    unreadable: 文件打不开，或者大得不正常。
    encoding: 第 {line} 行：这不是 Unicode 文本，请把文件另存为 UTF-8。
    syntax: 第 {line} 行：不符合 JSON 格式，请检查逗号、引号和括号。
    value: 第 {line} 行：“{setting}”不能取这个值。
    unknown: 第 {line} 行：没有叫“{setting}”的设置。
    twice: 第 {line} 行：“{setting}”写了两次，以第一次为准。
  more: 另外还有 {count} 处。
  rest: 读不出来的设置已改用默认值。
  kept: "原文件已原样保存在：\n{path}"
  not_kept: 没能留下副本，所以在留下副本之前不会覆盖原文件。
