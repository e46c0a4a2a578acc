# House: what a party may ride. ../team/rules.yaml has the numbers for spurring and for damage.
#   home: the environment whose places are written for it.
#   through: each other environment that it can go through, and the area of its home that stands for that.
#   anywhere: the approaches for a place of which only the name is known.
rides:
  horses:
    home: highroad
    called: on horseback
    name: The Horses
    emblem: horse-head
    through: &overland {city: city, countryside: countryside, forest: forest, swamp: swamp,
      mountains: mountains, desert: desert, tundra: tundra}
    anywhere:
      Ride: Gather your horse and put it straight at it
      Perception: Stand in the stirrups and spot the gap
      Reflex: Duck along your horse’s neck
      Strength: Haul a balking horse’s head round
      Acrobatics: Hang from one stirrup to get clear
      Knowledge (nature): Tell what is spooking the horses
      Intimidate: Ride at it with a yell that clears the way
  wagon:
    home: highroad
    called: by wagon
    name: The Wagon
    emblem: old-wagon
    through: *overland
    stations: {driver: Reins, lookout: Lookout, defence: Defence, repairs: Repairs}
    boarders: Riders leap aboard
    anywhere:
      driver: {Handle Animal: Hold the team to its line, Reflex: Swerve the team at the last moment}
      lookout: {Perception: Call the gap from the top of the load, Survival: Read which ruts will bear the wheels}
      defence: {Intimidate: Roar from the tailboard to clear the way, Bull Rush: Pole off whatever comes too near}
      repairs: {Knowledge (engineering): Shift the load off the weak wheel, Disable Device: Free the brake as it binds}
  ship:
    home: sea
    called: under sail
    name: The Ship
    emblem: sailboat
    through: {docks: harbour, swamp: marshes}
    stations: {driver: Helm, lookout: Lookout, defence: Defence, repairs: Sails}
    boarders: Grapnels and cutlasses
    anywhere:
      driver: {Survival: Steer by the set of the water, Reflex: Put the helm over just in time}
      lookout: {Perception: Call the channel from the masthead, Linguistics: Make out the pilot’s marks on the chart}
      defence: {Intimidate: Line the rail with bared steel, Bull Rush: Fend off with a spar}
      repairs: {Climb: Go aloft and shake out a reef, Knowledge (engineering): Work out how much sail she will bear}

# The station for a GM's own check, by its word of ../games/approaches.yaml. Any other is the lookout's.
station_words:
  driver: [Ride, Handle Animal, Profession, Reflex, Dexterity]
  defence: [Intimidate, Bull Rush, Overrun, Trip, Reposition, Dirty Trick, Steal, Bluff, Feint, Diplomacy, Will]
  repairs: [Craft, Disable Device, Strength, Climb, Swim, Acrobatics, Escape Artist, Sleight of Hand, Heal, Fortitude, Appraise]
