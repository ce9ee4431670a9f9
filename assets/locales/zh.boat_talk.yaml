boat_talk:
  aloud:
    speak: "轮到{name}发言"
    sum_up: "{name}，请归票：该让谁出局？"
    reply: "{name}，有人点到你了，请回应"
    people: 直接开口说，不必是真话。
    bots: 直接开口说。想让电脑也听见，就点一句。
    more: 更多……
    record: 记下一句……
    done: 说完了
  asked:
    identity: "{name}，{other}问你是什么身份"
    relation: "{name}，{other}问你是不是夫妻之一"
    vote: "{name}，{other}问你投了谁"
    item: "{name}，{other}问你拿了什么"
    clue: "{name}，{other}问你夜里看见了什么"
    why: "{name}，{other}要你给个理由"
  true_clue:
    awake: "照实说：{name}醒着"
    asleep: "照实说：{name}睡着了"
    note: 可以照实说，也可以点一个人，随你怎么说。
  point: 点选一个人。所有人都听得到。
  pick: 请在上方选择。所有人都听得到。
  why: "问{name}为什么"
  agree: "同意{name}"
  agree_on: "大家投{names}"
  because: "因为……"
  cite: "摆证据……"
  cite_what: "{name}，你要摆哪条证据？"
  cite_note: "请在上方选择。这些都有据可查，比直觉管用。"
  against: "针对{name}：{reason}"
  on_record: 米色的有据可查，更有说服力。
  no_record: 眼下还没有证据。
  bluffs: 颜色最深的是诈唬。
  with_reason: "{claim}：{reason}"
  votes_taken:
    1: "得票：{first}"
    2: "得票：首轮 {first}，次轮 {second}"
  unfounded: "这话没有根据，小心被拆穿。"
  nothing_to_ask: "能问的{name}都已经说了。"
boat:
  say:
    what:
      because: "{name}，你为什么点{other}的名？"
    word:
      why: 你凭什么这么说？
      clue: 你有什么线索？
      eldest: 他年纪最大
      caught: 说了不可能的话
      admitted: 自己承认了
      clash: 说法撞了
      changed: 改过口
      tally: 票数对不上
      survived: 本该没命
      attacked: 动过手
      dodged: 避而不答
      strangers: 陌生人太多
      defended: 互相袒护
      restless: 夜里醒着
      slept: 夜里睡着了
      sleepless: 可能是复仇者
      pushed: 害人出局
      unchallenged: 身份没人争
      agreed: 别人也这么说
