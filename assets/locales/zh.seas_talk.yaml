seas_talk:
  no_such_reason: 答复只能附一个已列出的理由，还价时可以再加上“final”。
  quote: "{name}：“{line}”"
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
