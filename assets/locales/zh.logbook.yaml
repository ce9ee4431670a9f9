logbook:
  title: 航海日志
  more: 卡牌包
  none: 这个游戏还没有挑战。
  kind: {game: 挑战, puzzle: 残局 · 必胜的走法只有一种, question: 谜题}
  against: "对手：{names}"
  level: {easy: "{name}（简单）", hard: "{name}（困难）"}
  answer:
    1: 找出唯一的答案
    2: 提示加答错不超过一次
    3: 不用提示，一次答对
  tally: "{goal}（{reached}/{of}）"
  stop:
    open: "{name}，已得 {won} 颗星，共 {of} 颗"
    shut: "{name}，尚未开放"
  shut: 先在前面的关卡拿到一颗星，才能继续往前。
  play: 起航
  again: 再走一趟
  anew: 重新开始
  anew_help: 放弃这一次，从头再来。
  cannot_start: 这个挑战无法开始。
  goal: "目标：{goal}"
  no_deals: 残局里不能送钱，也不能谈条件。
  tip: 老水手的话
  no_tip: 无论骰子和对手怎样都能赢的走法，只有一种。
  hint:
    price: 也可以让电脑替你想一步。它只想赢，并不知道这一关的目标；用过之后，这一次最多得一颗星。
    "no": 我自己来
    "yes": 替我想一步
  verdict:
    met: 干得漂亮！
    lost: 这次没成
    beaten: "这一局是{names}赢了。"
    unsure: 这样走不保险。在残局里，骰子和对手都要往最坏处想。再试时可以点“提示”，不扣星。
    lucky: 赢是赢了，可这样走本来有可能输。有一种走法万无一失。
    hinted: 用了提示，这一次只得第一颗星。
    kept: "算上以前的成绩，这一关的 {of} 颗星你已拿到 {won} 颗。"
    last: 这张海图上的每一站，你都到过了。
    unsaved: 星星没能保存，请检查数据文件夹是否可写。
    result: 看看战况
    again: 再试一次
    next: 下一关
