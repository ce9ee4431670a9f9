bot:
  boat:
    frank:
      name: 一帆
      about: 有话直说，也指望别人实话实说。
    sly:
      name: 阿奎
      about: 张口就有故事，偶尔还是真的。
    wary:
      name: 阿岚
      about: 凡事先问一句，答了也未必信。
    hasty:
      name: 小满
      about: 急性子，认准了谁就不松口。
    meek:
      name: 小禾
      about: 话不多，喜欢随大流。
    stubborn:
      name: 阿舟
      about: 谁的话都听，主意一个不改。
boat_speech:
  role:
    card: '{card}'
    stranger: '{card}'
    loyal: '{card}的丈夫'
    unfaithful: '{card}的丈夫'
    pregnant: '{card}的妻子'
    heart: 有{card}的妻子
    believer: '{card}的人'
    unbeliever: '{card}的人'
    soul_swap: 会{card}的人
    extra_pocket: 有{card}的人
    wolf: '{card}的那个人'
    blank: 抽到{card}牌的人
  disciple: 教徒
  item: '{card}'
  myself: 我自己
  self: 自己
  also: '{rest}，也是{last}'
  space: ''
  number: {1: 一, 2: 两, 3: 三, 4: 四, 5: 五}
  vote: {1: 第一轮, 2: 第二轮}
  item_twice: 两份{card}
  i: 我
  me: 我
  tell: 真的。
  no_more:
    1: 我就这一条理由。
    2: 别的依据我也没有。
    3: 我知道的就这么多。
    4: 除此之外，没别的了。
    5: 理由就是这个，再没有了。
  line:
    am:
      1: 我是{what}。
      2: 不瞒各位，我是{what}。
      3: 跟大家交个底，我是{what}。
      4: 信不信由你们，我是{what}。
    saw:
      1: 我查过{who}，是{what}。
      2: '{who}的底我看过了，是{what}。'
      3: '{who}是{what}，我亲眼查的。'
      4: 查验结果出来了：{who}是{what}。
    trust:
      1: 我信{who}。
      2: 我看{who}没问题。
      3: 我替{who}担保。
      4: 别为难{who}了。
    suspect:
      1: 我怀疑{who}。
      2: '{who}不太对劲。'
      3: 大家盯紧{who}。
      4: '{who}这个人，我信不过。'
    vote:
      1: 投{who}吧。
      2: 这一票只能给{who}。
      3: 依我看，就投{who}。
      4: 大家把票都投给{who}。
    vote_self:
      1: 投我吧。
      2: 就让我来吧。
      3: 把票都投给我。
      4: 我认了，你们投我。
    aim:
      1: 要动手就冲{who}去。
      2: 谁有家伙，就对准{who}。
      3: 不能让{who}活着离岛。
      4: 子弹留给{who}。
    aim_self:
      1: 冲我来吧。
      2: 谁有家伙，就对准我。
      3: 来啊，朝我开枪。
      4: 子弹留给我。
    voted:
      1: 我投的是{who}。
      2: 我的票给了{who}。
      3: 我投了{who}，再来一次也一样。
      4: 上一轮我写的是{who}。
    abstained:
      1: 我没投票。
      2: 我弃票了。
      3: 我谁也没投。
      4: 那一轮我没掺和。
    hold:
      1: 我手里有{what}。
      2: 我拿的是{what}。
      3: 我留下了{what}。
      4: 实话说吧，{what}在我这儿。
    empty:
      1: 我什么也没有。
      2: 我两手空空。
      3: 随便搜，我身上没东西。
      4: 我一件道具也没剩下。
    plead:
      1: 别朝我开枪！
      2: 枪口别对着我！
      3: 杀了我，你们会后悔的。
      4: 我碍不着谁，放我一马。
    spare:
      1: 别把我推下去！
      2: 你们找错人了。
      3: 推我下水，你们会后悔的。
      4: 别投我，我什么也没干。
    ask_identity:
      1: '{who}，你是什么身份？'
      2: '{who}，报个身份吧。'
      3: '{who}，说说你是谁。'
      4: '{who}，你到底是什么来头？'
    ask_relation:
      1: '{who}，你成家了吗？'
      2: '{who}，船上有你的熟人吗？'
      3: '{who}，你是一个人来的？'
      4: '{who}，那对夫妻里有你吧？'
    ask_vote:
      1: '{who}，你投了谁？'
      2: '{who}，你的票给了谁？'
      3: '{who}，上一轮你写的是谁？'
      4: '{who}，说说你是怎么投的。'
    ask_item:
      1: '{who}，你手里拿着什么？'
      2: '{who}，你留了哪件道具？'
      3: '{who}，把手亮出来看看。'
      4: '{who}，你背后藏的是什么？'
  short:
    leave: 要留{who}
    sum_up: 归票{who}
    stand: 归票{who}
    agree: 附议：{who}
    because: 说{who}
    starve: 求放过
    ask_clue: 问{who}的线索
    ask_why: 问{who}为什么
    am: 自称{what}
    saw: 查{who}：{what}
    trust: 信任{who}
    suspect: 怀疑{who}
    vote: 要投{who}
    vote_self: 要大家投自己
    aim: 要杀{who}
    aim_self: 要大家杀自己
    voted: 投过{who}
    abstained: 自称弃票
    hold: 持有{what}
    empty: 两手空空
    plead: 求别开枪
    spare: 求放过
    ask_identity: 问{who}的身份
    ask_relation: 问{who}的关系
    ask_vote: 问{who}投了谁
    ask_item: 问{who}的道具
boat_hint:
  space: ''
  suspect: '{who}有{odds}的可能是{card}。'
  chance: 胜算约{chance}。
  close: 胜算约{chance}，和别的选择相差不大。
  better: 胜算约{chance}，别的选择至多{otherwise}。
  do:
    forced: 眼下只有这一个选择。
    inspect: 查验{who}，这个人你最摸不透。
    wait: 先别查，晚些查能看到更多。
    vote: 投{who}。
    no_vote: 弃票。
    court_death: 选{who}：复仇者死了才能寻仇。
    rescue: 把人拉起来。
    no_rescue: 这次别拉。
    keep: 留下{what}。
    steal: 偷{who}的道具。
    no_steal: 谁也别偷。
    shoot: 朝{who}开枪。
    no_shoot: 别开枪。
    poison: 给{who}下毒。
    no_poison: 别下毒。
    amnesia: 把药水用掉。
    no_amnesia: 别用药水。
    search: 在{who}身上找仇人。
    swap: 和{who}交换身份。
    no_swap: 别交换身份。
