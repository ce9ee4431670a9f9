length:
  usual: 每人约 {turns} 回合，大概 {count} 分钟。
  own: 每人约 {turns} 回合，照往常的节奏约 {count} 分钟。
emblem:
  title: 给{name}选个徽记
  of: "{name}的徽记：{emblem}"
  choose: 选择徽记和颜色
  exchange: 和{name}交换徽记。
  name:
    1: 红船锚
    2: 蓝舵轮
    3: 绿贝壳
    4: 金星
    5: 紫三叉戟
    6: 橙色小鱼
