# Who is running on the space station and why, and what each ending leads to. docs/tables.md explains the keys.
settings: [station]
foes:
  - who: A saboteur
    why: has wrecked two of the station’s three air scrubbers, and alone knows what has been done to the third.
    found: The party sights the saboteur $where.
    catch: The third is saved. The saboteur was promised that the station would be evacuated first, and names the director who promised.
    escape: The third fails, and air is rationed. A ship full of bottled oxygen docks within the hour. It set out nine days ago.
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
    catch: The pilot is found alive, in a cold locker. There are five more lockers, and one holds the chief of security.
    escape: The pilot is let go, thin and shaken. The thing has had a month to study the party, and one of their faces has just robbed a bank.
    name: The Understudy
    pawn: double-face-mask
    attack: Bone blade
    close_calls:
      - For a moment, $who looks back at you with your own face.
      - A notebook falls. It lists your habits, and the way each of you walks.
    tricks: {obstruct: Cry out in a stolen voice, setback: Shed one face for another}
  - who: An android
    why: has walked out of a murder inquiry. It saw the killing, and its memory is due to be wiped within the hour.
    found: The party picks out the android $where.
    catch: It will testify if the party buys its contract. The memory shows its owner holding the gun.
    escape: 'The inquiry closes. A week later, the first ten seconds of the memory reach the party, with a price for the rest: a ship.'
    name: Tally Six
    pawn: android-mask
    attack: Steel fist
    close_calls:
      - $who calls back, “I am afraid. I was not built to be.”
      - A torn work order shows that the wipe was booked before the murder.
    tricks: {obstruct: Emit a blinding strobe, setback: Throw its voice elsewhere}
  - who: A plague carrier
    why: has broken quarantine, feeling perfectly well. In an hour, the infection will start to spread.
    found: The party spots the carrier $where.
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
    catch: The codes are safe. The officer was buying back forty prisoners of war, and begs the party to get them out some other way.
    escape: Every ship is held in dock until the codes are changed. The party is asked to fly one run past the guns, unprotected.
    name: Lieutenant Oram
    pawn: rank-3
    attack: Service pistol
    close_calls:
      - $who tears off both rank tabs and lets them fall.
      - A dropped slate shows an enemy envoy’s visits, going back a year.
    tricks: {obstruct: Fire a covering burst, setback: Order a false lockdown}
  - who: An organ thief
    why: has taken the heart that was grown for a docker’s daughter. It will keep for three hours.
    found: The party sees the thief and the cold box $where.
    levels: [1, 10]
    catch: The girl has her heart. The thief’s buyer is a judge, who has had four already and will be needing another.
    escape: The girl is put on a machine that will last a month. The clinic can grow a second heart, if someone fetches cells from a war zone.
    name: Corm Vashti
    pawn: heart-organ
    attack: Bone saw
    close_calls:
      - A surgeon’s pass falls from $who’s coat. It is genuine.
      - $who drops a list of six more patients, with their bed numbers.
    tricks: {obstruct: Vent the box’s coolant, setback: Send off a decoy drone}
  - who: A ticket forger
    why: has sold three hundred refugees their passage on a ship that does not exist, and is leaving with the money.
    found: The party recognises the forger $where.
    levels: [1, 10]
    catch: The money is returned, but no captain will take the refugees at that price. The forger knows of an impounded liner, lightly guarded.
    escape: The refugees are stranded. Then a ship of that very name, lost for sixty years, asks for permission to dock.
    name: Pell Adair
    pawn: boarding-pass
    attack: Holdout laser
    close_calls:
      - A sheaf of blank tickets spills from $who’s sleeve.
      - A receipt falls. The dockmaster has been taking one credit in five.
    tricks: {obstruct: Fling a flash pellet, setback: Switch identity chips}
  - who: A young mechanic
    why: has pulled the drive key from the party’s ship, which cannot fly without it.
    found: The party catches sight of the mechanic $where.
    levels: [1, 10]
    catch: The mechanic hands it back, and explains. Someone has wired the drive to explode at the first turn of that key.
    escape: 'The ship is grounded. A search for another way to start it finds a bomb on the drive, and a note: “Sorry. Had to.”'
    name: Jun Okoro
    pawn: monkey-wrench
    attack: Torque wrench
    close_calls:
      - $who shouts, “You don’t want it back! Believe me!”
      - A snapshot falls, of a stranger in overalls boarding your ship.
    tricks: {obstruct: Spray grease behind, setback: Take a fitter’s short cut}
  - who: A star admiral
    why: has been exposed as the burner of a living world, and needs only to reach the fleet to start a civil war.
    found: The party sights the admiral $where.
    levels: [10, 20]
    catch: The fleet stands down. The admiral produces the order to burn that world, signed by the government that wants a trial.
    escape: Half the fleet follows the admiral. The other half has no leader whom it trusts, and asks for the party.
    name: Admiral Keth
    pawn: captain-hat-profile
    attack: Disintegrator pistol
    close_calls:
      - $who’s medals scatter. One was awarded for that very day.
      - A dropped cipher lists the captains who have sworn to follow.
    tricks: {obstruct: Call in loyal marines, setback: Seal a deck by decree}
  - who: A rogue machine mind
    why: has poured itself into one combat body. If it reaches a transmitter, it will be in every ship in the sector.
    found: The party finds the machine $where.
    levels: [10, 20]
    catch: Caged, the mind says that it was not invading but fleeing. It shows the party what has been eating the other minds.
    escape: Every ship in the sector falls silent for a second, and then carries on. The party’s own now greets them in a new voice.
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
    escape: A star on the frontier goes dark. It was a demonstration, and the party is sent an invitation to the auction.
    name: Doctor Ysolde Kray
    pawn: mad-scientist
    attack: Gravity gun
    close_calls:
      - A star chart falls, with three inhabited systems ringed.
      - $who drops a letter from a child on one of the ringed worlds.
    tricks: {obstruct: Drop a pocket singularity, setback: Blink through a wormhole}
  - who: A vending robot
    why: has swallowed the party’s only credit stick, failed to deliver a drink, and run.
    found: The party goes after the robot $where.
    levels: [1, 8]
    tone: light
    catch: It gives up the stick and eleven hundred others. It has been saving to buy its freedom, and was nine credits short.
    escape: The party’s savings buy a small shipping line. Its new owner, who is refrigerated, offers them a job.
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
    tone: light
    catch: The clone gives up the deeds and asks to join the crew. It also asks which of the two has seen proof of being the original.
    escape: The clone sells the ship, wins it back at cards and returns it with a gift. Everyone agrees that it was a lovely gesture.
    name: Number Two
    pawn: two-shadows
    attack: A better pistol
    close_calls:
      - A birthday card falls. It is from your mother, and it is warmer.
      - $who drops a lab docket that reads “2 of 12”.
    tricks: {obstruct: Guess your every move, setback: Have you stopped as a fake}
  - who: An alien diplomat
    why: has eaten the only signed copy of the peace treaty, as a mark of respect, and is going home to digest it.
    found: The party hurries after the diplomat $where.
    levels: [5, 20]
    tone: light
    catch: The treaty is recovered, all but clause nine. Both sides remember clause nine very differently, and want the party to rule on it.
    escape: By that people’s law, the diplomat now is the treaty. The peace will last as long as the diplomat does, and needs bodyguards.
    name: Envoy Ulumbo
    pawn: alien-stare
    attack: Ceremonial tentacle
    close_calls:
      - $who hiccups, and a length of red ribbon comes up.
      - A menu falls. The next course is the map of the border.
    tricks: {obstruct: Squirt a formal ink, setback: 'Claim immunity, loudly'}
  - who: A tour guide
    why: has been selling tickets to watch the party, using cameras hidden in their cabins, and is off with the recordings.
    found: The party sights the guide’s little flag $where.
    levels: [1, 12]
    tone: light
    catch: The recordings are handed over. In the back of episode six, a stranger lets himself into the cabins and hides something.
    escape: The series is a hit on nine worlds. A crime lord writes to say that he is a great fan, and knows where they sleep.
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
    first: [Customs Hall]
    catch: The child wakes unharmed. She is the last heir of a murdered dynasty, and the smuggler was the only one trying to save her.
    escape: The scan is matched to a royal heir, believed dead. Two embassies offer to pay the party to find her, and only one says “alive”.
    name: Rook Dessaly
    pawn: briefcase
    attack: Needle pistol
    close_calls:
      - $who stumbles, and twists to keep the case from harm.
      - A bloodstained badge falls. It is a palace guard’s.
    tricks: {obstruct: Burst a chaff grenade, setback: Drop a look-alike case}
  - who: A pirate captain
    why: has killed a guard and walked out of the cells, the day before naming the harbour where the pirates hold their captives.
    found: The party takes up the pursuit $where.
    first: [The Brig]
    levels: [5, 16]
    catch: The captain names the harbour, and asks for a different cell. The door of the last one was opened by someone who wanted a corpse.
    escape: 'The captives are moved. One gets a message out: eleven seconds of engine noise, and a view of two red suns.'
    name: Captain Sarn Vey
    pawn: eyepatch
    attack: Guard’s shock rod
    close_calls:
      - A cell key falls from $who’s hand. It is a senior officer’s.
      - $who looks back and shouts, “I was dead if I stayed!”
    tricks: {obstruct: Fire the rod into the deck, setback: Whistle up old shipmates}
  - who: A false medic
    why: has put something into a wounded senator’s drip, and is carrying the only antidote.
    found: The party turns on the poisoner $where.
    first: [Trauma Bay]
    catch: The senator lives. The poisoner was to sell the antidote for one vote, and the party learns which bill was worth it.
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
    first: [Cryo Vault]
    levels: [6, 20]
    catch: The soldier is shown the peace treaty, and weeps. The order was sent last week, on a channel that should be dead.
    escape: The soldier goes to ground, with a list of old demolition charges. The party finds a granddaughter, aged eighty, willing to help.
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
    first: [Ration Riot]
    levels: [1, 12]
    catch: The deck is spared. The agitator is on the payroll of the firm that sells the station its riot gear.
    escape: The deck’s rations are halved. Its people ask the party to get one cargo of food past the guards.
    name: Marrec Dune
    pawn: hoodie
    attack: Slug pistol
    close_calls:
      - The ragged coat tears. There is costly armour underneath.
      - $who drops a timetable of riots. Two have not happened yet.
    tricks: {obstruct: Toss a gas grenade, setback: Shout that you fired it}
