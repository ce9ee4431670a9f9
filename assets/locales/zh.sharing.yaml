daily:
  title: 每日一局
  of: 每日一局 {day}
  state:
    new: 今天还没玩
    begun: 进行中
    given_up: 今天已放弃
    played: 今天已完成
    won: 今天赢了
  about: "今天人人都遇到同样的对手、同样的牌、同样的运气。\n只有第一次算成绩。越接近周日，对手越强。"
  given_up: 今天这一局没玩完就被删除了。可以再玩一遍当练习，但不计成绩。
  delete: 每日一局只有第一次算成绩。删除后，那一天会记为没玩，连续纪录也会中断。
  you: 你
  play: 开始今天这一局
  again: 再玩一遍
  again_help: 只当练习，成绩以第一次为准。
  streak: 连续{count}天
  no_streak: 还没有连续纪录
  totals: 玩过{played}局 · 赢了{won}局 · 最长连续{best}天
  rule: 每天玩完当天的一局，不论输赢都算连续。零点换新局。
  come_back: 今天这一局完成了。晒给朋友看看，明天再来。
  date: "{month}{day}日 {weekday}"
  letter: {0: 一, 1: 二, 2: 三, 3: 四, 4: 五, 5: 六, 6: 日}
  weekday: {0: 星期一, 1: 星期二, 2: 星期三, 3: 星期四, 4: 星期五, 5: 星期六, 6: 星期日}
  month:
    1: 1月
    2: 2月
    3: 3月
    4: 4月
    5: 5月
    6: 6月
    7: 7月
    8: 8月
    9: 9月
    10: 10月
    11: 11月
    12: 12月
code:
  enter: 输入牌局码
  help: 输入朋友的牌局码，或者把整条消息粘贴进来。
  not_a_code: 这里面没有牌局码。牌局码由字母和数字组成，四个一组，用短横线相连。
  mistyped: 牌局码对不上，有字符输错或漏掉了。
  too_long: 文字太多了，请只复制牌局码。
  newer: 这个牌局码来自更新版本的 Saltdeck，请先更新。
  other_cards: 那一局用的牌你这里没有，请先安装同一个卡牌包。
  friends_deal: 朋友的牌局
  about: 规则：{rules}。牌和运气都与朋友那一局相同。本局不计入战绩。
  own_options: 朋友自定的选项
  seats: 每个座位拿到的牌与朋友那一局相同。
share:
  button: 分享这一局
  daily: 分享今天的成绩
  title: 分享这一局
  code: 牌局码
  help: 朋友在“新游戏”里输入这个码，就能玩到同样的一局。
  secret: 牌局码会泄露底牌，游戏结束后才能查看。
  no_code: 这一局是从摆好的局面开始的，没有牌局码。
  copy_result: 复制成绩
  copy_code: 复制牌局码
  close: 关闭
  copied: 已复制，粘贴到消息里就行。
  not_copied: 无法写入系统剪贴板。
  same_deal: 来玩同一局：{code}
  won: 赢了
  lost: 输了
  called: "{result}（提前结束）"
  minded: "{result}（大半由电脑代玩）"
summary:
  seas:
    won: 第{round}轮以{coins}元获胜
    lost: "{players}人中排第{place}，第{round}轮结束时有{coins}元"
    mark:
      docked: 商船靠港
      prize: 劫获或击沉一艘船
      loss: 损失一艘船
      deal: 谈成一笔交易
      won: 获胜
  boat:
    won_alive: 活了下来，也赢了
    won_dead: 人虽死了，却赢了
    lost_alive: 活了下来，但输了
    lost_dead: 死了，也输了
    mark:
      dawn: 熬到天亮
      day: 在岛上醒来
      died: 身亡
      won: 获胜
