seas_talk:
  no_such_reason: 答复只能附一个已列出的理由，还价时可以再加上“final”。
  quote: "{name}：“{line}”"
  line: “{line}”
  answers: "{name}回话了。"
  pay: 付 {count} 元
  take: 收 {count} 元
  is_final: "{name}说了，这是最后的价钱。"
  fair: "公道价大约是 {coins}。"
  other_terms: 换个条件
  press: "点一下即可议价：{deal}。"
  spoken_coins: {one: 1元, other: "{count}元"}
  ready_deals: 点一下议价
  tag:
    ransom: 赎回 {price} 元
    bribe: 打点 {price} 元
    ask: 要价 {price} 元
  ready:
    offer:
      release: 出 {coins}赎回{card}
      spare: 出 {coins}请{name}放过{card}
    demand:
      release: 要价 {coins}，放行{card}
      spare: 要价 {coins}，放过{card}
  title:
    offer:
      release: 向{name}赎船
      spare: 向{name}买个平安
    demand:
      release: 向{name}索要赎金
      spare: 向{name}要买路钱
  standing:
    mood:
      hostile: "{bot}记恨{name}。"
      wary: "{bot}提防着{name}。"
      friendly: "{bot}对{name}有好感。"
    you:
      cheated: 被你骗过
      crossed: 恨你收钱还动手
      liar: 信不过你
      robbed: 被你打过
      helped: 欠你人情
      kept: 信得过你
    named:
      cheated: 被{name}骗过
      crossed: 被{name}暗算过
      liar: 信不过{name}
      robbed: 被{name}打过
      helped: 欠{name}人情
      kept: 信得过{name}
    deed:
      cheated: 第 {number} 轮：{name}在{card}的事上失了信。
      crossed: 第 {number} 轮：{name}收了买路钱，还攻击{card}。
      liar: 第 {number} 轮：{name}对{to}失了信。
      robbed: 第 {number} 轮：{name}攻击了{card}。
      helped: 第 {number} 轮：{name}分文不取，放行了{card}。
      gift: 第 {number} 轮：{name}送过钱。
      kept: 第 {number} 轮：{name}在{card}的事上守了信。
    effect:
      distrust: 要价更高，也不会再花钱买{name}的承诺。
      worse: 这几轮里，要价更高，出价更低。
      favour: 下一笔交易算朋友价。
      better: 这几轮里，讲价会好说话些。
  then: "{first}{second}"
  plain:
    final: 这是最后的价钱。
    fair: 这个价钱公道。
    little: 太少了。
    dear: 太贵了。
    closer: 差得不多了。
    unmoved: 你不让步，我也不让。
    enough: 底价我已经说过了。
    leader: 现在是你领先。
    wins: 这可能让你直接获胜。
    cheated: 你对我失过信。
    liar: 你有过失信的先例。
    crossed: 你收了我的钱，还对我动手。
    robbed: 你打过我的船。
    helped: 你帮过我。
    kept: 你对我守过信。
    promised: 我已经有约在先。
    unable: 我的船打不到它。
    short: 你出不起这个价。
    poor: 我拿不出这么多。
    paid: 我已经付过你钱了。
    harmless: 炮口没对着我，我不掏钱。
    useless: 这对我来说一元都不值。
