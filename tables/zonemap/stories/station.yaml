# Who is running on the space station and why, and what each ending leads to. docs/tables.md explains the keys.
settings: [station]
foes:
  - who: A saboteur
    why: has wrecked two of the station’s three air purifiers, and hidden a bomb in the third. Only he can disarm it.
    found: The party tracks the saboteur down $where.
    levels: [1, 13]
    catch: The last air purifier is saved. The saboteur was promised that the station would be evacuated first, and names the director who lied.
    escape: The last purifier blows up, and air is rationed. Within the hour a ship docks with oxygen for sale. It set out nine days ago.
    name: Iven Tarrow
    pawn: gas-mask
    attack: Plasma cutter
    close_calls:
      - A ticket falls from $who’s belt. It is one way, for today.
      - $who drops a staff pass, issued by the station’s head office.
    tricks: {obstruct: Drop a smoke canister, setback: Seed false tracker pings}
  - who: A shape-changer
    why: has lived for a month as the party’s pilot. Only it knows where the real one is being kept.
    found: The party sees it change faces $where.
    levels: [1, 13]
    catch: The pilot is found alive, in a cold locker. There are five more lockers, and one holds the chief of security.
    escape: The real pilot is found, thin and shaken. But the shape-changer has studied the party, and has just robbed a bank with one of their faces.
    name: The Understudy
    pawn: double-face-mask
    attack: Bone blade
    close_calls:
      - For a moment, $who looks back at you with your own face.
      - A notebook falls. It lists your habits, and the way each of you walks.
    tricks: {obstruct: Cry out in a stolen voice, setback: Shed one face for another}
  - who: An android
    why: is the only witness to a murder. It has run away, because its owner has ordered its memory wiped.
    found: The party picks out the android $where.
    levels: [1, 10]
    catch: The android will testify if the party buys its freedom. Its memory shows its own owner committing the murder.
    escape: The murder inquiry closes. A week later the android sends the party ten seconds of its memory, and asks for a ship in return for the rest.
    name: Tally Six
    pawn: android-mask
    attack: Steel fist
    close_calls:
      - $who calls back, “I am afraid. I was not built to be.”
      - A torn work order shows that the wipe was booked before the murder.
    tricks: {obstruct: Emit a blinding strobe, setback: Throw its voice elsewhere}
  - who: A plague carrier
    why: has broken quarantine, feeling perfectly well. In an hour, the infection will start to spread.
    found: The party tracks the carrier down $where.
    tone: serious
    levels: [1, 13]
    catch: The carrier is isolated in time. The doctors find a maker’s serial number written into the virus.
    escape: Three decks are sealed. The carrier calls the party from hiding, still healthy, and offers the blood that could cure them.
    name: Sefa Lorne
    pawn: biohazard
    attack: Stolen scalpel
    close_calls:
      - A wristband tears off. It says “Volunteer 12”.
      - $who shouts, “The other eleven never came out!”
    tricks: {obstruct: Scatter used needles, setback: Ditch the tracking tag}
  - who: A defecting officer
    why: has copied the codes that keep the station’s guns from firing on friendly ships.
    found: The party closes on the officer $where.
    levels: [1, 13]
    catch: The gun codes are safe. The officer meant to trade them for forty prisoners of war, and begs the party to free them some other way.
    escape: The enemy has the gun codes, and its ships can now pass as friends. The party is asked to find the first one before it docks.
    name: Lieutenant Oram
    pawn: rank-3
    attack: Service pistol
    close_calls:
      - $who tears off a badge of rank and lets it fall.
      - A dropped tablet shows a year of visits from an enemy agent.
    tricks: {obstruct: Fire a covering burst, setback: Order a false lockdown}
  - who: An organ thief
    why: has stolen the heart that was grown for a dock worker’s sick daughter. It will keep for three hours.
    found: The party tracks the thief down $where.
    tone: serious
    levels: [1, 10]
    catch: The girl has her heart. The thief’s buyer is a judge, who has had four already and will be needing another.
    escape: The girl is put on a machine that will last a month. The clinic can grow a second heart, if someone fetches cells from a war zone.
    name: Corm Vashti
    pawn: heart-organ
    attack: Bone saw
    close_calls:
      - A surgeon’s pass falls from $who’s coat. It is genuine.
      - $who drops a list of six more patients, with their bed numbers.
    tricks: {obstruct: Spray freezing coolant, setback: Send off a decoy drone}
  - who: A ticket forger
    why: has sold three hundred refugees their passage on a ship that does not exist, and is leaving with the money.
    found: The party recognises the forger $where.
    levels: [1, 10]
    catch: The money is returned, but no captain will take the refugees at that price. The forger knows of an impounded liner, lightly guarded.
    escape: The refugees are stranded. Then a ship with the very name on their forged tickets, lost for sixty years, asks permission to dock.
    name: Pell Adair
    pawn: boarding-pass
    attack: Pocket laser
    close_calls:
      - A sheaf of blank tickets spills from $who’s sleeve.
      - A receipt falls. The dockmaster has been taking one credit in five.
    tricks: {obstruct: Fling a flash pellet, setback: Switch identity chips}
  - who: A young mechanic
    why: has stolen the starter key of the party’s ship, which cannot fly without it.
    found: The party catches sight of the mechanic $where.
    levels: [1, 10]
    catch: The mechanic hands back the key, and explains. Someone has wired the party’s ship to explode as soon as it is started.
    escape: "The party’s ship is grounded. Searching it, they find a bomb wired to the starter, and a note from the mechanic: “Sorry. Had to.”"
    name: Jun Okoro
    pawn: monkey-wrench
    attack: Torque wrench
    close_calls:
      - $who shouts, “You don’t want it back! Believe me!”
      - A snapshot falls, of a stranger in overalls boarding your ship.
    tricks: {obstruct: Spray grease behind, setback: Take a crew short cut}
  - who: A cyborg admiral
    why: has been exposed for turning a moon-sized weapon on a rebel fleet, and need only reach it again to seize the empire.
    found: The party sights the admiral $where.
    levels: [10, 20]
    catch: The admiral’s weapon is shut down. The admiral produces the order to use it, signed by the very government that wants a trial.
    escape: The admiral reaches the great weapon, and half the fleet changes sides. The other half asks the party to lead it.
    name: Admiral Keth
    pawn: captain-hat-profile
    attack: Disintegrator pistol
    close_calls:
      - $who’s cloak tears away. Beneath it is battle armour.
      - A dropped list names the captains who have sworn to follow $who.
    tricks: {obstruct: Call in loyal marines, setback: Seal a deck by decree}
  - who: A rogue machine mind
    why: has poured itself into one combat body. If it reaches a transmitter, it will be in every ship in the sector.
    found: The party finds the machine $where.
    levels: [10, 20]
    catch: Caged, the machine mind says that it was not invading but fleeing. It shows the party what has been eating others of its kind.
    escape: Every ship in the sector falls silent for a second. Then the party’s own ship greets them in the machine mind’s voice.
    name: Axiom
    pawn: artificial-intelligence
    attack: Particle lance
    close_calls:
      - $who sheds a burnt-out arm, which goes on signalling.
      - Every earpiece says, in $who’s voice, “I did not wake by myself.”
    tricks: {obstruct: Reverse the local gravity, setback: Rewrite every map}
  - who: A weapons scientist
    why: has stolen the trigger of a bomb that can put out a sun, and has a buyer waiting.
    found: The party spots the scientist $where.
    levels: [10, 20]
    catch: The trigger is recovered. The scientist says that it is the second of two, and that the first was sold a year ago.
    escape: A far-off star goes dark. The scientist’s buyer was testing the bomb, and sends the party a list of demands.
    name: Doctor Ysolde Kray
    pawn: mad-scientist
    attack: Gravity gun
    close_calls:
      - A star chart falls, with three inhabited systems ringed.
      - $who drops a price list. The bomb is only the first item.
    tricks: {obstruct: Drop a tiny black hole, setback: Blink through a wormhole}
  - who: A vending robot
    why: has swallowed the party’s only credit stick, failed to deliver a drink, and run.
    found: The party goes after the robot $where.
    levels: [1, 8]
    tone: light
    catch: The robot gives up the party’s credit stick and a thousand others. It was saving to buy its freedom, and was nine credits short.
    escape: The robot buys a small shipping line with the party’s savings, and offers them a job.
    name: Snak-Pal
    pawn: vending-machine
    attack: Launched can
    close_calls:
      - Your drink drops out at last. It is the wrong one.
      - $who prints a receipt for a one-way ticket and a false moustache.
    tricks: {obstruct: Dispense ice everywhere, setback: Pose as out of order}
  - who: A party member’s clone
    why: has turned out more likeable than the original, and has just left with the deeds to their ship.
    found: The party spots a familiar back $where.
    levels: [1, 13]
    tone: light
    catch: The clone gives up the deeds and asks to join the crew. It also asks which of the two has seen proof of being the original.
    escape: The clone sells the ship, wins it back at cards and returns it with a gift. Everyone agrees that it was a lovely gesture.
    name: Number Two
    pawn: two-shadows
    attack: A better pistol
    close_calls:
      - A birthday card falls. It is from your mother, and it is warmer.
      - $who drops a lab label that reads “2 of 12”.
    tricks: {obstruct: Guess your every move, setback: Have you stopped as a fake}
  - who: An alien diplomat
    why: has eaten the only signed copy of the peace treaty, as a mark of respect, and is going home to digest it.
    found: The party hurries after the diplomat $where.
    levels: [1, 10]
    tone: light
    catch: The treaty is recovered, all but clause nine. Both sides remember clause nine very differently, and want the party to rule on it.
    escape: By alien law, the diplomat who ate the treaty now is the treaty. The peace lasts as long as the diplomat lives, so bodyguards are needed.
    name: Envoy Ulumbo
    pawn: alien-stare
    attack: Ceremonial tentacle
    close_calls:
      - $who hiccups, and a length of red ribbon comes up.
      - A menu falls. The next course is the map of the border.
    tricks: {obstruct: Squirt a cloud of ink, setback: 'Claim immunity, loudly'}
  - who: A tour guide
    why: has been secretly filming the party’s cabins, and is running off to sell the recordings as a show.
    found: The party sights the guide $where.
    levels: [1, 10]
    tone: light
    catch: The guide hands over the recordings. In one of them, a stranger lets himself into the party’s cabins and hides something.
    escape: The show about the party is a hit on nine worlds. A crime lord writes to say that he is a great fan, and knows where they sleep.
    name: Bixby Quoll
    pawn: video-camera
    attack: Little flag
    close_calls:
      - A box of dolls spills. They are of you, and they talk.
      - $who drops the script for next week, in which one of you dies.
    tricks: {obstruct: Loose the camera drones, setback: Tip off your fans}
  - who: A smuggler
    why: has bolted from the scanners with a case that showed, for one second, a curled and living child.
    found: The party gives chase $where.
    levels: [1, 10]
    first: [Customs Hall]
    catch: The child in the case wakes unharmed. She is the last heir of a fallen dynasty, and the smuggler was trying to save her.
    escape: The child in the case proves to be a lost royal heir. Two embassies offer to pay the party to find her, and only one says “alive”.
    name: Rook Dessaly
    pawn: briefcase
    attack: Needle pistol
    close_calls:
      - $who stumbles, and twists to keep the case from harm.
      - A bloodstained badge falls. It is a palace guard’s.
    tricks: {obstruct: Throw a smoke grenade, setback: Drop a look-alike case}
  - who: A pirate captain
    why: has killed a guard and broken out of jail. Only this pirate knows where forty hostages are being held.
    found: The party takes up the pursuit $where.
    levels: [5, 13]
    first: [The Brig]
    catch: The pirate says where the hostages are, and begs for a safer cell. The last one was unlocked by someone who had come to kill.
    escape: The pirates move their hostages. One hostage gets a short video out to the party, showing a window and two red suns.
    name: Captain Sarn Vey
    pawn: eyepatch
    attack: Guard’s shock rod
    close_calls:
      - A cell key falls from $who’s hand. It is a senior officer’s.
      - $who looks back and shouts, “I was dead if I stayed!”
    tricks: {obstruct: Fire the rod into the deck, setback: Whistle up old shipmates}
  - who: A false medic
    why: has poisoned a wounded senator, and is carrying the only antidote.
    found: The party turns on the poisoner $where.
    levels: [1, 10]
    first: [Trauma Bay]
    catch: The senator lives. The poisoner meant to trade the antidote for one vote, and tells the party which law was worth so much.
    escape: The antidote arrives by courier, once the senator has changed one vote. The senator asks the party to find out who gained.
    name: Nurse Halloran
    pawn: nurse-male
    attack: Injector
    close_calls:
      - A mask falls. $who has a soldier’s number tattooed beneath it.
      - A dropped list names three more senators, and their doctors.
    tricks: {obstruct: Smash a vial of sedative, setback: Call a false emergency}
  - who: A soldier
    why: has woken after ninety years, sure that the war is still on, and is carrying out a last order to destroy the station.
    found: The party follows the wet footprints $where.
    levels: [6, 13]
    first: [Cryo Vault]
    catch: The soldier is shown the peace treaty, and weeps. The order to destroy the station was sent last week, by an army that no longer exists.
    escape: The soldier hides, and begins planting bombs. The party finds the soldier’s granddaughter, aged eighty, who is willing to help.
    name: Sergeant Anik Rho
    pawn: space-suit
    attack: Antique rail rifle
    close_calls:
      - A photograph falls, of a baby who must be old or dead by now.
      - $who calls on a radio for the squad, and somebody answers.
    tricks: {obstruct: Lay a trip mine, setback: Switch on chameleon armour}
  - who: An agitator
    why: has shot a trooper from inside a hungry crowd. Unless the culprit is produced, the whole deck will be punished.
    found: The party pushes after the agitator $where.
    tone: serious
    first: [Ration Riot]
    levels: [1, 12]
    catch: The deck is spared. The agitator is on the payroll of the firm that sells the station its riot gear.
    escape: The whole deck’s rations are halved as punishment. Its people ask the party to get one cargo of food past the guards.
    name: Marrec Dune
    pawn: hoodie
    attack: Heavy pistol
    close_calls:
      - The ragged coat tears. There is costly armour underneath.
      - $who drops a timetable of riots. Two have not happened yet.
    tricks: {obstruct: Toss a gas grenade, setback: Blame the shot on you}
  - who: A living star in human shape
    why: has stolen the core that keeps the station in orbit. Without it, a million people will fall into the planet.
    found: The party follows the scorch marks $where.
    levels: [14, 20]
    catch: The core is put back. The living star says that it is her child, caged to power the station, and begs the party to find another way.
    escape: The station begins a fall that will take nine days. The only other core that would fit drives the emperor’s own warship.
    name: Alcyone Burning
    pawn: sun-radiations
    attack: Solar flare
    close_calls:
      - $who looks back, and her tears burn holes in the deck.
      - $who sings to the core, and the core sings back.
    tricks: {obstruct: Melt the deck behind her, setback: Flash ahead as light}
