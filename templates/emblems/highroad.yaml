# The emblem for each place: a name from game-icons.net.
Ford Below the Mill: water-mill
Hallam’s Horse Ferry: raft
The Marcher Lord’s Bar: ranch-gate
Fire in the Barley: wheat
An Army on the March: pikeman
Gallows Cross: gibbet
Longhorn Stampede: charging-bull
The Sacked Village: castle-ruins
Limekiln Hill: furnace
The Refugees’ Road: old-wagon
The Broken Flood Bank: flood
The Post Road: horizon-road
Gallops on the Down: hills
The Chalk Giant Rises: giant
Geese Bound for Market: goose
A Cottage on the Move: house
Where the Axes Are: axe-in-stump
The Outlaws’ Stand: bowman
Fire in the Treetops: burning-forest
The Running Pack: wolf-howl
Foresters’ Trestle: tall-bridge
The Elves’ Boundary: woman-elf-face
The Webbed Mile: spider-web
Boar Hollow Lane: boar
The Mast Haulers: log
The Abbey in the Oaks: church
The Hollow Trunk: tree-door
Aisle of Redwoods: pine-tree
The Wild Hunt Crosses: hunting-horn
The Pixies’ Signpost: direction-signs
A First-Time Highwayman: bandit
The Falling Portcullis: medieval-gate
Tallship Bridge: tower-bridge
Street of a Hundred Steps: stairs
The Butchers’ Hall: meat-hook
Ironfounders’ Street: anvil
The Rebels’ Barricade: barricade
The Marshal’s Funeral: coffin
Pinchgut Lane: medieval-village-01
The Cathedral Works: stone-block
Avenue of Triumphs: india-gate
The Bronze King Walks: metal-golem-head
Two Men and a Pane: window
Costermongers’ Corner: fruit-bowl
The Floating Road: wood-pile
Crocodile Crossing: croc-jaws
The Drowning Causeway: big-wave
The Fenmen’s Raft: wooden-pier
The Corpse Candles: candle-light
The Firedamp Flats: fire-zone
High Street Under Water: shambling-zombie
The Lizardfolk’s Stakes: lizardman
The Legion in the Peat: raise-zombie
Stirge Willows: swamp-bat
The Long Fen Bank: reed
The Black Dragon’s Mere: dragon-head
The Toads’ Wedding March: frog
The Shelf Road: mountain-road
The Devil’s Elbows: cartwheel
The Bridge of Chains: suspension-bridge
The Dwarves’ Road Doors: dungeon-gate
The Shattered Face: falling-rocks
Under Thunder Falls: waterfall
The Mine Incline: mine-wagon
The Loaded Slope: mountaintop
The Robber Baron’s Narrows: guarded-tower
The Top of the Pass: peaks
The Giants’ Quarrel: lightning-storm
The Inspector of Roads: dwarf-face
The Ram Who Owns the Road: ram-profile
The Dune Across the Road: desert
The Rotten Salt: earth-crack
The Gorge of Many Mouths: monument-valley
The Gate of the Wells: arabic-door
The Incense Caravan: camel
The Wadi in Spate: splashy-stream
The Street of Tombs: egyptian-temple
The Scorpions’ Pavement: scorpion
The Hyena Riders: hyena-head
The Anvil of the Sun: sun
The Worm’s Wake: sand-snake
A Camel Has Sat Down: camel-head
The Djinni’s Diversion: djinn
The Singing Ice: frozen-block
The Parting Floe: icebergs
The Last Stockade: palisade
The River of Antlers: deer
The Steaming Ground: eruption
The Mammoths’ Road: mammoth
The Frozen Retreat: frozen-body
The Snow Cutting: spade
The Whalers’ Strand: whale-tail
The White Level: snowflake-2
The Jarl’s Glacier: ice-golem
The Walruses’ Right of Way: walrus-head
The Ice Anglers’ Town: fishing-pole
