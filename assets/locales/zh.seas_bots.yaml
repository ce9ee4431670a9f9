bot:
  seas:
    trader:
      name: 包掌柜
      about: 厚道商人，从不派海盗船，要价公道，说到做到。
    pirate:
      name: 黑牙
      about: 心狠手辣的海盗，先下手为强，有利可图才守信。
    lawman:
      name: 葛提督
      about: 从不派海盗船，专开战舰剿匪；不过只要给钱，凡事好商量。
    gambler:
      name: 阿运
      about: 出价豪爽，不怕风浪，一切交给骰子。
    miser:
      name: 铁公鸡
      about: 一毛不拔，每一元都要讨价还价。
    widow:
      name: 沈夫人
      about: 只劫两种人：领先的，和失信的。
seas_hint:
  line: '{move}：{reason}。'
  searched: '{move}：{reason}（整局胜率约{percent}%）。'
  sail_home: 把{cards}开回自己的领海
  move:
    flip: 翻开新牌
    split: 把{cards}拆出来
    take: 拿走{cards}
    reward: 拿走{cards}
    launch: 让{cards}下水
    sail: 把{cards}开到{name}的领海
    release: 放行{cards}
    refit: 改造{cards}
    auction: 拍卖{cards}
    open: 底价定为 {coins}
    bid: 出价 {coins}
    reroll: 重掷
    keep: 保留点数
    duel: 与{cards}火拼
    hijack: 劫持{cards}
    fire: 向{cards}开火
    pass: 放弃
  why:
    win: 这一步就能获胜
    forced: 眼下别无选择
    launch_merchant: 靠港时约能赚 {coins}
    launch_pirate: 海盗船出海，既能劫船，也能护航
    launch_warship: 有战舰的海域，海盗不敢动手
    flee: 那里不容易被海盗劫持
    dock: 靠港约能赚 {coins}
    dock_to_win: 有{percent}%的机会直接获胜
    wait: 别的走法也没多少好处，先等一等
    escort: 为{card}护航
    stalk: 埋伏{rival}的{card}
    duel: 对上{card}有{percent}%的胜算
    stop_winner: 不拦下{card}，{rival}就可能获胜
    hijack: 劫下{card}，{rival}就少赚约 {coins}
    fire: 除掉{rival}的海盗船
    hold_fire: '{card}留在海上更有用'
    release: 不花钱就能走完这一回合
    refit: 船长在{rival}手里，之后可以把船卖过去
    keep_promise: 你答应过{rival}
    reroll: 重掷平均能得{average}点
    reroll_to_lead: 回合快用完了，这个点数还不够让你成为首富
    keep_lead: 回合快用完了，这个点数应该够让你成为首富
    make_way: 让开路，别家的海盗船就能拦下{rival}可能获胜的{card}
    reroll_to_win: 掷得更高才有望获胜
    keep: 重掷平均只有{average}点
    keep_close: 这样离获胜只差一点
    flip: 船厂空了，有牌才能在功成身退时白拿一张
    complete_pair: 正好与手里的牌配成一对
    deny: '{rival}有配套的牌，也许肯出钱买'
    collect: 这张牌对你约值 {coins}
    split: 这样{card}就能单独拿走
    split_safely: 不让{rival}拿到{card}
    split_evenly: 不给下家留下新的单张
    sell: '{rival}有配套的牌，可能肯出 {coins}'
    scrap: 就算流标也能得 1 元
    scrap_to_win: 只差 {coins}，每次拍卖至少能得 1 元
    reserve: '{rival}应该肯出到 {coins}'
    reserve_scrap: 对手多半不会比银行出得多
    bid: '{card}对你约值 {coins}'
    too_dear: '{card}不值这个价'
    no_kingmaking: 这笔钱可能让{rival}获胜
    sail_home:
      one: 再走1步就能靠港
      other: 再走{count}步就能靠港
