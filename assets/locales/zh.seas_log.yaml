seas_log:
  coins:
    other: "{count} 元"
    one: 1 元
  begun: 先攒到 {coins}者获胜，{name}先行。
  holds: "{name}分到了{cards}。"
  dealt:
    one: "{name}分到 1 张牌。"
    other: "{name}分到 {count} 张牌。"
  passed:
    turn: "{name}无事可做，跳过回合。"
    attack: "{name}没有动手。"
    reward: "{name}放弃了奖励。"
    bid: "{name}不出价。"
  ended:
    target:
      one: "{name}率先达到目标，获胜！"
      other: "{name}同时达到目标，共同获胜！"
    round_limit:
      one: 最后一轮结束，{name}最富有，获胜！
      other: 最后一轮结束，{name}并列首富，共同获胜！
    called:
      one: 游戏提前结束，{name}最富有，获胜！
      other: 游戏提前结束，{name}并列首富，共同获胜！
    stalemate:
      one: 大家都无法行动，{name}最富有，获胜！
      other: 大家都无法行动，{name}并列首富，共同获胜！
  reshuffled: 弃牌洗回了牌堆。
  flipped: "{name}翻出了{cards}。"
  split: "{name}把{cards}拆成了一堆。"
  took: "{name}拿走了{card}。"
  rewarded: "{name}挑了{card}作为奖励。"
  launched: "{name}的{ship}下水，驶入{sea}的领海。"
  sailed: "{name}的{ship}驶入{sea}的领海。"
  sailed_home: "{name}的{ship}回到自家领海。"
  sailed_own: "{name}的{ship}驶入自家领海。"
  article:
    Warship: "{card}"
    Admiral: "{card}"
  rolled:
    fuel: "{name}为汽油费掷出 {total} 点。"
    trade: "{name}靠港，掷出 {total} 点。"
  fee:
    yard: "{name}付给船厂 {coins}。"
    fuel: "{name}付了 {coins}汽油费。"
    refit: "{name}付了 {coins}改造费。"
  paid:
    trade: "{name}这趟贸易赚了 {coins}。"
    scrap: 银行付给{name} {coins}。
  retired: "{name}的{ship}功成身退。"
  duelled: "{name}的{ship}与{owner}的{target}火拼：{attack} 比 {defence}。"
  captured:
    hijack: "{name}劫持了{owner}的{ship}。"
    duel: "{name}火拼获胜，掳走{owner}的{ship}。"
  sunk: "{name}击沉了{owner}的{ship}。"
  released: "{name}放行了{owner}的{ship}。"
  refitted: "{name}改造了{ship}，船长回到{owner}手中。"
  gave: "{name}送给{to} {coins}。"
  auctioned: "{name}拍卖{card}。"
  bid: "{name}出价 {coins}。"
  sold: "{to}花 {coins}买下了{name}的{card}。"
  scrapped: 没人加价，{name}的{card}流标。
  favour:
    release: 放行{card}
    spare: 放过{card}
    attack: 攻击{card}
    auction: 拍卖{card}
  offered: "{payer}愿出 {coins}，请{promiser}{favour}。"
  demanded: "{promiser}向{payer}开价 {coins}，答应{favour}。"
  closed:
    accepted: "{to}接受了{by}的条件。"
    refused: "{to}拒绝了{by}的条件。"
    withdrawn: "{by}收回了提议。"
    lapsed: "{by}的提议过期了。"
  promised: "{promiser}向{payer}许诺{favour}。"
  settled:
    kept: "{promiser}说到做到：{favour}。"
    broken: "{promiser}食言了，没有{favour}。"
    void: "{promiser}{favour}的承诺已无从兑现，就此作罢。"
