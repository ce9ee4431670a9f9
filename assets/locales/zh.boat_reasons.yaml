boat_speech:
  line:
    sum_up:
      1: 总结一下，投{who}。
      2: 综合来看，该投{who}。
      3: 我归票{who}。
      4: 别分票，都投{who}。
    agree:
      1: 我同意{other}，选{who}。
      2: 我跟{other}，就{who}。
      3: 我和{other}一样，选{who}。
      4: '{other}说得没错，是{who}。'
    stand:
      1: '我的话大家都听见了，还是{who}。'
      2: '我没改主意，就是{who}。'
      3: '没什么要补充的，仍然是{who}。'
      4: '刚才说的算数，投{who}。'
    starve:
      1: 我可不当谁的口粮。
      2: 再饿也别打我的主意。
      3: 选了我，你们会后悔的。
      4: 要填肚子，找别人去。
    ask_clue:
      1: '{who}，你夜里看见了什么？'
      2: '{who}，你看的是谁？'
      3: '{who}，说说你的线索。'
      4: '{who}，夜里有人醒着吗？'
    ask_why:
      1: '{who}，为什么？'
      2: '{who}，你凭什么这么说？'
      3: '{who}，给个理由。'
      4: '{who}，你有什么根据？'
    leave:
      1: '{who}得留着。'
      2: 还是别动{who}为好。
      3: 谁也别碰{who}。
      4: 留着{who}更稳妥。
  reason:
    hunch:
      1: 直觉而已。
      2: 说不上为什么。
      3: 我拿不出证据。
    liar:
      1: '{who}的话我不信。'
      2: 我看{who}没说实话。
      3: '{who}的话听着不对味。'
    quiet:
      1: '{who}到现在还没亮过身份。'
      2: '{who}对自己的来历只字不提。'
      3: 我们对{who}还一无所知。
    eldest:
      1: 反正平票也是老人下水。
      2: 老人家也算活够本了。
      3: 既然没有头绪，只好长者先请。
    spouse:
      1: 我看{who}像是有家室的。
      2: 我敢打赌，那对夫妻里就有{who}。
      3: 要找那对夫妻，先看{who}。
    church:
      1: 我看{who}像传教士那边的。
      2: 那晚有人得救，我猜跟{who}有关。
      3: 要找传教士，先看{who}。
    accuser:
      1: 我可不能白白被{who}冤枉。
      2: '{who}急着咬人，必有缘故。'
      3: 我自己的牌我清楚，{who}冲我来就有问题。
    honest:
      1: 还没听{who}说过假话。
      2: '{who}说的都对得上。'
      3: 谁也没挑出{who}的毛病。
    agreed:
      1: 点{who}名的不止我一个。
      2: 对付{who}，大家得往一处使劲。
      3: 别人也信不过{who}。
    caught_card:
      1: '{who}自称{card}，可谁都看得出这不可能。'
      2: '{who}绝不可能是{card}。'
      3: '{who}说自己是{card}，这明摆着不成立。'
    caught_ballot:
      1: '{who}交代的投票根本不可能。'
      2: '{who}不可能那样投票。'
      3: '{who}报的票和那一轮对不上。'
    caught_claim:
      1: '{who}说的事不可能发生。'
      2: '{who}那番话根本不成立。'
      3: 谁都看得出{who}说的是假的。
    caught_clues:
      1: '{who}说的线索，比谁拿到的都多。'
      2: '一晚只有一条线索，{who}却多说了一条。'
      3: '{who}不可能看过那么多人。'
    caught_citing:
      1: '{who}说{them}的那件事，根本没发生过。'
      2: '{who}编排{them}的话是捏造的。'
      3: 大家都在场，{who}说{them}的话不属实。
    changed_card:
      1: '{who}先前是{card}，现在又成了{second}。'
      2: '{who}先说自己是{card}，后来改口成{second}。'
      3: '{who}总不能既是{card}又是{second}。'
    changed_clue:
      1: '{who}一会儿说{them}醒着，一会儿又说睡着了。'
      2: '{them}睡没睡，{who}前后说的正好相反。'
      3: '{who}总不能既看见{them}醒着，又看见{them}睡着。'
    changed_vote:
      1: '{vote}{who}叫大家投{them}，自己却投了{third}。'
      2: '{vote}{who}喊的是{them}，承认投的却是{third}。'
      3: '{vote}投票，{who}嘴上是{them}，票上是{third}。'
    changed_mind:
      1: '{vote}{who}喊着投{them}，自己却没投。'
      2: '{vote}{who}鼓动大家投{them}，自己倒缩了回去。'
      3: '{vote}{who}要大家投{them}，又说自己没这么投。'
    tally_short:
      1: '{them}只得了{count}票，认这票的人却更多，{who}就是一个。'
      2: '{who}说投了{them}，可{count}票不够这么多人分。'
      3: '{them}只有{count}票，{who}他们当中有人撒谎。'
    tally_none:
      1: '{vote}{who}喊着投{them}，可{them}一票也没有。'
      2: '{vote}没人投{them}，连带头喊的{who}都没投。'
      3: '{vote}{who}嚷着要投{them}，票数却是零。'
    clash:
      1: '{who}和{other}都自称{card}。'
      2: '{card}只有一个，{who}和{other}却都来认。'
      3: '{who}和{other}，必有一个是假的{card}。'
    clash_mine:
      1: 我才是{card}，{who}不可能是。
      2: '{who}自称{card}，可那张牌在我手里。'
      3: '{card}只有一个，是我，不是{who}。'
    clash_clue:
      1: '{sleeper}睡没睡，{who}和{other}说法相反，两人里必有一个撒谎。'
      2: '{who}和{other}都说看过{third}，说的却正好相反，总有一个是假话。'
      3: '关于{third}那一夜，{who}和{other}必有一个说了谎。'
    inspected:
      1: '{other}查过{who}，是{card}。'
      2: 按{other}的查验，{who}是{card}。
      3: 别忘了，{other}看过{who}的牌：{card}。
    cleared:
      1: '{other}查过{who}，不过是{card}。'
      2: 照{other}查的，{who}只是{card}。
      3: '{other}验过{who}，就是{card}。'
    admitted:
      1: '{who}已经承认是{card}。'
      2: '{who}亲口说过，自己是{card}。'
      3: '{who}是{card}，这可是本人说的。'
    survived:
      1: '{who}得了{count}票，却还好端端坐着。'
      2: '{count}票都没淹死{who}，是谁救的？'
      3: '{Count}个人投了{who}，结果却是平安夜。'
    survived_calls:
      1: '{Count}个人喊投{who}，人却还好端端坐着。'
      2: '{Count}个人冲着{who}去，结果谁也没落水。'
      3: '{count}个人说要投{who}，偏偏就是平安夜。'
    survived_attack:
      1: '{who}已经躲过一劫了。'
      2: 上回不知是什么保住了{who}。
      3: '{who}照理早该没命了。'
    attacked:
      1: '{who}已经对{them}下过手了。'
      2: 大家都看见{who}对{them}动了手。
      3: 别忘了{who}是怎么对{them}的。
    dodged:
      1: '{other}问了{who}，到现在没个回答。'
      2: '{other}的问题，{who}躲过去了。'
      3: '{who}还欠{them}一个回答。'
    strangers:
      1: 除了老人只有两个陌生人，却有{count}个人来认，{who}也在其中。
      2: 不算老人，连{who}在内冒出{Count}个陌生人，太多了。
      3: 船上明明有夫妻，{count}个人却都不认，{who}就是一个。
    defended:
      1: '{who}替{them}说过话，这是为什么？'
      2: '{who}护{them}护得可真快。'
      3: 留意一下是谁在保{them}：{who}。
    shielded:
      1: '{other}特意出来保{who}。'
      2: '{who}在船上有自己人，{other}抢着作保。'
      3: '{other}那样护着{who}，像是一伙的。'
    restless:
      1: '{other}看见{who}醒着，杀父仇人夜里可是睡不着的。'
      2: '{other}说过{who}一夜没睡，怕是心里有鬼。'
      3: 只有杀父仇人和复仇者睡不着，{other}偏偏撞见{who}醒着。
    slept:
      1: '最怕误杀复仇者，{other}看见{who}睡着了，送走也不会有人寻仇。'
      2: '醒着的人可能是复仇者，{other}见{who}睡得很沉，选这个才没后患。'
      3: '总得走一个，可不能是睡不着的复仇者，而{other}看见{who}睡着了。'
    sleepless:
      1: '{other}看见{who}醒着，万一是复仇者，一死我们就全输。'
      2: '{other}说过{who}没睡，说不定就是复仇者。'
      3: '{other}撞见{who}醒着，这人一死怕是要寻仇。'
    pushed:
      1: '{who}喊着投{them}，结果{them}真就没了。'
      2: 当初要{them}出局的就是{who}。
      3: 是{who}鼓动大家送走了{them}。
    unchallenged:
      1: '{who}自称{card}，没人出来反驳。'
      2: 认{card}的只有{who}一个。
      3: '{who}要不是{card}，真的早该站出来了。'
    unfounded_caught:
      1: '{who}说过不可能的话。'
      2: '{who}编瞎话被抓到过。'
      3: '{who}撒过一个明摆着的谎。'
    unfounded_inspected:
      1: '{who}的查验结果摆在那儿。'
      2: 别忘了{who}查出来是什么。
      3: 有人查过{who}。
    unfounded_clash:
      1: 有人和{who}认了同一张牌。
      2: '{who}那张牌还有别人认。'
      3: '{who}的说法和别人撞了。'
    unfounded_changed:
      1: '{who}前后两套说法。'
      2: '{who}先前可不是这么说的。'
      3: '{who}改过口。'
    unfounded_tally:
      1: 票数把{who}暴露了。
      2: 票数和{who}说的对不上。
      3: 拿票数对一对{who}的话就知道了。
    unfounded_defended:
      1: 我听见{who}替人打掩护。
      2: '{who}一直在帮某个人。'
      3: 大家都看见{who}护着自己人。
    unfounded:
      1: '{who}的事有据可查。'
      2: '{who}的事大家都看见了。'
      3: 回想一下{who}的所作所为吧。
    clash_clue_mine:
      1: '{third}是我亲眼看的，{who}说反了。'
      2: '{third}睡没睡，{who}说的和我看见的正相反。'
      3: '{third}夜里什么样我清楚，{who}在撒谎。'
    inspected_mine:
      1: '{who}的查验结果，你们都听见了。'
      2: '{who}的牌是我亲眼看的。'
      3: 我查过{who}，这就够了。
    restless_mine:
      1: 我亲眼见{who}一夜没睡，说不定就是杀父仇人。
      2: 让{who}睡不着的，多半是亏心事。
      3: 照我夜里看到的，{who}有一半可能是杀父仇人。
    slept_mine:
      1: '总得走一个，可不能是睡不着的复仇者，而我看见{who}睡着了。'
      2: '醒着的人死了可能来寻仇，{who}却睡得很香。'
      3: '最怕误杀复仇者，我亲眼见{who}睡着了，送走也不会有人寻仇。'
