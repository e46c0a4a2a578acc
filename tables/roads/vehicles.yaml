# House: the source's vehicles are lost. Width and length are in squares; Speed is relative to the other vehicles.
# A ram averages 16.5 damage, so four wreck a sedan.
vehicles:
  motorcycle: {name: Motorcycle, size: Large, width: 1, length: 2, speed: 5, hit_points: 32, ac: 19, fortitude: 13, reflex: 22, seats: 2, doors: false}
  compact: {name: Compact, size: Large, width: 2, length: 2, speed: 3, hit_points: 48, ac: 17, fortitude: 15, reflex: 19, seats: 4}
  sedan: {name: Sedan, size: Huge, width: 2, length: 3, speed: 3, hit_points: 64, ac: 17, fortitude: 17, reflex: 16, seats: 5}
  sports-car: {name: Sports Car, size: Huge, width: 2, length: 3, speed: 5, hit_points: 52, ac: 18, fortitude: 15, reflex: 20, seats: 2}
  muscle-car: {name: Muscle Car, size: Huge, width: 2, length: 3, speed: 4, hit_points: 72, ac: 17, fortitude: 18, reflex: 17, seats: 4}
  police-cruiser: {name: Police Cruiser, size: Huge, width: 2, length: 3, speed: 4, hit_points: 76, ac: 18, fortitude: 19, reflex: 17, seats: 5}
  van: {name: Van, size: Huge, width: 2, length: 4, speed: 3, hit_points: 88, ac: 16, fortitude: 20, reflex: 13, seats: 8}
  armoured-car: {name: Armoured Car, size: Huge, width: 2, length: 3, speed: 4, hit_points: 104, ac: 19, fortitude: 21, reflex: 14, seats: 4}
  truck: {name: Truck, size: Gargantuan, width: 3, length: 5, speed: 2, hit_points: 130, ac: 16, fortitude: 23, reflex: 11, seats: 3}
  speedboat: {name: Speedboat, medium: water, size: Huge, width: 2, length: 4, speed: 4, hit_points: 56, ac: 17, fortitude: 16, reflex: 17, seats: 6, doors: false}
  patrol-boat: {name: Patrol Boat, medium: water, size: Huge, width: 2, length: 4, speed: 5, hit_points: 68, ac: 17, fortitude: 18, reflex: 16, seats: 6, doors: false}
  racing-boat: {name: Racing Boat, medium: water, size: Huge, width: 2, length: 4, speed: 6, hit_points: 64, ac: 18, fortitude: 16, reflex: 19, seats: 3, doors: false}
  helicopter: {name: Helicopter, medium: air, size: Gargantuan, width: 3, length: 4, speed: 4, hit_points: 60, ac: 19, fortitude: 15, reflex: 18, seats: 4}
  police-helicopter: {name: Police Helicopter, medium: air, size: Gargantuan, width: 3, length: 4, speed: 5, hit_points: 68, ac: 19, fortitude: 17, reflex: 17, seats: 5}
  tiltrotor: {name: Tiltrotor, medium: air, size: Gargantuan, width: 3, length: 4, speed: 6, hit_points: 68, ac: 19, fortitude: 17, reflex: 16, seats: 6}

# House: what each driver adds to the d20. Interaction is the best of Bluff, Diplomacy and Intimidate.
drivers:
  rookie: {name: Rookie, dexterity: 3, constitution: 2, wisdom: 2, interaction: 5}
  professional: {name: Professional, dexterity: 8, constitution: 6, wisdom: 6, interaction: 10}
  ace: {name: Ace, dexterity: 14, constitution: 10, wisdom: 11, interaction: 15}
