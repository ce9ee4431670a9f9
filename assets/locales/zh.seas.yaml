seas:
  sea_of: "{name}的领海"
  round: 第 {number} / {limit} 轮
  prompt:
    rolling: "{name}掷骰子……"
    offer: "{name}，有人找你谈条件。"
    threat: "{name}，你的船有危险。要不要表示一下？"
    answer: 正在等{name}回应。
    hand_off: 接下来{name}要单独看屏幕。大家可以先看看局势。
    looking: "{name}，这是你的手牌。先攒到 {target} 元就获胜。"
    ask:
      turn: "{name}，轮到你了：{choices}。"
      split: "{name}，挑出要另成一堆的牌，然后分拆。"
      card: "{name}，{card}要怎么用？"
      loot: "{name}，放行{card}，还是改造后留给自己？"
      sail: "{name}，{card}要开往哪里？"
      open: "{name}，给{card}定个起拍价。"
      bid: "{name}，{card}现价 {bid} 元，要加价吗？"
      dock: "{name}，就收这么多，还是重掷？"
      attack: "{name}，为{card}选一个目标，也可以不动手。"
      reward: "{name}，功成身退，从船厂任选一张牌作为奖励。"
    bot:
      turn: 轮到{name}。
      open: "{name}正在给{card}定起拍价。"
      bid: "{card}现价 {bid} 元，{name}正在考虑加不加价。"
      dock: "{name}正在考虑要不要重掷。"
      attack: "{name}正在考虑要不要让{card}动手。"
      reward: "{name}正在挑选奖励。"
  action:
    sail: 开船
    card: 出牌
    loot: 处理战利品
    yard: 去船厂拆牌拿牌
    pass: 跳过
    or: "{rest}，或者{last}"
  why:
    answer: 请先回答眼前的问题。
    wait: 正在等{name}。
    no_coin: 这要花 1 元，可是钱袋空了。
    no_fuel: 手里至少要有 1 元汽油费，这艘船才能开。
    yard_full: 船厂空了才能翻新牌。
    no_cards: 牌堆和弃牌堆都空了。
    whole_pile: 原来那一堆至少要留一张。
    unpaired: 手里还要有{card}才能下水。
    hidden: 这些是暗牌。
    outbid: 钱不够，没法再加价了。
    purse_empty: "{name}拿不出钱了。"
    short: "{name}最多只能拿出 {count} 元。"
    bid_stands: "{name}最多只能拿出 {count} 元，其余的正押在最高出价上。"
    other_seat: 钱只能给别的座位（1 到 {count} 号）。
    no_sum: 至少要付 1 元。
    no_such_card: 没有{card}这张牌。
    bid_too_low: 出价至少要 {count} 元。
    must_open: 卖家必须先报出起拍价。
    one_pile: 只能选同一堆里的牌，每张一次。
    not_alone: "{card}还不是单独的一堆。"
    not_a_ship: "{card}是船长，请选船。"
    not_in_hand: "{card}不在{name}的手里。"
    not_loot: "{card}不是{name}的战利品。"
    not_at_sea: "{card}不是{name}在海上的船。"
    reach: "{card}至少走 1 步，最多走 {count} 步。"
    must_act: 只有别无可做时才能跳过回合。
    unasked: 现在没有需要这样回答的问题。
    no_position: "{name}做不到这件事。"
    already_offered: 这件事已经有一份提议在等答复了。
    no_offer: 没有第 {count} 号提议在等答复。
    not_addressed: 这份提议要由{name}来答复。
    choose_favour: 请先选好要办的事和对应的牌。
    no_favour: 这笔交易里，{name}没有什么可以许诺的。
    no_deals: 残局里不能谈条件；在设置中关闭了交易时也不能。
  half:
    paired: 已与{card}配齐，可以下水。
    held: "{card}在{name}手里。"
    yard: "{card}在船厂。"
    discard: "{card}在弃牌堆里。"
    deck: "{card}还在牌堆里。"
    unseen: "{card}还没露过面。"
  ship:
    owned: "{name}的{ship}"
    loot: 被{name}扣作战利品
    home:
      one: 再走 1 步就靠港
      other: 再走 {count} 步靠港
  course:
    to: 开往{name}的领海。
    fuel: 有 {chance} 的概率要付 1 元汽油费。
    free: 不用花钱。
    docks: 到港后掷两枚骰子，按点数收钱。
    raider: "{name}的{ship}"
    danger:
      one: 小心：{raiders}够得着那片海。
      other: 小心：{raiders}都够得着那片海。
  attack:
    hijack: 劫持{name}的{ship}，对方无力还手。
    duel: 与{name}的{ship}火拼，胜算 {chance}。
    fire: 击沉{name}的{ship}，百发百中。
  tag:
    deck: 牌堆 {count}
    discard: 弃牌 {count}
    dock: 靠港
    steps:
      one: 1 步
      other: "{count} 步"
    hijack: 劫持
    duel: 火拼 {chance}
    fire: 开火
    fuel_free: 免汽油费
    fuel_due: 汽油费 1 元
    kept: 说到做到
    broken: 食言了
    void: 承诺作罢
  yard:
    name: 船厂
    flip:
      one: 翻开 1 张牌 · 1 元
      other: 翻开 {count} 张牌 · 1 元
    deck:
      one: 牌堆：1 张
      other: 牌堆：{count} 张
    discard:
      one: 弃牌堆：1 张
      other: 弃牌堆：{count} 张
    take: 花 1 元收为手牌。
    reward: 免费收为手牌。
    part: 挑出它来分拆这一堆。只有单张才能拿走。
    split:
      one: 拆出 1 张 · 1 元
      other: 拆出 {count} 张 · 1 元
  hand:
    empty: "{name}没有手牌。\n去船厂拿，或者在拍卖时买。"
  choice:
    launch: 下水
    launch_note: 船进入下家的领海，船长放进你的船长区。
    auction: 拍卖
    auction_note: 每人出价一次。没人加价就流标，银行 1 元收走。
    release: 放行
    release_note: 船进入你的领海，仍归原主所有。
    refit: 改造 · 1 元
    refit_note: 船成为你的手牌，船长回到原主手中。
    hold_fire: 不动手
    no_reward: 不要奖励
    done: 看完了
  plate:
    hand:
      one: "{name}的手牌：1 张"
      other: "{name}的手牌：{count} 张"
    no_cards: 没有手牌
    stand_in: 这个座位暂由电脑代打。
    record: 守信 {kept} 次，食言 {broken} 次。
  recap:
    title: 这期间发生的事
    nothing: 没有新情况。
    more: 按一下，查看全部。
    goal: 目标 {target} 元，你还差 {count} 元。
  auction:
    open: "{count} 元起拍"
    open_note: 如果没人加价，这张牌就被弃掉，银行付给你 1 元。
    bid: 出价 {count} 元
    pass: 不出价
    passed: 不要
  dock:
    title: "{ship}靠港"
    odds: 重掷：{better} 更多，{worse} 更少
    reroll: 重掷（剩 {count} 次）
    keep: 收下 {count} 元
  decisive:
    title: 要把胜利送给{name}吗？
    text: 这样{name}就有 {count} 元了，而达到 {target} 元立即获胜。
    "yes": 就这么办
  sheet:
    payer: 谁出钱
    paid: 送给谁
    proposer: 谁开口
    other: 跟谁谈
  gift:
    title: 赠送金钱
    summary: 从{name}的钱袋里拿 {coins}送给{to}。
  deal:
    title: 谈条件
    offer: 我出钱，请对方办事
    demand: 我办事，请对方出钱
    favour:
      release: 放行战利品
      spare: 放过一艘船
      attack: 攻击别人
      auction: 拍卖一张牌
    cannot:
      release: "{name}没有扣着出钱一方的船。"
      spare: "{name}在海上没有能威胁出钱一方的船。"
      attack: "{name}在海上没有能攻击第三方的船。"
      auction: 不知道{name}手里还有什么牌可以拍卖。
    to_you:
      offer: "{payer}愿出 {coins}，请你{favour}。"
      demand: "{promiser}向你开价 {coins}，答应{favour}。"
    propose: 提出
    counter: 还价
    refuse: 拒绝
    unbound: 钱当场付清，承诺全凭自觉。
    record: 承诺全凭自觉。{name}守信 {kept} 次，食言 {broken} 次。
    more: 另有 {count} 个承诺
  threat:
    hijack: "{name}的{ship}可以劫持{owner}的{target}。"
    duel: "{name}的{ship}可以与{owner}的{target}火拼。"
    fire: "{name}的{ship}可以击沉{owner}的{target}。"
    note: 花点钱，也许对方会改主意。
    silent: 随他去
    plead: 出钱求情
  result:
    title:
      one: "{name}占海为王！"
      other: "{name}并肩称王！"
    chart: 每回合的财富变化
    start: 开局
    target: 目标 {count} 元
    coins: 现金
    wins: 累计胜场
    menu: 主菜单
    again: 再来一局
amount:
  least: 最少是 {count} 元。
  most: 最多只拿得出 {count} 元。
