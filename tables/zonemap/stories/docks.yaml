# Why anyone runs through a port, and what comes of it. docs/tables.md explains the keys.
settings: [docks]
foes:
  - who: A purser
    why: is making off with a whole crew’s wages, earned over three years at sea.
    found: The party sights the purser $where.
    levels: [1, 10]
    catch: The wages are all there. So is a ledger, which shows that the captain means to sink the ship for the insurance.
    escape: The unpaid crew seize their ship and vote to give chase. They have no officers, and ask the party to lead them.
    name: Lucan Tare
    pawn: cash
    attack: Sword cane
    close_calls:
      - A letter falls, with the address of a house bought abroad.
      - $who drops a private book of ten years’ short rations.
    tricks: {obstruct: Fling a bag of ship’s lime, setback: Lay a false trail}
  - who: A stowaway
    why: has slipped off a quarantined ship, covered in spots, and is heading for town, coughing theatrically.
    found: The party sights the stowaway $where.
    levels: [1, 7]
    tone: light
    catch: The spots are paint. The stowaway says that the whole plague is a sham, to keep customs out of the hold.
    escape: The town is in a panic by supper. The ship’s doctor seems oddly calm, and has red paint on his cuff.
    name: Minnow
    pawn: hood
    attack: Belaying pin
    close_calls:
      - A torn label falls from one boot. It is not for the declared cargo.
      - $who drops the key to the hold, and a very large pearl.
    tricks: {obstruct: Cough on everything, setback: Cry “Plague!” and point}
  - who: A ship’s cook
    why: has the other half of the party’s treasure map tattooed on one shoulder, and is shy.
    found: The party sights the cook $where.
    levels: [1, 12]
    tone: light
    catch: The cook agrees to come along for a full share, and admits that two other crews have taken tracings.
    escape: The tattooist remembers the job well, and will draw it again if her son is got back from the navy.
    name: Salt Bartholomew
    pawn: cook
    attack: Cleaver
    close_calls:
      - A recipe flutters down, with a latitude among the ingredients.
      - $who drops the old captain’s compass. It does not point north.
    tricks: {obstruct: Throw the pepper, setback: Slop a pot of grease}
  - who: A harbour pilot
    why: has sold the secret of the channel to an enemy fleet, and is leaving to guide it in.
    found: The party sights the pilot $where.
    catch: The enemy holds the pilot’s son. She will lead their fleet on to the rocks instead, if the party gets him off the flagship first.
    escape: The fleet will come on the next spring tide. Every buoy must be moved before then, and the harbour master refuses.
    name: Marit Skerry
    pawn: ship-wheel
    attack: Sounding lead
    close_calls:
      - A signal book falls. Its flags are not this country’s.
      - $who drops a plan of the forts, with every blind spot marked.
    tricks: {obstruct: Burn a blinding flare, setback: Whistle a false signal}
  - who: A wrecker
    why: has been recognised by the only survivor of a ship that he lured on to the reef with three hundred aboard.
    found: The party sights the wrecker $where.
    catch: He was paid to sink that ship for the sake of one passenger. He also says that her body was never found.
    escape: The survivor will not be safe while he lives. A second ship of the same line is due in four days, by the same reef.
    name: Jory Blacklamp
    pawn: lantern-flame
    attack: Boathook
    close_calls:
      - A drowned woman’s ring falls from his pocket.
      - $who drops a list of sailings, in a shipping clerk’s hand.
    tricks: {obstruct: Smash a lamp of oil, setback: Show a false light}
  - who: A sea witch
    why: has stolen the pearl that holds the ocean back from this coast. The next great tide will not stop.
    found: The party sights the witch $where.
    levels: [10, 20]
    catch: The pearl is restored. The witch says that it is her mother’s eye, and that her mother is on her way for it.
    escape: The sea takes the low streets and stays. A drowned herald walks out of it, with terms for the rest of the kingdom.
    name: Morwen Undertow
    pawn: witch-face
    attack: Lash of brine
    close_calls:
      - A comb falls. Whoever wears it can breathe the sea.
      - $who drops a treaty with the deep, which the crown has broken.
    tricks: {obstruct: Call up a wall of water, setback: Melt into sea mist}
  - who: A slaver captain
    why: has seen the party open his hatches, and has run with the book that says where every captive was sold.
    found: The party goes after the captain $where.
    first: [Bowsprit Quay, Between Two Hulls, String of Lighters]
    levels: [1, 12]
    catch: The book names six hundred people and their buyers. One of the buyers is the judge who is to try him.
    escape: The freed captives remember the name of one island. They have the captain’s ship now, and ask the party to sail with them.
    name: Captain Jonas Dray
    pawn: pirate-captain
    attack: Cutlass
    close_calls:
      - A branding iron falls, with a merchant house’s mark on it.
      - $who drops a pass that lets any ship by the customs unsearched.
    tricks: {obstruct: Fling down leg irons, setback: Set his bosun on you}
  - who: A fire raiser
    why: has just set the navy’s tar alight, and is running with a satchel of charges meant for the fleet.
    found: The party goes after her $where.
    first: [Burning Tar Store]
    catch: The fleet is safe. She says that it sails next week to burn her home town, in a war that has not yet been declared.
    escape: Five warships burn at their moorings. The admiral needs a culprit by morning, and the party was seen at the fire.
    name: Senna Brandt
    pawn: fire-bomb
    attack: Burning link
    close_calls:
      - A dockyard pass falls. It is genuine, and a year old.
      - $who drops a note to a second agent, somewhere in the palace.
    tricks: {obstruct: Toss a smoke pot, setback: Lay a line of fire}
  - who: A priest of the deep
    why: has called up a kraken with a conch, and is fleeing with the only thing that can send it back.
    found: The party goes after the priest $where.
    first: [The Kraken’s Quay]
    levels: [11, 20]
    catch: The conch is blown, and the kraken sinks. It now answers to whoever blew it, and it expects to be fed.
    escape: "The kraken settles across the harbour mouth. The priest sends his price: one ship each month, with all hands."
    name: Hierarch Ulm
    pawn: spiral-shell
    attack: Coral trident
    close_calls:
      - A barnacled mitre falls, with a sunken city mapped inside.
      - $who drops a list of ports. Three are already crossed out.
    tricks: {obstruct: Drown the air in brine, setback: Summon a grasping arm}
  - who: A duchess’s footman
    why: has swapped the launching bottle for a cheap one, and run off with the real one, which has a genie in it.
    found: The party goes after the footman $where.
    first: [Launching Day]
    levels: [1, 14]
    tone: light
    catch: The bottle is saved. The genie had been looking forward to being smashed, and asks the party to name a price.
    escape: The footman wishes to be an admiral. By morning he always has been, and only the party thinks it odd.
    name: Peverell
    pawn: wine-bottle
    attack: Corkscrew
    close_calls:
      - A list of wishes falls, much crossed out. One is just “Mabel”.
      - $who loses his wig, and the pawn tickets that were under it.
    tricks: {obstruct: Throw the canapés, setback: Announce you elsewhere}
