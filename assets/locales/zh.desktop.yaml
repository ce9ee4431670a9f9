typing:
  ibus: IBus 输入法在这里打不了中文。请在别的程序里打好名字并复制，再点“粘贴”。
  paste: 粘贴
  nothing_copied: 没有可以粘贴的文字。请先在别的程序里复制名字。
