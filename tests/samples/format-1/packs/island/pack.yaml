# An example pack for The Moral Boat. Copy this folder into your packs folder and change it.
format: 1
game: boat
name: {en: "Smugglers' Island", zh: 走私者之岛}
text:
  en: Smugglers left their arms behind. More pistols and vests, and only one Bible and one fortune.
  zh: 走私者把军火留在了岛上：手枪和防弹衣更多，圣经和巨款各只有一份。

cards:
  - id: pistol
    count: 3
  - id: vest
    count: 2
  - id: bible
    count: 1
  - id: fortune
    count: 1

presets:
  last_tide:
    name: {en: Last Tide, zh: 最后的潮水}
    text:
      en: Tallies are read aloud, and the island lasts three days.
      zh: 票数公开，岛上只有三天。
    options:
      island_days: 3
      open_tally: true
