characters:
  choose: Choose who this bot is
  exchange: Changes places with the bot in seat {seat}
