# Why anyone runs among the towers, and what comes of it. docs/tables.md explains the keys.
settings: [sky-city]
foes:
  - who: An engineer
    why: has pocketed one small brass part, and all over the city the soup has begun to tilt.
    found: The party sights the engineer $where.
    tone: light
    catch: The part is cracked nearly through. She stole it to make someone look, and knows where the only spare fell.
    escape: A ransom note arrives, sliding across the floor. She wants no money, only for somebody to read her report.
    name: Ottoline Cogg
    pawn: monkey-wrench
    attack: Spanner
    close_calls:
      - A memo blows back to you, stamped “Ignore” by three departments.
      - $who drops a pass key to every service hatch in the city.
    tricks: {obstruct: Vent a steam flask, setback: Spill a box of bearings}
  - who: A sky pirate
    why: has stolen the wind charts, which show the one safe way through the gales that guard the city.
    found: The party sights the pirate $where.
    catch: Her fleet has sailed without her. She offers the name of the cloud that it hides in, for the chance to be there when it is taken.
    escape: The pirates have the charts but cannot read the cipher. Within the week, the city’s oldest navigator goes missing.
    name: Captain Kestrel
    pawn: pirate-captain
    attack: Cutlass
    close_calls:
      - A token rolls free. It names the mooring that asks no questions.
      - $who loses a spyglass that sees clean through cloud.
    tricks: {obstruct: Let off a signal rocket, setback: Swing off on a line}
  - who: A weather clerk
    why: has been selling the city’s rain on the side, and is leaving with a thunderstorm in a jar.
    found: The party sights the clerk $where.
    levels: [1, 10]
    tone: light
    catch: The jar is cracked and grumbling. The clerk knows a farm below that has paid for it, if the party hurries.
    escape: The jar leaks. One house in the best district has had drizzle indoors ever since, and denies having a lodger.
    name: Erasmus Mizzle
    pawn: umbrella
    attack: Umbrella
    close_calls:
      - A page of orders flies loose. One customer has paid for a drought.
      - $who drops a corked bottle of fair wind, a full day’s worth.
    tricks: {obstruct: Let out a little squall, setback: Spill a phial of frost}
  - who: A charm seller
    why: has sold a thousand falling charms that do not work. He alone has the list of who is wearing them.
    found: The party sights the charm seller $where.
    levels: [1, 10]
    catch: The list saves all but one buyer, who cannot be found. The seller was paid to spoil a thousand so that hers would seem an accident.
    escape: Criers warn the whole city, and nobody will cross a bridge. In the panic, one firm with sound charms is making a fortune.
    name: Lemuel Downey
    pawn: feather
    attack: Weighted cane
    close_calls:
      - A letter of credit falls, for far more than charms ever earned.
      - $who drops the one true charm, which he kept for himself.
    tricks: {obstruct: Burst a bag of down, setback: Throw a blinding charm}
  - who: A bridge warden
    why: has cut a span with sixty people on it, to kill one. The party saw her do it.
    found: The party sights the warden $where.
    catch: She says that the one she killed was carrying a plague meant for the cisterns, and that there were two carriers.
    escape: She is named a hero for raising the alarm, and put in charge of the inquiry. Her first summons is for the party.
    name: Iveta Strake
    pawn: hooded-figure
    attack: Cable axe
    close_calls:
      - A sketch of one face falls, with an hour written under it.
      - $who drops an order, with the council’s seal cut away.
    tricks: {obstruct: Fling a coil of wire, setback: Trip a warding charm}
  - who: An archmage
    why: has drawn the spell that holds the city up into a ring, and means to raise a city of his own.
    found: The party sights the archmage $where.
    levels: [11, 20]
    catch: The spell is restored. He says that it draws its strength from the land below, and asks if the party has seen that land lately.
    escape: The city begins to sink, with a million aboard. Far to the north a mountain has left the ground, and can just be reached in time.
    name: Orrivane the High
    pawn: wizard-face
    attack: Staff of force
    close_calls:
      - A plan falls, of a city with room for only five hundred.
      - $who drops a list of those invited. One is a friend of yours.
    tricks: {obstruct: Turn gravity over, setback: Step through a fold in air}
  - who: A saboteur
    why: has wrecked an envoy’s skycoach, and run from the crash with the peace treaty that it carried.
    found: The party goes after him $where.
    first: [Coach Through the Café]
    catch: The treaty is saved. The saboteur begs the party to read its last clause, which gives away his whole people.
    escape: Without the treaty, the truce ends in three days. The envoy lives, and can recite it, if she can be got across the lines.
    name: Casimir Veld
    pawn: cloak-dagger
    attack: Stiletto
    close_calls:
      - A filed bolt falls from his pocket, wrapped in the envoy’s route.
      - $who drops a pass signed by the envoy’s own secretary.
    tricks: {obstruct: Shatter a spark crystal, setback: Drop a smoke charm}
  - who: A courier
    why: has brought a sealed case by rail from a city that has since fallen silent. Asked to open it, she ran.
    found: The party goes after the courier $where.
    first: [Platform Nineteen, Roof of the Express, Engine Turntable]
    levels: [1, 14]
    catch: The case holds a stone that whispers. She was told to leave it at the top of the highest tower, as someone did in her city.
    escape: Two days later, nobody on the ninetieth floor will speak. The silence is spreading by a floor each night.
    name: Nadia Thorne
    pawn: briefcase
    attack: Sleeve dart
    close_calls:
      - A ticket falls. It lists three more cities after this one.
      - $who loses a plug of wax from one ear, and cries out.
    tricks: {obstruct: Scatter steel caltrops, setback: Send a phantom double}
  - who: A djinn prince
    why: has broken the binding that made him drive the city’s trains, and is off to free the thousand that bear its towers.
    found: The party goes after the djinn $where.
    first: [Locomotive’s Heart, Viaduct Between Trains]
    levels: [10, 20]
    catch: He shows the contract, which ran out a century ago. He will wait one month, if the party will put his case to the council.
    escape: He frees the first, and an empty tower falls as a warning. The city has nine days to find another way to stand.
    name: Prince Zafir
    pawn: djinn
    attack: Scimitar of wind
    close_calls:
      - A broken shackle falls, with a councillor’s name on the seal.
      - $who lets slip the true name of the spirit in the tallest tower.
    tricks: {obstruct: Loose a whirlwind, setback: Scatter into cloud}
  - who: A jockey
    why: has been paid to lose, has won by accident, and is running off with the cup and everybody’s stakes.
    found: The party goes after the jockey $where.
    first: [Pegasus Starting Gate]
    levels: [1, 8]
    tone: light
    catch: The stakes are returned. The jockey says that the pegasus understood the bribe, and wants to know where its share is.
    escape: The bookmakers noticed who ran off just behind the jockey. They would like the party to drop by, from any floor.
    name: Pip Larkspur
    pawn: horse-head
    attack: Riding crop
    close_calls:
      - "A note falls: “Lose, you idiot.” It is on the stewards’ paper."
      - $who sheds a lead weight, which turns out to be painted cork.
    tricks: {obstruct: Throw the winner’s wreath, setback: Fling betting slips}
