# The cards and presets of King of the Sea. Art paths start at assets/art.
ships:
  - id: M1
    kind: merchant
    number: 1
    reach: 1
    rerolls: 1
    name: {en: Merchant 1, zh: 1号商船}
    art: seas/ships/M1.svg
    captain:
      id: cM1
      name: {en: Merchant Captain 1, zh: 1号商船船长}
      art: seas/captains/cM1.svg
  - id: M2
    kind: merchant
    number: 2
    reach: 1
    rerolls: 1
    name: {en: Merchant 2, zh: 2号商船}
    art: seas/ships/M2.svg
    captain:
      id: cM2
      name: {en: Merchant Captain 2, zh: 2号商船船长}
      art: seas/captains/cM2.svg
  - id: M3
    kind: merchant
    number: 3
    reach: 1
    rerolls: 1
    name: {en: Merchant 3, zh: 3号商船}
    art: seas/ships/M3.svg
    captain:
      id: cM3
      name: {en: Merchant Captain 3, zh: 3号商船船长}
      art: seas/captains/cM3.svg
  - id: M4
    kind: merchant
    number: 4
    reach: 1
    rerolls: 1
    name: {en: Merchant 4, zh: 4号商船}
    art: seas/ships/M4.svg
    captain:
      id: cM4
      name: {en: Merchant Captain 4, zh: 4号商船船长}
      art: seas/captains/cM4.svg
  - id: M5
    kind: merchant
    number: 5
    reach: 1
    rerolls: 1
    name: {en: Merchant 5, zh: 5号商船}
    art: seas/ships/M5.svg
    captain:
      id: cM5
      name: {en: Merchant Captain 5, zh: 5号商船船长}
      art: seas/captains/cM5.svg
  - id: M6
    kind: merchant
    number: 6
    reach: 1
    rerolls: 1
    name: {en: Merchant 6, zh: 6号商船}
    art: seas/ships/M6.svg
    captain:
      id: cM6
      name: {en: Merchant Captain 6, zh: 6号商船船长}
      art: seas/captains/cM6.svg
  - id: M7
    kind: merchant
    number: 7
    reach: 1
    rerolls: 1
    name: {en: Merchant 7, zh: 7号商船}
    art: seas/ships/M7.svg
    captain:
      id: cM7
      name: {en: Merchant Captain 7, zh: 7号商船船长}
      art: seas/captains/cM7.svg
  - id: M8
    kind: merchant
    number: 8
    reach: 1
    rerolls: 1
    name: {en: Merchant 8, zh: 8号商船}
    art: seas/ships/M8.svg
    captain:
      id: cM8
      name: {en: Merchant Captain 8, zh: 8号商船船长}
      art: seas/captains/cM8.svg
  - id: M9
    kind: merchant
    number: 9
    reach: 1
    rerolls: 1
    name: {en: Merchant 9, zh: 9号商船}
    art: seas/ships/M9.svg
    captain:
      id: cM9
      name: {en: Merchant Captain 9, zh: 9号商船船长}
      art: seas/captains/cM9.svg
  - id: M10
    kind: merchant
    number: 10
    reach: 1
    rerolls: 1
    name: {en: Merchant 10, zh: 10号商船}
    art: seas/ships/M10.svg
    captain:
      id: cM10
      name: {en: Merchant Captain 10, zh: 10号商船船长}
      art: seas/captains/cM10.svg
  - id: M11
    kind: merchant
    number: 11
    reach: 1
    rerolls: 2
    name: {en: Merchant 11, zh: 11号商船}
    art: seas/ships/M11.svg
    captain:
      id: cM11
      name: {en: Merchant Captain 11, zh: 11号商船船长}
      art: seas/captains/cM11.svg
  - id: M12
    kind: merchant
    number: 12
    reach: 1
    rerolls: 2
    name: {en: Merchant 12, zh: 12号商船}
    art: seas/ships/M12.svg
    captain:
      id: cM12
      name: {en: Merchant Captain 12, zh: 12号商船船长}
      art: seas/captains/cM12.svg
  - id: M13
    kind: merchant
    number: 13
    reach: 1
    rerolls: 2
    name: {en: Merchant 13, zh: 13号商船}
    art: seas/ships/M13.svg
    captain:
      id: cM13
      name: {en: Merchant Captain 13, zh: 13号商船船长}
      art: seas/captains/cM13.svg
  - id: P1
    kind: pirate
    number: 1
    reach: 2
    name: {en: Pirate 1, zh: 1号海盗船}
    art: seas/ships/P1.svg
    captain:
      id: cP1
      name: {en: Pirate Captain 1, zh: 1号海盗船长}
      art: seas/captains/cP1.svg
  - id: P2
    kind: pirate
    number: 2
    reach: 2
    name: {en: Pirate 2, zh: 2号海盗船}
    art: seas/ships/P2.svg
    captain:
      id: cP2
      name: {en: Pirate Captain 2, zh: 2号海盗船长}
      art: seas/captains/cP2.svg
  - id: P3
    kind: pirate
    number: 3
    reach: 2
    name: {en: Pirate 3, zh: 3号海盗船}
    art: seas/ships/P3.svg
    captain:
      id: cP3
      name: {en: Pirate Captain 3, zh: 3号海盗船长}
      art: seas/captains/cP3.svg
  - id: P4
    kind: pirate
    number: 4
    reach: 2
    name: {en: Pirate 4, zh: 4号海盗船}
    art: seas/ships/P4.svg
    captain:
      id: cP4
      name: {en: Pirate Captain 4, zh: 4号海盗船长}
      art: seas/captains/cP4.svg
  - id: P5
    kind: pirate
    number: 5
    reach: 2
    name: {en: Pirate 5, zh: 5号海盗船}
    art: seas/ships/P5.svg
    captain:
      id: cP5
      name: {en: Pirate Captain 5, zh: 5号海盗船长}
      art: seas/captains/cP5.svg
  - id: P6
    kind: pirate
    number: 6
    reach: 2
    name: {en: Pirate 6, zh: 6号海盗船}
    art: seas/ships/P6.svg
    captain:
      id: cP6
      name: {en: Pirate Captain 6, zh: 6号海盗船长}
      art: seas/captains/cP6.svg
  - id: P7
    kind: pirate
    number: 7
    reach: 2
    name: {en: Pirate 7, zh: 7号海盗船}
    art: seas/ships/P7.svg
    captain:
      id: cP7
      name: {en: Pirate Captain 7, zh: 7号海盗船长}
      art: seas/captains/cP7.svg
  - id: P8
    kind: pirate
    number: 8
    reach: 2
    name: {en: Pirate 8, zh: 8号海盗船}
    art: seas/ships/P8.svg
    captain:
      id: cP8
      name: {en: Pirate Captain 8, zh: 8号海盗船长}
      art: seas/captains/cP8.svg
  - id: P9
    kind: pirate
    number: 9
    reach: 2
    name: {en: Pirate 9, zh: 9号海盗船}
    art: seas/ships/P9.svg
    captain:
      id: cP9
      name: {en: Pirate Captain 9, zh: 9号海盗船长}
      art: seas/captains/cP9.svg
  - id: P10
    kind: pirate
    number: 10
    reach: 2
    name: {en: Pirate 10, zh: 10号海盗船}
    art: seas/ships/P10.svg
    captain:
      id: cP10
      name: {en: Pirate Captain 10, zh: 10号海盗船长}
      art: seas/captains/cP10.svg
  - id: P11
    kind: pirate
    number: 11
    reach: 2
    name: {en: Pirate 11, zh: 11号海盗船}
    art: seas/ships/P11.svg
    captain:
      id: cP11
      name: {en: Pirate Captain 11, zh: 11号海盗船长}
      art: seas/captains/cP11.svg
  - id: P12
    kind: pirate
    number: 12
    reach: 2
    name: {en: Pirate 12, zh: 12号海盗船}
    art: seas/ships/P12.svg
    captain:
      id: cP12
      name: {en: Pirate Captain 12, zh: 12号海盗船长}
      art: seas/captains/cP12.svg
  - id: P13
    kind: pirate
    number: 13
    reach: 2
    name: {en: Pirate 13, zh: 13号海盗船}
    art: seas/ships/P13.svg
    captain:
      id: cP13
      name: {en: Pirate Captain 13, zh: 13号海盗船长}
      art: seas/captains/cP13.svg
  - id: W
    kind: warship
    reach: 3
    name: {en: Warship, zh: 战舰}
    art: seas/ships/W.svg
    captain:
      id: cW
      name: {en: Admiral, zh: 海军上将}
      art: seas/captains/cW.svg

