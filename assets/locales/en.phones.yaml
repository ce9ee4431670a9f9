phones:
  title: Phones
  secrets: Secrets
  secrets_help: With phones, everyone scans a code and has a screen of their own. They need only this computer's Wi-Fi.
  guest: Guest {number}
  log: What has happened
  you_won: You won. {winners}
  you_lost: You lost. {winners}
  won:
    one: "{names} wins!"
    other: "{names} win!"
  away:
    one: "{names}'s phone is away. Wake it, or scan again from Pause > Phones."
    other: "The phones of {names} are away. Wake them, or scan again from Pause > Phones."
  why:
    stale: That question has passed. Here is the present one.
    full: There is room for only {count} guests.
    solo: This game is for one person against these rivals. You can watch as a guest.
    long_name: A name can have {count} characters at most.
    odd_name: The big screen cannot show that name. Please use plainer letters.
  lobby:
    heading: Take out your phones
    scan: Scan this with your camera
    or_type: or type it into a browser
    same_network: Phones must be on this computer's Wi-Fi.
    no_network: This computer is on no network, so no phone can reach it.
    lonely: No phone has come yet. “Can't connect?” has things to try.
    trouble: Can't connect?
    next_address: Try another address
    new_code: New code
    start: Set sail
    resume: Back to the game
    rest:
      one: 1 person without a phone will use this screen.
      other: "{count} people without a phone will share this screen."
    away:
      one: 1 phone is away. Wake it, or scan again and tap the seat.
      other: "{count} phones are away. Wake them, or scan again and tap the seats."
    all_in: Everyone has a phone.
    holder:
      free: Waiting for a phone
      screen: At this screen
      phone: On a phone
      away: Phone asleep or gone
      bot: Bot
      minded: A bot is minding it
    remove: Remove phone
    to_bot: Hand to a bot
    from_bot: Hand back
    guests: "Audience: {count} of {most}"
    no_guests: Friends without a seat can join to watch.
    remove_guest: Remove {name}
    cannot_resume: "Phones cannot be served, so everyone plays at this screen ({cause})."
    cannot: Phones cannot be served
  trouble:
    title: If no phone gets in
    text: "1. Put the phone on this computer's Wi-Fi, and turn off any VPN.\n2. Guest, hotel and campus networks often keep devices apart. Use one phone's hotspot for everyone, this computer too.\n3. Let Saltdeck through this computer's firewall, on port {port}.\n4. If there is another address, try it.\n\nAnyone without a phone can still play at this screen."
  claim:
    title: Give {name}'s seat to a phone?
    text: A phone asks to play as {name}, and would see that seat's secrets. Say yes only if you know whose phone it is.
    named: A phone named “{asker}” asks to play as {name}, and would see that seat's secrets. Say yes only if you know whose phone it is.
    "yes": Let it in
    "no": "No"
  ranking:
    title: The audience's guesses
    line: "{place}. {name}: {right} of {out_of}"
  page:
    connecting: Finding the table…
    offline: Out of touch with the table. Still trying…
    lost: The table has not answered for a while. Check the Wi-Fi, or scan the code again (Pause > Phones on the big screen).
    closed: The table has closed.
    closed_help: If the game is continued, this phone will try to return by itself. Otherwise scan the code on the big screen again.
    paused: Paused
    not_heard: The table did not take that. Please try again.
    too_late: That tap came too late. Here is how things stand now.
    code_label: The table's code
    join: Join
    door:
      code: Type the code that is on the big screen.
      wrong_code: That is not this table's code. Check the big screen.
      too_many: Too many tries. Wait a minute, then try again.
      removed: This phone is no longer at the table. Join again with the code on the big screen.
    your_name: Your name
    rename: Rename
    pick_seat: Type a name if you like, then pick a seat.
    under_way: The game has begun. Ask for a seat, or watch.
    waiting: You are in. The game starts on the big screen.
    asked: Say yes on the big screen to take {name}'s seat.
    refused: The big screen said no.
    watch: Join the audience
    stand: Choose another place
    cancel: Cancel
    you: You
    holder:
      free: Free
      phone: Taken · tap to ask
      taken: Taken
      screen: Big screen · tap to ask
      bot: Bot · tap to ask
    menu: Menu
    help: Hold a finger on a gold-edged tab or on a card to read it. If this phone sleeps, your seat waits for you.
    choose_seat: Ask for a seat
    close: Close
    hold: hold
    hold_secrets: Hold for what you know
    hint: Hint
    log: Log
    minded: A bot is minding your seat.
    resume: Take my seat back
    guess_help: Change your guesses until the end. Each right name scores a point.
    ranking: The audience's guesses
    score: "{right} of {out_of}"
boat:
  phone:
    ready: "Everyone decides in secret: {ready} of {count} ready"
    cards: Cards
    goal: Goal
    news: News
    latest: What is new
    earlier: Earlier
    riddle:
      couple: Which two are married?
      missionary: Who was dealt the missionary?
      killer: Who is the killer?
seas:
  phone:
    ships: Your ships and loot
    hand: Your hand
