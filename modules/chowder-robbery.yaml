format: 1
title: The Great Chowder Robbery
about: >
  The biggest soup pot in Rhode Island is gone, and the footprints are webbed. A funny seaside
  mystery for one to seven kids. Play The Dragon's Eye first.
credit: >
  An original, unofficial adventure for Meddling Kids by Allyson Brooks (Pandahead Productions,
  2004). The town, the rules and the ready-made characters are the book's. The story is ours.
system: meddling-kids
options: [kid-points, chases]
party: [clutch, andrea, sid, spike]
start: wharf

before:
  gather:
    - Five six-sided dice
    - Paper and pencils
    - A character sheet for each player
    - Players who have finished The Dragon's Eye. This story gives away its ending
  background: |
    Tomorrow is Chowder Day, the best day of the year in Port Juliet. The whole town eats out of one
    iron pot. She is called Big Bertha, she is two hundred years old, and she is the size of a small
    car.

    You have come down to the wharf to help peel nine hundred potatoes. Your friend Cap'n Bingo has
    come to help by watching.
  secret: |
    The monster is real, and she is a mother. GreenGills keeps her eggs in a warm sea cave. Rupert
    Malachite is secretly piping his factory's waste ice into it. So she borrows warm things, and he
    wants her caged before she can tell on him.

    The kids can work out three things: WHERE she lives, WHY she steals, and WHO is to blame. Each
    has three clues, and any two unlock a choice. The story goes on without them, but it gets harder.

    You play Cap'n Bingo, and roll his dice. He helps, but never solves anything. Read the text, ask
    "What do you do?", and pick the closest choice. If nothing fits, say "Great idea!", tell them
    what happens, and ask again.

cast:
  bingo:
    name: Cap'n Bingo
    seems: Your chimpanzee friend, who is also a pirate. Grown-ups hear only "Ook".
    is: The Wild Card. Strong, loyal, wise about the sea, and wrong about all else.
    play: Gruff pirate voice. Suggest cannons. Settle for a banana.
  quahog:
    name: Mrs. Quahog
    seems: The Chowder Day cook. Say "KO-hog".
    is: Innocent. She would feed anybody, even a monster.
    play: Wave a pencil like a ladle. Call everyone "my little clam".
  malachite:
    name: Rupert Malachite
    seems: The rich owner of Malachite's Frosty Fish Sticks.
    is: The real villain. His secret pipe is freezing the monster's cave.
    play: Smile with all your teeth. Say what everything cost.
  keeper:
    name: Old Ida
    seems: The lighthouse keeper, who lives next to the foghorn.
    is: Innocent. She sees everything, and hears nothing.
    play: Cup your ear, say "EH?", and get one word wrong.
  suds:
    name: Mr. Sudsworth
    seems: The nervous owner of the laundromat.
    is: Innocent, and short of eleven blankets.
    play: Fold something the whole time. Jump at every noise.
  greengills:
    name: The Thing
    seems: Seven feet tall and dripping. Surely somebody in a costume.
    is: GreenGills, a real sea creature and a worried mother. She can talk, but has a bad cold.
    play: Her roar is a sneeze, "Aaa-ROOSH!" When she talks, hold your nose.

handouts:
  map:
    name: Map of the bay
    text: |
      LAUNDROMAT     WHARF      FISH STICK FACTORY
      ----[]---------|  |-------------[]------.
        ~       ~    |__|    ~       ~         \
      GULL CAVE                          KETTLE CAVE
      black sand    ~       ~        ~   pink sand
      1 mouth                            2 mouths
        ~      LIGHTHOUSE       ~            ~
      BAT CAVE     /\       ~            ECHO CAVE
      white sand  /__\            ~      pink sand
      2 mouths         ~      ~          1 mouth
  iou:
    name: A soggy note
    text: |
      SORY.
      ONLY BOROWING.
      THE LITTEL ONES ARE COLD
      - G.

