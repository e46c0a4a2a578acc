# The check for each word of ../approaches.yaml. A speciality that is not listed takes its skill's.
# Any other word is not offered.
checks:
  Athletics: [Climb, Swim, Strength, Bull Rush, Overrun, Reposition, Trip, Profession (porter)]
  Acrobatics: [Acrobatics, Escape Artist, Dexterity]
  Stealth: [Stealth]
  Thievery: [Steal, Sleight of Hand, Disable Device, Dirty Trick]
  Piloting: [Profession (driver), Profession (pilot)]
  Computers: [Profession (hacker), Knowledge (computers)]
  Arcana: [Spellcraft, Use Magic Device, Knowledge (arcana)]
  Crafting: [Craft, Appraise, Knowledge (engineering), Profession (engineer), Profession (mason), Profession (plumber)]
  Occultism: [Knowledge (planes)]
  Society: [Knowledge, Linguistics, Intelligence, Profession (barrister), Profession (clerk)]
  Medicine: [Heal]
  Nature: [Ride, Handle Animal, Knowledge (nature), Profession (farmer), Profession (gardener), Profession (beekeeper)]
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
  Computers: Scan the way ahead, and send everyone the route.
  Piloting: Fly a scout drone through, and follow its lights.
  Perception: Spot the quickest way through, and call it out.
  Reflex: Trust your feet, and go when the gap opens.
  Fortitude: Put your head down, and take the knocks.
  Will: Keep your nerve, and the others keep theirs.

