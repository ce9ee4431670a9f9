game:
  shells: "拾贝"
games:
  shells: {pitch: "在沙滩上挖贝壳。", facts: "2–3 人"}
learn:
  about:
    shells: "挖，或者歇。"
shells:
  turn: "轮到{name}"
  dig: "挖"
  rest: "歇"
  scored: "{name}得了 {count} 分。"
  won: "{name}拾够了贝壳。"
option:
  enough: {label: "获胜分数", help: "先到这个分数的人获胜。"}
bot:
  shells:
    crab: {name: "螃蟹", about: "总是在挖。"}
    gull: {name: "海鸥", about: "总是在挖。"}
    seal: {name: "海豹", about: "总是在挖。"}
rulebook:
  shells:
    aid: {title: "玩法", text: "挖，或者歇。"}
    rulings: {title: "裁定", text: "无。"}
    credits: {title: "致谢", text: "无。"}
