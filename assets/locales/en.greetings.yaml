greeting:
  seas:
    trader:
      first: A new face! Sit, the tea is still hot.
      you_lead: My books say you are ahead, and my books are honest.
      i_lead: I am a little ahead, friend. Nothing a good voyage won't mend.
      level: Our accounts balance. How pleasant.
      your_streak: Win after win! You must tell me your secret over tea.
      my_streak: I keep winning, and it is getting embarrassing.
      you_won: You earned that last one fairly. Shall we go again?
      i_won: No hard feelings about last time, I hope?
    pirate:
      first: Fresh meat! What's in your hold?
      you_lead: So you're ahead. I've sunk people for less.
      i_lead: I'm ahead, and I mean to stay there.
      level: Even, are we? I hate sharing.
      your_streak: Your lucky run ends today, on the seabed.
      my_streak: Back again? I'm running out of room for your cargo.
      you_won: You took my crown. I've come to take it back.
      i_won: Still picking splinters out from last time?
    lawman:
      first: I don't believe I have a file on you. Yet.
      you_lead: You lead, on paper. I have opened an inquiry.
      i_lead: The record shows that I lead. I keep the record.
      level: The case between us remains open.
      your_streak: So many wins in a row is grounds for suspicion.
      my_streak: Another defeat for you? I have the form filled in.
      you_won: Your last victory is under review.
      i_won: I trust last time taught you some respect for the law.
    gambler:
      first: A new player! Feeling lucky?
      you_lead: You're up on me. Double or nothing?
      i_lead: I'm up, and I never quit while I'm ahead.
      level: All square. Next roll takes it!
      your_streak: What a hot streak! That means I'm due.
      my_streak: I can't stop winning! Don't touch my dice.
      you_won: You cleaned me out last time. I've brought new dice.
      i_won: Same dice as last time. They liked me.
    miser:
      first: A stranger. I don't lend, so don't ask.
      you_lead: You're ahead, and I know by exactly how much.
      i_lead: I'm ahead, and I'm not giving any of it back.
      level: Even. All that sailing, and no profit.
      your_streak: Again and again! You'll have the coat off my back.
      my_streak: Do keep coming. You're my steadiest income.
      you_won: I haven't slept since you won. The expense!
      i_won: I'm still counting what I won last time.
    widow:
      first: We haven't met, dear. I shall be watching you.
      you_lead: You are ahead, dear. I always watch whoever is ahead.
      i_lead: I am ahead. Do try not to take it personally.
      level: Level. How very temporary.
      your_streak: Such a run of wins. My late husband had one too.
      my_streak: You keep coming back, dear. I do admire that.
      you_won: I have not forgotten last time. I never do.
      i_won: You lost so gracefully last time. Do it again.
  boat:
    frank:
      first: We haven't met. Be straight with me and we'll get on.
      you_lead: You've beaten me more often than not. Credit where it's due.
      i_lead: I'm ahead of you. That's no boast, it's the count.
      level: We're even, and that's the truth.
      your_streak: 'You keep beating me. I''ll say it: you''re good.'
      my_streak: I keep beating you. Someone had to say it.
      you_won: You won last time, fair and square.
      i_won: I won last time. Let's start clean.
    sly:
      first: Haven't we met? No? Then you can trust me.
      you_lead: You're ahead because I let you be. Probably.
      i_lead: Am I ahead? I had no idea. Honestly.
      level: Even, are we? That's not how I tell it.
      your_streak: All those wins of yours are part of my plan.
      my_streak: You keep believing me. It's very sweet.
      you_won: Last time? I lost on purpose. Ask anyone.
      i_won: 'About last time: this time I really mean it.'
    wary:
      first: I don't know you. Why this boat?
      you_lead: You win more than I do. How, exactly?
      i_lead: I'm ahead. Are you letting me win?
      level: Level. Is that what you want me to think?
      your_streak: Nobody wins that often by accident.
      my_streak: I keep winning. What are you up to?
      you_won: I've gone over last time. I still have questions.
      i_won: I won last time. It felt too easy.
    hasty:
      first: You're new. It's you, isn't it? I knew it!
      you_lead: You're ahead? Not for long. Come on!
      i_lead: I'm ahead! Keep up!
      level: A tie? I can't stand ties. Let's go!
      your_streak: Again? That's it, I'm voting for you.
      my_streak: Another win for me, coming right up!
      you_won: You won last time, so I suspect you already.
      i_won: I was right last time, and I'm right now!
    meek:
      first: Oh, hello. Is this seat taken?
      you_lead: You usually win. I might just follow you.
      i_lead: I seem to be ahead. Sorry.
      level: We're even. That's nice, isn't it?
      your_streak: You always win. Could I be on your side?
      my_streak: I didn't mean to keep winning. Really.
      you_won: Well done last time. I meant to say so.
      i_won: Sorry about last time. I only went along.
    stubborn:
      first: Say what you like, stranger. My mind is made up.
      you_lead: You're ahead. I see no reason to change my ways.
      i_lead: I'm ahead, which proves what I always said.
      level: Level. I shan't be the one to budge.
      your_streak: Beat me as often as you like. The plan is sound.
      my_streak: Same plan, same result. Why would I change?
      you_won: You won last time. I was still right.
      i_won: It worked last time, so I'm doing it again.