# Lines whose words call for another check than their approach's: obstacle, approach, check.
# Whatever takes orders, keeps records or runs to a pattern calls for Computers.
exceptions:
  Airship Mooring Spire: {Disable Device: Computers}
  Assay Office: {Knowledge (local): Deception}
  Banana Boat: {Knowledge (geography): Nature}
  Bee Garden: {Knowledge (local): Nature}
  Bittern Reeds: {Knowledge (local): Survival}
  Blindfish Mere: {Profession (sailor): Piloting}
  Bog Queen’s Barrow: {Knowledge (dungeoneering): Crafting}
  Bonded Rum Store: {Appraise: Perception}
  Brewer’s Hill: {Charisma: Deception}
  Bumboat Market: {Appraise: Diplomacy, Steal: Athletics}
  Buried Orrery: {Use Magic Device: Computers}
  Carpet Seller’s Tent: {Ride: Piloting}
  Catchers’ Nets: {Appraise: Perception}
  Cheese Cave: {Appraise: Society}
  Cloud Level: {Knowledge (geography): Society}
  Commuters’ Discs: {Charisma: Deception, Spellcraft: Computers}
  Corn Factor’s Hoist Loft: {Intelligence: Crafting}
  Counterweight Shaft: {Wisdom: Will}
  Counting House: {Use Magic Device: Computers}
  Cranberry Flood: {Knowledge (local): Survival, Profession (farmer): Farming Lore}
  Dangling Bazaar: {Appraise: Intimidation, Charisma: Deception}
  Deer Leap: {Knowledge (local): Survival}
  Dining Car: {Knowledge (geography): Society}
  Ditch-Leaping Match: {Knowledge (local): Deception}
  Dockers’ Picket: {Profession (porter): Labor Lore}
  Door That Asks Riddles: {Use Magic Device: Computers}
  Drifting Floes: {Profession (sailor): Piloting}
  Drifting Mansion: {Knowledge (geography): Society}
  Emigrants’ Quay: {Knowledge (geography): Society}
  Engine Turntable: {Disable Device: Computers}
  Featherfall Drop: {Appraise: Arcana}
  Fey Fruit Sellers: {Appraise: Nature}
  First-Year Levitation: {Knowledge (engineering): Acrobatics}
  Flash Flood: {Profession (sailor): Piloting}
  Floating Churchyard: {Knowledge (local): Survival, Profession (sailor): Piloting}
  Floorless Bank: {Appraise: Society}
  Fogbound Quay: {Intelligence: Perception}
  Frontier on the Col: {Knowledge (geography): Society}
  Funeral Barge Landing: {Steal: Athletics}
  Gammon’s Pawnshop: {Appraise: Diplomacy}
  Geyser Field: {Intelligence: Computers}
  Golem Showroom: {Use Magic Device: Computers}
  Great Sett: {Dirty Trick: Athletics}
  Guano Flats: {Knowledge (local): Survival}
  Gutter Rats’ Toll: {Appraise: Diplomacy}
  Hall of Departures: {Knowledge (geography): Society}
  Hanging Hayfield: {Profession (farmer): Farming Lore}
  Harpy Couriers’ Depot: {Knowledge (geography): Society, Linguistics: Computers}
  Herring Auction: {Appraise: Deception}
  Holloway: {Disable Device: Athletics}
  Horse Fair: {Appraise: Nature}
  Hourglass Room: {Intelligence: Computers}
  Hunt Breakfast: {Knowledge (local): Deception}
  Hydra’s Wallow: {Dirty Trick: Deception}
  Island That Breathes: {Dirty Trick: Athletics}
  Jump to the Town Wall: {Dirty Trick: Acrobatics}
  Ladder Village: {Steal: Athletics}
  Lantern Fog: {Knowledge (dungeoneering): Occultism}
  Leech Gatherers: {Knowledge (local): Survival}
  Living Advertisements: {Disable Device: Computers}
  Lobster Pot Wall: {Dirty Trick: Athletics}
  Locomotive’s Heart: {Use Magic Device: Computers}
  Lodestone Hall: {Steal: Athletics, Use Magic Device: Computers}
  Lodging House Stairhead: {Charisma: Deception, Profession (porter): Labor Lore}
  Log Drive: {Profession (woodcutter): Acrobatics}
  Mammoth Graveyard: {Appraise: Nature}
  Mast Pond: {Steal: Athletics}
  Maze of Bronze Mirrors: {Intelligence: Crafting}
  Message Tube Exchange: {Linguistics: Computers}
  Municipal Weather Office: {Use Magic Device: Computers}
  Ninety-Floor Rubbish Chute: {Dirty Trick: Athletics, Knowledge (dungeoneering): Occultism}
  Old Ground Level: {Knowledge (geography): Society}
  Oracle’s Cell: {Wisdom: Diplomacy}
  Otyugh’s Midden: {Dirty Trick: Athletics, Knowledge (dungeoneering): Occultism}
  Pannage Oaks: {Knowledge (local): Nature}
  Peat Cuttings: {Dirty Trick: Athletics}
  Penny Rainbow: {Disable Device: Computers}
  Pepper Arcade: {Appraise: Society, Knowledge (geography): Society}
  Pillared Cistern: {Dirty Trick: Athletics}
  Pillory Green: {Dirty Trick: Athletics}
  Press Gang Alley: {Heal: Deception}
  Public Lift, Full: {Disable Device: Computers}
  Racing Pigeon Loft: {Appraise: Nature}
  Rag Fair: {Appraise: Society}
  Rimstone Stairs: {Knowledge (dungeoneering): Nature}
  Rising Canal: {Disable Device: Computers, Profession (sailor): Piloting}
  Roof of the Express: {Knowledge (geography): Society}
  Rusted Armoury: {Knowledge (dungeoneering): Occultism}
  Salmon Falls: {Dirty Trick: Athletics}
  Salmon Stakes: {Dirty Trick: Survival}
  Salt Traders’ Halt: {Appraise: Perception}
  Sand Skiff Race: {Profession (sailor): Piloting}
  Sawpit: {Profession (woodcutter): Labor Lore}
  Ship Chandler’s: {Appraise: Society}
  Shrieker Plantation: {Knowledge (dungeoneering): Nature}
  Six-Way Air Crossing: {Intelligence: Computers}
  Skycoach Rank: {Use Magic Device: Computers}
  Smugglers’ Boulders: {Knowledge (local): Deception}
  Spotless Corridor: {Knowledge (dungeoneering): Occultism}
  Spring Break-Up: {Profession (sailor): Piloting}
  Stilt Shepherds: {Knowledge (local): Survival}
  Storm Farm: {Disable Device: Crafting}
  Stranded Balloon: {Profession (sailor): Piloting}
  Stranded Whale: {Appraise: Nature}
  Strangled Shrine: {Use Magic Device: Computers}
  Strongroom: {Use Magic Device: Computers}
  Suits of Armour: {Use Magic Device: Computers}
  Suspicious Storeroom: {Knowledge (dungeoneering): Occultism}
  Swampwater Still: {Knowledge (local): Deception}
  Terminus Turnstiles: {Disable Device: Computers}
  Thatchers’ Staithe: {Appraise: Society}
  The Countess’s Yew Maze: {Intelligence: Computers}
  The Crated Portal: {Use Magic Device: Computers}
  The Drips: {Knowledge (dungeoneering): Occultism}
  The Great Drain: {Knowledge (dungeoneering): Crafting, Knowledge (geography): Society}
  The Harbour Chain: {Profession (sailor): Piloting}
  The Tower’s Lungs: {Disable Device: Computers}
  The Unfinished Mosaic: {Charisma: Deception}
  Three Mills Weir: {Knowledge (geography): Society}
  Timber Flume: {Profession (woodcutter): Acrobatics}
  Toadstool Thicket: {Knowledge (dungeoneering): Nature}
  Tomb Entrance: {Use Magic Device: Computers}
  Treadwheel Crane: {Intelligence: Perception}
  Upside-Down Hall: {Steal: Athletics}
  Wandering Islets: {Profession (sailor): Piloting}
  Warren Kitchen: {Dirty Trick: Athletics}
  Watermen’s Stairs: {Profession (sailor): Piloting}
  Wind Pump: {Intelligence: Perception}
  Window Cleaners’ Cradles: {Dirty Trick: Athletics}
  Wizard’s Luggage Van: {Use Magic Device: Computers}
  Wolves’ Spruce: {Dirty Trick: Survival}
  Yak Pasture: {Knowledge (local): Nature}
