format: 1
title: The Noon Bell
about: >
  Somebody has stolen the bell that rings for lunch, and by law nobody may eat until it does. A
  cartoon romp with armour, gadgets and one giant robot, in about 45 minutes.
credit: An original adventure for the Animaloid rules.
system: animaloid
party: [juniper, tock, mabel, fenwick]
start: noodle-shop

before:
  gather:
    - Two ten-sided dice, one of them for the Luck Die
    - Paper and pencils, for Hit Points and Ninpo
    - A snack to bring out at the end
  background: |
    Teakettle Hill is a town of steep roofs, paper lanterns and animals in armour. It has one law
    that everybody keeps: lunch begins when the Noon Bell rings, and not before.

    You work at the Lucky Ladle noodle shop. You are also the town's secret defenders. Everyone
    knows this, but they are too polite to mention it.
  secret: |
    Count Hootenanny, an owl, works nights. The bell has woken him every noon for eleven years. Last
    night he carried it off in his giant robot to the old windmill, and he means to drop it in the
    lake.

    The players must learn where the bell went, and may learn why. Each has three clues, and any two
    will do. Knowing why opens the kindest ending.

    Nobody dies in this game. Whoever runs out of Hit Points sits down with stars round their head.
    Both fights are duels. If everyone wants a brawl, call a fight off script against Sergeant Caw,
    who brings three helpers.

cast:
  mayor:
    name: Mayor Dumpling
    seems: A hamster in a very large hat.
    is: Hungry, and behind with her post.
    play: Have your stomach interrupt you.
  brick:
    name: Brick
    seems: A fierce pangolin who guards the bridge.
    is: Paid by the hour, and worried about his boss.
    play: Use one word at a time.
  count:
    name: Count Hootenanny
    seems: A cackling villain.
    is: An owl who has not had a good day's sleep in eleven years.
    play: Begin an evil laugh, and let it turn into a yawn.

characters:
  juniper:
    name: Juniper
    about: Delivers the noodles, usually by rooftop. Her Super Attack is the Thousand Thumps.
    species: Hare
    leaning: good
    stats: { mind: 5, body: 5, strength: 8, agility: 8 }
    abilities: [Weapon (staff), Weapon Skill (staff), Super Attack, Battle Mode, Mini-skill (juggling)]
  tock:
    name: Tock
    about: Mends the stove. His second armour has a propeller.
    species: Tortoise
    leaning: good
    stats: { mind: 9, body: 8, strength: 6, agility: 3 }
    abilities: [Invention, Battle Mode, Battle Mode Two (flight), Weapon (giant hammer), Item (toolbox)]
  mabel:
    name: Mabel
    about: Kneads the dough. Sweet as pie until she misses a meal.
    species: Mole
    leaning: good
    stats: { mind: 6, body: 7, strength: 8, agility: 5 }
    abilities: [Hand-to-Hand, Special Ability (tunnelling), Psycho, Mini-skill (cooking)]
  fenwick:
    name: Fenwick
    about: Takes your order before you give it. Possibly a duke.
    species: Otter
    leaning: mysterious
    stats: { mind: 8, body: 5, strength: 6, agility: 7 }
    abilities: [Psychic Attack, Telepathy, Rank (3), Weapon (tesson), Weapon Skill (tesson)]
  caw:
    name: Sergeant Caw
    npc: true
    species: Crow
    stats: { mind: 4, body: 2, strength: 5, agility: 7 }
    abilities: [Army]
  brick:
    name: Brick
    npc: true
    species: Pangolin
    stats: { mind: 3, body: 3, strength: 8, agility: 4 }
    abilities: [Weapon (giant hammer), Weapon Skill (giant hammer)]
  count:
    name: The Count
    npc: true
    species: Owl
    leaning: bad
    arch-enemy: true
    stats: { mind: 7, body: 1, strength: 8, agility: 6 }
    abilities: [Giant Robot, Robot Weapon (giant hammer), Weapon (staff), Weapon Skill (staff)]

handouts:
  letter:
    name: Letter number 4,015
    text: |
      Dear Mayor,

      It is noon. I know this because I have
      just been thrown out of bed. AGAIN.
      Some of us work nights.

      This is my last polite letter.

                          Yours, wide awake,
                          H.

