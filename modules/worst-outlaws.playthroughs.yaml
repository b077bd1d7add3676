# Recorded games, which `gmscreen test` replays. Each step is a move and what it should bring.
- name: "To The hard way"
  party: [ josie, tiny, slick, mouse ]
  opens: [ scene camp, handout poster ]
  steps:
    - { type: choose, choice: Ride into town, brings: [ scene arrest, scene jail ] }
    - { type: choose, choice: Ask the deputy about his jaw }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 1, brings: [ failure ] }
    - { type: choose, choice: Pick the lock }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 43, brings: [ failure, scene mule, scene bank ] }
    - { type: choose, choice: Ask around at the saloon, brings: [ scene street ] }
    - { type: choose, choice: 'Tiptoe past, all together' }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene saloon ] }
    - { type: choose, choice: Slip out to the railroad depot, brings: [ scene depot ] }
    - { type: choose, choice: Load the crates for him }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 1, brings: [ failure, scene campfire ] }
    - { type: choose, choice: Keep watch on the train, brings: [ scene posse ] }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 43, brings: [ failure, scene chase ] }
    - { type: choose, choice: Jump from the saddle }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 43, brings: [ failure ] }
    - { type: dice, who: slick, total: 1, brings: [ success, scene freight ] }
    - { type: choose, choice: Open the chest marked GOLD, brings: [ scene tunnel ] }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene showdown ] }
    - { type: choose, choice: Shoot through the balloon's wool }
    - { type: pick, who: josie }
    - { type: dice, who: josie, total: 43, brings: [ failure, scene away, scene diggers, ended ] }

- name: "To The hero of Dry Gulp"
  party: [ josie, tiny, slick, mouse ]
  opens: [ scene camp, handout poster ]
  steps:
    - { type: choose, choice: Put on disguises first }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 1, brings: [ failure ] }
    - { type: choose, choice: Ride into town, brings: [ scene arrest, scene jail ] }
    - { type: choose, choice: Ask the deputy about his jaw }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 43, brings: [ success, clue tooth ] }
    - { type: choose, choice: Pick the lock }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 100, brings: [ success, scene bank ] }
    - { type: choose, choice: Search around the safe }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 1, brings: [ failure ] }
    - { type: choose, choice: Unlock the trash bin }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 1, brings: [ failure ] }
    - { type: choose, choice: Ask around at the saloon, brings: [ scene street ] }
    - { type: choose, choice: 'Tiptoe past, all together' }
    - { type: dice, who: josie, total: 43 }
    - { type: dice, who: tiny, total: 71 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 98, brings: [ success, scene saloon ] }
    - { type: choose, choice: Shoot a bottle cap out of the air }
    - { type: pick, who: josie }
    - { type: dice, who: josie, total: 43, brings: [ failure ] }
    - { type: choose, choice: Yodel }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 43, brings: [ failure ] }
    - { type: choose, choice: Slip out to the railroad depot, brings: [ scene depot ] }
    - { type: choose, choice: Load the crates for him }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 43, brings: [ success, clue ticket, scene campfire ] }
    - { type: choose, choice: Keep watch on the train, brings: [ scene posse ] }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 100, brings: [ success, scene chase, edge = true ] }
    - { type: choose, choice: Jump from the saddle }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 100, brings: [ success, scene freight ] }
    - { type: choose, choice: Cut open a pie, brings: [ scene gold, scene tunnel ] }
    - { type: dice, who: josie, total: 43 }
    - { type: dice, who: tiny, total: 71 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 98, brings: [ success, scene showdown ] }
    - { type: choose, choice: Shoot the loose thread }
    - { type: pick, who: josie }
    - { type: dice, who: josie, total: 1, brings: [ failure, scene away, scene well, ended ] }

- name: "To The best worst outlaws"
  party: [ josie, tiny, slick, mouse ]
  opens: [ scene camp, handout poster ]
  steps:
    - { type: choose, choice: Put on disguises first }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 43, brings: [ success ] }
    - { type: choose, choice: Ride into town, brings: [ scene arrest, scene jail ] }
    - { type: choose, choice: Bend the bars }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 43, brings: [ failure, scene mule, scene bank ] }
    - { type: choose, choice: Search around the safe }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 43, brings: [ success, clue wool ] }
    - { type: choose, choice: Unlock the trash bin }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 43, brings: [ success, clue tin ] }
    - { type: choose, choice: Ask around at the saloon, brings: [ scene street ] }
    - { type: choose, choice: 'Roll past, dressed as a tumbleweed' }
    - { type: dice, who: josie, total: 72 }
    - { type: dice, who: tiny, total: 9 }
    - { type: dice, who: slick, total: 58 }
    - { type: dice, who: mouse, total: 65, brings: [ failure, scene saloon ] }
    - { type: choose, choice: Shoot a bottle cap out of the air }
    - { type: pick, who: josie }
    - { type: dice, who: josie, total: 100, brings: [ success, scene tale, clue kid, scene depot ] }
    - { type: choose, choice: Pretend to be ticket inspectors }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 43, brings: [ failure, scene campfire ] }
    - { type: choose, choice: Pay a call on Granny Plum, brings: [ scene kitchen, scene chase, edge = true ] }
    - { type: choose, choice: Lasso the last car }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 1, brings: [ failure ] }
    - { type: dice, who: tiny, total: 1, brings: [ success, scene freight ] }
    - { type: choose, choice: Search as fast as you can }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 43, brings: [ failure, scene tunnel ] }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene showdown ] }
    - { type: choose, choice: Shoot the loose thread }
    - { type: pick, who: josie }
    - { type: dice, who: josie, total: 43, brings: [ success, scene caught, scene heroes, ended ] }

