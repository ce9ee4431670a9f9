goal:
  win: 赢下这一局
  seas:
    turns: {one: 就在本回合, other: "不超过 {count} 个回合"}
    cash: "手头有 {count} 元"
    lead: "领先 {count} 元"
    bring_home: "把{ships}开回家"
    docked: "让 {count} 艘商船靠港"
    launched: "让 {count} 艘船下水"
    captured: "俘获 {count} 艘船"
    sunk: "击沉 {count} 艘海盗船"
    refitted: "改造 {count} 艘俘获的船"
    received: "净收赎金或好处费 {count} 元"
    sales: "靠拍卖从对手那里赚 {count} 元"
    favours: "花钱买到 {count} 个兑现的承诺"
    most_docked: "至多 {count} 艘商船靠港"
    none_docked: 不让商船靠港
    most_lost: "至多损失 {count} 艘船"
    none_lost: 一艘船也不损失
    most_paid: "赎金和好处费至多付 {count} 元"
    none_paid: 不付赎金和好处费
    most_attacks: "至多出手攻击 {count} 次"
    no_attacks: 不攻击任何人
    most_broken: "至多食言 {count} 次"
    none_broken: 从不食言
cause:
  challenge:
    other_game: "这里的挑战必须属于“{game}”"
    no_kind: "这个游戏没有“{kind}”类的挑战"
    not_for_kind: "“{kind}”类的挑战不能写这一项"
    many_stars: 目标本身是第一颗星，所以最多再列两颗
    empty_star: 每颗星都要有条件
    only_true: 请写 true，或者删去这个条件
    rival_twice: "“{character}”不能同时坐两个座位"
    id_twice: "已有另一个挑战的 id 是“{id}”"
    many: "一个卡牌包最多有 {most} 个挑战"
    decided: 玩家还没行动，目标就已经达成或无法达成
    unsolved: "这些行动应当是一个解法，但第 {made} 步之后目标还差：{missed}"
    after_the_end: "在“{move}”之前目标已经达成，解法应到此为止"
    not_a_merchant: "{card} 不是商船"
    puzzle_form: "残局必须明牌，目标必须是 win 加上 1 到 {most} 的 turns"
    no_asides: 残局里不能赠送或交易
    not_sure: "“{move}”不能保证在任何应对、任何点数下都获胜"
    not_only: "“{move}”也必胜，所以答案不唯一"
    too_deep: "这个残局超过 {most} 个局面，请减少回合、牌或钱"
