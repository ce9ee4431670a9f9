call_back:
  look: 请大家看屏幕
  open_eyes: 所有人请睁眼
  news: 秘密都收好了，有消息要向大家宣布。
  soon: 秘密都收好了，游戏马上继续。
  go_on: 都在看了
boat:
  visit:
    cards: 我的牌和目标
    goal: 你的目标
    new: 新消息
    news_and_goal: "{news}你的目标：{goal}"
    stay: 再看一会儿
    confirms: "{seconds} 秒后自动确定，现在还能改。"
    hides: "{seconds} 秒后遮住屏幕。{how}"
    read_on:
      mouse: 没看完就动一下鼠标。
      keyboard: 没看完就按一下方向键。
      pad: 没看完就推一下摇杆。
    dealt: 你知道的事
  ask:
    rescue_ahead:
      line: "{name}，要是有人被投下水，你愿意拉谁？"
      note: 被你拉起的人就是教徒；不信教的老人拉不起来。可以多选，但当心别人听出你多按了几下。
      anyone: 谁都拉
      nobody: 谁都不拉
      whoever: 不管是谁都拉
      planned: 如果被投下水的是{other}，你就出手去拉。
      planned_anyone: 只要被投下水的是别人，你就出手去拉。
      planned_nobody: 你决定谁都不拉。
      either: "{rest}或{last}"
    guess:
      line: "{name}，猜猜看：{question}"
      more: "{name}，再猜一个：{question}"
      note: 这一步你无事可做。猜中得一分，不影响胜负。
      after: 你已选好：{choice}。最后猜一猜，揭晓时计分。
      first: 请先点选你猜的人。
      left:
        one: 还要猜 1 个
        other: 还要猜 {count} 个
      nobody: 猜不出
  guess:
    who:
      missionary: 谁是传教士？
      detective: 谁是侦探？
      nanny: 谁是保姆？
      thief: 谁是小偷？
      husband: 谁是丈夫？
      wife: 谁是妻子？
      avenger: 谁是复仇者？
      killer: 谁是杀父仇人？
      soul_swap: 谁会灵魂交换？
      extra_pocket: 谁有额外口袋？
      wolf: 谁怀着狼子野心？
    pair: "拿到{card}的是{other}"
    wrong: "拿到{card}的是{holder}，不是{other}"
    noted:
      one: 你猜{guesses}。
      other: 你猜{guesses}。
    best:
      one: "{names}看人最准，猜中 1 个。"
      other: "{names}看人最准，猜中 {count} 个。"
    score: "{name}猜了 {count} 个，猜中 {right} 个。"
    none: 一个也没人猜中。
    title: 你出局了。能看穿这一船人吗？
    how: 谁拿到了哪张牌？每猜中一个得一分，观战时随时可以改。
    while_out: 你已出局；若有阵营，阵营获胜你也算赢。不妨猜猜他们的牌。
    open: 我的猜测
    watch: 继续观战
    reveal: 直接看答案
boat_hint:
  do:
    guess: 猜{who}。这只计竞猜分，不影响胜负。
    rescue_ahead: 只拉{who}。
    rescue_nobody: 谁都不拉。
settings:
  label:
    visit_timers: 暗中行动倒计时
  help:
    visit_timers: 玩《道德的小船》时，暗中选好后不再操作，就会自动确定，结果也会自动遮住。关闭后都要自己按。
