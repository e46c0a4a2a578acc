# The check for each word of ../approaches.yaml. A speciality that is not listed takes its skill's.
# Any other word is not offered.
checks:
  Athletics: [Climb, Swim, Strength, Bull Rush, Overrun, Reposition, Trip, Profession (porter)]
  Acrobatics: [Acrobatics, Escape Artist, Dexterity]
  Stealth: [Stealth]
  Thievery: [Steal, Sleight of Hand, Disable Device, Dirty Trick]
  Arcana: [Spellcraft, Use Magic Device, Knowledge (arcana)]
  Crafting: [Craft, Appraise, Knowledge (engineering), Profession (engineer), Profession (mason), Profession (plumber)]
  Occultism: [Knowledge (planes)]
  Society: [Knowledge, Linguistics, Intelligence, Profession (barrister), Profession (clerk)]
  Medicine: [Heal]
  Nature: [Ride, Handle Animal, Knowledge (nature), Profession (driver), Profession (farmer), Profession (gardener),
    Profession (beekeeper)]
  Religion: [Knowledge (religion)]
  Survival: [Survival, Knowledge (geography), Knowledge (dungeoneering), Profession (woodcutter)]
  Perception: [Perception, Sense Motive, Wisdom]
  Deception: [Bluff, Feint, Disguise]
  Diplomacy: [Diplomacy, Charisma]
  Intimidation: [Intimidate]
  Performance: [Perform]
  Fortitude: [Fortitude, Constitution]
  Reflex: [Reflex]
  Will: [Will]
  Sailing Lore: [Profession (sailor)]
  Cooking Lore: [Profession (cook), Profession (baker), Profession (brewer)]
  Mining Lore: [Profession (miner)]
  Fishing Lore: [Profession (fisher), Profession (fisherman)]
  Warfare Lore: [Profession (soldier)]
  Games Lore: [Profession (gambler)]
  Labor Lore: [Profession]

open_run: [Athletics, Fortitude, Acrobatics]
# Offered where a place's own approaches would leave someone with no fair roll.
anywhere:
  Perception: Spot the quickest way through, and call it out.
  Reflex: Trust your feet, and go when the gap opens.
  Fortitude: Put your head down, and take the knocks.
  Will: Keep your nerve, and the others keep theirs.

