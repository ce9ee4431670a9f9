standings:
  seas: 第 {number} 轮 · 目标 {target} 元
  afloat: 还在船上
  island: 上岛第 {day} 天
  alive: 存活
  dead: 出局