- name: "To The best worst outlaws"
  party: [ josie, tiny, slick, mouse ]
  opens: [ scene camp, handout poster ]
  steps:
    - { type: choose, choice: Ride into town, brings: [ scene arrest, scene jail ] }
    - { type: choose, choice: Bend the bars }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 100, brings: [ success, scene bank ] }
    - { type: choose, choice: Ask around at the saloon, brings: [ scene street ] }
    - { type: choose, choice: 'Roll past, dressed as a tumbleweed' }
    - { type: dice, who: josie, total: 43 }
    - { type: dice, who: tiny, total: 71 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 98, brings: [ success, scene saloon ] }
    - { type: choose, choice: Yodel }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 100, brings: [ success, scene tale, clue kid, scene depot ] }
    - { type: choose, choice: Pretend to be ticket inspectors }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 100, brings: [ success, clue ticket, scene campfire ] }
    - { type: choose, choice: Keep watch on the train, brings: [ scene posse ] }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 43, brings: [ failure, scene chase ] }
    - { type: choose, choice: Lasso the last car }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 43, brings: [ success, scene freight ] }
    - { type: choose, choice: Search as fast as you can }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 100, brings: [ success, scene gold, scene tunnel ] }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene showdown ] }
    - { type: choose, choice: Shoot through the balloon's wool }
    - { type: pick, who: josie }
    - { type: dice, who: josie, total: 100, brings: [ success, scene caught, scene heroes, ended ] }

- name: "To The hard way"
  party: [ josie, tiny, slick, mouse ]
  opens: [ scene camp, handout poster ]
  steps:
    - { type: choose, choice: Ride into town, brings: [ scene arrest, scene jail ] }
    - { type: choose, choice: Pick the lock }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 43, brings: [ failure, scene mule, scene bank ] }
    - { type: choose, choice: Ask around at the saloon, brings: [ scene street ] }
    - { type: choose, choice: 'Tiptoe past, all together' }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene saloon ] }
    - { type: choose, choice: Slip out to the railroad depot, brings: [ scene depot ] }
    - { type: choose, choice: Load the crates for him }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 1, brings: [ failure, scene campfire ] }
    - { type: choose, choice: Keep watch on the train, brings: [ scene posse ] }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 43, brings: [ failure, scene chase ] }
    - { type: choose, choice: Jump from the saddle }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 100, brings: [ success, scene freight ] }
    - { type: choose, choice: Open the chest marked GOLD, brings: [ scene tunnel ] }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene showdown ] }
    - { type: choose, choice: Lasso the balloon }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 43, brings: [ failure, scene away, scene diggers, ended ] }

- name: "To The best worst outlaws"
  party: [ josie, tiny, slick, mouse ]
  opens: [ scene camp, handout poster ]
  steps:
    - { type: choose, choice: Ride into town, brings: [ scene arrest, scene jail ] }
    - { type: choose, choice: Pick the lock }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 43, brings: [ failure, scene mule, scene bank ] }
    - { type: choose, choice: Ask around at the saloon, brings: [ scene street ] }
    - { type: choose, choice: 'Tiptoe past, all together' }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene saloon ] }
    - { type: choose, choice: Slip out to the railroad depot, brings: [ scene depot ] }
    - { type: choose, choice: Load the crates for him }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 1, brings: [ failure, scene campfire ] }
    - { type: choose, choice: Keep watch on the train, brings: [ scene posse ] }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 43, brings: [ failure, scene chase ] }
    - { type: choose, choice: Jump from the saddle }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 100, brings: [ success, scene freight ] }
    - { type: choose, choice: Open the chest marked GOLD, brings: [ scene tunnel ] }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene showdown ] }
    - { type: choose, choice: Lasso the balloon }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 100, brings: [ success, scene caught, scene heroes, ended ] }

