boat:
  step:
    night1: 第一夜降临。
    talk1: 小船只载得动四个人，大家开始发言。
    vote1: 第一次投票，各自暗投。
    night2: 第二夜降临。
    morning: 众人醒来，各怀心事。
    talk2: 船上又饿又渴，大家开始发言。
    vote2: 第二次投票，各自暗投。
    theft: 营地睡下了，小偷也许正在出没。
    talk3: 幸存者围着篝火发言。
    showdown: 较量时刻到了。
  tell:
    boarded: 五个落难者同乘一条小船，{name}是老人。
    lot: 抽签抽中{name}总结归票。
    said: "{name}：“{speech}”"
    dawn1: 第一次天亮。{news}
    dawn2: 第二次天亮。{news}
    peaceful: 昨夜是平安夜。
    lost:
      other: "{names}出局了。"
    with_tally: "{news}票数：{tally}。"
    votes: "{name} {count} 票"
    no_votes: 无人投票
    chosen:
      count: 票数：{tally}。{most}被选中。
      default: 票数：{tally}。投票没有结果，按顺位轮到{rest}。
      mixed: 票数：{tally}。{most}被选中，另一个名额按顺位轮到{rest}。
    sides:
      church: "{pair}结成传教士阵营，对抗其余三人。"
      couple: "{pair}是夫妻阵营，对抗三个陌生人。"
      alone: 丈夫出轨，妻子又有心脏病，所有人各自为营。
    old_man_moved: 老人的身份卡到了{name}面前。
    last_act: "{name}的临终行动结束。"
    day:
      one: 小船漂到一座小岛，每人找到两件道具。
      other: 上岛第 {count} 天，每人又找到两件道具。
    pistol:
      died: "{name}开枪打死了{target}。"
      lived: "{name}朝{target}开枪，{target}活了下来。"
    poison:
      died: "{name}毒死了{target}。"
      lived: "{name}给{target}下毒，{target}活了下来。"
    oneself:
      died: "{name}朝自己开枪，倒下了。"
      lived: "{name}朝自己开枪，却活了下来。"
    amnesia: "{name}用了消除记忆药水，所有整体剧情卡从此失效。"
    won:
      other: "{names}获胜。"
  they:
    dealt: "{name}拿到{cards}。"
    married: "{name}拿到{cards}，与{other}是夫妻。"
    inspected: "{name}查验了{other}，看到：{cards}。"
    inspected_no_disciple: "{name}查验了{other}，看到：{cards}；不是教徒。"
    voted: "{name}投了{other}。"
    abstained: "{name}弃票。"
    told: 传教士{name}得知被选中的是{other}。
    told_self: 被选中的正是传教士{name}，没法拉起自己。
    rescue_tried: "{name}伸手去拉{other}。"
    converted: "{name}拉人成功，{other}成了教徒。"
    saved: "{name}得知拉起自己的是{other}。"
    escaped: "{name}怀有身孕，免死一次。"
    found: 复仇者{name}查看了{other}，找到了杀父仇人。
    missed: 复仇者{name}查看了{other}，一无所获。
    swapped: "{name}与{other}交换了身份卡。"
    became: "{name}成了{cards}。"
    offered: "{name}找到{cards}。"
    kept: "{name}留下了{cards}。"
    theft_planned: "{name}盯上了{other}的道具。"
    stole: "{name}偷走了{other}的{cards}。"
    robbed: "{name}醒来，发现{cards}不见了。"
    vest_held: "{name}的防弹衣挡下了子弹。"
  you:
    dealt: 你拿到{cards}。
    married: 你拿到{cards}。你和{other}是夫妻。
    inspected: 你查验了{other}，看到：{cards}。
    inspected_no_disciple: 你查验了{other}，看到：{cards}；不是教徒。
    voted: 你投了{other}。
    abstained: 你弃票了。
    told: 身为传教士，你得知被选中的是{other}。
    told_self: 被选中的是你，而你没法拉起自己。
    rescue_tried: 你伸手去拉{other}。
    converted: 拉人成功，{other}成了你的教徒。
    saved: 你被推下水，是传教士{other}把你拉了起来。你现在是教徒。
    escaped: 你怀有身孕，逃过一死。下次就没这么幸运了。
    found: 你查看了{other}，找到了杀父仇人。
    missed: 你查看了{other}，没有找到杀父仇人。
    swapped: 你与{other}交换了身份卡。
    became: 灵魂交换了，你现在是{cards}。
    offered: 你找到{cards}。
    kept: 你留下了{cards}。
    theft_planned: 你盯上了{other}的道具。
    stole: 你偷走了{other}的{cards}。
    robbed: 你的{cards}被人偷走了。
    vest_held: 你的防弹衣挡下了子弹。
  ending:
    avenger: 复仇者找到了杀父仇人，独自获胜。
    church_missionary: 传教士的身份卡还在活人手里，传教士阵营获胜。
    church_bible: 教徒活着并持有圣经，传教士阵营获胜。
    couple_pregnant: 怀孕的妻子活了下来，夫妻阵营获胜。
    couple_fortune: 夫妻中活着的一方持有巨款，夫妻阵营获胜。
    couple_loyal: 忠诚的丈夫活了下来，夫妻阵营获胜。
    others: 两人阵营没能达成胜利条件，其余三人获胜。
    wolf: 两人阵营已不复存在，狼子野心还活着，独自获胜。
    last_alive: 各自为营，活到最后的人获胜。
    wolf_outlasted: 岛上 {days} 天已过，狼子野心还活着，独自获胜。
    survivors: 岛上 {days} 天已过，幸存者共同获胜。
  goal:
    if_no_rescue: 若没人被拉起：{goal}
    if_rescue: 若平安夜是因为传教士拉了人：{goal}
    if_not: 若不是：{goal}
    was_rescue: 平安夜只可能是传教士拉了人。{goal}
    may_rescue: 若你拉起一人，你们两人就是传教士阵营：你活到最后，或教徒活着并持有圣经，即获胜。
    may_be_rescue: 若有人被拉起，此人与传教士结成阵营，对抗其余三人：传教士活到最后，或教徒活着并持有圣经，他们即获胜。
    missionary: 你和{other}是传教士阵营。结束时传教士的身份卡在活人手里，或{other}活着并持有圣经，你们即获胜。
    disciple: 你和{other}是传教士阵营。结束时传教士的身份卡在活人手里，或你活着并持有圣经，你们即获胜。
    against_church: 你的对手是传教士阵营。除非传教士活到最后，或教徒活着并持有圣经，否则你获胜。
    couple: 你和{other}是同一阵营。只要{victory}，你们即获胜。
    unfaithful: 如果{other}怀孕，你们是同一阵营，只要{victory}即获胜；如果没有，你要独自活到最后。
    heart: 如果{other}忠诚，你们是同一阵营，只要{victory}即获胜；如果他出轨，你要独自活到最后。
    against_couple: 你的对手是夫妻阵营。除非{victory}，否则你获胜。
    stranger: 如果丈夫忠诚或妻子怀孕，你的对手是夫妻阵营，除非{victory}，否则你获胜；如果都不是，你要独自活到最后。
    couple_wins:
      fortune: 怀孕的妻子活着，或夫妻中活着的一方持有巨款
      loyalty: 怀孕的妻子或忠诚的丈夫活着，或夫妻中活着的一方持有巨款
    avenger: 你死亡时必须寻找杀父仇人：找到则独自获胜；找错则落败，阵营赢了也不算。
    killer: 复仇者死亡时若查到你，他将独自获胜。
    wolf: 若你活着，而传教士阵营和夫妻阵营都不存在，你有机会独自获胜。
    missed: 你没找到杀父仇人，无论阵营输赢，你都已落败。