party:
  - who: A ballast warden
    why: has found the city overweight by exactly one party.
    found: The party breaks and runs $where.
    levels: [1, 10]
    tone: light
    catch: The party is to be put over the side tomorrow, unless it finds who else has been hiding half a ton of something.
    escape: Other surplus persons take the party in. They live underneath the city, and have seen what is eating it.
    name: Warden Plumb
    pawn: scales
    attack: Steelyard
    close_calls:
      - $who guesses each of your weights aloud, and is right.
      - You are stamped “Surplus”, in ink that does not come off.
    arrival:
      - Brass weights are clanking along behind you, in order of size.
      - $who comes into view, carrying one very small parachute.
      - The hook of the scales is feeling for somebody’s belt.
    tricks: {obstruct: Ring the trim alarm, setback: Have the district tilted}
  - who: A knight of the sky guard
    why: has orders to silence whoever overheard the council say how long the city can stay up.
    found: The party breaks and runs $where.
    catch: The knight has children here, and asks for the number. Then she sheathes her sword, and asks what can be done.
    escape: Nobody believes the party except one old airship builder. The council ordered forty hulls from him last week.
    name: Dame Ysolt Harrier
    pawn: griffin-shield
    attack: Winged spear
    close_calls:
      - $who gets a clear look at you, and she never loses a face.
      - $who hears whom you meant to tell, and sends a rider there.
    arrival:
      - A hunting horn sounds behind you, and a griffon answers.
      - $who comes into view and levels her spear.
      - The spear point rings on the buckle of your pack.
    tricks: {obstruct: Hurl a thunder javelin, setback: Signal her riders ahead}
  - who: A brass hunter
    why: has been sent by the golem makers for a runaway that can think. It is the size of a child, and the party has it.
    found: The party breaks and runs $where.
    catch: The hunter asks the small one how it learned to say no. It will report a failure, if the party comes back to teach it.
    escape: The runaway is safe. It says that it remembers being a girl, and can name the street where she lived.
    name: Number Nine
    pawn: robot-golem
    attack: Brass pincers
    close_calls:
      - A lens clicks. Every golem in the city now has your likeness.
      - $who repeats your hiding place aloud, in your own voice.
    arrival:
      - A quick, even ticking comes on behind you.
      - $who comes into view, and its arms unfold.
      - The pincers open, level with the small one’s neck.
    tricks: {obstruct: Fire a steel net, setback: Loose clockwork hawks}
  - who: A griffon master
    why: has caught the party taking back a stolen chick, whose wild mother will raid the city until she has it.
    found: The party breaks and runs $where.
    first: [The Griffon Eyrie]
    levels: [1, 12]
    catch: He takes the chick, and the raids go on. He says that his whole stable is dying, and that someone is poisoning it.
    escape: The chick is returned, and the raids end. Its mother will carry the party once, anywhere, and the sky guard wants them for theft.
    name: Master Garrow
    pawn: eagle-head
    attack: Iron goad
    close_calls:
      - The chick screams, and every tame griffon learns your scent.
      - $who finds the pass that you came in with, and who signed it.
    arrival:
      - A handler’s whistle shrills behind you.
      - $who comes into view, with a hood and jesses.
      - A gloved hand closes on the chick’s tail feathers.
    tricks: {obstruct: Throw a bolas, setback: Whistle a griffon ahead}
  - who: A storm giant’s daughter
    why: has shrunk to mortal size to hunt the party, which holds the horn that commands her father’s castle.
    found: The party breaks and runs $where.
    first: [The Storm Giant’s Anchor]
    levels: [11, 20]
    catch: She takes the horn, and does not give it to her father. She offers to spare the city if the party will help her to depose him.
    escape: The horn sends the castle away. It also calls every giant who hears it to a moot, where the one who blew it must preside.
    name: Skadra Thundermaid
    pawn: lightning-helix
    attack: Hammer of thunder
    close_calls:
      - Lightning marks your brow. Any giant will know you for a thief.
      - $who swears a feud on your kin, and names them.
    arrival:
      - The air turns cold, and thunder follows your steps.
      - $who comes into view, growing with each stride.
      - A hand as wide as a door reaches for the horn.
    tricks: {obstruct: Call down lightning, setback: Raise a wall of wind}
  - who: A ticket inspector
    why: has found that the party has been one zone out since it arrived, and the fine doubles hourly.
    found: The party breaks and runs $where.
    first: [Terminus Turnstiles, Dining Car]
    levels: [1, 8]
    tone: light
    catch: The fine now exceeds the value of the railway. It can be worked off by finding the 9.14, which left last spring and never arrived.
    escape: The debt grows so large that the bank cannot afford to let the party die. It sends a bodyguard, and a list of forbidden activities.
    name: Inspector Clipp
    pawn: ticket
    attack: Ticket punch
    close_calls:
      - $who punches a neat hole in your hat.
      - Your portrait goes up in every station, under “Do Not Carry”.
    arrival:
      - A voice behind you is calling, “All tickets, please.”
      - $who comes into view, licking a pencil.
      - The punch clicks twice, just behind your ear.
    tricks: {obstruct: Blow a piercing whistle, setback: Announce a diversion}
