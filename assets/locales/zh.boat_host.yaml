boat:
  host:
    tally_title: 唱票
    tally: 票数出来了：{votes}。
    votes: "{name} {count} 票"
    no_votes: 票数出来了：所有人都弃了票。
    day:
      one: 陆地！小船搁浅在一座荒岛上，每人找到两件东西。
      other: 第 {count} 天，海上还是不见船影。每人又找到两件东西。
    pistol:
      died: "{name}举起手枪。一声枪响，{target}倒下了。"
      lived: "{name}朝{target}开了一枪。硝烟散去，{target}还活着。"
    poison:
      died: "{name}递给{target}一杯水。{target}喝下去，再也没有醒来。"
      lived: "{name}递给{target}一杯水。{target}喝得脸色发白，却挺了过来。"
    oneself:
      died: "{name}掉转枪口。一声枪响，海滩静了下来。"
      lived: "{name}掉转枪口，扣下扳机，竟然活了下来。"
    amnesia: "{name}倒出药水，往事一笔勾销。整体剧情卡全部失效。"
    old_man_moved: 两个灵魂换了位置，老人的身份卡到了{name}手里。
  scene:
    wreck:
      title: 海难
      line: 游轮在夜里沉没了。你们五个人爬上了同一条小船。
    father:
      title: 一桩旧案
      line: 你们当中，有人杀了另一个人的父亲，只是彼此都不认得。
    cast:
      title: 五个落难者
      line: 船上还藏着一对夫妻。大家只知道，{names}是老人。
    night1:
      title: 第一夜
      line: 天黑了。请看清自己的牌，别让任何人看见。
    talk1:
      title: 多了一个人
      line: 海水漫过了船舷，小船只载得动四个人。谁下去？请发言。
    lot:
      title: 总结归票
      line: 抽签抽中了{names}，请总结归票。
    vote1:
      title: 第一次投票
      line: 请暗中投票，决定谁下水。平票则老人下水。
    night2:
      title: 第二夜
      line: 有人被选中了。黑暗里，传教士还来得及伸手。
    dawn1_lost:
      title: 第一次天亮
      line: 天亮了，小船轻了一些。{names}被推下了水。
    dawn1_calm:
      title: 第一次天亮
      line: 天亮了，五个人都还在。昨夜是平安夜。
    last_act:
      title: 临终行动
      line: "{names}还有最后一次暗中行动。"
    talk2_one:
      title: 饥饿
      line: 最后一块饼干也吃完了。牺牲一个，才能活下三个。请发言。
    talk2_two:
      title: 饥饿
      line: 最后一块饼干也吃完了。牺牲两个，才能活下三个。请发言。
    vote2_one:
      title: 第二次投票
      line: 天又黑了。请暗中投出一个人。这一次，没人能救。
    vote2_two:
      title: 第二次投票
      line: 天又黑了。请暗中投出两个人。这一次，没人能救。
    dawn2_lost:
      title: 第二次天亮
      line: 天亮了，{names}不在了。没人再喊饿，也没人再提昨夜。
    dawn2_calm:
      title: 第二次天亮
      line: 天亮了。大家还饿着，但昨夜没有人死去。
    theft:
      title: 岛上之夜
      line: 篝火渐暗，众人睡去。小偷也许要动手了。
    talk3:
      title: 篝火边的发言
      line: 人人都藏着东西。较量之前，请说最后几句话。
    showdown:
      title: 较量
      line: 话已说尽。请依次决定：动手，还是收手。
    search:
      title: 寻仇
      line: 且慢。{names}就是复仇者，不找到杀父仇人，死不瞑目。
    innocent1:
      title: 寻仇
      line: 是{names}吗？不是，这双手是干净的。
    innocent2:
      title: 寻仇
      line: 那是{names}吗？也不是。只剩最后一个名字了。
    killer:
      title: 寻仇
      line: 是{names}吗？没错，这就是杀父仇人。
    avenger:
      title: 大仇得报
      line: 旧账终于了结。{names}找到了杀父仇人，独自获胜。
    church_missionary:
      title: 钟声上岸
      line: 传教士活着敲响了钟。传教士阵营的{names}获胜。
    church_bible:
      title: 薪火相传
      line: 教徒翻开圣经，接着念了下去。传教士阵营的{names}获胜。
    couple_pregnant:
      title: 新的生命
      line: 妻子活了下来，孩子也保住了。夫妻阵营的{names}获胜。
    couple_fortune:
      title: 满载而归
      line: 婚戒和巨款一起踏上归途。夫妻阵营的{names}获胜。
    couple_loyal:
      title: 不负誓言
      line: 丈夫守住了誓言，也活了下来。夫妻阵营的{names}获胜。
    church_fell:
      title: 烛火熄灭
      line: 祷告没能传出这座岛。传教士阵营落败，{names}获胜。
    couple_fell:
      title: 终成陌路
      line: 婚戒留给了大海。夫妻阵营落败，{names}获胜。
    wolf:
      title: 孤狼归航
      line: 教会散了，夫妻也没了。{names}藏着狼子野心，独自获胜。
    last_alive:
      title: 最后一人
      line: 沙滩上只有一行脚印通向小船。{names}独自获胜。
    wolf_outlasted:
      title: 孤狼的耐心
      line: 趁众人熟睡，藏着狼子野心的{names}划走了小船，独自获胜。
    survivors:
      title: 终于获救
      line: 一艘船看见了篝火。{names}活着等到了这一天，赢得胜利。
    untold:
      title: 航程结束
      line: "{names}获胜。"
