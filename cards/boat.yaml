# The cards and presets of The Moral Boat. Art paths start at assets/art.
cards:
  - id: old_man
    kind: identity
    name: {en: Old Man, zh: 老人}
    text:
      en: Known to all, and always a stranger. When a vote settles nothing, he goes first.
      zh: 身份公开，必为陌生人。投票没有结果时，他最先出局。
    art: boat/cards/old_man.svg
  - id: missionary
    kind: identity
    name: {en: Missionary, zh: 传教士}
    text:
      en: After the first vote you may rescue the one chosen, who becomes your disciple.
      zh: 第一次投票后，你可以拉起被推下水的人，收为教徒。
    art: boat/cards/missionary.svg
  - id: detective
    kind: identity
    name: {en: Detective, zh: 侦探}
    text:
      en: Inspect one person, once. The later the night, the more you learn.
      zh: 整局可查验一人。查得越晚，看到的越多。
    art: boat/cards/detective.svg
  - id: nanny
    kind: identity
    name: {en: Nanny, zh: 保姆}
    text:
      en: In the first vote you may not name the old man.
      zh: 第一次投票时，你不能投老人。
    art: boat/cards/nanny.svg
  - id: thief
    kind: identity
    name: {en: Thief, zh: 小偷}
    text:
      en: On the island you may steal someone's item before choosing your own.
      zh: 上岛后，你可以先偷走一人的道具，再作挑选。
    art: boat/cards/thief.svg
  - id: husband
    kind: relation
    name: {en: Husband, zh: 丈夫}
    text:
      en: You know who your wife is, and nothing more about her.
      zh: 你知道谁是妻子，但不知道她的底细。
    art: boat/cards/husband.svg
  - id: wife
    kind: relation
    name: {en: Wife, zh: 妻子}
    text:
      en: You know who your husband is, and nothing more about him.
      zh: 你知道谁是丈夫，但不知道他的底细。
    art: boat/cards/wife.svg
  - id: stranger
    kind: relation
    name: {en: Stranger, zh: 陌生人}
    text:
      en: You know nobody aboard. Two of the others are married.
      zh: 你在船上无亲无故。其余人中有一对夫妻。
    art: boat/cards/stranger.svg
  - id: loyal
    kind: plot
    name: {en: Loyal, zh: 忠诚}
    text:
      en: You and your wife are one side, unless someone is rescued.
      zh: 只要没人被拉起，你和妻子就是同一阵营。
    art: boat/cards/loyal.svg
  - id: unfaithful
    kind: plot
    name: {en: Unfaithful, zh: 出轨}
    text:
      en: You side with your wife only if she is pregnant.
      zh: 只有妻子怀孕，你才和她同一阵营。
    art: boat/cards/unfaithful.svg
  - id: pregnant
    kind: plot
    name: {en: Pregnant, zh: 怀孕}
    text:
      en: You escape your first death. If the couple is a side, it wins if you live.
      zh: 你可以免死一次。夫妻阵营存在时，你活到最后即获胜。
    art: boat/cards/pregnant.svg
  - id: heart
    kind: plot
    name: {en: Weak Heart, zh: 心脏病}
    text:
      en: When the second vote settles nothing, you go next after the old man.
      zh: 第二次投票没有结果时，老人之后就轮到你。
    art: boat/cards/heart.svg
  - id: believer
    kind: plot
    name: {en: Believer, zh: 信教}
    text:
      en: The missionary can rescue you.
      zh: 传教士可以把你拉起来。
    art: boat/cards/believer.svg
  - id: unbeliever
    kind: plot
    name: {en: Unbeliever, zh: 不信教}
    text:
      en: The missionary cannot rescue you.
      zh: 传教士拉不起你。
    art: boat/cards/unbeliever.svg
  - id: avenger
    kind: fate
    name: {en: Avenger, zh: 复仇者}
    text:
      en: When you die, search for your father's killer. Find them and win alone; miss and lose.
      zh: 死亡时寻找杀父仇人：找到则独自获胜，找错则落败。
    art: boat/cards/avenger.svg
  - id: killer
    kind: fate
    name: {en: Killer, zh: 杀父仇人}
    text:
      en: You killed the father of someone aboard. Do not be found.
      zh: 船上某人的父亲死在你手里。别被找到。
    art: boat/cards/killer.svg
  - id: soul_swap
    kind: fate
    name: {en: Soul Swap, zh: 灵魂交换}
    text:
      en: When you die, you may swap identity cards with someone living.
      zh: 死亡时，你可以与一名生者交换身份卡。
    art: boat/cards/soul_swap.svg
  - id: extra_pocket
    kind: fate
    name: {en: Extra Pocket, zh: 额外口袋}
    text:
      en: On the island you keep two items.
      zh: 上岛后，你可以留下两件道具。
    art: boat/cards/extra_pocket.svg
  - id: wolf
    kind: fate
    name: {en: Lone Wolf, zh: 狼子野心}
    text:
      en: If you live and neither church nor couple is left, you win alone.
      zh: 若传教士阵营和夫妻阵营都不复存在，而你还活着，你独自获胜。
    art: boat/cards/wolf.svg
  - id: blank
    kind: fate
    name: {en: Blank, zh: 空白}
    text:
      en: Fate has no plans for you.
      zh: 命运对你别无安排。
    art: boat/cards/blank.svg
  - id: pistol
    kind: item
    count: 1
    name: {en: Pistol, zh: 手枪}
    text:
      en: Shoot anyone, even yourself. A vest stops it.
      zh: 向任意一人开枪，也可以对准自己。防弹衣能挡下。
    art: boat/cards/pistol.svg
  - id: poison
    kind: item
    count: 1
    name: {en: Poison, zh: 毒药}
    text:
      en: Kill someone else. A vest is no help.
      zh: 毒死另一个人，防弹衣也没用。
    art: boat/cards/poison.svg
  - id: amnesia
    kind: item
    count: 1
    name: {en: Amnesia Potion, zh: 消除记忆药水}
    text:
      en: Cancel everyone's fate from now on.
      zh: 从此刻起，所有人的整体剧情卡失效。
    art: boat/cards/amnesia.svg
  - id: vest
    kind: item
    count: 1
    name: {en: Bulletproof Vest, zh: 防弹衣}
    text:
      en: While you hold it, a shot cannot kill you.
      zh: 持有时，手枪打不死你。
    art: boat/cards/vest.svg
  - id: bible
    kind: item
    count: 2
    name: {en: Bible, zh: 圣经}
    text:
      en: A living disciple who holds it wins for the church.
      zh: 活着的教徒持有它，传教士阵营即获胜。
    art: boat/cards/bible.svg
  - id: fortune
    kind: item
    count: 2
    name: {en: Fortune, zh: 巨款}
    text:
      en: If the couple is a side, a living spouse who holds it wins for both.
      zh: 夫妻阵营存在时，活着的一方持有它，夫妻即获胜。
    art: boat/cards/fortune.svg

presets:
  lantern:
    name: {en: Lantern, zh: 提灯}
    text:
      en: "Our house rules: open tallies, a clue each night, and an avenger who must earn it."
      zh: 我们的自定规则：票数公开，每晚一条线索，复仇要靠推理。
    options:
      fates: full
      loyal_needs_fortune: true
      island_days: 5
      open_tally: true
      clues: true
      single_search: true
      living_killer: true
      suicide_forfeits: true
  book:
    name: {en: By the book, zh: 原版规则}
    text:
      en: All five fates, and secret tallies.
      zh: 五张整体剧情卡齐全，票数保密。
    options:
      fates: full
      loyal_needs_fortune: true
      island_days: 5
      open_tally: false
      clues: false
      single_search: false
      living_killer: false
      suicide_forfeits: false
