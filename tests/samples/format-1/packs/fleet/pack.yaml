# An example pack for King of the Sea. Copy this folder into your packs folder and change it.
format: 1
game: seas
name: {en: Treasure Fleet, zh: 宝船舰队}
text:
  en: Two great treasure ships put to sea, and a second warship sails with them.
  zh: 两艘大宝船出海，另有一艘战舰随行护航。

ships:
  # A new id adds a ship and its captain. Art is a file in this folder.
  - id: M14
    kind: merchant
    number: 14
    reach: 1
    rerolls: 3
    name: {en: Jade Pavilion, zh: 碧玉楼}
    art: art/M14.svg
    captain:
      name: {en: Jade Captain, zh: 碧玉楼船长}
      art: art/cM14.svg
  - id: M15
    kind: merchant
    number: 15
    reach: 1
    rerolls: 4
    name: {en: Golden Dragon, zh: 金龙号}
    art: art/M15.svg
    captain:
      name: {en: Dragon Captain, zh: 金龙号船长}
      art: art/cM15.svg
  - id: W2
    kind: warship
    reach: 2
    name: {en: Escort, zh: 护航舰}
    art: art/W2.svg
    captain:
      name: {en: Commodore, zh: 海军准将}
      art: art/cW2.svg

  # A built-in id changes only the keys that are given.
  - id: W
    name: {en: Flagship, zh: 旗舰}

  - id: M1
    remove: true

presets:
  convoy:
    name: {en: Convoy, zh: 结队出海}
    text:
      en: Everyone starts with two merchants and a pirate, in secret.
      zh: 每人暗中持有两艘商船、一艘海盗船开局。
    options:
      target: 80
      round_limit: 40
      opening_merchants: 2
      opening_pirates: 1
      opening_cards: 1