party:
  - who: A press-gang boss
    why: is a few hands short, the navy sails on the tide, and the party has such nice strong arms.
    found: The party breaks and runs $where.
    levels: [1, 7]
    tone: light
    catch: The party is signed on by supper. The sealed orders name an enemy port, and the mate is sounding people out about mutiny.
    escape: The gang takes the party’s best informant instead. The ship has missed her tide, and lies at anchor until the next.
    name: Bosun Maul
    pawn: wood-club
    attack: Cosh
    close_calls:
      - $who gets a look at your hands, and rates you able.
      - Your descriptions go to every gang on the coast.
    arrival:
      - A dozen voices are coming on behind you, singing about the sea.
      - $who rolls into view, with a sack in your size.
      - A shilling is held out at your shoulder. So is a cosh.
    tricks: {obstruct: Pipe all hands, setback: Send the gang round}
  - who: A customs officer
    why: wants to know why the party’s crate of figs just sneezed.
    found: The party runs with the crate $where.
    first: [Customs Barrier, Bonded Rum Store]
    levels: [1, 9]
    tone: light
    catch: The crate holds a small foreign prince. The officer would rather not do the paperwork, if he is gone by morning.
    escape: The crate asks politely to be taken to the embassy, and to be turned the right way up.
    name: Inspector Voyle
    pawn: magnifying-glass
    attack: Gauging rod
    close_calls:
      - $who reads the address on the crate, and writes it down.
      - The crate says “Faster, please”, and that is written down too.
    arrival:
      - A voice behind you is quoting the regulations on fruit.
      - $who marches into view with a crowbar and a form.
      - The tip of the crowbar slides under the lid. The figs hold still.
    tricks: {obstruct: Blow for more officers, setback: Declare the way closed}
  - who: A privateer
    why: wants back the log that the party took from her cabin. It proves that she sinks her own country’s ships.
    found: The party breaks and runs $where.
    catch: She burns the log, then shows the party her orders. The sinkings were commanded by the crown, and she wants a way out.
    escape: The log is enough to hang her. The minister who receives it locks it away, and asks who else has read it.
    name: Isaude Corbeau
    pawn: pirate-hat
    attack: Boarding sabre
    close_calls:
      - A shot cuts your purse away, with your lodging key in it.
      - $who calls out the name of the man who let you aboard.
    arrival:
      - A bosun’s call sounds behind you, and is answered.
      - $who comes into view with her sabre drawn.
      - The point of the sabre touches your pack.
    tricks: {obstruct: Order a volley, setback: Send boarders ahead}
  - who: A drowned captain
    why: has walked out of the sea for the one survivor of his crew, a girl whom the party has sworn to protect.
    found: The party breaks and runs $where.
    catch: He does not harm her. His crew cannot rest until she names the man who scuttled them, and he wants her guarded until she does.
    escape: The girl is safe while she stays out of sight of the sea. But the wells near her lodging are turning salt.
    name: Captain Hallowell
    pawn: drowning
    attack: Rusted cutlass
    close_calls:
      - Wet fingers mark your sleeve. The stain will never dry.
      - $who calls the roll of his crew, and adds your names.
    arrival:
      - Wet footsteps follow you, and a smell of the deep.
      - $who comes into view, with water pouring from his coat.
      - A swollen hand reaches past you for the girl.
    tricks: {obstruct: Fill your lungs with brine, setback: Call up his drowned crew}
  - who: A smuggler chief
    why: has seen the party see her face. In public she is the port’s most honoured magistrate.
    found: The party breaks and runs $where.
    first: [Smugglers’ Water Gate]
    levels: [1, 12]
    catch: "She offers a choice: hang on her warrant, or run one cargo for her. The cargo is people, fleeing a massacre."
    escape: Warrants are out within the hour. The only judge who outranks her lands in three days, and she knows on which ship.
    name: Dame Orla Vesper
    pawn: domino-mask
    attack: Stiletto
    close_calls:
      - Your hood falls back. Now she can describe you too.
      - $who picks up a letter that you dropped, and reads the address.
    arrival:
      - Low whistles pass from one smuggler to the next behind you.
      - $who comes into view, masked again.
      - A thin blade slides out, a pace from your back.
    tricks: {obstruct: Loose a crossbow volley, setback: Send runners ahead}
  - who: The storm king’s herald
    why: has seen the party untie the south wind, his master’s lost queen, and thinks that it has stolen her.
    found: The party breaks and runs $where.
    first: [Vault of the Bound Winds]
    levels: [11, 20]
    catch: The party is brought before the storm king, who has searched for her for a century. He wants the names of those who tied her.
    escape: The storm king believes that the party has her, and no ship can leave port. She is hiding from him, in the party’s own sails.
    name: Thrumm the Herald
    pawn: lightning-storm
    attack: Spear of lightning
    close_calls:
      - A spark brands your hand. Every storm will know it.
      - $who takes your names out of the air as you gasp them.
    arrival:
      - Thunder walks along behind you.
      - $who strides into view, wrapped in black cloud.
      - Your hair lifts. The spear is drawn back.
    tricks: {obstruct: Hurl a thunderbolt, setback: Turn the wind against you}