clues:
  flour:
    name: Floury footprints
    text: Footprints as big as rowing boats lead away from the tower. They are full of old flour.
  sailcloth:
    name: A scrap of sail
    text: The thief wrapped the bell in canvas from a windmill's sail.
  witness:
    name: What the crows saw
    text: Something huge went up the north road last night, towards the old windmill.
  letter:
    name: An angry letter
    text: Somebody who works nights has complained about the bell 4,015 times.
    handout: letter
  pillows:
    name: Forty pillows
    text: An owl with red eyes bought forty pillows, and brought them all back as "too loud".
  worry:
    name: Brick's worry
    text: Brick's boss has not slept for years. He puts his socks in the toaster.

vars:
  muffs: false
  late: false

scenes:
  noodle-shop:
    act: No lunch
    title: The Lucky Ladle
    read: |
      Two hundred bowls are steaming. Two hundred customers hold their chopsticks in the air. The
      clock says noon, and then it says five past. There is no BONG.

      The door bangs open. "The bell is GONE!" squeaks Mayor Dumpling. "Nobody can eat until it
      rings! If only this town had some secret defenders!" She looks hard at the ceiling while you
      get changed.
    gm: Ask each player to name their hero, strike a pose and shout a catchphrase.
    hint: The Mayor's stomach growls. It sounds like "hurry".
    choices:
      - do: Leap into action through the window
        roll: { stat: agility, modifier: -2 }
        success: { read: "{who} does a triple flip, and the rest of you land in a perfect row. The customers clap." }
        failure: { read: "{who} learns that the window was shut. The rest of you use the hole." }
        goto: square
      - { do: Use the door, goto: square }

  square:
    act: No lunch
    title: The town square
    read: All round the square, hungry animals are staring at the empty tower. One is licking a menu.
    hint: >
      The tower, the rooftops and the market show where the bell went. The town hall and the market
      show why it was taken.
    choices:
      - { do: Search the bell tower, once: true, weight: 3, goto: tower }
      - { do: Ask round the market, once: true, weight: 3, goto: market }
      - { do: Visit the town hall, once: true, weight: 3, goto: town-hall }
      - { do: Chase the crows on the rooftops, once: true, weight: 3, goto: rooftops }
      - do: Head for the old windmill
        needs: { any: 2, of: [flour, sailcloth, witness] }
        weight: 3
        read: It all points one way. You race up the north road in a cloud of dust.
        goto: bridge
      - do: Give up on clues, and search everywhere
        weight: 0.5
        gm: This always finds the windmill in the end, but it may take too long.
        goto: long-way

  tower:
    act: No lunch
    title: The bell tower
    read: |
      Something has lifted the roof off like a teapot lid, and put it back crooked. In the street
      below are dents as big as rowing boats, each one dusted with old flour. High above, a rag
      flaps from the weathervane.
    give: flour
    gm: The rag is a second clue. Tock can fly to it, once he has put on both of his armours.
    hint: Ask whether anybody would like to armour up. There should be a lot of shouting and sparkles.
    choices:
      - do: Climb up to the rag
        roll: { stat: agility, modifier: -2 }
        success: { read: "{who} swings down with a strip of windmill sail.", give: sailcloth }
        failure: { read: "{who} gets to the top just as the rag blows away. The view is nice." }
        goto: square
      - do: Go to Battle Mode Two, and fly
        if: playing("tock")
        then:
          - roll: { power: battle-mode, who: tock }
          - roll: { power: battle-mode-two, who: tock }
          - read: Clank, clank, whirr! Tock rises like a dignified saucepan, and fetches a strip of windmill sail.
            give: sailcloth
          - roll: { power: "off", who: tock }
        goto: square

  market:
    act: No lunch
    title: The market
    read: |
      The food stalls are shut, so the crowd has turned to the bedding stall, where a sheep is
      beating them off the cushions, which look like marshmallows. Then her cart slips its brake, and rolls
      straight at you.
    roll: { stat: strength, modifier: -2 }
    success:
      read: |
        {who} stops it with one paw. "Bless you!" says the sheep. "It's overloaded. Some red-eyed owl
        bought forty pillows, and sent them all back. Too LOUD, he said! Oh, and I found this
        by the tower." It is a piece of windmill sail, with a bell-shaped dent in it.
      give: [pillows, sailcloth]
    failure:
      read: |
        FLUMP. It is the softest crash in history. "Forty pillows," sighs the sheep, digging you out.
        "A red-eyed owl bought them, and sent them all back. Too LOUD, he said." She hurries off.
      give: pillows
    goto: square

  town-hall:
    act: No lunch
    title: The town hall
    read: |
      The Mayor's unopened post fills three rooms. A heron at the front desk looks down his beak.
      "Members of the public," he says, "may not go in. Especially members with hammers."
    gm: Anyone with Rank is waved through. Mabel could go under him.
    hint: One whole room of letters is in the same spiky handwriting.
    choices:
      - do: Pull rank, or tunnel in
        roll: { stat: mind, modifier: -3, abilities: [Rank, Special Ability (tunnelling)] }
        success: { read: "A moment later, {who} is knee-deep in envelopes. They all say the same thing.", give: letter }
        failure: { read: The heron hands you a form to apply for a form. }
        goto: square
      - do: Wait for a letter to blow out of the window
        roll: { luck: true }
        success: { read: "One does! It lands on your face, the right way up.", give: letter }
        failure: { read: One does! It is an advertisement for gutters. }
        goto: square

  rooftops:
    act: No lunch
    title: Over the rooftops
    read: |
      "We saw nuffin'," says Sergeant Caw, and his three crows nod. "Specially nuffin' enormous.
      Beat me to that chimney, on foot, and I might remember what it was."
    gm: This is a contest. Describe one more roof, washing line or skylight for each pair of dice.
    roll: { stat: agility, against: caw }
    success:
      read: |
        {who} is sitting on the chimney when he arrives. "All right," he puffs. "It went up the north
        road, to the old windmill. It was going bong, very quietly."
      give: witness
    failure:
      read: You finish second, wearing somebody's pyjamas. The crows laugh so hard that one falls off.
    goto: square

  long-way:
    act: No lunch
    title: Everywhere
    read: |
      You search the baths, the bowling alley, and the inside of a very surprised pelican. The only
      place left is the old windmill, and by now you are on the wrong side of three hills.
    roll: { luck: true, modifier: -2 }
    success: { read: "Luckily, a passing turnip cart gives you a lift." }
    failure:
      read: You walk. The sun is getting low, and whoever has the bell has had all day to get ready.
      set: { late: true }
    goto: milk-bar

  bridge:
    act: The north road
    title: Brick's bridge
    read: |
      A pangolin stands in the middle of the bridge, with a hammer the size of a wardrobe. There is
      room for just one of you to face him. "Halt," he says. He thinks for a while. "Please."
    gm: |
      This duel teaches the fight rules. The other players can roll Brick's dice, and do the sound
      effects. A Super Attack ends it at once, and there is time to get the Ninpo back afterwards.
    hint: Brick would accept an arm-wrestle. He would also give way to anybody scary enough.
    choices:
      - do: Fight a duel
        weight: 2
        gm: The bridge wobbles, which is -2 for whoever is not used to it.
        roll: { fight: brick, who: one, modifier: -2 }
        success: brick-talks
        failure: river
      - do: Arm-wrestle him
        roll: { stat: strength, against: brick }
        success: brick-talks
        failure: river
      - do: Let somebody lose their temper
        if: ability("Psycho")
        read: It is now two hours past lunch, and one of you has begun to steam.
        roll: { stat: mind, against: brick, rage: true }
        success:
          read: "{who} explains about LUNCH. Brick rolls into a ball, and stays there. You step over him."
          goto: milk-bar
        failure: river

  brick-talks:
    act: The north road
    title: Brick sits down
    read: |
      Brick sits down with a noise like a dropped drawer of spoons. "Good," he says. "Match." Then
      his lip wobbles. "Boss. Never. Sleeps. Puts. Socks. In. Toaster. Help. Him?"
    give: worry
    goto: milk-bar

  river:
    act: The north road
    title: The river
    read: |
      BOINK. One of you sails off the bridge, and the rest dive in to help. The river carries you
      round three bends and over a small waterfall, and leaves you on the far bank. So that's the
      bridge dealt with.
    goto: milk-bar

  milk-bar:
    act: The north road
    title: The Last Straw
    read: |
      At the foot of the windmill's hill is a tiny milk bar. "A milkshake isn't lunch," says the cow
      behind the counter. "I checked with a lawyer." They are the greatest milkshakes ever made. You
      drink them with your eyes shut, thinking of nothing at all.
    then:
      - roll: { recover: milkshake }
      - roll: { recover: meditation }
    gm: Ask what they think the thief wants. If they have two clues to it, they can build him a present.
    hint: The cow has a shed full of junk, and two spare tea cosies.
    choices:
      - do: Invent the world's best earmuffs
        if: ability("Invention")
        needs: { any: 2, of: [letter, pillows, worry] }
        once: true
        weight: 4
        gm: Roll this yourself, out of sight. They must not know whether the earmuffs work until the Count tries them.
        roll: { invent: earmuffs, modifier: -3 }
        success: { set: { muffs: true } }
        then:
          - read: Two tea cosies, a spring and a lot of hammering later, they certainly look like earmuffs.
      - { do: Climb the hill, goto: windmill }

  windmill:
    act: The windmill
    title: The Insomni-Tron
    read: |
      The windmill stands up. It has legs. Under one arm it holds the Noon Bell, right over the lake,
      and in its top window sits an owl in a nightcap. "Behold the Insomni-Tron!" he cries. "I am
      Count Hootenanny, and this town has had its last lunch! Mwa-ha-haaaaawn."
    gm: |
      The robot dodges every ordinary blow, so only a Super Attack can wreck it. Say so before they
      pick a fighter. Juniper has the Ninpo for one try.
    hint: The Count's eyes are very red. Has anyone asked him what the matter is?
    choices:
      - do: Ask him when he last slept
        needs: { any: 2, of: [letter, pillows, worry] }
        weight: 8
        goto: parley
      - do: Challenge the robot
        if: ability("Super Attack")
        weight: 2
        goto: showdown
      - { do: Make a grab for the bell, goto: tug }

  parley:
    act: The windmill
    title: Eleven years
    read: |
      The robot stops. "Eleven years ago," says the Count, in a small voice. "It was a Tuesday. I
      wrote letters, you know. Nobody ever wrote back."
    gm: Let the players offer their own answers, such as a later bell or a soundproof bedroom.
    hint: He wants to be talked out of it, but he is too tired to think straight.
    choices:
      - do: Give him a present, or a promise
        then:
          - if: muffs
            read: He puts the earmuffs on. "I can't hear a thing," he shouts, and begins to cry with joy.
            goto: sweet-dreams
          - read: Nothing that you have brought will shut out a bell. You will have to convince him with words.
            roll: { stat: mind, against: count, modifier: -3 }
            success: sweet-dreams
            failure:
              read: '"Promises!" he hoots. "I can''t sleep on promises!" The robot swings the bell back for a throw.'
              goto: tug

  showdown:
    act: The windmill
    title: The showdown
    read: |
      The robot raises a millstone on a stick. The wind drops. Somewhere, a flute plays one long note.
      "One of you," hoots the Count. "The rest can watch."
    gm: |
      This is a duel: one hero fights, and you are led through it roll by roll. Send someone with a
      Super Attack. Give the others jobs: one rolls the robot's dice, one makes its noises, and one
      is the commentator. Everybody shouts the name of the Super Attack together.

      Once the robot is wrecked, the Count fights on with a curtain pole. If the Super Attack misses,
      you may rule the fight a failure.
    then:
      - roll: { power: robot, who: count }
      - roll: { fight: count, who: one }
        success: big-bong
        failure:
          read: "{who} sits down, with stars going round. The robot turns towards the lake."
          goto: splash

  tug:
    act: The windmill
    title: The bell rope
    read: The bell rope swings past. You all grab it, dig in your heels, and pull.
    gm: Everyone rolls, and one success is enough.
    then:
      - if: late
        read: But the Count has had all day to butter the rope.
        roll: { stat: strength, modifier: -6, who: any }
        success: big-bong
        failure: splash
        else:
          roll: { stat: strength, modifier: -5, who: any }
          success: big-bong
          failure: splash

  sweet-dreams:
    act: The windmill
    title: Sweet dreams
    ending: good
    read: |
      The Insomni-Tron carries the bell home on tiptoe. The Mayor promises to open her post, and the
      whole town helps to line the Count's bedroom with forty pillows.

      BONG! Two hundred bowls of noodles vanish. Up on the hill, an owl sleeps right through it, and
      smiles. From now on he guards the town by night, and you take the days.
    gm: Award 1 experience for surviving, and bring out the snack.

  big-bong:
    act: The windmill
    title: The big bong
    ending: mixed
    read: |
      The robot topples. The bell flies up, comes down, and bounces all the way into town. BONG,
      BONG, BONG! By law, that is three lunches. You are carried shoulder-high round the square.

      But far off, a small figure in a nightcap is trudging away from the wreck. "I'll be back," he
      yawns, and you can't help feeling that somebody should have tucked him in.
    gm: Award 1 experience for surviving, and bring out the snack.

  splash:
    act: The windmill
    title: Blub
    ending: bad
    read: |
      The Noon Bell turns over twice in the air, and lands in the deepest part of the lake. It says
      "blub". The Count is snoring before the ripples reach the shore.

      Until somebody fishes it out, the Mayor has found a way round the law. Every day at noon, you
      must stand in the tower with saucepans on your heads, and be rung.
    gm: Award 1 experience for surviving. Ask how they plan to get the bell back next time.