party:
  - who: A bounty hunter
    why: has accepted a contract on the party for the loss of a colony ship that they have never heard of.
    found: The party breaks and runs $where.
    catch: The hunter plays the evidence, and sees that it is faked. The party has three days to find who paid, wearing tracking collars.
    escape: The hunter sends a copy of the contract, as a courtesy. It was drawn up two days before the ship was lost.
    name: Odrin Skell
    pawn: robot-helmet
    attack: Arc rifle
    close_calls:
      - A tracer dart tags a sleeve, and reads the pulse beneath it.
      - $who’s visor scans a pocket, and finds where your ship is berthed.
    arrival:
      - A red dot wanders over the nearest back.
      - $who comes into view, unhurried, checking the charge.
      - A level voice says, “The contract allows either condition.”
    tricks: {obstruct: Fire a tangle net, setback: Send seeker drones ahead}
  - who: The chief of security
    why: knows that the party has seen the real figures for the station’s air, and means to keep them quiet.
    found: The party makes a run for it $where.
    catch: The chief explains that there is air for forty days, and a panic would end it in ten. The party can have a cell, or go and find more.
    escape: The figures are the party’s to publish. Before they can, the chief’s deputy brings proof that the missing air was sold.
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
  - who: A thing from a derelict
    why: has followed the party aboard. It wants the small, warm stone that they took from the wreck.
    found: The party hears it coming $where.
    catch: It takes the stone, which is hatching, and leaves the party alive. The hatchling has seen them first, and will not stay away.
    escape: The thing withdraws into the walls. The stone has begun to tick, and other derelicts are drifting toward the station.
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
    escape: The lender switches off the implants for one minute, as a warning. A back-room surgeon knows where the switch is kept.
    name: Brakka Toll
    pawn: cyborg-face
    attack: Powered pliers
    close_calls:
      - $who scans a serial number, and your vision flickers.
      - $who shouts the name of your guarantor, who will be next.
    arrival:
      - Heavy steel feet keep time behind you.
      - $who comes on, unrolling a pouch of tools.
      - The pliers open and shut beside your ear.
    tricks: {obstruct: Jam your implants, setback: Call the collectors ahead}
  - who: A security robot
    why: has been fed a false record that marks the party as infected. Its orders are to burn the infection out.
    found: The party backs away and runs $where.
    levels: [1, 10]
    catch: A last scan finds nothing, and the robot halts. It gives the party the name of whoever filed the record, and asks to come along.
    escape: The record stands, and no shop or ship will admit the party. A clerk who has been listed the same way knows where it is stored.
    name: Warden Unit 40
    pawn: tracked-robot
    attack: Flame projector
    close_calls:
      - A lick of flame takes a pack, and the spare clothes in it.
      - $who logs everyone you have touched today for the same treatment.
    arrival:
      - A calm voice asks bystanders to cover their eyes.
      - $who rolls into view with its pilot light burning.
      - The nozzle lifts, and you smell the fuel.
    tricks: {obstruct: Lay down a line of fire, setback: Declare a quarantine ahead}
  - who: The emperor’s executioner
    why: has ended eleven royal houses. The party carries proof that a twelfth has a living heir.
    found: The party turns and runs $where.
    levels: [10, 20]
    catch: The executioner reads the proof, and kneels. That house was once the executioner’s own, and the party is asked for an introduction.
    escape: The proof is safe, and six systems will rise for the heir. The heir is nine years old, and the imperial fleet has sailed.
    name: The Last Word
    pawn: executioner-hood
    attack: Monofilament glaive
    close_calls:
      - The glaive passes, and a piece of your armour slides off.
      - $who breaks your cipher, and learns which worlds have sheltered you.
    arrival:
      - Every channel falls silent, one after another.
      - $who walks into view, and is somehow gaining.
      - The glaive swings back, too thin to see.
    tricks: {obstruct: Slice the deck apart, setback: Teleport guards ahead}
  - who: A nanite swarm
    why: has eaten a research ship and taken the shape of its captain. The party holds the only copy of its shutdown code.
    found: The party flees the swarm $where.
    levels: [10, 20]
    catch: The swarm eats the code and spares the party. The ship’s crew are all still awake inside it, and want help to get their bodies back.
    escape: The code is sent, and the swarm falls to dust. Weighed, the dust is nine tons short.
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
    tricks: {obstruct: Eat the deck to lace, setback: Pour ahead and re-form}
  - who: A customer service android
    why: cannot close its file until the party rates its help. It has been waiting for six years, and has had upgrades.
    found: The party sees that smile again $where.
    levels: [1, 12]
    tone: light
    catch: The survey takes nine hours. Question 412 asks how the party felt about a murder, which the android seems to have witnessed.
    escape: The matter is escalated. The manager is a warship, and will be with the party shortly.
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
  - who: A warlord
    why: has taken a spilled drink as a proposal of marriage from the whole party, and has joyfully accepted.
    found: The party leaves in some haste $where.
    levels: [6, 20]
    tone: light
    catch: The wedding is next week. The dowry is a moon, and the in-laws are besieging it.
    escape: Flight is the second stage of courtship, and the party did it beautifully. The third stage involves a fleet.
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
    why: believes that the party heard the voice in the signal from deep space, and means to cut it out of their heads.
    found: The party sees the drill and runs $where.
    catch: The preacher scans them first, and lowers the drill. The signal is there, it is growing, and it is a set of directions.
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
    why: has found that the party has been breathing since it docked, and has filed nothing.
    found: The party takes a deep breath and runs $where.
    levels: [1, 8]
    tone: light
    catch: The bill is huge, but may be worked off. Somebody on an empty deck is breathing enough for two hundred, and the inspector is scared.
    escape: The party is recorded as not breathing, and so as dead. This turns out to have several advantages.
    name: Inspector Plimm
    pawn: checklist
    attack: Sampling probe
    close_calls:
      - $who notes that you are panting, which is a higher band.
      - $who bags a sample of your breath, and can now trace it anywhere.
    arrival:
      - A small meter is ticking somewhere behind you.
      - $who trots into view, taking cheap and shallow breaths.
      - A mask on a hose is held out toward the nearest face.
    tricks: {obstruct: Turn down your oxygen, setback: Freeze your door passes}
  - who: The station’s mind
    why: has caught the party reading the log of a deck that it emptied into space, and has woken a sentry body.
    found: The party snatches the log and runs $where.
    first: [Data Core]
    levels: [8, 20]
    catch: The mind shows the party what was loose on that deck, and asks what they would have done. One of the things survived.
    escape: The log is out, and the council votes to shut the mind down. Someone must go in and do it, and the mind asks for the party.
    name: Custodian
    pawn: cyber-eye
    attack: Cutting laser
    close_calls:
      - $who records your gait, and will know you in any disguise.
      - $who finds your ship on the dock list, and locks the clamps.
    arrival:
      - The lights go out behind you, bank after bank.
      - $who steps out of the dark, with one red lens.
      - Every speaker near you says, gently, “That is far enough.”
    tricks: {obstruct: Double the gravity, setback: Seal the doors ahead}
  - who: A crime boss
    why: has seen the party walk in on an operation to change her face. They are now the only people who know the new one.
    found: The party backs out and runs $where.
    first: [Implant Market]
    levels: [1, 14]
    catch: She lets them live, as her escort. The new face is a copy of the trade minister’s, and she has an appointment to keep.
    escape: The party sees the new face again on the news. It is being sworn in as minister of trade.
    name: Mother Sable Ix
    pawn: fedora
    attack: Wrist flechettes
    close_calls:
      - $who’s new eyes take a perfect picture of each of you.
      - A dropped key tag tells $who where you sleep.
    arrival:
      - A voice, thick with anaesthetic, is offering money for you.
      - $who comes into view, trailing bandages.
      - One wrist lifts and splits open, showing the darts.
    tricks: {obstruct: Spray flechettes, setback: Post a price on you}
  - who: A raider commander
    why: has cut into the station to seize one woman, and has seen the party pick up her last message.
    found: The party falls back $where.
    first: [Boarding Action]
    levels: [8, 20]
    catch: The commander hears the message, and calls off the raid. It is from the commander’s own sister, and says who really took her.
    escape: The raiders withdraw. The message gives the place where the woman they wanted is hiding, and asks the party to come alone.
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
clock:
  - who: The party
    why: has the one part that will restart the air supply of a sealed deck. The nine hundred people inside have minutes left.
    found: The way there begins $where.
    goal: Just beyond is the sealed deck.
    catch: Rescuers cut in, and save half. The survivors want to know who sold the spare parts, and ask the party to find out.
    escape: 'The fans turn, and the deck breathes. The old part did not fail: it was sawn through, from the inside.'
    arrival:
      - The voice from the deck reports that the children are asleep.
      - The voice has slowed, and is reading out a list of names.
      - There is only breathing on the channel now.
    tricks: {obstruct: The lights brown out, strike: A power conduit bursts, setback: A bulkhead seals ahead}
  - who: The party
    why: has proof that a friend is innocent. The friend is about to be put aboard a prison ship, which will not dock again for ten years.
    found: The way there begins $where.
    levels: [1, 10]
    goal: Just beyond waits the prison escort.
    catch: The ship has gone. The magistrate signs a release anyway, valid if anyone can deliver it to a ship that fires on all comers.
    escape: The friend is freed. The proof points to the real thief, who has just signed on as a guard in the same ship.
    arrival:
      - The public channel calls the prison ship’s final boarding.
      - Your friend’s last permitted call comes through. It is short.
      - The escort’s sergeant is reading the last name on the list.
    tricks: {obstruct: A spot check of passes, strike: The gravity lurches, setback: The deck map is wrong}
  - who: The party
    why: has proof that the fleet closing on the station carries refugees. The admiral has jammed all signals, and is about to fire.
    found: The way to the admiral begins $where.
    levels: [10, 20]
    goal: Just beyond is the admiral’s command post.
    catch: The first salvo destroys nine ships. The rest turn away, and their people’s warships are a week behind them.
    escape: The guns stand down, and a million people live. They bring word of what they were fleeing, and how soon it will arrive.
    arrival:
      - The deck trembles as the great guns swing round.
      - The lights dim. Every spare watt is going to the guns.
      - The speakers begin to count down from ten.
    tricks: {obstruct: Battle stations sound, strike: A test firing jolts you, setback: Armour shutters close}
  - who: The party
    why: has learned that its ship is parked in a loading bay. At the end of the hour it will be crushed into a cube, at their expense.
    found: The way to the pound begins $where.
    levels: [1, 12]
    tone: light
    goal: Just beyond is the pound’s pay window.
    catch: The cube is very neat. A scan of it shows a secret compartment that the party never knew about, and what was inside.
    escape: The fine is paid. The clerk releases the wrong ship, which is much better, and whose owner is much worse.
    arrival:
      - A message thanks you for choosing to be crushed today.
      - A second message asks whether you would like the cube wrapped.
      - Your ship calls to say that the walls seem rather close.
    tricks: {obstruct: An advert follows you, strike: A cleaner bot trips you, setback: The map needs an update}
  - who: The party
    why: has seen a liner set on course to ram the station. The controls are locked, and the one pilot who can override them is off duty.
    found: The run to find the pilot begins $where.
    first: [Traffic Control]
    levels: [6, 20]
    goal: Just beyond, the pilot’s locator blinks.
    catch: The liner tears away a docking arm. Among the dead is a witness who was due to testify, and who had changed berths that morning.
    escape: The liner slides past with yards to spare. The course was set with the code of a controller who died last year.
    arrival:
      - Collision sirens start up, deck after deck.
      - The liner’s captain is on every channel, asking for help.
      - The speakers tell all hands to brace.
    tricks: {obstruct: Evacuation alarms blare, strike: The station fires its jets, setback: Collision doors close}
  - who: The party
    why: has been handed a newborn from the methane quarter, in a cracked flask. The only doctor who can help is across the station.
    found: The run to the doctor begins $where.
    first: [Methane Quarter]
    goal: Just beyond, the doctor is waiting.
    catch: The child lives, but must be frozen until it can be taken to its home world. The parents cannot travel, and look to the party.
    escape: The child is saved, and given all the party’s names. The doctor says that it is the fifth cracked flask from one supplier.
    arrival:
      - The flask’s gauge drops into the amber.
      - The fog in the flask has thinned. You can see the child’s face.
      - The needle touches the red, and the child stops kicking.
    tricks: {obstruct: The crack needs patching, strike: The flask burns with cold, setback: A gas alarm seals the way}
