boat:
  step:
    night1: 夜幕降临，各人查看自己的牌。
    talk1: 小船只载得动四个人，大家开始发言。
    vote1: 各自暗投，决定谁下水。
    night2: 又到夜里，传教士可以拉人。
    morning: 众人醒来，各怀心事。
    talk2: 船上又饿又渴，大家开始发言。
    vote2: 各自暗投，这次没人能被拉起。
    theft: 营地睡下了，小偷也许正在出没。
    talk3: 较量之前，幸存者最后说几句。
    showdown: 幸存者按座位顺序发动道具。
  tell:
    boarded: 五个落难者同乘一条小船，{name}是老人。
    lot: 抽签抽中{name}总结归票。
    said: "{name}：“{speech}”"
    dawn1: 第一次天亮。{news}
    dawn2: 第二次天亮。{news}
    peaceful: 昨夜是平安夜。
    lost: "{names}出局了。"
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
    won: "{names}获胜。"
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
    headline:
      stranger: 活下去，找出那对夫妻。
      against_couple: 找出那对夫妻，别让他们得逞。
      couple: 让{other}或你自己带着巨款活下去。
      couple_unless: 若没人被拉起，你们得有一人带着巨款活下去。
      survive: 活到最后，你和{other}就赢了。
      survive_unless: 若没人被拉起，你活到最后，你和{other}就赢了。
      unfaithful: 活下去，弄清{other}有没有怀孕。
      heart: 活下去，弄清{other}是否忠诚。
      missionary: 活到最后，或保住{other}和其手里的圣经。
      missionary_swapped: 你的身份卡被换走了，要让{other}带着圣经活下去。
      church_lost: 身份卡被换走，教徒也已出局，传教士阵营输了。
      disciple: 保住{other}，或自己活着拿到圣经。
      disciple_unsure: 让传教士的身份卡留在活人手里，或自己带着圣经活下去。
      disciple_with_card: 传教士的身份卡到了你手里，活下去就赢。
      against_church: 找出教徒和手握传教士身份卡的人，别让他们得逞。
      with_card: 传教士的身份卡到了你手里：你死了，你的阵营才能赢。
      unsure: 弄清平安夜的原因，它决定你的阵营。
      unsure_with_card: 如果那晚有人被拉起，那么你死了，你的阵营才能赢。
      missed: 你已经无法获胜。
      last: 独自活到最后。
      widowed: 活下去，拿到巨款。
      perhaps_widowed: 活下去，拿到巨款：你们也许是同一阵营。
      alone: "{other}没有怀孕，你要独自活到最后。"
      last_missionary: 教徒已经出局，你得活下去。
      last_disciple: 活下去，拿到圣经。
      search: 找出杀父仇人，你就独自获胜。
      search_to_come: 马上轮到你的最后一步，也许就是寻找杀父仇人。
      dead: 你已出局；若有阵营，阵营获胜你也算赢。
    label:
      side: 你的阵营
      fate: 你的整体剧情
      any_side: 无论哪个阵营
      no_rescue: 若没人被拉起
      rescued: 但若有人被拉起
      rescue: 但若你拉人成功
      if_rescue: 若是传教士拉了人
      if_escape: 若是妻子怀孕免死
      was_rescue: 只可能是传教士拉了人
      stranger:
        side: 若夫妻结成阵营
        alone: 若夫妻不成阵营
      unfaithful:
        side: 若她怀孕
        alone: 若她没有怀孕
      heart:
        side: 若他忠诚
        alone: 若他出轨
    alone: 大家各自为营，你要独自活到最后。
    split: 丈夫出轨、妻子又没怀孕，大家就各自为营。你要独自活到最后。
    no_sides:
      wolf: 大家各自为营。第 {days} 天过后若不止一人活着，其中的狼子野心独自获胜；没有则共同获胜。
      shared: 大家各自为营。第 {days} 天过后若不止一人活着，就共同获胜。
    may_rescue: 你们两人改为传教士阵营，对抗其余三人。
    may_be_rescue: 此人与传教士改为同一阵营，对抗其余三人。
    missionary: 你和{other}是传教士阵营。结束时传教士的身份卡在活人手里，或{other}活着并持有圣经，你们即获胜。
    disciple: 你和{other}是传教士阵营。结束时传教士的身份卡在活人手里，或你活着并持有圣经，你们即获胜。
    couple:
      loyal:
        fortune: "{other}怀孕且活着，或你们有一人活着并持有巨款，你们即获胜。"
        loyalty: 你活着，或{other}活着且怀孕或持有巨款，你们即获胜。
      unfaithful:
        fortune: "{other}活着，或你活着并持有巨款，你们即获胜。"
        loyalty: "{other}活着，或你活着并持有巨款，你们即获胜。"
      pregnant:
        fortune: 你活着，或{other}活着并持有巨款，你们即获胜。
        loyalty: 你活着，或{other}活着且忠诚或持有巨款，你们即获胜。
      heart:
        fortune: 你和{other}有一人活着并持有巨款，你们即获胜。
        loyalty: "{other}活着，或你活着并持有巨款，你们即获胜。"
    unless:
      line: 除非{rest}，或{last}，否则你获胜。
      comma: ，或
      living_fortune: 怀孕的妻子活着
      living_loyalty: 怀孕的妻子、忠诚的丈夫有一人活着
      spouse_fortune: 夫妻一方活着并持有巨款
      wolf_couple: 夫妻双亡而狼子野心活着
      card: 传教士的身份卡在活人手里
      own_card: 你拿着传教士的身份卡活到最后
      bible: 教徒活着并持有圣经
      wolf_church: 传教士阵营覆灭而狼子野心活着
    avenged: 复仇者一旦找到杀父仇人，就独自获胜。
    avenger: 你死亡时必须寻找杀父仇人：找到则独自获胜；找错则落败，阵营赢了也不算。
    killer: 复仇者死亡时若查到你，他将独自获胜。
    wolf: 若传教士阵营或夫妻阵营已经覆灭，而你活到最后，你就独自获胜。
    missed: 你没找到杀父仇人，无论阵营输赢，你都已落败。
  page: "{page} / {pages}"
  title:
    night1: 第一夜
    talk1: 第一轮发言
    vote1: 第一次投票
    night2: 第二夜
    dawn1: 第一次天亮
    talk2: 第二轮发言
    vote2: 第二次投票
    dawn2: 第二次天亮
    pick: 挑选道具
    theft: 岛上之夜
    talk3: 篝火边的发言
    showdown: 较量
    day:
      one: 上岛
      other: 上岛第 {count} 天
    on_day: 第 {count} 天：{title}
    secret: 暗中
    end: 航程结束
  about:
    night1: 各人查看自己的牌，侦探可以查验一人。
    talk1: 五个人里得有一个下水。谁都可能说谎。
    vote1: 得票最多的人被推下水；平票则老人下水。
    night2: 传教士可以拉起被选中的人，侦探可以查验一人。
    morning: 昨夜无人出局。各人私下看看自己有没有变化。
    talk2: 剩下的食物只够三个人。谁都可能说谎。
    vote2: 得票多者出局；平票时依次轮到老人、心脏病妻子、丈夫。
    pick: 每人从两件道具里留下一件，小偷可以选一个人下手。
    theft: 小偷挑选道具，其他人清点自己的道具。
    talk3: 较量前最后一轮发言。谁都可能说谎。
    showdown: 按座位顺序，各人可以发动道具。
    last_act: 不论拿着什么整体剧情卡，每个出局的人都有一次临终行动。
  wait:
    secret: 轮到{name}暗中行动
    talk: 轮到{name}发言
    answer: 正在等{name}回应
    summing_up: "{name}正在总结归票"
    showdown: 轮到{name}发动道具
    last_act: "{name}的临终行动"
    watch: 且看接下来如何
    click: 点一下就继续。
    skip: 按 {cap} 继续。
    looking: "{name}，这是你的牌"
    looking_note: 指向一张牌可以看说明，也可以翻开笔记。
    dead: 你已出局，但阵营获胜你也算赢。可以继续观战，也可以直接看结局。
    to_the_end: 直接看结局
  ask:
    confirm: 确定
    tap_person: 请点选上方的人。{note}
    no_skipping: 不能跳过
    choose_first: 请先点选一个人或一张牌。
    inspect:
      line: "{name}，今晚要查验谁？"
      night1: 整局只能查一次。今晚只能看到身份，越往后看到的越多。
      night2: 整局只能查一次。今晚能看到身份和关系，下一晚看到的更多。
      vote2: 最后的机会：能看到身份、关系、人物剧情，以及是不是教徒。
      nobody: 今晚不查
    vote:
      line:
        one: "{name}，你投谁出局？"
        other: "{name}，投两个人出局"
      vote1: 投票保密。平票则老人下水。
      vote2: 平票时依次轮到老人、心脏病妻子、丈夫。
      nobody: 弃票
    rescue:
      line: "{name}，被选中的是{other}，要拉人吗？"
      note: 点选此人即可拉起，收为教徒。不信教的老人拉不起来。
      nobody: 不拉
    keep:
      line: "{name}，留下哪件道具？"
      note: 点选上方的一张牌。
    keep_both:
      line: "{name}，你有额外口袋，两件都能带走"
      note: 点选上方任意一张牌，即可全部收下。
    leave:
      line: "{name}，放弃哪件道具？"
      note: 另外两件都装进你的额外口袋。
    steal:
      line: "{name}，要偷谁的道具？"
      note: 得手后连同自己的两件一起挑选。对方不会知道是谁偷的。
      nobody: 不偷
    use:
      line: "{name}，要发动道具吗？"
      note: 点选一张发亮的牌。所有人都会看到结果。
      nobody: 按兵不动
    aim:
      line: "{name}，对谁下手？"
      note: 点选一个人。所有人都会看到。
    arm:
      line: "{name}，用哪件道具？"
      note: 点选一张发亮的牌。
    search:
      line:
        one: "{name}，谁是你的杀父仇人？"
        other: "{name}，查看 {count} 个人，寻找杀父仇人"
      note: 活人死人都可以查。找到则独自获胜，找错则落败。
    swap:
      line: "{name}，要和谁交换身份？"
      note: 只交换身份卡。你不会复活，阵营也不变。
      nobody: 不交换
  do:
    inspect: 查验{other}
    vote: 投{other}
    rescue: 拉起{other}
    keep: 留下{cards}
    steal: 偷{other}
    shoot: 朝{other}开枪
    poison: 给{other}下毒
    amnesia: 使用药水
    search: 查看{other}
    swap: 与{other}交换
  why:
    yourself: 不能选自己。
    dead: "{name}已经出局。"
    nanny: 第一次投票时，保姆不能投老人。
    not_chosen: 只能拉起被选中的那个人。
    no_such_seat: 没有 {count} 号座位。
    not_now: 这一步不能这样做。
    no_talk: 这一步没有人发言。
    pick_item: 请点选一张道具卡。
    steal_first: 先决定偷谁，之后再挑选道具。
    not_yet: 到较量时才能发动。
    held: 持有即生效，不用发动。
    cannot_butt_in: 只有活着、又没轮到发言的真人玩家才能插话。
  talk:
    speak: "{name}，你想说什么？"
    sum_up: "{name}，还有要总结的吗？"
    name_target: "{name}，请归票：该让谁出局？"
    reply: "{name}，有人点到你了，要回应吗？"
    out_of_turn: "{name}，你想插一句什么？"
    who: 谁要插话？请点选
    butt_in: 插话
    skip: 过
    finish: 说完了
    no_reply: 不回应
    something_else: 说点别的
  say:
    point: 点选一个人。所有人都听得到，不必是真话。
    nobody: 我弃票了
    no_more: 就这一个
    nothing: 什么都没有
    no_reason: 不说理由
    kind:
      am: 我是……
      saw: 我查验了……
      trust: 我相信……
      suspect: 我怀疑……
      vote: 大家投……
      vote_ashore: 大家对付……
      voted: 我投了……
      hold: 我手里有……
      plead: 别投我
      plead_ashore: 别朝我开枪
      ask: 我想问……
    whom:
      saw: "{name}，你说你查验了谁？"
      trust: "{name}，你相信谁？"
      suspect: "{name}，你怀疑谁？"
      vote:
        one: "{name}，你要大家投谁？"
        other: "{name}，你要大家投哪 {count} 个人？"
      vote_ashore: "{name}，你要大家对付谁？"
      voted:
        one: "{name}，你说你投了谁？"
        other: "{name}，你说你投了哪 {count} 个人？"
      ask: "{name}，你想问谁？"
    what:
      am: "{name}，你说你是什么人？"
      saw: "{name}，你说{other}是什么人？"
      trust: "{name}，你为什么相信{other}？"
      suspect: "{name}，你为什么怀疑{other}？"
      hold: "{name}，你说你手里有什么？"
      ask: "{name}，你想问{other}什么？"
    pick_card: 请在上方选择。所有人都听得到，不必是真话。
    word:
      hunch: 直觉
      liar: 说了谎
      quiet: 太沉默
      accuser: 乱咬人
      spouse: 像是夫妻
      church: 像传教士一伙
      inspected: 查验结果
      honest: 像是实话
      identity: 你是什么身份？
      relation: 你是夫妻之一吗？
      vote: 你投了谁？
      item: 你拿着什么？
  tag:
    you: 你
    you_disciple: 你（教徒）
    disciple: 你的教徒
    rescuer: 拉起你的人
    wife: 你的妻子
    husband: 你的丈夫
    seen: 查验：{card}
    quoted: 自称{card}
    claims: "{claim}，不知真假"
    dead: 已出局
  mark:
    none: 未标记
    trust: 可信
    suspect: 可疑
    hunch: 最近起疑
  sheet:
    title: "{name}，以下只有你能看"
    since: 最新消息
    quiet: 没有新情况。
    goal: 你的目标
    married:
      husband: "{other}是你的妻子。"
      wife: "{other}是你的丈夫。"
    escape_spent: 你的免死机会已经用掉。
    fate_void: 整体剧情卡已全部失效。
    items: 你持有：{cards}。
    continue: 继续
    done: 看完了，遮住屏幕
    wait: 请稍等，每个人停留的时间都一样。
    secret: 只有你知道
    sealed: 你已做出选择。
  claims:
    title: 发言板
    silent: 还没说过话
    legend: 数字表示第几轮发言。带“!”的话与别的话互相矛盾，指向它可以看到是哪一句。
    clash: 与这句矛盾——{other}
    unless_swapped: 除非有过灵魂交换，否则与这句矛盾——{other}
    impossible: 谁都看得出这不是真的。
  notebook:
    title: 笔记
    whose: "{name}的笔记"
    case: "{label}：{text}"
    secrets: 只有你知道的事
    nothing: 还没有定论
    now: 现为{card}
    odds: 显示概率
    certain_note: 打勾的牌仅凭规则就能确定，与别人怎么说无关。
    odds_note: 概率综合了你知道的事和大家的发言，高明的谎话会带偏它。
  result:
    won_alive: 获胜
    won_dead: 虽死犹胜
    lost_alive: 落败
    lost_dead: 出局落败
    series: 本系列已赢 {count} 局
    story: 复盘真相
    next: 再来一局
    title: 离开牌桌
  story:
    first: 第一回合：推人
    second: 第二回合：吃人
    lie: "{name}说了谎：“{speech}”"
    rescue_failed: "{name}伸手去拉{other}，可不信教的老人拉不起来。"
    ballots: 谁投了谁
    items: 谁拿着什么
    abstained: 弃票
    nothing: 两手空空
    gone: 已出局
    earlier: 上一页
    close: 关闭
    later: 后来呢
    at_start: 故事从这里开始。
    at_end: 故事讲完了。
    fell_short:
      church: 传教士的身份卡不在活人手里，也没有活着的教徒持有圣经
      couple_fortune: 没有活着的怀孕妻子，夫妻中也没有活人持有巨款
      couple_loyalty: 没有活着的怀孕妻子或忠诚丈夫，夫妻中也没有活人持有巨款
    so:
      others: "{fell}，所以其余三人获胜。"
      wolf: "{fell}。这一阵营已不复存在，活着的狼子野心独自获胜。"
  verdict:
    found: 复仇者找到了杀父仇人，独自获胜。
    missed: 复仇者找错了人，无论阵营输赢都算落败。
    was_found: 身为杀父仇人，被复仇者找了出来。
    avenged: 复仇者找到了杀父仇人，其他人全部落败。
    wolf: 狼子野心活到最后，两个阵营都已不在。
    outfoxed: 狼子野心熬过了各个阵营，独占胜利。
    alone_won: 各自为营，活到了最后。
    alone_died: 各自为营，只有活着才能赢。
    church_missionary: 属于传教士阵营，传教士的身份卡还在活人手里。
    church_bible: 属于传教士阵营，教徒活着并持有圣经。
    couple_pregnant: 属于夫妻阵营，怀孕的妻子活了下来。
    couple_fortune: 属于夫妻阵营，活着的一方持有巨款。
    couple_loyal: 属于夫妻阵营，忠诚的丈夫活了下来。
    church_lost: 属于传教士阵营，没保住传教士，也没有活着的教徒持有圣经。
    couple_lost: 属于夫妻阵营，既没有活着的怀孕妻子，也没有活人拿着巨款。
    beat_church: 与传教士阵营为敌，对方没能达成目标。
    beat_couple: 与夫妻阵营为敌，对方没能达成目标。
    swapped: 原本是{card}。{verdict}
    lost_to_church: 输给了传教士阵营。
    lost_to_couple: 输给了夫妻阵营。
