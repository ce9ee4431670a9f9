review:
  title: 对局分析
  graph: 各家胜率（按所有牌都公开计算）
  start: 开局
  whose: '{name}的转折点'
  working: 正在逐步分析……
  failed: 这次分析没能完成。
  again: 重试
  unfinished: 对局结束后才能分析
  no_reviewer: 这个游戏没有对局分析
  try: 从这里再试一次
  try_tip: 从这个局面另存一局，骰子重新掷。新的一局不计入战绩，原来的对局保持不变。
  not_the_goal: 这里只按整局的胜率评判，不考虑本关的目标和星星。
  trying: 这一局不计入战绩。从菜单可以回到对局分析。
  back: 回到对局分析
  branch: '{title}（再试一次）'
  space: ''
  row: '{label}：{text}'
  no_one_reason: 差别不在某一件事上，而在走完之后的整个局面。
  summary:
    costliest: 这三步让你损失不小。
    mistakes: 只发现 {count} 处明显的失误。
    none: 没有发现明显的失误。
    idle: 这一局没有轮到你做选择。
    cut: 只分析了你最后的 {count} 次选择。
  kind:
    mistake: 这步吃亏了
    good_move: 这步走得好
    good_luck: 运气不错
    bad_luck: 运气不好
    twist: 局势突变
  label:
    played: 你的选择
    other:
      mistake: 更好的选择
      good_move: 次好的选择
    why: 为什么
    happened: 经过
    worth: 得失
  contrast:
    mistake: '{what}：按你的走法是{worse}，改走后是{better}。'
    good_move: '{what}：按你的走法是{better}，否则是{worse}。'
  worth:
    mistake: 就你当时所知，胜率是{chance}，本可以有{otherwise}。
    good_move: 就你当时所知，胜率是{chance}，否则只有{otherwise}。
    against_pass: 把所有牌摊开来看，你的胜率是{chance}；没有这一步，就是{otherwise}。
    on_graph: 图上是{chance}，那是看过所有牌和后续发展之后估算的。
    good_luck: 好运把你的胜率从{otherwise}抬到了{chance}。
    bad_luck: 坏运气把你的胜率从{otherwise}拉到了{chance}，这不是你的错。
    twist: 把所有牌摊开来看，你的胜率从{otherwise}变成了{chance}。
boat_review:
  graph: "各家胜率（所有牌都公开）\n同一阵营可以一起赢"
  last_act: 临终行动
  yourself: 自己
  rescue: 把{who}拉起来。
  no_rescue: 不拉{who}。
  no_calls: 发言结束，没有人被点名。
  calls: '{who}号召大家投{whom}。'
  condition: 关键在于{case}，凭你当时所知，这有{odds}的可能。真是这样的话，较好的走法胜率是{better}，另一种是{worse}。
  if:
    holds: '{who}是否拿着“{card}”'
    married: '{who}是否已婚'
  forfeits: 复仇者死于自己的票或枪，就不能寻仇。
  share: '{who} {odds}'
  odds: 凭你当时的所见所闻，是{card}的可能性：{shares}。
  odds_married: 凭你当时的所见所闻，是夫妻之一的可能性：{shares}。
  fact:
    you_die: 你自己出局的风险
    you_lose_tie: 平票落到你头上的风险
    partner_dies: '{who}出局的风险'
    rival_dies: 各自为战且除掉一个对手的机会
    missionary_gone: 传教士的身份卡出局的机会
    missionary_kept: 传教士的身份卡留在活人手里的机会
    heir_suspected: 持卡人被怀疑是传教士的程度
    disciple_dies: 教徒出局的机会
    spouse_dies: 夫妻中有人出局的机会
    killer_dies: 杀父仇人出局的机会
    killer_lost: 仇人比你先死的风险
    avenger_searches: 复仇者死后寻仇的风险
    you_search: 你死后得以寻仇的机会
    you_find: 找到仇人的机会
    church_joined: 天亮时你加入传教士阵营的机会
    church_opposes: 传教士阵营成立并与你为敌的风险
    couple_stands: 你和{who}结成夫妻阵营的机会
    holds_bible: 教徒活着且拿着圣经的机会
    holds_fortune: 夫妻中有人活着且拿着巨款的机会
    enemy_fortune: 夫妻中有人活着且拿着巨款的风险
    enemy_bible: 教徒活着且拿着圣经的风险
    wolf_wins: 狼子野心独赢的风险
    fate_lost: 你的{card}失效的风险
    threat_cancelled: 让活着的对手的{card}失效的机会
  rule:
    you_lose_tie: 平票时先轮到老人，再是有心脏病的妻子，然后是丈夫。
    partner_dies: '{who}是你的同伴，两个人的阵营经不起减员。'
    missionary_gone: 只要还有活人拿着传教士的身份卡，传教士阵营就会获胜。
    missionary_kept: 只要还有活人拿着传教士的身份卡，你们的阵营就会获胜。
    heir_suspected: 传教士的身份卡在谁手里都算数，哪怕是敌人，所以交给没人怀疑的人最安全。
    disciple_dies: 教徒只要活着，还能靠圣经替传教士阵营获胜。
    spouse_dies: 夫妻至少要有一人活着才能获胜。
    killer_dies: 杀父仇人一死，复仇者就无仇可寻。
    killer_lost: 仇人还活着，你才能找到他。
    avenger_searches: 复仇者临死会寻仇，找到仇人就独自获胜。
    you_search: 你是复仇者，死了才能寻仇，找到仇人就独自获胜。
    you_find: 找到仇人就独自获胜，找错就输。
    church_joined: 被投下船的人可能获救，并与传教士结成阵营。
    church_opposes: 第一次天亮时有人获救，两人就结成传教士阵营，与其余的人为敌。
    rival_dies: 既没有传教士阵营也没有夫妻阵营时，活到最后的人获胜。
    couple_stands: 没人获救时，你们夫妻可以自成阵营：怀孕的妻子活着，或有人拿着巨款，就能获胜。
    holds_bible: 教徒活着且拿着圣经，就算传教士不在了，传教士阵营也能获胜。
    holds_fortune: 夫妻中有人活着且拿着巨款，夫妻就获胜。
    enemy_fortune: 夫妻中有人活着且拿着巨款，夫妻就获胜。
    enemy_bible: 教徒活着且拿着圣经，就算传教士不在了，传教士阵营也能获胜。
    wolf_wins: 传教士阵营或夫妻全灭之后，活着的狼子野心独自获胜。
    fate_lost: 药水会让所有整体剧情卡失效，你的也不例外。
    threat_cancelled: 药水会让所有整体剧情卡失效，复仇者和狼子野心都无法再独赢。
seas_review:
  move: '{move}。'
  reason: '{reason}。'
  hinted: 提示只算到本回合结束，它也会推荐较差的那一步。
  fact:
    you_win: 你在两轮内获胜的机会
    rival_wins: '{rival}在两轮内获胜的风险'
    ship_lost: 你的{ship}在两轮内被劫走或击沉的风险
    you_capture: 两轮内拿下{rival}的{ship}的机会
    you_dock: 你的{ship}在两轮内靠港的机会
    rival_docks: '{rival}的{ship}在两轮内靠港的风险'
    you_pair: 你在两轮内凑齐{ship}和船长的机会
    rival_pairs: '{rival}在两轮内凑齐{ship}和船长的风险'
    coins: 两轮后你的平均钱数
    rival_coins: 两轮后{rival}的平均钱数