clock:
  - who: The party
    why: must reach the mooring winch before a saboteur casts a whole district adrift, with all who live there.
    found: The way there begins $where.
    goal: Just beyond stands the mooring winch.
    catch: The district drifts off towards the mountains. One old freighter could catch it, if someone can be found to fly her.
    escape: The cable holds. The saboteur’s orders show that it was all to deliver one house to a buyer abroad, with its lodger inside.
    arrival:
      - A shudder runs through the city. That was the first cable.
      - The district swings out, and its bridges snap one by one.
      - The last turn of cable is sliding off the drum.
    tricks: {obstruct: The whole tower sways, strike: A loose cable lashes out, setback: A safety gate slams shut}
  - who: The party
    why: has learned that two full trains have been sent on to the same line. Only the master signal can stop them.
    found: The way there begins $where.
    first: [Engine Turntable, Platform Nineteen, Viaduct Between Trains]
    levels: [1, 14]
    goal: Just beyond stands the master signal.
    catch: The trains meet, and one carriage is left hanging from the line. Everyone in it was to testify at the same trial.
    escape: The trains halt a length apart. The signalman has been dead since yesterday, and something has been sending his messages.
    arrival:
      - Two whistles sound, from opposite sides of the city.
      - Both headlamps are in sight, on one line.
      - The drivers have seen each other. It is too late for their brakes.
    tricks: {obstruct: A crowd surges past, strike: A stray spark strikes, setback: A barrier drops}
  - who: The party
    why: has seen a burning sky fortress turn towards the city. The great ward would stop it, but the keeper lies dead.
    found: The way there begins $where.
    first: [Summit Sundial, Freight Landing Deck, Airship Mooring Spire]
    levels: [10, 20]
    goal: Just beyond is the lever of the great ward.
    catch: The fortress shears through three towers and lodges in a fourth. Its gates open, and the garrison is not dead.
    escape: The ward rises, and the fortress breaks on it. The ward will not come down again, and the city has food for nine days.
    arrival:
      - The roar of the fortress shakes the towers.
      - Burning wreckage is falling on the outer bridges.
      - The first spire snaps beneath its keel.
    tricks: {obstruct: Smoke rolls over you, strike: A burning shard strikes, setback: The way ahead collapses}
