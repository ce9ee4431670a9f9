boat_talk:
  aloud:
    speak: "轮到{name}发言"
    sum_up: "{name}，请归票：该让谁出局？"
    reply: "{name}，有人点到你了，请回应"
    people: 直接开口说，不必是真话。
    bots: 直接开口说。想让电脑也听见，就点一句：
    more: 更多……
    record: 记下一句……
    done: 说完了