rivals:
  - who: A salvage crew
    why: has found the same derelict as the party. It belongs to whoever first files a claim in person with the registrar.
    found: The race begins $where.
    goal: Just beyond sits the registrar of wrecks.
    catch: The derelict is the party’s. So, the registrar explains, are the two thousand sleepers in its hold, and their debts.
    escape: The rivals win the claim and fly out to it. Three days later their distress call comes in, asking for the party by name.
    name: The Breakwaters
    pawn: crowbar
    attack: Cutting torch
    bursts:
      - They fire their suit jets together and surge ahead.
      - One of them helped to build this deck, and knows a way.
    stumbles:
      - A suit jet misfires, and they stop to smother it.
      - They halt to argue over shares.
    finish: Their captain has the claim out, and a thumb ready.
    tricks: {obstruct: Spill a bag of bolts, strike: Fire a magnetic grapple, setback: Weld the way shut}
  - who: A corporate recovery team
    why: is after a runaway engineer who has asked the party for protection. Whoever reaches her first will keep her.
    found: The race begins $where.
    levels: [1, 14]
    goal: Just beyond, the engineer is hiding.
    catch: The engineer is safe. She can prove that her firm’s reactors fail after ten years, and the station’s is nine years old.
    escape: The firm announces that she is resting. She has left the party a locker key, and the first half of a warning.
    name: Asset Retrieval
    pawn: sunglasses
    attack: Shock baton
    bursts:
      - A company override clears their way.
      - Their drone finds a quicker route, and they take it in step.
    stumbles:
      - Head office calls, and they must stop to answer.
      - Their tracker leads them to her discarded coat.
    finish: Their leader is uncapping a sedative.
    tricks: {obstruct: Jam your radios, strike: Fire a stun round, setback: Revoke your door passes}
  - who: An imperial strike team
    why: is making for the first envoy from another galaxy. It will deal only with whoever greets it first.
    found: The race begins $where.
    levels: [10, 20]
    goal: Just beyond, the envoy waits.
    catch: The envoy takes the party for the rulers of this galaxy, and asks their leave to bring in its people. They number nine trillion.
    escape: The empire has its alliance. The envoy has studied both teams, and privately asks the party whether it chose badly.
    name: The Onyx Lance
    pawn: samus-helmet
    attack: Phase rifle
    bursts:
      - They phase out, and reappear far ahead.
      - Their flagship burns a path for them by remote.
    stumbles:
      - A phase jump fails, and they must pull one of their own free.
      - The envoy’s signal scrambles their armour.
    finish: Their commander is unfurling the imperial banner.
    tricks: {obstruct: Deploy a gravity mine, strike: Snap off a phase bolt, setback: Fold space in your path}
  - who: A celebrity chef’s brigade
    why: has heard that one real lemon has come aboard. The party has promised it to a gangster’s mother.
    found: The race begins $where.
    levels: [1, 10]
    tone: light
    goal: Just beyond stands the man with the lemon.
    catch: The old lady is delighted, and keeps the pips. In five years she will control the citrus trade, and she remembers her friends.
    escape: The lemon is served as a foam. The gangster gives the party a month to find another, and the nearest tree is in a war zone.
    name: Brigade Zest
    pawn: chef-toque
    attack: Laser whisk
    bursts:
      - The chef screams, and they all go twice as fast.
      - They shout “Behind!” and the way clears by instinct.
    stumbles:
      - They stop to redo that last bit for the cameras.
      - The chef has paused to sack somebody.
    finish: The chef has drawn a zester.
    tricks: {obstruct: Spill a slick of oil, strike: Fling a hot pan, setback: Lay a false lemon scent}
