# The check for each word of ../approaches.yaml. A speciality that is not listed takes its skill's.
# Any other word is not offered.
checks:
  Athletics: [Climb, Swim, Strength, Bull Rush, Overrun, Reposition, Trip, Profession (porter)]
  Acrobatics: [Acrobatics, Escape Artist]
  Stealth: [Stealth]
  Sleight of Hand: [Steal, Sleight of Hand, Disable Device, Dirty Trick]
  Arcana: [Spellcraft, Use Magic Device, Knowledge (arcana), Knowledge (planes), Craft (alchemy)]
  History: [Knowledge, Profession (barrister), Profession (soldier)]
  Investigation: [Craft, Appraise, Knowledge (engineering), Profession (engineer), Profession (mason),
    Profession (plumber), Profession (clerk)]
  Nature: [Knowledge (nature), Profession (farmer), Profession (gardener)]
  Religion: [Knowledge (religion)]
  Animal Handling: [Ride, Handle Animal, Profession (driver), Profession (beekeeper)]
  Insight: [Sense Motive, Profession (gambler)]
  Medicine: [Heal]
  Perception: [Perception]
  Survival: [Survival, Knowledge (geography), Knowledge (dungeoneering), Profession (woodcutter), Profession (fisher),
    Profession (fisherman)]
  Deception: [Bluff, Feint, Disguise]
  Intimidation: [Intimidate]
  Performance: [Perform]
  Persuasion: [Diplomacy]
  Dexterity: [Dexterity]
  Intelligence: [Intelligence, Knowledge (local), Linguistics]
  Wisdom: [Wisdom, Profession]
  Charisma: [Charisma]
  Constitution save: [Fortitude, Constitution]
  Dexterity save: [Reflex]
  Wisdom save: [Will]

open_run: [Athletics, Constitution save, Acrobatics]
# Offered where a place's own approaches would leave someone with no fair roll.
anywhere:
  Perception: Spot the quickest way through, and call it out.
  Investigation: Work out where the easy way must be.
  Dexterity save: Trust your feet, and go when the gap opens.
  Constitution save: Put your head down, and take the knocks.

