boat_voice:
  frank:
    am:
      1: I'm {what}, plain and simple.
      2: 'No games from me: I''m {what}.'
      3: 'I''ll say it to your faces: I''m {what}.'
    saw:
      1: 'I inspected {who}, and I won''t sit on it: {what}.'
      2: 'Straight from my inspection: {who} is {what}.'
    trust:
      1: I believe {who}, and I don't mind who knows it.
      2: I'll stand up for {who}.
    suspect:
      1: I don't believe you, {who}.
      2: You're hiding something, {who}.
      3: 'I''d rather say it than think it: I doubt you, {who}.'
    vote:
      1: I'm voting for {who}, and I'm saying so openly.
      2: My vote is for {who}, and yours should be too.
      3: No hard feelings, but I'm naming {who}.
    sum_up:
      1: I've heard you all, and the fair choice is {who}.
      2: To put it simply, we vote for {who}.
    stand:
      1: I meant what I said about {who}.
      2: 'Same answer as before: {who}.'
    aim:
      1: If anyone is armed, aim at {who}.
      2: 'I''ll be honest: I want {who} stopped.'
      3: I won't leave this island with {who}.
    agree:
      1: '{other} is right, so I''m naming {who} too.'
      2: 'I''m with {other} on this: {who}.'
    voted:
      1: I voted for {who}, and I own it.
      2: My ballot said {who}.
    hold:
      1: I have {what}, and that's the whole of it.
      2: 'Here''s what I kept: {what}.'
    spare:
      1: Put me overboard and you drown the wrong person.
      2: I've been straight with you, so let me stay aboard.
    starve:
      1: I'm as hungry as you are, but I'm not your enemy.
      2: Choosing me fills a stomach and settles nothing.
    plead:
      1: I mean none of you any harm.
      2: You gain nothing by killing me.
      3: I'm asking you plainly to let me live.
    ask_identity:
      1: 'A straight question, {who}: who are you?'
      2: Name your card, {who}.
    ask_relation:
      1: 'Yes or no, {who}: are you married?'
      2: '{who}, is your husband or wife in this boat?'
    ask_vote:
      1: 'Own up, {who}: how did you vote?'
      2: Whose name did you write, {who}?
    ask_item:
      1: Open your hands, {who}, and tell us what's there.
      2: What did you pick up, {who}?
    ask_clue:
      1: Tell us what you saw in the night, {who}.
      2: 'Out with it, {who}: whom did you watch?'
    ask_why:
      1: That's a serious thing to say, {who}, so give us a reason.
      2: Say why, {who}.
    clue_awake:
      1: I saw {who} lying awake, and you should all know it.
      2: '{who} was awake in the night, no question.'
    clue_asleep:
      1: 'In fairness to {who}: sound asleep.'
      2: I watched {who}, who never woke.
    hunch:
      1: I have no proof, and I won't pretend I do.
      2: It's a guess, and I admit it.
      3: That's my gut talking, nothing more.
    tell: Er, yes, that's it.
  sly:
    am:
      1: As luck would have it, I'm {what}.
      2: 'Allow me to introduce myself: {what}.'
      3: You have before you {what}, at your service.
    saw:
      1: I happened to glance at {who}'s cards, and found {what}.
      2: A little professional curiosity tells me that {who} is {what}.
    trust:
      1: Dear {who} couldn't deceive a child.
      2: I'd lend {who} my last biscuit.
    suspect:
      1: One does begin to wonder about {who}.
      2: What a fine performance, {who}.
      3: I know a storyteller when I see one, {who}.
    vote:
      1: It pains me, but might I suggest {who}?
      2: I'm sure we shall all miss {who} terribly.
      3: Shall we say {who}, friends?
    sum_up:
      1: A fine debate, and it all leads to {who}.
      2: It falls to me to close, so a fond farewell to {who}.
    stand:
      1: Why spoil a good speech? It's still {who}.
      2: No encore, friends, just {who}.
    aim:
      1: It would be such a pity if something happened to {who}.
      2: Were I armed, I should think of {who}.
      3: This island would suit {who} for ever.
    agree:
      1: '{other} takes the words out of my mouth: {who}.'
      2: Who am I to argue with {other}? Let it be {who}.
    voted:
      1: With a heavy heart, I wrote down {who}.
      2: I seem to recall naming {who}.
    hold:
      1: 'Only a trifle: {what}.'
      2: Fortune has favoured me with {what}.
    spare:
      1: Overboard, in this coat?
      2: You'd find the voyage very dull without me.
    starve:
      1: I assure you, I'm all gristle.
      2: I'd make a far better guest than a dinner.
    plead:
      1: Let's not do anything that I would regret.
      2: I'm worth far more to you alive.
      3: Surely we can come to some arrangement.
    ask_identity:
      1: I don't believe we've been introduced, {who}?
      2: And what was your line of work, {who}?
    ask_relation:
      1: Is there someone special aboard, {who}?
      2: Is that the mark of a ring, {who}?
    ask_vote:
      1: Between ourselves, {who}, whom did you name?
      2: 'Do tell, {who}: who had your vote?'
    ask_item:
      1: Found anything pretty, {who}?
      2: What spoils the line of your pocket, {who}?
    ask_clue:
      1: Any gossip from the night, {who}?
      2: See anything amusing by lantern light, {who}?
    ask_why:
      1: How thrilling, {who}, but is there a reason?
      2: And what gave you that idea, {who}?
    clue_awake:
      1: Poor {who} didn't sleep a wink, and I wonder why.
      2: Something kept {who} up all night.
    clue_asleep:
      1: '{who} slept like a cherub.'
      2: I can report that {who} snores.
    hunch:
      1: Call it an artist's instinct.
      2: One simply has a nose for these things.
      3: A little gull told me.
    tell: On my honour.
  wary:
    am:
      1: For the record, I am {what}.
      2: 'I will say this much: I am {what}.'
      3: You may note that I am {what}.
    saw:
      1: I checked {who} carefully, and the result is {what}.
      2: 'One fact, from my inspection: {who} is {what}.'
    trust:
      1: For now, I find no fault in {who}.
      2: I doubt {who} less than the rest of you.
    suspect:
      1: I have put a mark against {who}.
      2: I am watching you, {who}.
      3: I am not satisfied with {who}.
    vote:
      1: On balance, my vote goes to {who}.
      2: The least risk lies in naming {who}.
      3: Until I hear better, I name {who}.
    sum_up:
      1: Having weighed every word, I recommend {who}.
      2: My conclusion is {who}.
    stand:
      1: I have checked it again, and it is still {who}.
      2: 'My finding stands: {who}.'
    aim:
      1: The danger on this island is {who}.
      2: I would not turn my back on {who}.
      3: If there is one shot, spend it on {who}.
    agree:
      1: I have checked {other}'s thinking, and I also get {who}.
      2: 'For once I agree with {other}: {who}.'
    voted:
      1: After some thought, I voted for {who}.
      2: 'You may check it: I named {who}.'
    hold:
      1: I will admit to {what}.
      2: I took {what}, as a precaution.
    spare:
      1: Think twice, for nobody climbs back out of that water.
      2: You have too little to drown me on.
    starve:
      1: Hunger is making you careless about me.
      2: Count again before you choose me.
    plead:
      1: Be very sure before you aim at me.
      2: Kill me, and you have wasted your one chance.
      3: Consider who gains if I die.
    ask_identity:
      1: Let us begin with your card, {who}.
      2: Who exactly are you, {who}?
    ask_relation:
      1: Did you board alone, {who}?
      2: '{who}, whom here did you know before the wreck?'
    ask_vote:
      1: I am counting ballots, {who}, so where did yours go?
      2: State your vote, please, {who}.
    ask_item:
      1: What exactly are you carrying, {who}?
      2: You hid something just now, {who}, so what was it?
    ask_clue:
      1: Whom did you watch, {who}, and did they sleep?
      2: Your account of the night, please, {who}.
    ask_why:
      1: On what evidence, {who}?
      2: How do you know that, {who}?
    clue_awake:
      1: I watched {who} for an hour, and those eyes never closed.
      2: 'Note this: {who} was awake.'
    clue_asleep:
      1: I counted {who}'s breaths, and that was real sleep.
      2: '{who} slept, as far as I could tell.'
    hunch:
      1: I cannot prove it yet.
      2: It is only a working theory.
      3: The evidence is thin, I grant you.
    tell: There is no need to check.
  hasty:
    am:
      1: Me, I'm {what}!
      2: I'm {what}, all right?
      3: Easy, I'm {what}!
    saw:
      1: 'Listen, listen, I checked {who}: {what}!'
      2: 'Got it: {who} is {what}!'
    trust:
      1: Hands off {who}!
      2: '{who}''s fine, move on!'
    suspect:
      1: It's {who}, I knew it!
      2: Look at {who}'s face!
      3: You don't fool me, {who}!
    vote:
      1: I say {who}, and let's get on with it!
      2: Vote for {who}, quick!
      3: What are we waiting for? It's {who}!
    sum_up:
      1: Enough talk, it's {who}!
      2: 'Right, that''s settled: {who}!'
    stand:
      1: Me again? Still {who}!
      2: I already said {who}, so let's vote!
    aim:
      1: Somebody get {who}!
      2: Quick, before {who} strikes first!
      3: It's {who} or me!
    agree:
      1: 'What {other} said: {who}!'
      2: Just what {other} said, it's {who}!
    voted:
      1: '{who}, obviously!'
      2: I went for {who}, first name in my head!
    hold:
      1: I grabbed {what}!
      2: Look, I got {what}!
    spare:
      1: Hey, I can't even swim!
      2: Get your hands off me, I'm staying aboard!
    starve:
      1: Stop looking at me like I'm lunch!
      2: Oh no, you're not eating me!
    plead:
      1: Whoa, whoa, not me!
      2: Watch where you point that!
      3: Don't shoot, don't shoot!
    ask_identity:
      1: You, {who}, who are you?
      2: Quick, {who}, your card!
    ask_relation:
      1: Married, {who}, yes or no?
      2: Come on, {who}, you're one of the couple, right?
    ask_vote:
      1: Who'd you vote for, {who}?
      2: Your vote, {who}, spit it out!
    ask_item:
      1: What've you got, {who}?
      2: Pockets, {who}, now!
    ask_clue:
      1: See anything, {who}?
      2: '{who}, quick, who couldn''t sleep?'
    ask_why:
      1: What? Why, {who}?
      2: Says who, {who}?
    clue_awake:
      1: '{who} was awake, I saw it!'
      2: 'Guess who was up all night: {who}!'
    clue_asleep:
      1: '{who} was out cold!'
      2: Nothing on {who}, just snoring!
    hunch:
      1: No proof, but we have to start somewhere!
      2: It's a guess, and a guess beats sitting here!
      3: First name that came to me, that's all!
    tell: Anyway, moving on!
  meek:
    am:
      1: I'm only {what}.
      2: If it helps, I'm {what}.
      3: Um, I'm {what}.
    saw:
      1: I didn't mean to pry, but {who} is {what}.
      2: I had a tiny look at {who}, and saw {what}.
    trust:
      1: '{who} seems kind to me.'
      2: Please don't pick on {who}.
    suspect:
      1: '{who} frightens me a little.'
      2: I don't like to say it, but I wonder about {who}.
      3: Is it only me, or is {who} acting oddly?
    vote:
      1: Perhaps {who}, if nobody minds?
      2: I'm so sorry, but I think it's {who}.
      3: I suppose I'd choose {who}.
    sum_up:
      1: Oh dear, if I must decide, then {who}.
      2: I wish it weren't up to me, but {who}.
    stand:
      1: Oh, me again? It's still {who}, I'm afraid.
      2: I haven't anything to add about {who}.
    aim:
      1: I'd feel safer without {who}.
      2: Could somebody do something about {who}?
      3: I can't watch, but let it be {who}.
    agree:
      1: If {other} thinks so, then {who}.
      2: 'I''ll go along with {other}: {who}.'
    voted:
      1: I put {who}, and I feel awful.
      2: It was {who}, I'm afraid.
    hold:
      1: I only found {what}.
      2: I took {what}, if that's all right.
    spare:
      1: Please, the water's so cold.
      2: I hardly weigh anything.
    starve:
      1: Please, I'll go without my share.
      2: There's hardly anything on me.
    plead:
      1: Please don't hurt me.
      2: I only want to go home.
      3: I won't be any trouble.
    ask_identity:
      1: May I ask who you are, {who}?
      2: Would you mind telling us your card, {who}?
    ask_relation:
      1: Do you have family aboard, {who}?
      2: I hope it isn't rude, {who}, but are you married?
    ask_vote:
      1: Would you tell us your vote, {who}?
      2: It wasn't me you named, was it, {who}?
    ask_item:
      1: That isn't a weapon, is it, {who}?
      2: May I see what you found, {who}?
    ask_clue:
      1: Did you notice anything in the night, {who}?
      2: Was anyone awake near you, {who}?
    ask_why:
      1: But why, {who}?
      2: Could you say why, {who}?
    clue_awake:
      1: I woke once, and {who} was staring at the water.
      2: I don't think {who} slept at all.
    clue_asleep:
      1: '{who} was sleeping so peacefully.'
      2: I peeped at {who}, who was fast asleep.
    hunch:
      1: I'm probably wrong.
      2: It's just a silly feeling.
      3: I can't really say why.
    tell: You do believe me?
  stubborn:
    am:
      1: I'm {what}, like it or lump it.
      2: I'm {what}, and I'll not say it twice.
      3: Put me down as {what}.
    saw:
      1: 'I looked {who} over, and I know what I saw: {what}.'
      2: 'I inspected {who} and found {what}, and no talk will change it.'
    trust:
      1: '{who} is sound, whatever you lot say.'
      2: You'll get to {who} over my dead body.
    suspect:
      1: I never liked the look of {who}.
      2: There's rot in your timbers, {who}.
      3: I've got your measure, {who}.
    vote:
      1: I say {who}, and I'll not be moved.
      2: 'My mind''s made up: {who}.'
      3: Do as you like, I'm naming {who}.
    sum_up:
      1: You've all had your say, and it's {who}.
      2: Last word's mine, and the word is {who}.
    stand:
      1: I said {who}, and I don't say things twice.
      2: Ask me all night, it'll still be {who}.
    aim:
      1: I'll not share a boat with {who} again.
      2: '{who} won''t be leaving this island.'
      3: Deal with {who}, and be done.
    agree:
      1: I'd picked {who} long before {other} spoke.
      2: 'So {other} has come round to it: {who}.'
    voted:
      1: I named {who}, and I'm not sorry.
      2: '{who}, and I''d write it again.'
    hold:
      1: I've got {what}, and I'm keeping hold.
      2: I took {what}, and that's my business.
    spare:
      1: It'll take all four of you to put me over.
      2: I'm not leaving this bench.
    starve:
      1: You'd break your teeth on me.
      2: Tighten your belts, and keep your eyes off me.
    plead:
      1: I didn't come this far to die on a beach.
      2: Aim at me and you'd best not miss.
      3: I've outlived worse than you lot.
    ask_identity:
      1: State your trade, {who}.
      2: What are you, then, {who}?
    ask_relation:
      1: You wed, {who}?
      2: Got kin in this boat, {who}?
    ask_vote:
      1: Which way did you vote, {who}?
      2: Account for your ballot, {who}.
    ask_item:
      1: Turn out your pockets, {who}.
      2: What's in your fist, {who}?
    ask_clue:
      1: Report your watch, {who}.
      2: What did you see on watch, {who}?
    ask_why:
      1: Back that up, {who}.
      2: Talk's cheap, {who}, so where's your proof?
    clue_awake:
      1: I stood my watch, and {who} never slept.
      2: '{who} lay awake, and don''t tell me otherwise.'
    clue_asleep:
      1: '{who} slept like ballast.'
      2: Not a stir from {who} all night.
    hunch:
      1: I feel it in my bones.
      2: I don't owe you a reason.
      3: Forty years at sea tell me so.
    tell: May I sink if I lie.