clues:
  sand:
    name: Pink sand
    text: The thief's footprints are full of pink sand.
  mouths:
    name: Two mouths
    text: Ida saw the Thing swim into a cave with two mouths.
  weed:
    name: Kettle weed
    text: The Thing drops curly red seaweed, which grows only by hot springs.
  warm:
    name: Only warm things
    text: The thief took the hot pot and the oven gloves, but left all the food.
  iou:
    name: A soggy note
    text: Somebody called G. is only borrowing, because "the little ones are cold".
    handout: iou
  lullaby:
    name: The night song
    text: Every night, something out in the bay hums a lullaby.
  bill:
    name: The plumber's bill
    text: Mr. Malachite paid for "one very long pipe, and not telling anybody".
  ice:
    name: Summer icebergs
    text: Lumps of ice are floating in the bay. One has a Malachite fish stick in it.
  pipe:
    name: The secret pipe
    text: A hidden pipe carries the factory's waste ice out under the sea.

scenes:
  wharf:
    act: The missing pot
    title: Where is Big Bertha?
    read: |
      Saturday morning on the wharf. Here are the potatoes. Here is the fireplace. And here is a big
      round patch of nothing. "She's GONE!" wails Mrs. Quahog, the cook. "Big Bertha! Somebody has
      stolen my pot!" A line of wet, webbed footprints leads to the sea.
    then:
      - read: |
          Cap'n Bingo pushes back his hat. "That pot weighs more than a cannon," he growls. "I likes
          this thief already."
        gm: |
          Ask each player to say who they are, and the worst thing to find in a bowl of soup. Then
          ask "What do you do?" Only kids can hear Bingo talk.
    hint: Bingo lies down inside a footprint. "Roomy! Has anyone had a proper look at these?"
    choices:
      - do: Study the footprints
        once: true
        weight: 3
        roll: { stat: smarts, target: 20, abilities: [Sleuth, Nature Buff, Outdoorsman] }
        success:
          read: |
            Each print is as long as a skateboard. Something glitters between the toes, and comes
            off on {who}'s fingers. Sand. Pink sand!
          give: sand
        failure:
          read: |
            They are definitely feet. "Stand aside," says Bingo, and he licks one.
          gm: Roll for Bingo yourself. Smack your lips thoughtfully.
          roll: { stat: smarts, target: 23, abilities: [Wild Whiz (The Sea)], who: bingo }
          success: { read: '"Pink sand!" he says. "I''d know that crunch anywhere."', give: sand }
          failure: { read: '"Wharf," he says. "With a hint o'' seagull." Then he needs to sit down.' }
      - do: Ask Mrs. Quahog what else is missing
        if: not has("warm")
        weight: 2
        read: |
          "I'd left Bertha full of hot water, my little clam. That went too. So did my oven gloves,
          and the cosy off my teapot. But not one potato! Not one crumb of bacon! What sort of thief
          doesn't like BACON?"
        give: warm
        gm: A clue to WHY. Let them guess, and say only "Hmm, could be."
      - do: See who is honking that horn
        goto: reward

  reward:
    act: The missing pot
    title: A very long car
    read: |
      HONK! A very long car arrives, and keeps on arriving. Out steps Rupert Malachite, the fish
      stick king. "A monster did this!" he tells the crowd. "A thousand dollars to whoever catches
      it. I shall put it in a tank. A nice, thick, soundproof tank." His briefcase lies on the seat.
    gm: He is the villain, but play him as a generous man.
    hint: Bingo squints at the car. "There be a paper stickin' out o' that there briefcase."
    choices:
      - do: Sneak a look at his briefcase
        once: true
        weight: 3
        roll: { stat: moves, target: 18, abilities: [Sneak, Magician, Double-Jointed, Nimble] }
        success:
          read: |
            One corner of a plumber's bill pokes out, just far enough for {who} to read. "To R.
            Malachite. For one very long pipe, and not telling anybody."
          give: bill
        failure:
          read: |
            HONNNNK! That was the horn, and that was {who}'s elbow. Mr. Malachite snaps the
            briefcase shut. "That honk," he says, "cost four dollars."
      - do: Ask why the tank is soundproof
        once: true
        read: |
          "In case it says things. Roars! In case it ROARS things." He mops his forehead with a
          ten-dollar bill. "Run along, children. Eat more fish sticks."
      - do: Set off to look for clues
        read: |
          Mrs. Quahog gives you a map of the bay, and the latest gossip. Old Ida has seen something
          from the lighthouse. The laundromat has been burgled. And there are funny noises behind
          the fish stick factory.
        show: map
        goto: lighthouse

  lighthouse:
    act: Looking for clues
    title: The lighthouse
    read: |
      Two hundred and twelve steps later, you meet Old Ida. She has lived beside the foghorn for
      fifty years. "EH?" she says. "A MONSTER? No, dear, I haven't got a LOBSTER." Behind her, a big
      brass telescope points at the bay.
    gm: |
      Whatever they say, mishear one word. Pot is "yacht", thief is "beef", and clue is "shoe". Each
      stop has two clues, so let different kids try for them.
    hint: Bingo shrugs. "Try actin' it out. And I wouldn't mind a go on that spyglass."
    choices:
      - do: Act out the monster for Ida
        once: true
        weight: 3
        gm: Have the player really act it out, before they roll.
        roll: { stat: health, target: 19, abilities: [Clown, Actor, Best Friend, Singer] }
        success:
          read: |
            "Oh, the MONSTER!" Ida beams at {who}. "Why didn't you say? It swam by last night,
            wearing a pot. Went into one of those caves with two mouths."
          give: mouths
        failure:
          read: Ida watches {who} with great pity. "Down the stairs, dear. First door on the left."
      - do: Look through the telescope
        once: true
        weight: 3
        roll: { stat: smarts, target: 21, abilities: [Sleuth, Nosey, Whiz (Science)] }
        success:
          read: |
            A gull floats past {who}, standing on an iceberg. In summer! There are dozens of little
            icebergs. Frozen inside one is a fish stick, stamped with a big M.
          give: ice
        failure:
          read: An enormous yellow eye glares back at {who}! It's a gull. It is sitting on the end.
      - do: Go down, and on to the laundromat
        read: Bingo takes the handrail. You can hear him all the way. "Arrrrrrrrrrrrrrr. Oof."
        goto: laundromat

  laundromat:
    act: Looking for clues
    title: The laundromat
    read: |
      Mr. Sudsworth is hiding in a laundry basket. "It came at midnight," says the basket. "It took
      eleven blankets, hot from the dryer. Then it mopped the floor! What kind of fiend MOPS?" In
      the corner, the mop stands in a bucket of something red and curly.
    gm: He is sitting on a note that the Thing left. He has been too scared to read it.
    hint: Something made of paper crackles in the basket. Bingo is sniffing the bucket.
    choices:
      - do: Coax Mr. Sudsworth out of the basket
        once: true
        weight: 3
        gm: Ask what they say to make him feel braver.
        roll: { stat: health, target: 19, abilities: [Best Friend, Leadership, Fast Talk] }
        success:
          read: |
            He rises slowly, with a sock on his head, and hands {who} a soggy note. "It left this. I
            expect it says that it's going to eat me."
          give: iou
        failure:
          read: '"Mr. Sudsworth is out," says the basket, and it shuffles off into the back room.'
      - do: Examine the stuff in the bucket
        once: true
        weight: 3
        roll: { stat: smarts, target: 21, abilities: [Nature Buff, Bookworm, Whiz (Science)] }
        success:
          read: |
            It's seaweed, and {who} can name it. Kettle weed! It grows only where a hot spring
            bubbles up into the sea.
          give: weed
        failure:
          read: It might be seaweed. It might be a wig. Bingo tries it on, and now it's a wig.
      - { do: Go on to the factory, goto: factory }

  factory:
    act: Looking for clues
    title: Behind the factory
    read: |
      A giant plastic fish stick waves from the roof. Round the back is a tall fence, with a sign:
      NOTHING TO SEE HERE. Behind it, something goes clunk, clunk, gurgle. A night watchman sits by
      the gate, dabbing his eyes with his tie.
    gm: The watchman is a big softy. The fence hides Malachite's pipe.
    hint: Bingo reads the sign twice. "In my experience, that be where they keeps the things to see."
    choices:
      - do: Get over the fence
        once: true
        weight: 3
        roll: { stat: moves, target: 19, abilities: [Xtreme Sporty, Double-Jointed, Nimble] }
        success:
          read: |
            One leap lands {who} on a huge, frosty pipe. All the factory's waste ice is
            clunking down it, and out under the sea.
          give: pipe
        failure:
          read: |
            The fence leaves {who} dangling by the back pocket. "Hold still," says Bingo. "I'll just
            move the fence."
          gm: Roll for Bingo yourself. Grunt.
          roll: { stat: strength, target: 25, abilities: [Strong], who: bingo }
          success:
            read: |
              He lifts it like a garage door. Behind it, a huge, frosty pipe is carrying all the
              factory's waste ice out under the sea.
            give: pipe
          failure: { read: RRRIP. The fence stays where it is. So does the pocket. }
      - do: Ask the watchman what is wrong
        once: true
        weight: 3
        roll: { stat: health, target: 19, abilities: [Best Friend, Winning Smile, Good Eats] }
        success:
          read: |
            He sobs all over {who}. "Every night, something out in the bay hums Rock-a-bye Baby. It
            sounds so worried! It makes me want to phone my mother."
          give: lullaby
        failure:
          read: '"Onions," he sniffs. There are no onions. He pulls his cap down over his face.'
      - { do: Talk it all over at the pizza place, goto: pizza }

  pizza:
    act: The Thing
    title: A council of war
    read: |
      The sun goes down, and the fog comes up. You spread the map out under a large pizza. "Now,"
      says Bingo, picking off the olives, "do we know where this beastie lives? Or must we make it
      come to us?"
    gm: |
      Read their clues back to them, and let them study the map. It is Kettle Cave: pink sand, two
      mouths, and a hot spring. Finding it earns a better trap, but bait works too.
    show: map
    hint: Ask, "Which cave fits your clues?" If they can't tell, Bingo suggests bait.
    choices:
      - do: Work out which cave, and row there
        needs: { any: 2, of: [sand, mouths, weed] }
        weight: 6
        read: '"Kettle Cave!" Bingo thumps the pizza. "To the boat, ye clever barnacles!"'
        goto: rowing
      - do: Wait on the wharf with some bait
        goto: stakeout

  rowing:
    act: The Thing
    title: Into Kettle Cave
    read: |
      You row through the fog. Bingo stands in front and gives orders, mostly to the fog. Kettle
      Cave is famous for being as warm as a bath. But tonight, icicles hang from its roof, and you
      can see your breath.
    gm: They arrive unseen, with time to look around. Their trap will get +2.
    roll: { notice: greengills }
    success:
      read: You slip ashore, and find a heap of old fishing gear. Handy! Then something drips on you.
    failure:
      read: |
        You find a heap of old fishing gear. Handy! Then something sniffs {who}. Why is
        it ALWAYS {who}?
    goto: thing

  stakeout:
    act: The Thing
    title: The stakeout
    read: |
      You hide in a rowing boat, under a heap of bait. Hours pass. It gets so chilly that
      Bingo hands round hot water bottles. Ahh. Lovely and warm. Has anybody else noticed that the
      boat is moving?
    gm: Ask what bait they chose. Whatever it was, the Thing wants the hot water bottles.
    roll: { stat: strength, target: 20, abilities: [Immovable, Sporty], who: any }
    success:
      read: |
        It is moving at sixty miles an hour! Thanks to {who}, nobody falls out. You skid
        to a stop in a cave full of icicles.
    failure:
      read: |
        It is moving at sixty miles an hour! You tumble out, tangled in the rope, and water-ski
        across the bay on your stomachs. You stop in a cave full of icicles.
    goto: thing

  thing:
    act: The Thing
    title: Aaa-ROOSH!
    read: |
      It rises out of the water. It is seven feet tall. It has green scales, eyes like headlamps,
      and a tea cosy on its head. It opens a mouth full of teeth, and it goes: "Aaa... aaa...
      aaa-ROOOOSH!"
    gm: Do the roar as loudly as you dare. It is really a sneeze. Everyone rolls to stand firm.
    roll: { sighting: greengills, target: 16, abilities: [Fearless, Monster Mind] }
    success:
      read: |
        Nobody budges. The Thing has never had this happen before. It looks embarrassed, and backs
        away down a tunnel.
      goto: trap
    failure:
      read: |
        There is a small cloud of dust, in the exact shape of {who}. Flap, flap, flap go the Thing's
        feet, right behind.
      gm: Anyone who stood firm runs along too, to keep them company.
      goto: chase

  chase:
    act: The Thing
    title: Run!
    read: |
      Out of one mouth of the cave! In at the other! Across the ice, with your legs going round like
      egg whisks! Bingo overtakes you, sliding on his hat. "This be a tactical advance," he yells,
      "in the other direction!"
    gm: One kid must distract the Thing. Ask how. Any silly idea counts, and they get three tries.
    hint: Offer ideas. Sing to it, pull a face, or pretend to be its dentist.
    choices:
      - do: Distract the Thing
        weight: 3
        roll:
          chase: greengills
          abilities: [Clown, Singer, Musician, Fast Talk, Gross-Out, Intimidate, Magician]
        success:
          read: |
            The Thing turns to stare at {who}, forgets to steer, and slides away down a tunnel.
            There is a distant clang.
        failure:
          read: |
            Dead end! The Thing looms over you. It reaches out one dripping claw... and takes all
            your socks, still warm. Then it flaps away down a tunnel.
        goto: trap
      - do: Let Cap'n Bingo hold it off
        read: '"Have at ye!" Bingo draws his sword. It is a banana.'
        gm: Roll for Bingo yourself, and for the Thing.
        roll: { stat: strength, against: greengills, abilities: [Melee (Sword)], who: bingo }
        success:
          read: He lunges! He twirls! He drops the peel. The Thing shoots off down a tunnel on it.
        failure:
          read: |
            The Thing picks him up, holds him to its cheek like a hot water bottle, and sighs. Then
            it puts him down and flaps off. "We'll not speak o' this," says Bingo.
        goto: trap

  trap:
    act: The Thing
    title: A brilliant plan
    read: |
      It will be back. You have a fishing net, two oars, some lobster pots, a barrel, all the ice
      you could wish for, and a pirate. Time to build a trap! What happens first? And what does that
      set off?
    gm: |
      Go round the table, one step each, and count the steps. More steps make a better trap. It
      takes a total of 14 to hold the Thing.
    hint: Start them off. "One, it steps on an oar. Two, the oar flips a lobster pot. Three..."
    choices:
      - do: Spring the trap
        if: not visited("rowing")
        roll: { trap: greengills, steps: 6 }
        success: mask
        failure: netted
      - do: Spring your well-planned trap
        if: visited("rowing")
        roll: { trap: greengills, steps: 6, modifier: 2 }
        success: mask
        failure: netted

  mask:
    act: The Thing
    title: And the monster is...
    read: |
      Boing! Clatter! Swoosh! The Thing dangles in the net. "Now," says Bingo, "let's see who ye
      REALLY be!" He grabs its face and pulls. He pulls harder. He puts both feet on its chest.

      "Ow," says the Thing. "Dat's by face."
    gm: |
      It is no mask! Let that sink in. She has a cold, so hold your nose: "by" is "my", and "cub" is
      "come". She is scared of them, and the net is starting to tear.
    hint: Ask, "What do all the stolen things have in common?" Or would kindness work?
    choices:
      - do: Say that she is keeping babies warm
        needs: { any: 2, of: [warm, iou, lullaby] }
        weight: 6
        read: Her huge eyes fill with tears. "You KNOW? Oh, please help be. Cub and see."
        goto: nest
      - do: Say sorry, and offer her a tissue
        roll: { stat: health, target: 19, abilities: [Best Friend, Animal Friend, Level-Headed] }
        success:
          read: |
            HONNNK. She offers the tissue back to {who}, who says that she can keep it. "You're
            kide," she sniffs. "Cub and see."
          goto: nest
        failure:
          read: She takes one look at the tissue, and sneezes the net to pieces.
          goto: leaving

  netted:
    act: The Thing
    title: Catch of the day
    read: |
      Boing! Clatter! Swoosh! It works! You have caught something! You can tell, because you are
      upside down in a net with Bingo's foot in your ear.

      The Thing peers in. "Please go away," it says, through a very blocked nose. "I'b busy."
    gm: |
      It talks, and that is no mask! She has a cold, so hold your nose: "I'b" is "I'm", and "cub" is
      "come". She is scared of them.
    hint: Ask, "What do all the stolen things have in common?" Or can they talk her round?
    choices:
      - do: Say that she is keeping babies warm
        needs: { any: 2, of: [warm, iou, lullaby] }
        weight: 6
        read: Her huge eyes fill with tears. "You KNOW?" She snips the net. "Cub and see."
        goto: nest
      - do: Make friends, upside down
        roll: { stat: health, target: 21, abilities: [Best Friend, Animal Friend, Clown] }
        success:
          read: |
            She turns her head upside down, to get a good look at {who}. "You have a kide face," she
            decides, and snips the net. "Cub and see."
          goto: nest
        failure:
          read: '"Dat''s what dey all say." She flaps off. At last the net lets go of you. Thud.'
          goto: leaving

  leaving:
    act: The Thing
    title: Anchors aweigh
    read: |
      The Thing comes out of a tunnel, pushing Big Bertha, heaped with blankets. "We're leavig," she
      says. "For ever." She shoves the pot into the sea. But the tide is running
      wild, and Bertha is spinning straight at the rocks!
    gm: This is their last chance to win her trust. One roll decides it. Tell them so.
    hint: A rope trails from Bertha's handle. Who grabs it, a kid or the Cap'n?
    choices:
      - do: Dive for the rope
        roll: { stat: moves, target: 18, abilities: [Sporty, Xtreme Sporty, Nimble, Sprint] }
        success:
          read: |
            Got it! {who}'s heels plough two long ditches in the sand. Bertha stops, one inch from the
            rocks. "You saved theb!" gasps the Thing. Saved who?
          goto: nest
        failure: gone
      - do: Send Cap'n Bingo to steer the pot
        gm: Roll for Bingo yourself. Have the players cheer him on.
        roll: { stat: smarts, target: 21, abilities: [Wild Whiz (The Sea)], who: bingo }
        success:
          read: |
            He leaps aboard, and sails her home with a ladle and a blanket. "You saved theb!" gasps
            the Thing. Saved who?
          goto: nest
        failure: gone

  nest:
    act: Chowder Day
    title: What was in the pot
    read: |
      She lifts eleven blankets off Big Bertha. Inside are six green eggs, each in an oven glove.
      "I'b GreenGills," she says. "By cave was always warb. Den ice started fallig out of de wall. I
      dod't know who sends it." One egg shivers.
    gm: |
      She means that her cave was warm until ice came out of the wall. The eggs need warming right
      now. Ask each player how they help. Every idea works.
    hint: Bingo is already sitting on one. "Not a word," he says. "Grab an egg."
    choices:
      - do: Cuddle the eggs until morning
        read: You tuck them up your sweaters, and sit very still, all night long.
        goto: hatching
      - do: Sing to the eggs
        once: true
        roll: { stat: health, target: 18, abilities: [Singer, Musician] }
        success: { read: "The eggs rock gently, in time with {who}. One of them joins in." }
        failure: { read: "All six eggs roll quietly to the far side of the pot, away from {who}." }

  hatching:
    act: Chowder Day
    title: Crack!
    read: |
      At sunrise: tap, tap, crack! Out pop six babies, like pickles with feet. They look at you.
      They look at their mother. They look at Bingo. "ARR!" they squeak.

      GreenGills wipes her eyes. "Dow let's take your pot back."
    gm: Let the players name the babies. Then go straight on.
    experience: 1
    goto: festival

  festival:
    act: Chowder Day
    title: A tank for seven
    read: |
      You sail up to the wharf in Big Bertha, and the whole town cheers. Then a truck backs through
      the crowd, carrying a glass tank. "My monster!" cries Mr. Malachite. "And six small ones! Here
      is your thousand dollars. Quick, before it says anything."
    gm: |
      The big finish. Ask, "Who made the cave so cold, and how do you know?" With two clues they can
      prove it. Without, they can bluff, or get the family away safely.
    hint: Bingo scratches his chin. "Who in this town has a powerful lot of ice to be rid of?"
    choices:
      - do: Prove that Malachite froze the cave
        needs: { any: 2, of: [bill, ice, pipe] }
        weight: 12
        read: You lay out your clues, one by one. Two thousand heads turn slowly to Mr. Malachite.
        gm: Let the players make the speech. Gasp in the right places.
        experience: 1
        goto: exposed
      - do: Trick him into giving himself away
        weight: 2
        gm: Ask what they say to him. Then roll for Malachite yourself.
        roll: { stat: smarts, against: malachite, abilities: [Stir The Pot, Suspicion, Slam] }
        success:
          read: |
            "Nonsense!" he shouts at {who}. "Nobody could have seen my secret ice pipe! It's
            underwater! It cost nine thousand d..." He stops. "Oh," he says.
          goto: exposed
        failure:
          read: |
            "Prove it," he purrs, and you can't. So Bingo drops a bucket over his head, and you all
            run for it, with your arms full of babies.
          goto: pool
      - do: Smuggle the family away
        read: '"Look!" you shout. "A dollar!" By the time Mr. Malachite gets up, you are long gone.'
        goto: pool

  exposed:
    act: Chowder Day
    title: Chowder for everyone
    ending: good
    read: |
      "I'd have saved a fortune," howls Mr. Malachite, "if you kids had stuck to peeling potatoes!"
      The mayor hands him a very small spoon, to dig the ice out of Kettle Cave.

      GreenGills has nine bowls of chowder, and her nose clears. "Marvellous," she says. "Mmm. M!"
    gm: They solved it all. Ask each player for their favourite moment, then award experience.

  pool:
    act: Chowder Day
    title: The new swimming coach
    ending: mixed
    read: |
      Chowder Day is saved, but Kettle Cave stays frozen. So your school's heated pool has a new
      coach, a tall green lady in a tea cosy. The swim team has six new members, and never loses.

      Bingo glares across the bay at the factory. "One day, Malachite."
    gm: |
      The family is safe, but Malachite got away with it. Tell them about his pipe, if they ask.
      Then award experience.

  gone:
    act: Chowder Day
    title: Chowder in a bathtub
    ending: bad
    read: |
      Splash! You miss. The Thing dives in, catches Bertha herself, and swims off into the fog. This
      year's chowder is cooked in the mayor's bathtub, and tastes of soap.

      Weeks later, the pot comes back by mail from Florida, with a photo of six green babies. "SORY.
      WARM NOW."
    gm: |
      Everyone is safe, but the mystery is unsolved. Ask what they think was going on, and tell them
      about Malachite's pipe. Then award experience.
