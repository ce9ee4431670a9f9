seas_faces:
  kind:
    merchant: 商船
    pirate: 海盗船
    warship: 战舰
    captain: 船长
  reach:
    one: 每次前进 1 步
    other: 每次前进 1–{count} 步
  earns: 靠港时掷两枚骰子收钱
  rerolls:
    one: 不足 {number} 点可重掷 1 次
    other: 不足 {number} 点可重掷 {count} 次
  fuel: "{chance} 概率付 1 元汽油费"
  fuel_always: 每次都付 1 元汽油费
  fuel_never: 不用付汽油费
  raids: 劫持商船，或与海盗火拼
  sinks: 开火击沉一艘海盗船
  guards: 同海域的海盗不敢动手
  commands: 配对下水之后，此船归你所有
