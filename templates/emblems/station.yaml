# The emblem for each place: a name from game-icons.net.
Customs Hall: passport
Transit Tube Platform: subway-train
Noodle Row: noodles
Ration Riot: riot-shield
Advertising Mile: holosphere
Grand Atrium: vertical-banner
Club Freefall: sound-waves
Implant Market: cyber-eye
The Cracking Dome: cracked-glass
The Toppling Mall: tower-fall
The Star Gate: star-gate
The Grey Tide: nano-bot
Observation Gallery: ringed-planet
Express Slidewalk: fast-forward-button
Shuttle Hangar: space-shuttle
Container Stacks: cargo-crate
Airlock Nine: airtight-hatch
Fuelling Gantry: fuel-tank
Livestock Quarantine: eyestalk
Baggage Sorter: rolling-suitcase
Shipbreakers’ Bay: circular-saw
Crashing Freighter: scout-ship
Severed Docking Arm: space-suit
The Battleship’s Jump: interceptor-ship
The Void Beast: tentacle-strike
Launch Tube: starfighter
Cargo Spine: forklift
Capsule Stacks: bunk-beds
Trauma Bay: medical-drip
Refugee Deck: camping-tent
Fire on Deck Twelve: fire-extinguisher
Lifeboat Row: apollo-capsule
Methane Quarter: gas-mask
Low-Gravity Nursery: baby-face
Gravball Court: basketball-basket
Boarding Action: missile-mech
The Ring Breaks: earth-crack
The Hive: alien-egg
The Broken Seconds: time-trap
The Long Curve: orbital
Freshly Polished Corridor: floor-polisher
Hydroponic Racks: seedling
Algae Vats: chemical-tank
The Reservoir: waves
Grain Deck: wheat
Cricket Farm: cricket
Fungus Galleries: mushroom-gills
Weather Garden: raining
Breached Biodome: dinosaur-rex
The Burst Ocean Tank: big-wave
The Fallen Sun: sun-radiations
The Runaway Jungle: carnivorous-plant
Sunlamp Avenue: sunbeams
Drained Canal: valve
Reactor Gallery: radioactive
Air Plant: computer-fan
Waste Compactor: trash-can
The Great Bearing: big-gear
Freight Lift Shaft: elevator
Robot Repair Shop: vintage-robot
Cable Crawlway: wire-coil
Gravity Test Room: gravitation
Failing Fusion Core: atom-core
The Captive Black Hole: black-hole-bolas
The War Robot Foundry: battle-mech
The Star Drive: tesla-coil
Coolant Main: pipes
Accelerator Tunnel: transportation-rings
Traffic Control: radar-sweep
The Brig: prisoner
Data Core: server-rack
Cryo Vault: cryo-chamber
Commander’s Dock: spaceship
Embassy Reception: alien-stare
Laser Corridor: laser-warning
The Main Gun: anti-aircraft-gun
The Warship’s Beam: laser-blast
The Psychic Prisoner: psychic-waves
The Doomsday Vault: missile-swarm
Hall of Lost Ships: martyr-memorial
Marines’ Assault Range: target-dummy