- name: "To The hard way"
  party: [ josie, tiny, slick, mouse ]
  opens: [ scene camp, handout poster ]
  steps:
    - { type: choose, choice: Ride into town, brings: [ scene arrest, scene jail ] }
    - { type: choose, choice: Pick the lock }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 43, brings: [ failure, scene mule, scene bank ] }
    - { type: choose, choice: Ask around at the saloon, brings: [ scene street ] }
    - { type: choose, choice: 'Tiptoe past, all together' }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene saloon ] }
    - { type: choose, choice: Slip out to the railroad depot, brings: [ scene depot ] }
    - { type: choose, choice: Load the crates for him }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 1, brings: [ failure, scene campfire ] }
    - { type: choose, choice: Keep watch on the train, brings: [ scene posse ] }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 43, brings: [ failure, scene chase ] }
    - { type: choose, choice: Jump from the saddle }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 100, brings: [ success, scene freight ] }
    - { type: choose, choice: Open the chest marked GOLD, brings: [ scene tunnel ] }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene showdown ] }
    - { type: choose, choice: Ask her to join the gang instead }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 43, brings: [ failure, scene away, scene diggers, ended ] }

- name: "To The newest member"
  party: [ josie, tiny, slick, mouse ]
  opens: [ scene camp, handout poster ]
  steps:
    - { type: choose, choice: Ride into town, brings: [ scene arrest, scene jail ] }
    - { type: choose, choice: Pick the lock }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 43, brings: [ failure, scene mule, scene bank ] }
    - { type: choose, choice: Ask around at the saloon, brings: [ scene street ] }
    - { type: choose, choice: 'Tiptoe past, all together' }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene saloon ] }
    - { type: choose, choice: Slip out to the railroad depot, brings: [ scene depot ] }
    - { type: choose, choice: Load the crates for him }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 1, brings: [ failure, scene campfire ] }
    - { type: choose, choice: Keep watch on the train, brings: [ scene posse ] }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 43, brings: [ failure, scene chase ] }
    - { type: choose, choice: Jump from the saddle }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 100, brings: [ success, scene freight ] }
    - { type: choose, choice: Open the chest marked GOLD, brings: [ scene tunnel ] }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene showdown ] }
    - { type: choose, choice: Ask her to join the gang instead }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 100, brings: [ success, scene new-boss, ended ] }

- name: "To The hard way"
  party: [ josie, tiny, slick, mouse ]
  opens: [ scene camp, handout poster ]
  steps:
    - { type: choose, choice: Ride into town, brings: [ scene arrest, scene jail ] }
    - { type: choose, choice: Pick the lock }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 43, brings: [ failure, scene mule, scene bank ] }
    - { type: choose, choice: Ask around at the saloon, brings: [ scene street ] }
    - { type: choose, choice: 'Tiptoe past, all together' }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene saloon ] }
    - { type: choose, choice: Slip out to the railroad depot, brings: [ scene depot ] }
    - { type: choose, choice: Load the crates for him }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 1, brings: [ failure, scene campfire ] }
    - { type: choose, choice: Keep watch on the train, brings: [ scene posse ] }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 100, brings: [ success, scene chase, edge = true ] }
    - { type: choose, choice: Jump from the saddle }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 100, brings: [ success, scene freight ] }
    - { type: choose, choice: Open the chest marked GOLD, brings: [ scene tunnel ] }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene showdown ] }
    - { type: choose, choice: Lasso the loose thread }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 1, brings: [ failure, scene away, scene diggers, ended ] }

- name: "To The best worst outlaws"
  party: [ josie, tiny, slick, mouse ]
  opens: [ scene camp, handout poster ]
  steps:
    - { type: choose, choice: Ride into town, brings: [ scene arrest, scene jail ] }
    - { type: choose, choice: Pick the lock }
    - { type: pick, who: mouse }
    - { type: dice, who: mouse, total: 43, brings: [ failure, scene mule, scene bank ] }
    - { type: choose, choice: Ask around at the saloon, brings: [ scene street ] }
    - { type: choose, choice: 'Tiptoe past, all together' }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene saloon ] }
    - { type: choose, choice: Slip out to the railroad depot, brings: [ scene depot ] }
    - { type: choose, choice: Load the crates for him }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 1, brings: [ failure, scene campfire ] }
    - { type: choose, choice: Keep watch on the train, brings: [ scene posse ] }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 100, brings: [ success, scene chase, edge = true ] }
    - { type: choose, choice: Jump from the saddle }
    - { type: pick, who: slick }
    - { type: dice, who: slick, total: 100, brings: [ success, scene freight ] }
    - { type: choose, choice: Open the chest marked GOLD, brings: [ scene tunnel ] }
    - { type: dice, who: josie, total: 100 }
    - { type: dice, who: tiny, total: 5 }
    - { type: dice, who: slick, total: 100 }
    - { type: dice, who: mouse, total: 100, brings: [ failure, scene showdown ] }
    - { type: choose, choice: Lasso the loose thread }
    - { type: pick, who: tiny }
    - { type: dice, who: tiny, total: 43, brings: [ success, scene caught, scene heroes, ended ] }