clock:
  - who: The party
    why: must reach a friend’s ship before it sails. Somewhere in her luggage, a slow match is burning.
    found: The way there begins $where.
    goal: Just beyond lies your friend’s ship.
    catch: The ship runs aground, burning. The survivors are picked up by a black cutter that was waiting for them.
    escape: The match is pinched out. The trunk has a porter’s number on it, and he loaded another just like it.
    arrival:
      - The ship’s bell rings for visitors to go ashore.
      - Topsails drop and fill. A wisp of smoke curls from one port.
      - The last line is lifted off its bollard.
    tricks: {obstruct: Porters crowd the way, strike: A cargo hook swings, setback: The berth has been changed}
  - who: The party
    why: has a pardon for a sailor who lies chained to a stake below the tide line. The water is already rising.
    found: The way there begins $where.
    first: [Cockle Sands, Tidal Causeway, Low-Water Strand]
    levels: [1, 12]
    goal: Just beyond stands the stake.
    catch: The tide has covered the stake. When it falls, the chains are empty and unlocked, and someone has paid the guard.
    escape: The sailor is cut free. He was condemned for striking an officer, and can show what that officer was throwing overboard.
    arrival:
      - You can hear him calling. The water is at his chest.
      - It has reached his chin.
      - He is snatching breaths between the waves.
    tricks: {obstruct: Spray blinds you, strike: A rope whips your legs, setback: A sentry turns you back}
  - who: The party
    why: has learned that a wave as high as a hill is coming. Only the sea god’s bell can turn it, and the ringers have fled.
    found: The way there begins $where.
    first: [The Long Mole, Lighthouse Jetty]
    levels: [10, 20]
    goal: Just beyond hangs the sea god’s bell.
    catch: The wave breaks over the port. It leaves a temple standing in the market place, streaming weed, with its doors ajar.
    escape: The bell sounds, and the wave lies down. The god has been woken for the first time in an age, and asks who sent it.
    arrival:
      - The sea is drawing back, and ships are settling on the mud.
      - A grey line has risen across the whole horizon.
      - The wave stands over the harbour, and its crest begins to curl.
    tricks: {obstruct: The ground heaves, strike: Wreckage comes flying, setback: A surge cuts off the way}
