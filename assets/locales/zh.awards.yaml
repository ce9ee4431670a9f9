award:
  heading: 本局之最
  ransom:
    title: 最高赎金
    text: "{name}扣下{card}，从{rival}手里要到了 {coins}赎金。"
  betrayal:
    title: 背信弃义
    text: "{name}收了{rival} {coins}，答应的事却没有做到。"
  lucky_dock:
    title: 满载而归
    text: "{name}的{card}靠港赚了 {coins}，平常只有 {usual} 元左右。"
  unlucky_dock:
    title: 白跑一趟
    text: "{name}的{card}远航归来只赚了 {coins}，平常能有 {usual} 元左右。"
  spoiler:
    title: 千钧一发
    text: "{rival}的{card}再走一步就可能获胜，却被{name}劫了下来。"
  comeback:
    title: 后来居上
    text: "{name}一度落后 {coins}，最后还是赢了。"
  underdog:
    title: 以小博大
    text: "{name}的{card}在火拼中打赢了{rival}的{target}。"
  terror:
    title: 海上煞星
    text: "{name}俘获、击沉了 {count} 艘船，全场最多。"
  trader:
    title: 商界巨子
    text: "{name}的商船一共赚回 {coins}，全场最多。"
  sale:
    title: 一锤千金
    text: "{name}把{card}以 {coins}拍给了{rival}，是本局最高价。"
  shipwright:
    title: 船厂劳模
    text: "{name}自掏腰包翻牌、分拆 {count} 次，全场最多。"
  collector:
    title: 收藏大家
    text: "{name}从船厂拿走了 {count} 张牌，全场最多。"
