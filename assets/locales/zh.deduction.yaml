goal:
  boat:
    alone: 独自获胜
    avenge: 找出杀父仇人
    rescue: 第一次投票后救起一人
    survive: 活到最后
    spouse_survives: 保住配偶的性命
    disciple_survives: 保住教徒的性命
    before_island: 在上岛之前做到
    declare: 第一轮发言就亮明“{card}”
    hold: 结束时手里有{card}
    called: {other: "号召投票，让 {count} 人出局"}
    kills: {other: "在岛上除掉 {count} 人"}
    most_attacks: {other: "最多出手 {count} 次"}
    no_attacks: 不对任何人下手
    most_votes: {other: "总共得票不超过 {count} 张"}
    no_votes: 一票不得
    most_lies: {other: "最多说 {count} 句谎话"}
    no_lies: 不说一句谎话
deduction:
  known: 已知条件
  known_tab: 已知
  rules: 规则
  nudges: 已得的提示
  reasoning: 推理过程
  no_nudges: 卡住了？每条提示会告诉你推理的下一步。
  talk1: 第一轮发言
  talk2: 第二轮发言
  votes: {other: "{count} 票"}
  who_is_old: "{name}是老人。"
  pencil: 你的草稿。每句发言也能做记号。
  truth: 真相
  old_man: 老人
  gone: 已出局
  call: 我号召大家投{who}。
  the_answer: 答案
  your_answer: 你的答案：点格子打勾。
  ask:
    liar: {other: "哪{number}个人说了谎？"}
    married: 哪两人是夫妻？
    card: 谁是{card}？
  row: {liar: 说了谎, married: 夫妻}
  answer_part: "{subject}：{names}"
  square: "{name}，{subject}：{mark}"
  line: "{said}{mark}"
  square_mark: {"yes": 已打勾, "no": 已打叉, blank: 没有记号}
  claim_mark: {"yes": 标为真话, "no": 标为假话, blank: 没有记号}
  claim_truth: {"yes": 这是真话。, "no": 这是谎话。}
  answer: 提交答案
  tick: {other: "请在“{subject}”一行勾选 {count} 人。"}
  tried: 这个答案已经试过了。
  wrong: 这说不通
  wrong_costs: 这个答案和已知的事对不上。扣掉一颗星。
  wrong_free: 这个答案和已知的事对不上。最后一颗星不会再扣。
  nudge: 提示
  nudge_title: 要一条提示吗？
  nudge_costs: 提示会告诉你推理的下一步，但要扣一颗星。
  no_more_nudges: 只剩最后一步了，得靠你自己。
  erase: 擦掉全部记号
  erase_title: 擦掉全部记号？
  erase_text: 已经拿到的提示还在。
  erase_yes: 擦掉
  nothing_to_erase: 你还没有做记号。
  solved: 真相大白！
  at_stake: {other: "可得 {count} 颗星"}
  earned: {other: "得到 {count} 颗星"}
  again: 再试一次
  again_tip: 同一个故事，换人来演，三颗星重新算。
  next: 下一关
  unsaved: 记号和星星没能保存：{why}
  premise:
    liars: 恰好有{number}个人说了谎。
    no_liars: 没有人说谎。
    truthful: "{who}只说真话。"
    lied: "{who}至少说了一句谎话。"
    always_lie: "{who}只说谎话。"
    cast: 每个人都投了票。
    not_self: 没有人投自己。
    not_spouse: 没有人投自己的配偶。
    with_spouse: 夫妻俩投的是同一个人。
    as_called: 号召过投票的人，都照自己最后的号召投了票。
  group:
    married: 夫妻两人都
    stranger: 每个陌生人都
    card: "{card}"
  rule:
    lies: 只有陈述事实才分真假，怀疑和求情不算。说谎的人也可能夹着真话。
    identities: "{old_man}是老人。其余四人分别是传教士、侦探、保姆和小偷。"
    couple: 除了老人，任何两人都可能是夫妻，与长相无关。其余三人是陌生人。
    plots: 丈夫或忠诚或出轨，妻子或怀孕或有心脏病，老人或信教或不信教。
    inspection: 只有侦探能查验，而且只查一人。没查过却说查过，就是说谎。
    late_inspection: 第一次投票之后的查验，才看得出是不是夫妻。
    free_vote: 若已知条件没说，投谁都行，也可以弃权。
    first_vote: 每人一票，得票最多的人出局。第一次投票平票时，老人出局。
    nanny: 第一次投票，保姆不能投老人。
    peaceful: 平安夜就是被选中的人没死：要么是怀孕的妻子，要么被传教士救起成了教徒。传教士救不了自己，也救不了不信教的老人。
    two_places: 平安夜之后，每张票写两个人，出局的也是两人。
    second_vote: 第二次投票平票时，老人出局；老人不在，轮到有心脏病的妻子；再其次是丈夫。怀孕的妻子可免死一次。
    feud: 五人中有一个杀父仇人、一个复仇者，与身份无关。
    sleep: 杀父仇人和复仇者每夜都醒着，其余三人都睡着。
    watching: 每轮发言前，每人各看到一个没看过的人。没看到却说看到，就是说谎。
    unwatched: 复仇者看到的人，不会是杀父仇人。
  cause:
    fates: "推理题需要 'options: {{fates: blanks}}'，这样身份卡才不会易手"
    too_late: 推理题的 moves 必须停在挑道具之前，且游戏尚未结束
    long_talk: 一道推理题最多有 {most} 句发言
    untrue: 这个条件与 moves 不符
    parts: 请问 1 到 {most} 件不同的事
    liars: 要问谁说了谎，请在 'premises' 下用 'liars' 写明人数
    steps: 推理过程请分 2 到 {most} 步
    too_open: 可能的情形太多，无法逐一检查；请增加条件或发言
    ambiguous: 有 {count} 个答案都符合玩家所见，例如：{example}
