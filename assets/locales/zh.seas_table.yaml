seas_table:
  auction:
    ship: 拍卖船
    captain: 拍卖船长
  press_to_sail: 按一下，开往{name}的领海。
  press_to_attack: 按一下，{ship}就开过去动手。
  press_to_aim: 按一下选中{ship}，再按一下动手。
  in_reach: 你够得着的船
  risky: 海盗够得着
  early:
    alone:
      pass: 这张我不要
      passing: 已提前放弃 · 撤回
    named:
      pass: "{name}：不要"
      passing: "{name}已放弃"
  drop:
    take: 收下 · 1 元
    reward: 免费收下
