bot:
  seas:
    trader:
      name: 包掌柜
      about: 厚道商人，从不派海盗船，要价公道，说到做到。
      says:
        rob: 得罪了，价钱好商量。
        sink: 海上太平，生意才好做。
        robbed: 我的货！有话好好说。
        rich: 这一趟，赚得踏实。
        poor: 薄利也是利。
        offer: 朋友，给你个实在价。
        deal: 成交，和气生财。
        refuse: 买卖不成仁义在。
        betrayed: 亏我还信得过你。
        betray: 对不住，实在是身不由己。
        win: 承让承让，今天我请茶！
    pirate:
      name: 黑牙
      about: 心狠手辣的海盗，先下手为强，有利可图才守信。
      says:
        rob: 这条船归老子了！
        sink: 下海喂鱼去吧！
        robbed: 敢抢到老子头上？
        rich: 快赶上抢来的了。
        poor: 做买卖果然不如抢。
        offer: 这话我只说一遍。
        deal: 痛快！
        refuse: 少来这套。
        betrayed: 敢耍我？你等着。
        betray: 海盗的话你也信？
        win: 这片海，老子说了算！
    lawman:
      name: 葛提督
      about: 从不派海盗船，专开战舰剿匪；不过只要给钱，凡事好商量。
      says:
        rob: 此船可疑，先扣下再说。
        sink: 奉命剿匪，开炮！
        robbed: 你这是目无王法。
        rich: 这笔账，来路清白。
        poor: 还不够笔墨钱。
        offer: 借一步说话。
        deal: 今天的事，你知我知。
        refuse: 就这点？本官可是有原则的。
        betrayed: 这一笔，本官记下了。
        betray: 规矩改了，爱莫能助。
        win: 从此海晏河清。
    gambler:
      name: 阿运
      about: 出价豪爽，不怕风浪，一切交给骰子。
      says:
        rob: 愿赌服输，船归我！
        sink: 一炮就中！
        robbed: 来得快，去得也快。
        rich: 手气来了，挡都挡不住！
        poor: 这骰子是不是灌了铅？
        offer: 要不要玩一把？
        deal: 跟了！
        refuse: 这把我不跟。
        betrayed: 好啊，你出老千。
        betray: 这叫兵不厌诈。
        win: 通吃！
    miser:
      name: 铁公鸡
      about: 一毛不拔，每一元都要讨价还价。
      says:
        rob: 总比花钱买划算。
        sink: 炮弹也是要钱的。
        robbed: 你知道那船花了我多少钱吗？
        rich: 让我再数一遍。
        poor: 亏了亏了，血本无归！
        offer: 丑话说在前头，一元都不能差。
        deal: 唉，就这么着吧。
        refuse: 你怎么不去抢？
        betrayed: 我的钱！还我的钱！
        betray: 钱已入袋，概不退还。
        win: 这些钱，谁也别想碰。
    widow:
      name: 沈夫人
      about: 只劫两种人：领先的，和失信的。
      says:
        rob: 你未免太顺了些。
        sink: 节哀顺变。
        robbed: 这笔账，我记着呢。
        rich: 不出我所料。
        poor: 不急，来日方长。
        offer: 有件小事，想同你商量。
        deal: 你是个明白人。
        refuse: 这可不成。
        betrayed: 先夫也骗过我，就一次。
        betray: 我说过这话吗？
        win: 笑到最后的，总是我。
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
    bid: 出价{coins}
    reroll: 重掷
    keep: 保留点数
    duel: 与{cards}火拼
    hijack: 劫持{cards}
    fire: 向{cards}开火
    pass: 放弃
  why:
    win: 这一步就能获胜
    forced: 眼下别无选择
    launch_merchant: 靠港时约能赚{coins}
    launch_pirate: 海盗船出海，既能劫船，也能护航
    launch_warship: 有战舰的海域，海盗不敢动手
    flee: 那里不容易被海盗劫持
    dock: 靠港约能赚{coins}
    dock_to_win: 有{percent}%的机会直接获胜
    wait: 先等一等，不给对手机会
    escort: 为{card}护航
    stalk: 埋伏{rival}的{card}
    duel: 与{card}火拼有{percent}%的胜算
    stop_winner: '{rival}可能靠{card}获胜'
    hijack: 劫下{card}，{rival}就少赚约{coins}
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
    collect: 这张牌对你约值{coins}
    split: 这样{card}就能单独拿走
    split_safely: 不让{rival}拿到{card}
    split_evenly: 不给下家留下新的单张
    sell: '{rival}有配套的牌，可能肯出{coins}'
    scrap: 就算流标也能得1元
    scrap_to_win: 只差{coins}，每次拍卖至少能得1元
    reserve: '{rival}应该肯出到{coins}'
    reserve_scrap: 对手多半不会比银行出得多
    bid: '{card}对你约值{coins}'
    too_dear: '{card}不值这个价'
    no_kingmaking: 这笔钱可能让{rival}获胜
    sail_home:
      one: 再走1步就能靠港
      other: 再走{count}步就能靠港