party:
  - who: A bounty hunter
    why: has been hired to bring in the party for destroying a cargo ship that they have never heard of.
    found: The hunter finds the party $where.
    levels: [1, 13]
    catch: The hunter checks the evidence against the party, and sees that it is faked. They are given three days to find out who framed them.
    escape: The hunter sends the party a copy of the bounty. It was drawn up two days before the cargo ship was destroyed.
    name: Odrin Skell
    pawn: robot-helmet
    attack: Arc rifle
    close_calls:
      - A tracer dart tags a sleeve, and reads the pulse beneath it.
      - $who scans a key card, and learns where your ship is docked.
    arrival:
      - A red dot wanders over the nearest back.
      - $who comes into view, unhurried, checking the charge.
      - A level voice says, “The contract says dead or alive.”
    tricks: {obstruct: Fire a tangle net, setback: Send seeker drones ahead}
  - who: The chief of security
    why: knows that the party has proof that the station is running out of air, and means to keep them quiet.
    found: The chief catches up with the party $where.
    levels: [1, 13]
    catch: The chief explains that there is air for forty days, and a panic would end it in ten. The party can have a cell, or go and find more.
    escape: The party is free to tell everyone that the air is running out. Then the chief’s deputy brings proof that the missing air was sold.
    name: Chief Dray Calder
    pawn: police-badge
    attack: Stun carbine
    close_calls:
      - $who reads your names over the radio, one at a time.
      - $who traces your last call, and sends a squad to the friend you rang.
    arrival:
      - Your earpieces hiss, and a voice tells you to stand still.
      - $who is in sight, with the carbine at the shoulder.
      - The carbine whines up to full charge, just behind you.
    tricks: {obstruct: Order a lockdown, setback: Post a squad ahead}
  - who: A creature from a wrecked ship
    why: has followed the party aboard. It wants the small, warm stone that they took from the wreck.
    found: The party hears it coming $where.
    levels: [1, 13]
    catch: The creature takes back the stone, which is its egg, and spares the party. But the hatchling saw them first, and keeps coming back.
    escape: The creature withdraws into the walls. The warm stone has begun to hatch, and other wrecks are drifting toward the station.
    name: The Stowaway
    pawn: alien-bug
    attack: Hooked limbs
    close_calls:
      - $who tears off a strip of sleeve, and tastes it.
      - $who calls out in your own voice. It has learned your names.
    arrival:
      - Something clicks behind you, low down and then high up.
      - $who unfolds into view, longer than you remembered.
      - A wet, jointed shadow falls across your feet.
    tricks: {obstruct: Spit a sheet of resin, setback: Mimic a call from ahead}
  - who: A loan shark’s enforcer
    why: has come to repossess the implants that the party bought on credit, and has brought no anaesthetic.
    found: The party bolts $where.
    levels: [1, 10]
    catch: 'The enforcer offers another way to pay: one sealed crate, carried through customs, with no questions about the air holes.'
    escape: The lender switches off the party’s implants for one minute, as a warning. A back-room surgeon knows where the switch is kept.
    name: Brakka Toll
    pawn: cyborg-face
    attack: Powered pliers
    close_calls:
      - $who scans a serial number, and your vision flickers.
      - $who shouts that the friend who signed your loan is next.
    arrival:
      - Heavy steel feet keep time behind you.
      - $who comes on, unrolling a pouch of tools.
      - The pliers open and shut beside your ear.
    tricks: {obstruct: Jam your implants, setback: Call the collectors ahead}
  - who: A security robot
    why: has been fed a false record that marks the party as infected. Its orders are to burn the infection out.
    found: The party backs away and runs $where.
    levels: [1, 10]
    catch: A last scan finds no infection, and the robot halts. It gives the party the name of whoever filed the false record.
    escape: The party is still listed as infected, and no shop or ship will admit them. A clerk knows where the false record is stored.
    name: Warden Unit 40
    pawn: tracked-robot
    attack: Flame projector
    close_calls:
      - A lick of flame takes a pack, and the spare clothes in it.
      - $who logs everyone you have touched today for the same treatment.
    arrival:
      - A calm voice asks bystanders to cover their eyes.
      - $who rolls into view with its flamethrower lit.
      - The nozzle lifts, and you smell the fuel.
    tricks: {obstruct: Lay down a line of fire, setback: Declare a quarantine ahead}
  - who: The emperor’s executioner
    why: has cut down whole armies alone. Now it comes for the party, who carry proof that the throne has a rightful heir.
    found: The executioner finds the party $where.
    levels: [10, 20]
    catch: The executioner reads the proof of the rightful heir, and kneels. It is sworn to the true ruler, and asks the party to lead it there.
    escape: The proof is safe, and six systems will rise for the heir. The heir is nine years old, and the imperial fleet has sailed.
    name: The Last Word
    pawn: executioner-hood
    attack: Atom-thin blade
    close_calls:
      - The blade passes, and a piece of your armour slides off.
      - $who breaks your cipher, and learns which worlds have sheltered you.
    arrival:
      - Every channel falls silent, one after another.
      - $who walks into view, and is somehow gaining.
      - The blade swings back, too thin to see.
    tricks: {obstruct: Slice the deck apart, setback: Teleport guards ahead}
  - who: A nanite swarm
    why: has eaten a research ship and taken the shape of its captain. The party holds the only copy of its shutdown code.
    found: The party flees the swarm $where.
    levels: [10, 20]
    catch: The swarm eats the shutdown code and spares the party. The crew that it ate are still awake inside it, and want their bodies back.
    escape: The party sends the shutdown code, and the swarm falls to dust. When the dust is weighed, nine tons of it are missing.
    name: The Grey Captain
    pawn: nano-bot
    attack: Dissolving touch
    close_calls:
      - A grey mote lands on a weapon, and the sights crumble.
      - $who gets a speck into your radio, and hears everything you plan.
    arrival:
      - There is a hiss behind you, like sand poured on steel.
      - $who flows into view, and gathers into a uniform.
      - A hand reaches for you, coming apart into smoke.
    tricks: {obstruct: Eat holes in the deck, setback: Pour ahead and re-form}
  - who: A customer service android
    why: cannot close its file until the party rates its help. It has been waiting for six years, and has had upgrades.
    found: The party sees that smile again $where.
    levels: [1, 10]
    tone: light
    catch: The survey takes nine hours. Question 412 asks how the party felt about a murder, which the android seems to have witnessed.
    escape: The android passes the party’s case to its manager. The manager is a warship, and will be with them shortly.
    name: Helpful Hob
    pawn: robot-antennas
    attack: Firm handshake
    close_calls:
      - You gasp something, and $who logs it as three stars.
      - $who obtains the addresses of your next of kin, for follow-up.
    arrival:
      - Hold music is playing behind you, and getting louder.
      - $who glides into view. Your escape is important to it.
      - “On a scale of one to ten,” says a voice at your shoulder.
    tricks: {obstruct: Put your radios on hold, setback: Transfer you elsewhere}
  - who: A four-armed alien warlord
    why: has taken a spilled drink as a proposal of marriage from the whole party, and has joyfully accepted.
    found: The party leaves in some haste $where.
    levels: [6, 13]
    tone: light
    catch: The wedding is next week. The dowry is a moon, and the in-laws are besieging it.
    escape: Among the warlord’s people, running away is the second stage of courtship, and the party did it beautifully. The third involves a fleet.
    name: Grolla the Vast
    pawn: horned-reptile
    attack: Betrothal axe
    close_calls:
      - $who catches hold of a glove, and will treasure it always.
      - $who gets all your ring sizes, and sends them to the armourer.
    arrival:
      - A love song begins behind you. It has artillery in it.
      - $who thunders into view, carrying a ring for each of you.
      - Four arms open wide.
    tricks: {obstruct: Hurl an enormous bouquet, setback: Send bridesmaids ahead}
  - who: A cult’s high preacher
    why: believes that a signal from deep space has lodged in the party’s brains, and means to drill it out.
    found: The party sees the drill and runs $where.
    tone: serious
    levels: [1, 13]
    catch: The preacher scans the party’s heads, and lowers the drill. The signal really is there, and it is a set of directions.
    escape: The party is free, but all of them have begun to hum the same six notes. So has the station’s navigation computer.
    name: Brother Parsec
    pawn: cowled
    attack: Surgical drill
    close_calls:
      - $who snatches a tuft of hair, and seals it in a tube.
      - $who names your ship aloud. One of its crew is a believer.
    arrival:
      - A low chant starts up on your own radio channel.
      - $who comes into view, with scalp wires swinging.
      - The drill starts up, level with the back of your head.
    tricks: {obstruct: Blast the signal at you, setback: Send believers ahead}
  - who: An air tax inspector
    why: has found that the party has been breathing ever since they docked, and has not paid for any of it.
    found: The party takes a deep breath and runs $where.
    levels: [1, 8]
    tone: light
    catch: The bill is huge, but may be worked off. Somebody on an empty deck is breathing enough for two hundred, and the inspector is scared.
    escape: The party is recorded as not breathing, and so as dead. This turns out to have several advantages.
    name: Inspector Plimm
    pawn: checklist
    attack: Sampling probe
    close_calls:
      - $who notes that you are panting, which costs extra.
      - $who bags a sample of your breath, and can now trace it anywhere.
    arrival:
      - A small meter is ticking somewhere behind you.
      - $who trots into view, taking cheap and shallow breaths.
      - A mask on a hose is held out toward the nearest face.
    tricks: {obstruct: Turn down your oxygen, setback: Freeze your door passes}
  - who: The station’s mind
    why: once emptied a whole deck into space. It has caught the party reading the record, and has woken a war robot.
    found: The party snatches the record and runs $where.
    tone: serious
    first: [Data Core]
    levels: [8, 20]
    catch: The station’s mind shows the party the monsters that were loose on the deck that it emptied into space. One of them survived.
    escape: The record is published, and the council votes to shut the station’s mind down. Someone must go in and do it, and it asks for the party.
    name: Custodian
    pawn: cyber-eye
    attack: Cutting laser
    close_calls:
      - $who records your gait, and will know you in any disguise.
      - $who finds your ship on the dock list, and locks the clamps.
    arrival:
      - The lights go out behind you, bank after bank.
      - $who’s war robot steps out of the dark.
      - Every speaker near you says, gently, “That is far enough.”
    tricks: {obstruct: Double the gravity, setback: Seal the doors ahead}
  - who: A crime boss
    why: has seen the party walk in on an operation to change her face. They are now the only people who know the new one.
    found: The party backs out and runs $where.
    levels: [1, 10]
    first: [Implant Market]
    catch: The crime boss spares the party, if they will be her escort. Her new face is a copy of the trade minister’s, and she has a plan for it.
    escape: The party sees the crime boss’s new face again on the news. She is being sworn in as minister of trade.
    name: Mother Sable Ix
    pawn: fedora
    attack: Wrist darts
    close_calls:
      - $who’s new eyes take a perfect picture of each of you.
      - A dropped key tag tells $who where you sleep.
    arrival:
      - A voice, thick with anaesthetic, is offering money for you.
      - $who comes into view, trailing bandages.
      - One wrist lifts and splits open, showing the darts.
    tricks: {obstruct: Spray darts, setback: Post a price on you}
  - who: A raider commander
    why: has invaded the station to find one missing woman, and has seen the party pick up her last message.
    found: The party falls back $where.
    levels: [8, 16]
    first: [Boarding Action]
    catch: The commander hears the missing woman’s message, and calls off the raid. She is the commander’s sister, and names her kidnapper.
    escape: The raiders withdraw. The missing woman’s message says where she is hiding, and asks the party to come alone.
    name: Krieg Ondaro
    pawn: battle-mech
    attack: Rotary cannon
    close_calls:
      - A burst shreds a pack, and your spare power cells with it.
      - $who reads your ship’s name off a patch, and radios the raiding fleet.
    arrival:
      - Powered armour is pounding up behind you.
      - $who strides into view, with the barrels starting to spin.
      - The cannon steadies, and a loudhailer counts from three.
    tricks: {obstruct: Fire a rocket salvo, setback: Land a second pod ahead}
  - who: An ancient war machine
    why: has woken after a million years to wipe out a species. The party carries that species’ last egg.
    found: The machine finds the party $where.
    levels: [11, 20]
    catch: The machine scans the egg, and halts. The hatchling will be one of its own makers, and it asks the party who changed its orders.
    escape: The egg is safe, and hatches. The war machine calls into deep space for help, and nine thousand others answer.
    name: The Extinguisher
    pawn: mecha-head
    attack: Antimatter beam
    close_calls:
      - A beam passes, and part of your armour ceases to exist.
      - $who scans you, and adds your species to its list.
    arrival:
      - The deck buckles behind you under a slow, huge tread.
      - $who walks through a steel wall without slowing.
      - A white light gathers in $who’s chest.
    tricks: {obstruct: Crush you with gravity, setback: Erase the way ahead}
