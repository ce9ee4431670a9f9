# What each character says at sea. The lines for one occasion are parted by "|", and taken in turn.
# An answer is a reason (`why`) and then a `verdict`, so a reason must suit a yes, a no or a price.
seas_voice:
  trader:
    verdict:
      "yes": Done, and gladly.|Let us shake on it.|That will do nicely.|Good business for us both.
      grudging: Very well. Business is business.|Done, though I have not forgotten.|I accept, but we are not friends.
      "no": I must decline.|I cannot do it.|We had better leave it.|So there is no deal.
      price: Shall we say {coins}?|I could do it for {coins}.|I think {coins} is honest.|How about {coins}?
      final: My last word is {coins}.|It is {coins}, and I can do no better.|I must stop at {coins}.|Call it {coins}, and no more haggling.
    why:
      little: That would not cover my costs.|I would be trading at a loss.|A little light, I am afraid.|My abacus says that falls short.|I cannot keep a shop on that.
      dear: That is above the market.|I could never earn that back.|A little steep for a small shop.|I know what things cost.
      closer: Now we are getting somewhere.|You give a little, I give a little.|That is nearer the mark.
      unmoved: It takes two to meet halfway.|You have not budged, so nor can I.
      enough: I do not keep two sets of prices.|I meant what I said.
      leader: You are ahead of us all.|Yours is the fullest purse here.|I must be careful of the leader.
      wins: This could hand you the game.|You are too near winning.|I might be crowning you with this.|That would bring you very near the crown.
      cheated: You broke your word to me.|I trusted you once, and lost by it.|Your last promise is still unpaid.
      liar: I have seen what your promises are worth.|You broke your word, and word gets round.|A broken promise spoils a good name.
      crossed: You took my money and still attacked me.|I paid you for peace and got none.
      robbed: You attacked my ship, remember.|I am still counting what you cost me.|Your last raid is in my ledger.
      helped: One good turn deserves another.|I have not forgotten your kindness.
      kept: You kept your word to me.|You have dealt honestly with me.|Your name is good with me.
      promised: My word is already given.|One promise at a time.
      unable: I will not sell what I cannot deliver.|No ship of mine will do that job.
      short: Your purse will not stretch to it.
      poor: I have not got that much.
      paid: I have paid you once already.|My books show that bill as settled.
      harmless: No gun is on my ship yet.|I do not pay for storms that have not come.
      useless: I have no use for that.|That would not earn me a coin.
    "on":
      plea: Let us be reasonable. Would {coins} do?|Here is {coins} for my ship's sake.|Trade beats trouble. I offer {coins}.
      hire: I have a small job, for {coins}.|Would you oblige me for {coins}?
      demand: I ask only {coins}.|An honest price would be {coins}.
      rob: It pains me, but it had to be done.|Your ship will be well looked after.
      revenge: That balances our books.|You did start it.
      sink: Safer seas are good for trade.|One pirate fewer on my route.
      duel_won: I did not look for this fight.|Beginner's luck, I am sure.
      hijacked: My cargo! A whole season's tea!|That silk was already promised!|There goes an honest year's work.
      again: You again? What have I done to you?|Twice is a habit.
      duel_lost: I was never meant for cutlasses.|So much for piracy.
      sunk: Serves me right for flying that flag.|I hope the crew can swim.
      crossed: But I paid you! Have you no shame?|My coins are still warm in your pocket!
      betrayed: I took you at your word.|We shook hands on it!
      betray: Forgive me. It could not be helped.|I am ashamed, truly.
      trusted: As good as your word. I like that.|I shall trade with you again.
      thanks: How kind! I shall not forget it.|You shall have a friend's price from me.
      freed: My ship, and no charge? I shall not forget it.|That is handsomely done.
      trifle: A kind thought, but prices are prices.|Thank you. That will buy a cup of tea.
      unbought: Coins do not mend everything.|I shall take it, but I still remember.
      rich: A good voyage, honestly earned.|Fair winds and fair prices.|The tea sold well this year.
      thin: Thin profit is still profit.|The market was quiet today.|Well, it pays the crew.
      win: Tea for everyone, on me!|Honesty pays after all.
  pirate:
    verdict:
      "yes": Ha! A bargain.|Spit and shake.|Aye, done.|You've got yourself a deal.
      grudging: Done. This don't make us mates.|Aye. But watch your back.|Done, and the devil take you.
      "no": Shove off.|No deal.|Not a chance.|We're done talking.
      price: Make it {coins}.|I say {coins}.|Try {coins}.|Call it {coins}, matey.
      final: It's {coins}. Take it or swim.|My last word is {coins}.|It's {coins}, and I'll not say it again.|It's {coins} or nothing.
    why:
      little: My parrot costs more than that.|Call that money?|I've found more in a dead man's boot.|That won't keep me in rum.|Don't insult me with small change.
      dear: And they call ME a pirate!|I'd sooner eat the anchor.|Too rich for my blood.|You'd bleed a man dry.
      closer: Now you're talking.|You're getting warmer.|So you do have some sense.
      unmoved: You won't budge? Nor will I.|Saying it twice don't make it better.
      enough: Are you deaf? I named my price.|Blacktooth's done haggling.
      leader: You've the fattest purse afloat.|You're out in front, and I don't like it.|Top dog gets no favours.
      wins: And hand you the game?|You're one tide from winning.|I see that crown you're reaching for.|I'll not row you to the throne.
      cheated: You lied to Blacktooth.|You cheated me, you bilge rat.|You made a fool of me once.
      liar: It takes a liar to know one.|Your word's worth no more than mine.|I saw you cheat. I'm not next.
      crossed: You took my gold and opened fire.|I paid you off and you came back.
      robbed: You laid hands on my ship.|You came at me with guns out.|I've not forgot your raid.
      helped: You did right by me. Don't spread it about.|I owe you one, curse it.
      kept: You kept your word, more fool you.|You played me straight before.|Your word's held so far.
      promised: I'm already spoken for.|One bribe at a time.
      unable: My guns can't get at her.|She's out of my reach.
      short: You haven't the gold for it.
      poor: My chest don't hold that much.
      paid: You've had my gold once.|Nobody milks Blacktooth twice.
      harmless: Bring your guns alongside first.|I don't pay for big talk.
      useless: What would I want with that?|That's not worth a bent nail.
    "on":
      plea: Here's {coins}. Now hands off my ship.|Take {coins} while I'm feeling soft.|Parley! I'll give {coins}.
      hire: There's {coins} in it for you.|Want to earn {coins}?
      demand: It'll cost you {coins}.|Pretty ship. Surely she's worth {coins} to you?|Cough up {coins}.
      rob: That one's mine now!|Strike your colours!|Heave to, and hand it over!|I'll have the ship and the biscuits.
      revenge: That's for last time!|Blacktooth always collects.
      sink: Down you go!|Only room for one pirate here.
      duel_won: Call yourself a pirate?|Who's next?
      hijacked: You dare rob ME?|I stole that cargo fair and square!|Thief! That's MY job!
      again: Again? I'll have your ears for this.|That's twice. There won't be a third.
      duel_lost: The sun was in my good eye.|A lucky blow, that's all.
      sunk: Every rat for himself!|Curse the navy and its guns!
      crossed: I PAID you, you sea snake!|Took my gold, and still you come?
      betrayed: You'll sleep with the fishes for that.|Nobody cheats Blacktooth!
      betray: You trusted a pirate?|I had my hook crossed.|Promises don't float.
      trusted: You actually did it. Odd sort.|Honest, are you? Takes all kinds.
      thanks: For me? I'll go easy on the price, once.|Huh. Nobody ever gave me anything.
      freed: Letting her go for nothing? I owe you one.|Soft, are you? I'll remember it.
      trifle: That buys you nothing.|I've coughed up bigger coins.
      unbought: I'll keep the gold and the grudge.|You're still on my list.
      rich: Almost as good as stealing it.|Rum for all hands!|Listen to it clink!
      thin: This is why I don't trade.|Honest work. Pah!|All that way for this?
      win: The whole sea is mine!|Kneel to King Blacktooth!
  lawman:
    verdict:
      "yes": This conversation never happened.|Approved.|Consider it stamped.|The paperwork is in order.
      grudging: Approved, under protest.|Granted. Your file stays open.|Signed, with reservations.
      "no": Application denied.|Case closed.|Request refused.|Move along.
      price: The usual figure is {coins}.|Let us put down {coins}.|I could sign for {coins}.|Amend it to {coins}.
      final: It is fixed at {coins}.|My ruling is {coins}. No appeal.|The tariff is {coins}, and that is final.|By order, {coins} exactly.
    why:
      little: For that sum I have principles.|That hardly covers the ink.|My eyesight is still rather good.|That is below the going rate.|That falls short of the statutory fee.
      dear: On a public servant's pay?|That is extortion, and I should know.|The auditors would notice.|That exceeds my budget.
      closer: Your case is improving.|The court is softening.|I note your cooperation.
      unmoved: You have brought no new evidence.|That is the same application again.
      enough: The ruling has been made.|There is no higher court.
      leader: The richest get the closest inspection.|You are in the lead, which is suspicious.|Front-runners fall under a special rule.
      wins: This could hand you the game.|I would be aiding and abetting a winner.|You are within reach of winning.|The game itself is at stake here.
      cheated: You are in breach of our contract.|You gave me false testimony.|You defrauded an officer of the Crown.
      liar: You have a record of broken promises.|You are a known perjurer.|Your word is inadmissible.
      crossed: You took my payment and attacked regardless.|You did not even stay bribed.
      robbed: You assaulted an officer's ship.|Your attack on me is on file.|There is the matter of my ship.
      helped: You have been a friend to the law.|Your good conduct is on file.
      kept: You honoured our last arrangement.|Your record with me is clean.|You have proved discreet.
      promised: I have a prior arrangement.|I take one bribe at a time.
      unable: That is outside my jurisdiction.|I have no ship for that duty.
      short: You lack the means to pay.
      poor: The treasury does not hold that much.
      paid: I have a receipt from last time.|That account was settled.
      harmless: I see no guns on my ship.|No offence is in progress.
      useless: The law has no interest in that.|I could not put that on expenses.
    "on":
      plea: Off the record, I can offer {coins}.|Shall we settle out of court, for {coins}?|There is {coins} in this envelope.
      hire: The Crown offers {coins} for your help.|I need a deputy. It pays {coins}.
      demand: A small fine of {coins} would settle it.|I could look away for {coins}.|There is a processing fee of {coins}.
      rob: Impounded, pending inspection.|Seized as evidence.
      revenge: Justice is served.|You were warned in writing.
      sink: In the name of the law!|Sentence carried out.|One pirate fewer to file.
      duel_won: You are under arrest.|Resisting only adds to the charges.
      hijacked: That is government cargo!|That is an offence, you know.|You will hear from the Admiralty.
      again: A repeat offender, I see.|That is a second count against you.
      duel_lost: Assaulting an officer!|I demand a retrial.
      sunk: That ship was under cover!|I never saw that vessel before.
      crossed: You were paid! Is nothing sacred?|An honest crook stays bought!
      betrayed: That is breach of contract.|I am making a note of this.
      betray: Regulations have changed.|I have no record of that.
      trusted: A model citizen.|Contract fulfilled. Duly noted.
      thanks: A donation? It will be remembered.|The law knows its friends.
      freed: Property returned. It will count in your favour.|Restitution is noted.
      trifle: Too small to count as a bribe.|I shall put it in the lost property.
      unbought: The charges still stand.|This does not clear your record.
      rich: All duly declared.|A tidy sum for my pension.|The customs were most obliging.
      thin: Hardly worth the paperwork.|Someone has been skimming.|I shall order an inquiry.
      win: Order is restored.|The law always wins.
  gambler:
    verdict:
      "yes": I'm in!|You're on!|Deal me in.|I'll take that bet.
      grudging: I'm in, but I'm watching your sleeves.|Fine. Cards on the table this time.|You're on. I still owe you one.
      "no": I fold.|I'll sit this one out.|No dice.|Count me out.
      price: Let's play for {coins}.|How does {coins} grab you?|I'll call at {coins}.|My lucky number says {coins}.
      final: Last call at {coins}.|I stick at {coins}.|It's {coins}, and no more bets.|That's {coins}, and I'm not bluffing.
    why:
      little: I don't get up for small stakes.|That's barely an ante.|Sweeten the pot a bit.|I tip the dealer more than that.|You'll have to raise.
      dear: Even I don't like those odds.|That's a sucker's bet.|Too steep, even on a lucky day.|The pot's not worth that.
      closer: Now it's a game!|You're getting warm.|Now you're playing.
      unmoved: You're standing pat? Me too.|Same bet, same answer.
      enough: The betting's closed.|I've shown my hand.
      leader: You've got the biggest stack.|You're the favourite, so short odds.|You're on a streak as it is.
      wins: That could be the game for you.|You're one roll from the jackpot.|I'd be dealing you the winning card.|You've nearly got the whole pot.
      cheated: You welshed on me.|You dealt me from the bottom.|You stiffed me on our last bet.
      liar: I saw you welsh on a bet.|The whole table knows you welsh.|Your IOUs are no good here.
      crossed: You took my stake and hit me anyway.|I paid you off, and you still came for me.
      robbed: You hit my ship, pal.|You tried to clean me out.|You came after my ship, remember?
      helped: You staked me when I needed it.|You've been my lucky charm.
      kept: You came through last time.|You play a straight game.|Your word's been a safe bet.
      promised: My chips are on another table.|I've a bet running already.
      unable: I've no shot at that one.|Can't play a card I don't hold.
      short: You can't cover the bet.
      poor: I'm not holding that much.
      paid: I've paid that ante once.|No second helpings from my stack.
      harmless: You're bluffing. Come and get me.|I'll take my chances till I see the guns.
      useless: There's nothing in that pot for me.|That's a dead card to me.
    "on":
      plea: I've got {coins} riding on that ship.|Easy, now! Here's {coins}.|Take {coins} and let her run.
      hire: Care for a side bet? It pays {coins}.|Do me a favour and win {coins}.
      demand: Buy back in for {coins}?|It's {coins} to stay in the game.
      rob: Winner takes the ship!|Jackpot!|Read 'em and weep.
      revenge: Now we're quits.|The wheel always turns.
      sink: Bullseye!|Sunk in the corner pocket!
      duel_won: The dice never doubted me.|High roll takes it!
      hijacked: There goes my whole stake.|I had a good feeling about that cargo.|Easy come, easy go.
      again: You again! Pick another mark.|Twice? This game is rigged.
      duel_lost: Best of three?|So close! One more throw!
      sunk: Snake eyes.|I bet on that ship to float.
      crossed: Hey! I paid to sit this one out!|You took my stake, and you still hit me?
      betrayed: You welshed! That's low.|So you were bluffing.
      betray: It's called a bluff.|The odds changed.
      trusted: I knew you were a good bet.|You came through. I like that.
      thanks: My luck's in! I owe you one.|I'll make it up to you.
      freed: Back in the game, for free! I owe you.|Now that's a lucky break.
      trifle: Small change doesn't change the odds.|I'll toss it for luck.
      unbought: Thanks, but we're not square.|That doesn't cover what you owe.
      rich: The dice adore me!|Let it ride!|Told you I felt lucky.
      thin: Who loaded these dice?|Next one's the big one.|That was a practice throw.
      win: Never in doubt!|I broke the bank!
  miser:
    verdict:
      "yes": Oh, very well.|Done. Now count it out slowly.|It hurts, but yes.|Agreed, and I want a receipt.
      grudging: Done, and I hope you choke on it.|Yes. I shall bite every coin.|All right, you bandit.
      "no": Out of the question.|No, no, no.|Good day to you.|Certainly not.
      price: I could just about bear {coins}.|Say {coins}, and I'm robbing myself.|It pains me, but {coins}.|Perhaps {coins}.
      final: It's {coins}, to the penny.|I'll die before I move from {coins}.|Exactly {coins}. That's my last word.|No more talk. It's {coins}.
    why:
      little: Do you take me for a charity?|I'd be out of pocket!|You've left some in your purse.|I've found more behind a cushion.|Is that all? Look again.
      dear: Daylight robbery!|Do you think I'm made of money?|I could live a year on that.|Oh, my heart! So much?
      closer: Hm. Less insulting.|That's a crumb better.|Well, as long as it hurts you too.
      unmoved: I can be stubborn for free.|Not a coin from you, not a coin from me.
      enough: I said my last word, and words cost.|You're wasting my candle.
      leader: You've more money than any of us.|You're the richest here, it's disgusting.|I've counted your purse. You lead.
      wins: You could win by this!|And watch you walk off with the game?|You're far too close to winning.|You can almost touch the prize!
      cheated: You swindled me!|You took my coins for a lie.|I have your broken promise in writing.
      liar: You break promises. I've seen it.|Your credit is ruined in this port.|I don't give credit to oath-breakers.
      crossed: I paid you, and you attacked me anyway!|You had my money, and still you came.
      robbed: You scratched my paintwork.|There's interest due on your raid.|I've totted up the damage you did me.
      helped: You did me a good turn, I suppose.|I do hate to be in debt.
      kept: You did deliver last time.|Your credit is good, for now.|You gave value for money once.
      promised: I've sold my word already.|I'm promised, and I don't give refunds.
      unable: I've no ship that can do it.|I'd love your money, but I can't get at that ship.
      short: You couldn't afford it.
      poor: I haven't got it. Truly, this time.
      paid: Pay twice? Me?|You've had your coins from me.
      harmless: Pay before I must? Never.|I see no guns. You see no coins.
      useless: I wouldn't have it as a gift.|That's not worth a button.
    "on":
      plea: Take {coins}. It's all I have in the world.|Oh, must I? Here's {coins}.|A whole {coins} for my poor ship.
      hire: I'll pay {coins}, and no expenses.|A princely {coins} for a small favour.
      demand: That will be {coins}, in advance.|With storage and handling, {coins}.|I want {coins}, and I'll count it twice.
      rob: Cheaper than buying one.|Waste not, want not.|And it comes with the rope!
      revenge: Debt collected, with interest.|I always get my own back.
      sink: Cannonballs aren't free, you know.|Can someone fetch that ball back?
      duel_won: And not a scratch to pay for.|I'll keep the cutlasses too.
      hijacked: Do you know what that cargo cost me?|Thieves! My savings!|It wasn't even insured!
      again: Again! You'll put me in the poorhouse.|Am I your private bank?
      duel_lost: I knew those cheap swords were a mistake.|I'm docking the crew's pay.
      sunk: All that good timber, wasted!|I'd only just paid for the fuel!
      crossed: I PAID you! I want a refund!|My money was not enough? Monster!
      betrayed: My coins! Give them back!|Swindler! I paid good money!
      betray: I don't give refunds.|You should have read the small print.
      trusted: Well, I got what I paid for.|Money not entirely wasted.
      thanks: Free? I may knock a coin off, once.|Oh, how beautiful. I owe you.
      freed: My ship! And no bill?|Free! My favourite price.
      trifle: I'll take it. It changes nothing.|Mine now. No discounts.
      unbought: That's only the interest.|You still owe me.
      rich: Let me count that again.|Straight under the mattress.|Nobody saw that. I'm poor.
      thin: Ruined! I'm ruined!|It doesn't pay for the candles.|No supper for me this month.
      win: And I'm keeping every coin.|Must I pay for the crown?
  widow:
    verdict:
      "yes": We understand each other.|How sensible of you.|Then it is settled.|As you wish, dear.
      grudging: Agreed. Do not mistake it for pardon.|Very well. I forget nothing.|It is agreed. It is not forgiven.
      "no": I think not, dear.|We shall say no more of it.|You may go.|The answer is no.
      price: I had {coins} in mind.|Let us say {coins}.|Shall we make it {coins}, dear?|I might consider {coins}.
      final: It is {coins}. I do not repeat myself.|The matter closes at {coins}.|My last word is {coins}, dear.|It will be {coins}, or nothing.
    why:
      little: What a quaint little sum.|I am a widow, not a fool.|I spend more on incense.|That is not quite enough, is it?|You do not value me very highly.
      dear: You would ask that of a widow?|How very greedy.|You overrate the favour.|I have buried men who asked less.
      closer: You are learning.|That is more becoming.|A step for a step.
      unmoved: I can wait longer than you.|You are repeating yourself.
      enough: I believe I was clear.|I have given my answer.
      leader: You are doing rather too well.|You lead, and I have noticed.|The tallest tree gets the wind.
      wins: It might hand you the game.|I know how near you are to winning.|I do not set crowns on other heads.|You are rather close to the end.
      cheated: You broke your word to me. I never forgive.|You lied to me once. Once was enough.|I have not forgotten your little lie.
      liar: I saw you break a promise.|One hears what your word is worth.|You were careless with a promise, dear.
      crossed: You took my money, then came for my ship.|I paid for peace, and you attacked me.
      robbed: You attacked my ship, dear.|Did you think I had forgotten your raid?|I keep a list, and your raid is on it.
      helped: I remember kindness too.|You did me a service once.
      kept: You kept your word. So few do.|You have not disappointed me yet.|I value a promise kept.
      promised: My word is pledged already.|I am otherwise engaged.
      unable: That is not a ship I can touch.|I promise only what I will do.
      short: It is beyond your means.
      poor: My purse does not run to that.
      paid: You have been paid once.|I do not settle a bill twice.
      harmless: I see nothing to fear just yet.|Threaten me properly first.
      useless: It is of no use to me.|Why ever should I want that?
    "on":
      plea: Take {coins}, and think carefully.|Would {coins} persuade you?|I offer {coins}. I shall remember your answer.
      hire: A quiet errand, for {coins}.|I have {coins} for someone discreet.
      demand: I should like {coins}, dear.|For {coins}, it need not end badly.
      rob: I had my eye on that one.|I shall take good care of it.|Do not make a scene.
      revenge: I never forget, dear.|Now we may both mourn.
      sink: My condolences.|I shall send flowers.
      duel_won: My husband taught me that.|You should have stayed in port.
      hijacked: I shall remember that, dear.|That cargo was my inheritance.|Enjoy it while you can.
      again: That is twice. I am counting.|You do like to live dangerously.
      duel_lost: A duel is not a war.|Savour it. It will not last.
      sunk: Another funeral to arrange.|I look well in black.
      crossed: You took my money first. How unwise.|Paid, and still you came. I see.
      betrayed: My late husband lied to me once.|You will regret that for a very long time.
      betray: Circumstances, dear.|I could not let that happen.
      trusted: You kept your word. I shall remember.|How refreshing.
      thanks: How thoughtful. It will be repaid.|I do not forget a kindness.
      freed: A graceful gesture. It will be repaid.|So you do have manners.
      trifle: I am not so cheaply charmed.|For the temple box, I suppose?
      unbought: My memory is not for sale.|Pretty. It changes nothing.
      rich: Just as I planned.|That will do for now.|The house of Shen prospers.
      thin: No matter. I can wait.|Someone will answer for this.|A lean season. I have known worse.
      win: Patience always pays.|He would have been so proud.