# Lines whose words call for another check than their approach's: obstacle, approach, check.
exceptions:
  Assay Office: {Knowledge (local): Deception}
  Banana Boat: {Knowledge (geography): Nature}
  Bee Garden: {Knowledge (local): Nature}
  Bittern Reeds: {Knowledge (local): Survival}
  Bog Queen’s Barrow: {Knowledge (dungeoneering): Crafting}
  Bonded Rum Store: {Appraise: Perception}
  Brewer’s Hill: {Charisma: Deception}
  Bumboat Market: {Appraise: Diplomacy, Steal: Athletics}
  Catchers’ Nets: {Appraise: Perception}
  Cheese Cave: {Appraise: Society}
  Cloud Level: {Knowledge (geography): Society}
  Coach Through the Café: {Profession (driver): Piloting Lore}
  Coachwright’s Yard: {Profession (driver): Piloting Lore}
  Commuters’ Discs: {Charisma: Deception}
  Corn Factor’s Hoist Loft: {Intelligence: Crafting}
  Counterweight Shaft: {Wisdom: Will}
  Cranberry Flood: {Knowledge (local): Survival, Profession (farmer): Farming Lore}
  Dangling Bazaar: {Appraise: Intimidation, Charisma: Deception}
  Deer Leap: {Knowledge (local): Survival}
  Dining Car: {Knowledge (geography): Society}
  Ditch-Leaping Match: {Knowledge (local): Deception}
  Dockers’ Picket: {Profession (porter): Labor Lore}
  Drifting Mansion: {Knowledge (geography): Society}
  Emigrants’ Quay: {Knowledge (geography): Society}
  Engine Turntable: {Profession (driver): Crafting}
  Featherfall Drop: {Appraise: Arcana}
  Fey Fruit Sellers: {Appraise: Nature}
  First-Year Levitation: {Knowledge (engineering): Acrobatics}
  Floating Churchyard: {Knowledge (local): Survival}
  Floorless Bank: {Appraise: Society, Profession (driver): Athletics}
  Fogbound Quay: {Intelligence: Perception}
  Frontier on the Col: {Knowledge (geography): Society}
  Funeral Barge Landing: {Steal: Athletics}
  Gammon’s Pawnshop: {Appraise: Diplomacy}
  Great Sett: {Dirty Trick: Athletics}
  Guano Flats: {Knowledge (local): Survival}
  Gutter Rats’ Toll: {Appraise: Diplomacy}
  Hall of Departures: {Knowledge (geography): Society}
  Hanging Hayfield: {Profession (driver): Driving Lore, Profession (farmer): Farming Lore}
  Harpy Couriers’ Depot: {Knowledge (geography): Society}
  Herring Auction: {Appraise: Deception}
  Holloway: {Disable Device: Athletics}
  Horse Fair: {Appraise: Nature}
  Hunt Breakfast: {Knowledge (local): Deception}
  Hydra’s Wallow: {Dirty Trick: Deception}
  Island That Breathes: {Dirty Trick: Athletics}
  Jump to the Town Wall: {Dirty Trick: Acrobatics}
  Ladder Village: {Steal: Athletics}
  Lantern Fog: {Knowledge (dungeoneering): Occultism}
  Leech Gatherers: {Knowledge (local): Survival}
  Lobster Pot Wall: {Dirty Trick: Athletics}
  Locomotive’s Heart: {Profession (driver): Crafting}
  Lodestone Hall: {Steal: Athletics}
  Lodging House Stairhead: {Charisma: Deception, Profession (porter): Labor Lore}
  Log Drive: {Profession (woodcutter): Acrobatics}
  Mammoth Graveyard: {Appraise: Nature}
  Mast Pond: {Steal: Athletics}
  Maze of Bronze Mirrors: {Intelligence: Crafting}
  Ninety-Floor Rubbish Chute: {Dirty Trick: Athletics, Knowledge (dungeoneering): Occultism}
  Old Ground Level: {Knowledge (geography): Society}
  Oracle’s Cell: {Wisdom: Diplomacy}
  Ore Cart Junction: {Profession (driver): Driving Lore}
  Otyugh’s Midden: {Dirty Trick: Athletics, Knowledge (dungeoneering): Occultism}
  Pannage Oaks: {Knowledge (local): Nature}
  Peat Cuttings: {Dirty Trick: Athletics}
  Pepper Arcade: {Appraise: Society, Knowledge (geography): Society}
  Pillared Cistern: {Dirty Trick: Athletics}
  Pillory Green: {Dirty Trick: Athletics}
  Press Gang Alley: {Heal: Deception}
  Racing Pigeon Loft: {Appraise: Nature}
  Rag Fair: {Appraise: Society}
  Rimstone Stairs: {Knowledge (dungeoneering): Nature}
  Roof of the Express: {Knowledge (geography): Society}
  Rusted Armoury: {Knowledge (dungeoneering): Occultism}
  Salmon Falls: {Dirty Trick: Athletics}
  Salmon Stakes: {Dirty Trick: Survival}
  Salt Traders’ Halt: {Appraise: Perception}
  Sawpit: {Profession (woodcutter): Labor Lore}
  Ship Chandler’s: {Appraise: Society}
  Shrieker Plantation: {Knowledge (dungeoneering): Nature}
  Shrimper’s Ooze: {Profession (driver): Driving Lore}
  Six-Way Air Crossing: {Profession (driver): Piloting Lore}
  Skycoach Rank: {Profession (driver): Piloting Lore}
  Smugglers’ Boulders: {Knowledge (local): Deception}
  Spotless Corridor: {Knowledge (dungeoneering): Occultism}
  Stilt Shepherds: {Knowledge (local): Survival}
  Storm Farm: {Disable Device: Crafting}
  Stranded Whale: {Appraise: Nature}
  Suspicious Storeroom: {Knowledge (dungeoneering): Occultism}
  Swampwater Still: {Knowledge (local): Deception}
  Thatchers’ Staithe: {Appraise: Society}
  The Countess’s Yew Maze: {Intelligence: Perception}
  The Drips: {Knowledge (dungeoneering): Occultism}
  The Great Drain: {Knowledge (dungeoneering): Crafting, Knowledge (geography): Society}
  The Unfinished Mosaic: {Charisma: Deception}
  Three Mills Weir: {Knowledge (geography): Society}
  Timber Flume: {Profession (woodcutter): Acrobatics}
  Toadstool Thicket: {Knowledge (dungeoneering): Nature}
  Treadwheel Crane: {Intelligence: Perception}
  Upside-Down Hall: {Steal: Athletics}
  Warren Kitchen: {Dirty Trick: Athletics}
  Wind Pump: {Intelligence: Perception}
  Window Cleaners’ Cradles: {Dirty Trick: Athletics}
  Wolves’ Spruce: {Dirty Trick: Survival}
  Yak Pasture: {Knowledge (local): Nature}