clock:
  - who: The party
    why: has the one part that will restart the air supply of a sealed deck. The nine hundred people inside have minutes left.
    found: The way there begins $where.
    levels: [1, 13]
    tone: serious
    goal: Just beyond is the sealed deck.
    catch: Rescuers cut into the sealed deck, and save half its people. The survivors ask the party to find out who sold off their spare parts.
    escape: 'The fans turn, and the deck breathes. The old part did not fail: it was sawn through, from the inside.'
    arrival:
      - A voice on the radio says that people are passing out.
      - The voice has slowed, and is reading out a list of names.
      - There is only breathing on the channel now.
    tricks: {obstruct: The lights fail, strike: A power conduit bursts, setback: A bulkhead seals ahead}
  - who: The party
    why: has proof that a friend is innocent. The friend is about to be put aboard a prison ship, which will not dock again for ten years.
    found: The way there begins $where.
    levels: [1, 10]
    goal: Just beyond waits the prison escort.
    catch: The prison ship has gone. A judge signs the friend’s release anyway, but someone must deliver it to a ship that fires on all comers.
    escape: The friend is freed. The proof points to the real criminal, who has just signed on as a guard on the prison ship.
    arrival:
      - The public channel calls the prison ship’s final boarding.
      - Your friend’s last permitted call comes through. It is short.
      - The escort’s sergeant is reading the last name on the list.
    tricks: {obstruct: A spot check of passes, strike: The gravity lurches, setback: The deck map is wrong}
  - who: The party
    why: has proof that an approaching fleet carries refugees. The station’s admiral has jammed all signals, and is about to fire.
    found: The way to the admiral begins $where.
    tone: serious
    levels: [10, 20]
    goal: Just beyond is the admiral’s command post.
    catch: The guns destroy nine refugee ships. The rest turn away, and their people’s warships are a week behind them.
    escape: The guns stand down, and a million people live. They bring word of what they were fleeing, and how soon it will arrive.
    arrival:
      - The deck trembles as the great guns swing round.
      - The lights dim. Every spare watt is going to the guns.
      - The speakers begin to count down from ten.
    tricks: {obstruct: Battle stations sound, strike: A test firing jolts you, setback: Armour shutters close}
  - who: The party
    why: has learned that their ship has been towed for bad parking. Unless the fine is paid in minutes, it will be crushed into a cube.
    found: The way to the parking office begins $where.
    levels: [1, 12]
    tone: light
    goal: Just beyond is the parking office.
    catch: The party’s ship is now a very neat cube. A scan of it shows a secret compartment that they never knew about, and what is inside.
    escape: The fine is paid. The clerk releases the wrong ship, which is much better, and whose owner is much worse.
    arrival:
      - A message thanks you for choosing to be crushed today.
      - A second message asks whether you would like the cube wrapped.
      - Your ship calls to say that the walls seem rather close.
    tricks: {obstruct: An advert follows you, strike: A cleaner bot trips you, setback: The map needs an update}
  - who: The party
    why: has seen a space liner on course to ram the station. Only one pilot can steer it away by remote, and she is not answering.
    found: The run to find the pilot begins $where.
    levels: [6, 13]
    first: [Traffic Control]
    goal: Just beyond is the pilot’s cabin.
    catch: The liner tears away a docking arm. Among the dead is a witness who was due to testify, and who had changed berths that morning.
    escape: The liner slides past with yards to spare. The course was set with the code of a controller who died last year.
    arrival:
      - Collision sirens start up, deck after deck.
      - The liner’s captain is on every channel, asking for help.
      - The speakers tell all hands to brace.
    tricks: {obstruct: Evacuation alarms blare, strike: The station fires its jets, setback: Collision doors close}
  - who: The party
    why: has been handed an alien baby in a leaking flask of methane. The only doctor who can help is across the station.
    found: The run to the doctor begins $where.
    levels: [1, 10]
    first: [Methane Quarter]
    goal: Just beyond, the doctor is waiting.
    catch: The child lives, but must be frozen until it can be taken to its home world. The parents cannot travel, and look to the party.
    escape: The alien baby is saved, and named after the party. The doctor says that this is the fifth leaking flask from one supplier.
    arrival:
      - The flask’s gauge drops into the amber.
      - The fog in the flask has thinned. You can see the child’s face.
      - The needle touches the red, and the child stops kicking.
    tricks: {obstruct: The crack needs patching, strike: The flask burns with cold, setback: A gas alarm seals the way}
  - who: The party
    why: has the only key that can shut down a stolen star-killing weapon. It is hidden aboard, and is about to fire at the sun.
    found: The way to the weapon begins $where.
    levels: [11, 20]
    goal: Just beyond stands the weapon.
    catch: The weapon fires, and the sun begins to swell. Three worlds have a year to be evacuated, unless the party can find its inventor.
    escape: The key turns, and the weapon dies. Its log shows that the order to fire came from the party’s own government.
    arrival:
      - A deep hum rises through the deck as the weapon charges.
      - Every light dims, and loose metal begins to float.
      - A calm voice starts to count down from ten.
    tricks: {obstruct: The gravity surges, strike: A power line explodes, setback: Space bends the way back}
  - who: The party
    why: has the code that will stop a bomb hidden on their own ship. It must be typed in by hand, and the timer is running.
    found: The way to the ship begins $where.
    levels: [1, 13]
    goal: Just beyond, the party’s ship is docked.
    catch: The bomb wrecks the party’s empty ship. A stranger offers them a new one within the hour, and had the papers ready yesterday.
    escape: The bomb is stopped. It was fitted during the ship’s last repairs, and the mechanic who did them has just bought a ticket out.
    arrival:
      - Your ship reports that the bomb’s timer shows two minutes.
      - Sirens warn everyone to get clear of your ship.
      - Your ship begins to count down the last seconds.
    tricks: {obstruct: The lights go out, strike: A deck plate gives way, setback: A safety door seals ahead}
