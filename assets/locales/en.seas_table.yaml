seas_table:
  auction:
    ship: Auction the ship
    captain: Auction the captain
