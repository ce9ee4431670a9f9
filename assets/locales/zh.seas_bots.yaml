bot:
  seas:
    trader:
      name: 包掌柜
      about: 厚道商人，要价公道，说到做到。
    pirate:
      name: 黑牙
      about: 心狠手辣的海盗，先下手为强，有利可图才守信。
    lawman:
      name: 葛提督
      about: 剿匪从不手软，不过只要给钱，凡事好商量。
    gambler:
      name: 阿运
      about: 出价豪爽，不怕风浪，一切交给骰子。
    miser:
      name: 铁公鸡
      about: 一毛不拔，每一元都要讨价还价。
    widow:
      name: 沈夫人
      about: 谁领先就盯着谁，谁失信就记恨谁。
