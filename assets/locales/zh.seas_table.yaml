seas_table:
  auction:
    ship: 拍卖船
    captain: 拍卖船长
  press_to_sail: 按一下，开往{name}的领海。
  press_twice: 按一下选航线，连按两下开往{name}的领海。
  press_to_attack: 按一下，{ship}就开过去动手。
  press_to_aim: 按一下选中{ship}，再按一下动手。
  in_reach: 你够得着的船
  risky: 海盗够得着
  early:
    alone:
      pass: 这张我不要
      passing: 撤回放弃
    named:
      pass: "{name}：不要"
      passing: "{name}已放弃"
  drop:
    take: 收下 · 1 元
    reward: 免费收下
  round: 第 {number} 轮
  round_and_target: '{round} · 目标 {target} 元'
  no_reward: 船厂是空的，{name}没有奖励牌可拿。
  no_reward_due: 船厂是空的，这次没有奖励牌可拿。
  empty_yard: 船厂空了，没有奖励
  last_moves: 各家上一手
  own_cards: "{name}：看自己的手牌"
  did:
    flip: 翻了新牌
    split: 分拆了一堆牌
    take: 拿了{card}
    launch: "{card}下水"
    sail: 开动了{card}
    dock: 靠港赚了 {coins}
    hijack: 劫持了{card}
    duel: 火拼赢了{card}
    lost: 火拼输掉{card}
    sink: 击沉了{card}
    release: 放行了{card}
    refit: 改造了{card}
    sell: 卖出了{card}
    scrap: "{card}流标"
    pass: 跳过了回合
  did_briefly:
    take: 拿了一张牌
    launch: 一艘船下水
    sail: 开了船
    hijack: 劫持了商船
    duel: 火拼赢了
    lost: 火拼输了
    sink: 击沉了海盗
    release: 放行了一艘船
    refit: 改造了一艘船
    sell: 卖出一张牌
    scrap: 一张牌流标
  dock_to_win: 靠港争胜
  bounty: 银行另付赏金 {coins}。
  looking: "{name}，这是你的手牌。商船靠港后有 {target} 元就获胜。"
  purse: 点这里可以赠送金钱。
  goal:
    short: 靠港时要有 {target} 元，还差 {count} 元。
    dock: 钱已够了，商船靠港就赢。
  chase:
    possible: "{name}下回合就可能获胜！"
    likely: "{name}快要赢了！"
    told:
      roll: "{ship}下一步就能靠港，掷出至少 {total} 点就赢（{chance}）。"
      sure: "{ship}下一步就能靠港，靠港就赢。"
    odds:
      roll: 掷出至少 {total} 点就赢得整局：{chance}
      sure: 靠港就赢得整局
    tag:
      roll: "{total} 点即胜"
      sure: 靠港即胜
    stop: 要拦就趁现在。
    short: 掷到 {total} 点才能获胜。
    enough: 收下就赢了。
    keep: 收下，获胜
  won_by_docking: "{ship}靠港赚了 {pay}，一共 {coins}，达到了 {target} 元的目标。"
  safe:
    warship: 谁也打不了战舰。
    guard: 那片海有战舰，海盗船不能动手。
    escort: 有{name}的{ship}挡着。海里有别家的海盗船时，只能火拼，不能劫船。
    peaceful: 战舰只打海盗船。
    beside: "{ship}已经停在这片海了。船要刚开到，才能动手。"
