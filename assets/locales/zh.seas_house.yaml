options:
  more: 更多规则（{page}/{pages}）
option:
  dock_to_win:
    label: 靠港才算赢
    help: 只在商船靠港时看钱够不够，对手还有机会拦截。
  deck_merchants:
    label: 本局商船数
    help: 抽签选出。船越少，越容易配上船长。0 表示全部都用。
  deck_pirates:
    label: 本局海盗船数
    help: 和商船一样抽签选出。0 表示全部都用。
  restock:
    label: 船厂自动补牌
    help: 回合结束时船厂若是空的，就免费翻出一堆新牌。
  bounty:
    label: 剿匪赏金
    help: 战舰每击沉一艘海盗船，银行付多少钱。
  fair_wind:
    label: 顺风
    help: 商船一次最多可以走两步。
seas:
  why:
    restocked: 本局船厂空了会自动补牌，不用翻。
seas_log:
  begun_docking: 商船靠港后手里有 {coins}者获胜，{name}先行。
  set_aside: 本局抽签选用 {merchants} 艘商船、{pirates} 艘海盗船。
  restocked: 船厂补上了{cards}。
  paid:
    bounty: "{name}领到 {coins}赏金。"
  chase:
    roll: "{name}的{ship}再开一次就到家，掷出 {total} 点或以上即可获胜。"
    sure: "{name}的{ship}再开一次就到家，靠港即获胜。"
  ended:
    docked: "{name}的商船靠港，达到目标，获胜！"
seas_hint:
  why:
    launch_to_win: 靠港才算赢，这艘船回来就有望获胜
    pair_to_win: 配齐这艘商船，就有望靠它获胜
    deny_winner: "{rival}有配套的牌，配齐了就可能获胜"
    guard_ahead: 先到前面接应，{card}开过去就不怕海盗
    bounty: 除掉{rival}的海盗船，还能领{coins}赏金