rivals:
  - who: A salvage crew
    why: has found the same abandoned starship as the party. It belongs to whoever first files a claim at the salvage office.
    found: Back on the station, the race begins $where.
    levels: [1, 13]
    goal: Just beyond is the salvage office.
    catch: The abandoned starship is the party’s. So is the care of the two thousand colonists found frozen aboard it.
    escape: The rivals win the starship and fly out to it. Three days later their distress call comes in, asking for the party by name.
    name: The Breakwaters
    pawn: crowbar
    attack: Cutting torch
    bursts:
      - They fire their suit jets together and surge ahead.
      - One of them helped to build this deck, and knows a way.
    stumbles:
      - A suit jet misfires, and they stop to smother it.
      - They halt to argue over shares.
    finish: Their captain has the claim out, ready to hand over.
    tricks: {obstruct: Spill a bag of bolts, strike: Fire a magnetic grapple, setback: Weld the way shut}
  - who: A corporate recovery team
    why: is after a runaway engineer who has asked the party for protection. Whoever reaches her first will keep her.
    found: The race begins $where.
    levels: [1, 13]
    goal: Just beyond, the engineer is hiding.
    catch: The engineer is safe. She can prove that her firm’s reactors fail after ten years, and the station’s is nine years old.
    escape: The company takes the engineer, and announces that she is resting. She has left the party a locker key, and half of a warning.
    name: Asset Retrieval
    pawn: sunglasses
    attack: Shock baton
    bursts:
      - A company override clears their way.
      - Their drone finds a quicker route, and they take it in step.
    stumbles:
      - Head office calls, and they must stop to answer.
      - Their tracker leads them to the engineer’s discarded coat.
    finish: Their leader is uncapping a sedative.
    tricks: {obstruct: Jam your radios, strike: Fire a stun round, setback: Revoke your door passes}
  - who: A team of imperial super-soldiers
    why: is racing the party to the first envoy from another galaxy. It will ally with whoever greets it first.
    found: The race begins $where.
    levels: [10, 20]
    goal: Just beyond, the envoy waits.
    catch: The envoy takes the party for the rulers of this galaxy, and asks their leave to bring in its people. They number nine trillion.
    escape: The empire has its alliance. The envoy has studied both teams, and privately asks the party whether it chose badly.
    name: The Onyx Lance
    pawn: samus-helmet
    attack: Phase rifle
    bursts:
      - They teleport, and reappear far ahead.
      - Their flagship burns a path for them by remote.
    stumbles:
      - A teleport fails, and they must pull a man out of a wall.
      - The envoy’s signal scrambles their armour.
    finish: Their commander is unfurling the imperial banner.
    tricks: {obstruct: Deploy a gravity mine, strike: Fire a disintegrator, setback: Fold space in your path}
  - who: A celebrity chef’s team
    why: has heard that one real lemon has come aboard. The party has promised it to a gangster’s mother.
    found: The race begins $where.
    levels: [1, 10]
    tone: light
    goal: Just beyond stands the man with the lemon.
    catch: The gangster’s mother loves the lemon, and plants the seeds. In five years she will control the fruit trade, and she remembers her friends.
    escape: The chef serves the lemon as a foam. The gangster gives the party a month to find another, and the nearest tree is in a war zone.
    name: Brigade Zest
    pawn: chef-toque
    attack: Laser whisk
    bursts:
      - The chef screams, and they all go twice as fast.
      - They shout “Hot soup!” and the way clears.
    stumbles:
      - They stop to redo that last bit for the cameras.
      - The chef has paused to fire somebody.
    finish: The chef is reaching for the lemon.
    tricks: {obstruct: Spill a slick of oil, strike: Fling a hot pan, setback: Lay a false lemon scent}