presets:
  voyage:
    name: {en: Voyage, zh: 扬帆局}
    text:
      en: Our house rules. Start with ships, build more, and win by bringing a merchant home.
      zh: 自定规则：开局有船，边造边开，商船靠港才算赢。
    options:
      start_cash: 50
      target: 64
      round_limit: 60
      opening_merchants: 1
      opening_pirates: 1
      opening_cards: 1
      hands: open
      dock_to_win: true
      deck_merchants: 9
      deck_pirates: 4
      restock: true
      bounty: 5
      fair_wind: false
    by_players:
      2: {target: 76, deck_merchants: 5, deck_pirates: 2, opening_merchants: 2, opening_cards: 0}
      3: {target: 67, deck_merchants: 7, deck_pirates: 3}
      5: {target: 71, deck_merchants: 10, deck_pirates: 5, fair_wind: true}
      6: {target: 68, deck_merchants: 11, deck_pirates: 6, fair_wind: true}
    turns_each: {2: 19, 3: 17, 4: 16, 5: 23, 6: 21}
  long:
    name: {en: Long voyage, zh: 远航局}
    text:
      en: The house rules of Voyage, for a game about twice as long.
      zh: 规则与扬帆局相同，时间约长一倍。
    options:
      start_cash: 50
      target: 72
      round_limit: 120
      opening_merchants: 1
      opening_pirates: 1
      opening_cards: 1
      hands: open
      dock_to_win: true
      deck_merchants: 9
      deck_pirates: 4
      restock: true
      bounty: 5
      fair_wind: false
    by_players:
      2: {target: 85, deck_merchants: 5, deck_pirates: 2, opening_merchants: 2, opening_cards: 0}
      3: {target: 77, deck_merchants: 7, deck_pirates: 3}
      5: {target: 80, deck_merchants: 10, deck_pirates: 5, fair_wind: true}
      6: {target: 77, deck_merchants: 11, deck_pirates: 6, fair_wind: true}
    turns_each: {2: 34, 3: 35, 4: 32, 5: 35, 6: 36}
  quick:
    name: {en: Quick, zh: 快速局}
    listed: false
    text:
      en: Everyone starts with ships in hand, and the target is close.
      zh: 开局就有船可开，目标也更近。
    options:
      start_cash: 50
      target: 79
      round_limit: 60
      opening_merchants: 2
      opening_pirates: 1
      opening_cards: 4
      hands: open
      dock_to_win: false
      deck_merchants: 0
      deck_pirates: 0
      restock: false
      bounty: 0
      fair_wind: false
    by_players:
      2: {target: 93, round_limit: 80, opening_merchants: 5, opening_pirates: 2, opening_cards: 8}
      3: {target: 84, opening_merchants: 4, opening_pirates: 2}
      4: {opening_merchants: 3}
      5: {target: 73}
      6: {target: 70, opening_cards: 2}
    turns_each: {2: 16, 3: 20, 4: 22, 5: 20, 6: 20}
  book:
    name: {en: By the book, zh: 原版规则}
    text:
      en: The designer's rules. Empty hands, and a long way to 100 coins.
      zh: 设计者的原版规则：白手起家，先到100元者胜。
    options:
      start_cash: 50
      target: 100
      round_limit: 500
      opening_merchants: 0
      opening_pirates: 0
      opening_cards: 0
      hands: hidden
      dock_to_win: false
      deck_merchants: 0
      deck_pirates: 0
      restock: false
      bounty: 0
      fair_wind: false
    turns_each: {2: 190, 3: 156, 4: 252, 5: 271, 6: 266}
