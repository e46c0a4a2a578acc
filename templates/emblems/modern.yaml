# The emblem for each place: a name from game-icons.net.
Six-Lane Junction: traffic-lights-red
Protest March: megaphone
Bus Station: bus
Roadworks: traffic-cone
Police Cordon: crime-scene-tape
Film Shoot: clapperboard
Charity Fun Run: running-shoe
Motorcade Ambush: police-car
Toppling Tower Crane: crane
The Crash-Landing Airliner: commercial-airplane
The Tank Column: battle-tank
Closed Flyover: horizon-road
Tram Boulevard: rail-road
Fenced Alley: barbed-wire
Scrapyard: tow-truck
Street Market: shop
Building Site: brick-pile
Car Wash: bubbles
Freight Sidings: railway
Bikers’ Yard: full-motorcycle-helmet
Community Allotments: watering-can
Burning Petrol Station: gas-pump
The Demolition: demolish
Exploding Chemical Plant: poison-gas
The Drone Swarm: delivery-drone
Storm Channel: dam
Lock-Up Lane: home-garage
Shopping Centre: escalator
Hotel Kitchen: chef-toque
Emergency Department: hospital-cross
Trading Floor: chart
Museum Gallery: dinosaur-bones
Furniture Showroom: sofa
Comic Convention: domino-mask
Casino Floor: slot-machine
Collapsing Skybridge: cracked-glass
The Leaning Skyscraper: tower-fall
The Burning Atrium: fire-zone
The Weapons Laboratory: sentry-gun
Service Corridor: exit-door
Exhibition Hall: warehouse
Ticket Barriers: turnstile
Metro Platform: subway
Running Tunnel: subway-train
Underground Car Park: city-car
Storm Drain Junction: tee-pipe
Steam Tunnels: steam
Buskers’ Passage: saxophone
Runaway Train: level-crossing
The River Breaks In: flood
The Runaway Drill: drill
The Secret Missile Silo: missile-launcher
Interchange Tunnel: direction-signs
Abandoned Station: flashlight
Container Port: cargo-crate
Marina: speed-boat
Lifting Bridge: tower-bridge
Fish Market: fish-bucket
Ferry Terminal: ship-bow
Pier Funfair: carousel
Skate Park: skateboard
Ship Ramming the Quay: cargo-ship
The Surfacing Submarine: submarine
The Breaking Bridge: suspension-bridge
The Burning Supertanker: fire-wave
Riverside Promenade: park-bench
Harbour Wall: lighthouse
Helipad: helicopter
Gap Between Blocks: jump-across
Cooling Towers: computer-fan
Window Cleaners’ Cradle: pulley-hook
Glass Atrium Roof: greenhouse
Antenna Farm: radio-tower
Rooftop Pool Party: pool-dive
Gunship Over the Roofs: minigun
The Skyhook: airplane
The Falling Spire: lightning-arc
The Satellite Beam: satellite-communication
Solar Roof: solar-power
Rooftop Running Track: stopwatch