# Lines whose words call for another check than their approach's: obstacle, approach, check.
exceptions:
  Airship Mooring Spire: {Linguistics: Deception, Profession (sailor): Athletics}
  Aqueduct Crossing: {Profession (engineer): Intelligence}
  Assay Office: {Knowledge (local): Deception}
  Banana Boat: {Knowledge (geography): Nature}
  Barnacle Row: {Craft (carpentry): Athletics}
  Basin Swing Bridge: {Profession (sailor): Persuasion}
  Basket Crossing: {Craft (rope): Survival, Knowledge (local): Persuasion}
  Bee Garden: {Knowledge (local): Animal Handling}
  Belching Mire: {Craft (alchemy): Nature}
  Bittern Reeds: {Knowledge (local): Survival}
  Blindfish Mere: {Profession (sailor): Dexterity}
  Bodgers’ Camp: {Craft (carpentry): Sleight of Hand}
  Bog Queen’s Barrow: {Knowledge (dungeoneering): Investigation}
  Bog-Iron Bloomery: {Craft (blacksmithing): Performance}
  Boggard Choir: {Linguistics: Persuasion}
  Booksellers’ Row: {Linguistics: History}
  Brewer’s Hill: {Profession (brewer): Perception}
  Bridge That Doesn’t Meet: {Craft (carpentry): Survival}
  Brimstone Vents: {Craft (alchemy): Medicine}
  Bumboat Market: {Appraise: Persuasion, Profession (sailor): Acrobatics, Steal: Athletics}
  Chapel of Butter Gods: {Craft (sculpture): Sleight of Hand}
  Choked Valley Gutter: {Profession (plumber): Strength}
  Cloud Giants’ Consulate: {Dirty Trick: Dexterity, Knowledge (engineering): Athletics}
  Cloud Level: {Knowledge (geography): Intelligence}
  Coach Through the Café: {Profession (driver): Dexterity}
  Coachwright’s Yard: {Profession (driver): Dexterity}
  Coiners’ Party Wall: {Linguistics: Investigation}
  Counterweight Shaft: {Craft (ropemaking): Sleight of Hand}
  Court of Petty Sessions: {Profession (barrister): Persuasion}
  Cranberry Flood: {Knowledge (local): Survival, Profession (farmer): Wisdom}
  Dangling Bazaar: {Appraise: Intimidation}
  Deer Leap: {Knowledge (local): Survival}
  Dining Car: {Knowledge (geography): Intelligence}
  Ditch-Leaping Match: {Knowledge (local): Deception}
  Dockers’ Picket: {Profession (porter): Persuasion}
  Dragon’s Bed: {Dirty Trick: Dexterity}
  Dredger’s Cut: {Dirty Trick: Dexterity, Knowledge (local): Persuasion, Linguistics: Persuasion}
  Drifting Mansion: {Knowledge (geography): Intelligence}
  Drowned Scriptorium: {Knowledge (engineering): Athletics, Linguistics: Investigation}
  Dwarfhold Postern: {Craft (stonemasonry): History, Linguistics: History}
  Eel Weir: {Craft (baskets): Sleight of Hand, Knowledge (local): Persuasion}
  Elven Bough Road: {Linguistics: History}
  Emigrants’ Quay: {Knowledge (geography): History}
  Engine Turntable: {Profession (driver): Intelligence}
  Featherfall Drop: {Appraise: Arcana}
  Fever Cordon: {Linguistics: Deception}
  Fey Fruit Sellers: {Appraise: Nature}
  Figurehead Yard: {Knowledge (local): Persuasion}
  First-Year Levitation: {Knowledge (engineering): Intelligence}
  Floating Churchyard: {Knowledge (local): Survival, Profession (sailor): Athletics}
  Floorless Bank: {Profession (driver): Athletics}
  Forty Years’ Tunnel: {Profession (miner): Athletics}
  Frontier on the Col: {Knowledge (geography): History}
  Funeral Barge Landing: {Steal: Athletics}
  Gale Gap: {Linguistics: Persuasion}
  Galley Benches: {Profession (sailor): Intimidation}
  Gammon’s Pawnshop: {Appraise: Persuasion}
  Gargoyle Parapet: {Linguistics: Persuasion}
  Grain Ship’s Hold: {Craft (carpentry): Athletics}
  Great Fen Sluice: {Profession (engineer): Persuasion}
  Great Kitchen Flue: {Profession (chimney sweep): Athletics}
  Great Sett: {Dirty Trick: Athletics}
  Guano Flats: {Knowledge (local): Survival}
  Gutter Rats’ Toll: {Appraise: Insight}
  Halfling Quarter: {Linguistics: Persuasion}
  Hall of Departures: {Knowledge (geography): History}
  Hanging Hayfield: {Profession (driver): Dexterity, Profession (farmer): Athletics}
  Harpy Couriers’ Depot: {Knowledge (geography): Intelligence, Linguistics: Investigation}
  Herring Auction: {Appraise: Deception}
  Holloway: {Craft (baskets): Sleight of Hand, Disable Device: Athletics}
  Honey Hunters’ Cliff: {Craft (alchemy): Nature}
  Horse Fair: {Appraise: Animal Handling}
  Hull on the Stocks: {Craft (ships): Dexterity}
  Hunt Breakfast: {Knowledge (local): Deception}
  Hydra’s Wallow: {Dirty Trick: Deception}
  Island That Breathes: {Dirty Trick: Athletics}
  Jump to the Town Wall: {Dirty Trick: Acrobatics}
  Ladder Village: {Craft (carpentry): Survival, Steal: Athletics}
  Lantern Fog: {Knowledge (dungeoneering): Arcana}
  Leech Gatherers: {Craft (alchemy): Nature, Knowledge (local): Survival}
  Lettered Floor: {Linguistics: Investigation}
  Library of Clay: {Linguistics: History}
  Lizardfolk Nests: {Linguistics: Persuasion}
  Lobster Pot Wall: {Dirty Trick: Athletics}
  Locomotive’s Heart: {Profession (driver): Intelligence}
  Lodestone Hall: {Steal: Athletics}
  Lodging House Stairhead: {Profession (porter): Wisdom}
  Log Drive: {Profession (woodcutter): Acrobatics}
  Lord Mayor’s Kitchens: {Profession (cook): Deception}
  Mammoth Graveyard: {Appraise: Nature}
  Mast Pond: {Steal: Athletics}
  Message Tube Exchange: {Linguistics: Investigation}
  Midge Hollow: {Craft (alchemy): Nature}
  Militia Drill Yard: {Profession (soldier): Intimidation}
  Ninety-Floor Rubbish Chute: {Dirty Trick: Athletics, Knowledge (dungeoneering): Nature}
  Noodle Racks: {Profession (cook): Sleight of Hand}
  Occupied Circle: {Craft (calligraphy): Sleight of Hand}
  Old Ground Level: {Knowledge (geography): History}
  Ore Cart Junction: {Profession (driver): Dexterity}
  Otyugh’s Midden: {Dirty Trick: Athletics, Knowledge (dungeoneering): Nature}
  Packet Casting Off: {Profession (sailor): Persuasion}
  Pannage Oaks: {Knowledge (local): Animal Handling}
  Peat Cuttings: {Dirty Trick: Dexterity}
  Penny Rainbow: {Craft (jewellery): Sleight of Hand}
  Pepper Arcade: {Knowledge (geography): History}
  Pillared Cistern: {Dirty Trick: Athletics}
  Pillory Green: {Dirty Trick: Dexterity}
  Press Gang Alley: {Heal: Deception}
  Quaking Bog: {Linguistics: Investigation}
  Racing Pigeon Loft: {Appraise: Animal Handling}
  Regatta Greasy Pole: {Profession (sailor): Acrobatics}
  Rimstone Stairs: {Knowledge (dungeoneering): Nature}
  Rising Canal: {Profession (sailor): Athletics}
  Roof of the Express: {Knowledge (geography): Intelligence}
  Rope Dancers’ Pitch: {Craft (ropemaking): Sleight of Hand, Knowledge (engineering): Sleight of Hand}
  Rusted Armoury: {Knowledge (dungeoneering): Nature}
  Sagging Thatch: {Craft (thatching): Survival}
  Salmon Falls: {Dirty Trick: Athletics}
  Salmon Stakes: {Dirty Trick: Survival}
  Sawpit: {Craft (carpentry): Athletics, Dirty Trick: Dexterity, Profession (woodcutter): Wisdom}
  Shrieker Plantation: {Knowledge (dungeoneering): Nature}
  Shrimper’s Ooze: {Craft (carpentry): Survival, Profession (driver): Dexterity}
  Siege of the Snow Forts: {Profession (soldier): Investigation}
  Silkworm Attic: {Craft (weaving): Persuasion}
  Six-Way Air Crossing: {Profession (driver): Dexterity}
  Skycoach Rank: {Profession (driver): Dexterity}
  Smugglers’ Boulders: {Knowledge (local): Deception, Linguistics: Investigation}
  Spotless Corridor: {Craft (alchemy): Nature, Knowledge (dungeoneering): Nature}
  Stilt Shepherds: {Knowledge (local): Survival}
  Storm Farm: {Disable Device: Investigation}
  Stranded Pleasure Barge: {Profession (sailor): Acrobatics}
  Stranded Whale: {Appraise: Nature}
  Stripped Rafters: {Craft (carpentry): Athletics}
  Sundew Beds: {Craft (alchemy): Nature}
  Sunken Regiment: {Profession (soldier): Intimidation}
  Suspicious Storeroom: {Knowledge (dungeoneering): Investigation}
  Swampwater Still: {Knowledge (local): Deception}
  Tanners’ Pits: {Dirty Trick: Dexterity}
  Terminus Turnstiles: {Linguistics: Sleight of Hand}
  The Bilges: {Craft (ships): Dexterity}
  The Drips: {Knowledge (dungeoneering): Nature}
  The Founder’s Nose: {Craft (sculpture): Strength}
  The Great Drain: {Knowledge (dungeoneering): Investigation, Knowledge (geography): History}
  The Old Burn: {Profession (cook): Persuasion}
  The Rookery: {Linguistics: Investigation}
  The Tower’s Lungs: {Craft (leather): Sleight of Hand, Linguistics: Persuasion}
  The Watch Below: {Profession (sailor): Acrobatics}
  Three Mills Weir: {Knowledge (geography): History}
  Timber Flume: {Profession (woodcutter): Acrobatics}
  Toadstool Thicket: {Craft (alchemy): Nature, Knowledge (dungeoneering): Nature}
  Treadwheel Crane: {Profession (mason): Intelligence}
  Updraught Well: {Craft (tailoring): Sleight of Hand}
  Upside-Down Hall: {Steal: Athletics}
  Wandering Islets: {Craft (rope): Survival}
  Warren Kitchen: {Dirty Trick: Athletics, Profession (cook): Deception}
  Watermen’s Stairs: {Profession (sailor): Athletics}
  Widow Marl’s Ferry: {Profession (sailor): Dexterity}
  Wind Pump: {Knowledge (engineering): Athletics}
  Window Cleaners’ Cradles: {Dirty Trick: Athletics, Linguistics: Persuasion}
  Windthrow: {Craft (carpentry): Athletics}
  Wolves’ Spruce: {Dirty Trick: Survival}
  Yak Pasture: {Knowledge (local): Animal Handling}
  Yardarm to Yardarm: {Profession (sailor): Acrobatics}
