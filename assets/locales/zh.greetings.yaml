greeting:
  seas:
    trader:
      first: 生面孔！快请坐，茶还热着。
      you_lead: 账上是你赢得多，我的账从不作假。
      i_lead: 我略胜一筹，朋友，跑趟好船就追回来了。
      level: 咱俩的账正好两清，甚好。
      your_streak: 连战连捷啊！改天喝茶，可得教教我。
      my_streak: 回回都是我赢，怪不好意思的。
      you_won: 上回你赢得堂堂正正，再来一局？
      i_won: 上回承让了，没往心里去吧？
    pirate:
      first: 新来的肥羊！船上装的什么？
      you_lead: 赢得比老子多？你活腻了。
      i_lead: 老子压你一头，今天照样压。
      level: 平手？老子最烦跟人平分。
      your_streak: 你的好运到头了，海底见！
      my_streak: 又来送货？老子的舱都装不下了。
      you_won: 上回抢了老子的王位，今天还来！
      i_won: 上回的窟窿补好了没有？
    lawman:
      first: 本官还没有你的案卷。暂时没有。
      you_lead: 账面上你领先，本官已立案调查。
      i_lead: 案卷上是本官领先。案卷归本官写。
      level: 你我这桩案子，还没结。
      your_streak: 连赢这么多局，形迹十分可疑。
      my_streak: 又来认输？文书都替你写好了。
      you_won: 你上回那场胜仗，尚在复核。
      i_won: 上回过后，可知道王法了？
    gambler:
      first: 来新人了！今天手气怎么样？
      you_lead: 你赢得多，敢不敢加倍？
      i_lead: 我正赢着呢，哪有收手的道理。
      level: 不输不赢，一把定胜负！
      your_streak: 你都连庄了，也该轮到我了。
      my_streak: 手气旺得收不住！别碰我的骰子。
      you_won: 上回输了个精光，我换了副骰子。
      i_won: 还是上回那副骰子，它认我。
    miser:
      first: 不认识。先说好，不借钱。
      you_lead: 你多赢了几局，我记得一清二楚。
      i_lead: 我多赢的那几局，一局也不退。
      level: 打平？忙活半天，一文没赚。
      your_streak: 还赢？我这件旧褂子都要输给你了。
      my_streak: 常来啊，你可是我最稳的进项。
      you_won: 上回输给你，我心疼得几宿没睡。
      i_won: 上回赢的钱，我还没数完呢。
    widow:
      first: 初次见面。我会好好留意你的。
      you_lead: 你领先呢。谁领先，我就盯着谁。
      i_lead: 是我领先，你可别往心里去。
      level: 平手啊，长不了的。
      your_streak: 连赢这么多局。先夫当年也是。
      my_streak: 屡败屡战，倒真叫人佩服。
      you_won: 上回的事我没忘。我从来不忘。
      i_won: 上回你输得很体面，再来一次吧。
  boat:
    frank:
      first: 头回见。你说实话，咱们就处得来。
      you_lead: 你赢得比我多，这我认。
      i_lead: 我赢得比你多，不是吹，是实话。
      level: 咱俩打平，有一说一。
      your_streak: 你连着赢我，实话说，你真行。
      my_streak: 你连着输给我了，总得有人直说。
      you_won: 上回你赢了，我心服口服。
      i_won: 上回是我赢，这回从头来过。
    sly:
      first: 咱们见过吗？没有？那你尽管信我。
      you_lead: 你领先，是我让的。大概吧。
      i_lead: 我领先吗？真不知道，不骗你。
      level: 打平？我跟别人可不是这么讲的。
      your_streak: 你连赢这几局，都在我的算计里。
      my_streak: 你回回都信我，真叫人感动。
      you_won: 上回？我故意输的，不信你去问。
      i_won: 上回是上回，这回我句句是真。
    wary:
      first: 我不认识你。你为什么上这条船？
      you_lead: 你赢得比我多，到底怎么赢的？
      i_lead: 我居然领先，你是不是在放水？
      level: 打平？你是故意让我这么想吧？
      your_streak: 连赢这么多局，不可能是巧合。
      my_streak: 我一直在赢，你在打什么主意？
      you_won: 上回那局我想了很久，还是有疑点。
      i_won: 上回我赢了，顺利得有点可疑。
    hasty:
      first: 新来的？就是你吧，我就知道！
      you_lead: 你领先？马上追回来，快开始！
      i_lead: 我领先！你倒是快点啊！
      level: 平手？最受不了平手，快快快！
      your_streak: 还赢？不管了，这局就投你。
      my_streak: 连胜中，马上再来一局！
      you_won: 上回是你赢，我现在就怀疑你。
      i_won: 上回我没看错，这回也错不了！
    meek:
      first: 啊，你好。这儿有人坐吗？
      you_lead: 你赢得多，我跟着你就好。
      i_lead: 好像是我领先……对不起。
      level: 咱俩打平，这样挺好的吧？
      your_streak: 你总是赢，我能跟你一边吗？
      my_streak: 我不是故意一直赢的，真的。
      you_won: 上回你真厉害，一直没好意思说。
      i_won: 上回对不住，我只是跟着大家。
    stubborn:
      first: 新来的，随你怎么说，我主意已定。
      you_lead: 你领先又怎样，我照旧。
      i_lead: 我领先，可见我一直是对的。
      level: 打平了。反正我不会先让步。
      your_streak: 随你赢几回，我的办法没有错。
      my_streak: 老办法，老结果，干吗要改？
      you_won: 上回你赢了，可道理在我这边。
      i_won: 上回这么干赢了，这回还这么干。
