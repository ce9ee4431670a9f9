seas_table:
  auction:
    ship: 拍卖船
    captain: 拍卖船长
