# Who is running in the present-day city and why, and what each ending leads to. docs/tables.md explains the keys.
settings: [modern]
foes:
  - who: A kidnapper
    why: has collected the ransom and not said where the boy is. His insulin runs out in a few hours.
    found: The party sights the kidnapper $where.
    catch: The boy is found in time. He is not frightened, and asks whether his uncle is still coming to fetch him.
    escape: A call from a hidden number gives an address, and the boy is there. He has drawn everyone he saw, and one wears a police badge.
    name: Dale Renner
    pawn: balaclava
    attack: Snub revolver
    close_calls:
      - A chemist’s receipt falls. $who did try to buy insulin.
      - $who drops a plan of the family’s house, marked with the alarm code.
    tricks: {obstruct: Fire a warning shot, setback: Dump the tracking device}
  - who: A bomb maker
    why: has been recognised by the party, and is carrying the only list of where three devices have been left.
    found: The party spots the bomb maker $where.
    catch: All three are made safe. The bomb maker built four, and sold the last to a customer who wore a security pass.
    escape: Two are found, and the third wrecks an empty records office. The party is asked what was kept there that mattered so much.
    name: Anton Weiss
    pawn: time-bomb
    attack: Craft knife
    close_calls:
      - A glove comes off. $who’s hand is missing two fingers.
      - An army identity disc falls. Its owner is officially dead.
    tricks: {obstruct: Drop a ticking parcel, setback: Phone in a false alarm}
  - who: A contract killer
    why: has just shot the party’s informant, and taken the phone that held everything the informant knew.
    found: The party goes after the killer $where.
    catch: The phone is recovered. Its last message, never sent, warns the party not to trust the person who introduced them.
    escape: The informant survives, in a coma. The killer does not leave work unfinished, and the party knows which hospital bed to watch.
    name: The Locksmith
    pawn: pistol-gun
    attack: Silenced pistol
    close_calls:
      - A spent case rolls back to you. It is police issue.
      - $who drops a photograph of the party, with one face ringed.
    tricks: {obstruct: Put a shot past your ear, setback: Change coats and walk}
  - who: A detective
    why: has taken the only evidence against a crime family out of the police store, on the eve of the trial.
    found: The party sees the detective run $where.
    catch: The evidence reaches court. The detective says that the judge had arranged to lose it, and that the jury is next.
    escape: 'The trial collapses. The evidence then arrives at the party’s door, with a note: “It was never safe in there. Use it.”'
    name: Inspector Marsh
    pawn: police-badge
    attack: Extending baton
    close_calls:
      - $who’s badge falls, and $who does not look back for it.
      - A dropped envelope holds a bullet and a picture of $who’s house.
    tricks: {obstruct: Loose off pepper spray, setback: Radio in your description}
  - who: A hacker
    why: has locked every computer in the children’s hospital. The key is on a drive that hangs round the hacker’s neck.
    found: The party picks out the hacker $where.
    catch: The hospital is running again. The hacker was hired to hide the change of one patient’s record, and remembers whose.
    escape: The hospital pays, and gets its key. The money passes through nine accounts and stops in one belonging to its own director.
    name: Nightjar
    pawn: laptop
    attack: Stun gun
    close_calls:
      - A student card falls. $who is nineteen.
      - $who drops a phone. Its last message says, “Finish it, or else.”
    tricks: {obstruct: Set your phones shrieking, setback: Spoof your map}
  - who: A hit-and-run driver
    why: has left a friend of the party lying in the road, and abandoned the car. Nobody else saw the driver’s face.
    found: The party catches sight of the driver $where.
    levels: [1, 10]
    catch: The driver confesses that it was no accident. A debt was to be cancelled for it, and the lender has other debtors.
    escape: The car is reported stolen, an hour too early. The friend wakes, and says, “They know what I found.”
    name: Colin Pryce
    pawn: car-key
    attack: Wheel brace
    close_calls:
      - A betting slip falls, for more than a year’s wages.
      - $who drops a note of your friend’s daily route.
    tricks: {obstruct: Throw a lit road flare, setback: Lie low and double back}
  - who: A care worker
    why: has emptied the savings of eleven old people, and is leaving the country today with the lot.
    found: The party recognises the care worker $where.
    levels: [1, 10]
    catch: The money is returned. One of the eleven had four million under a false name, and would like a quiet word with the party.
    escape: Ten of the victims are ruined. The eleventh used to be a spy, and offers to teach the party how to find anyone.
    name: Maureen Slade
    pawn: medicine-pills
    attack: Loaded syringe
    close_calls:
      - A ring of labelled door keys falls from $who’s bag.
      - $who drops a will. It is newly signed, and the signer is dead.
    tricks: {obstruct: Scatter a jar of pills, setback: Scream that you’re muggers}
  - who: A gang’s young courier
    why: has run off with a pistol that was used in a murder. Without it, an innocent man will be convicted.
    found: The party spots the courier $where.
    levels: [1, 10]
    catch: The pistol clears the man. The courier is fourteen, cannot go home now, and has a sister still inside the gang.
    escape: The man is convicted. The courier has kept the pistol as insurance, and rings the party a week later, very frightened.
    name: Little Dez
    pawn: hoodie
    attack: Bike lock
    close_calls:
      - A school timetable flutters out of $who’s pocket.
      - $who shouts, “They’ll hurt my mum!” and runs harder.
    tricks: {obstruct: Fling a bag at your legs, setback: Swap tops with a lookout}
  - who: A rogue general
    why: has stolen the launch codes of a nuclear submarine, and needs only a few minutes on a secure line.
    found: The party sights the general $where.
    levels: [10, 20]
    catch: The codes are cancelled. The submarine does not acknowledge, and its captain is the general’s daughter.
    escape: The submarine dives and goes silent. The general gives the world three days, and will negotiate only with the party.
    name: General Harlan
    pawn: rank-3
    attack: Machine pistol
    close_calls:
      - A chart falls, with five capitals ringed in red.
      - $who drops a letter of support from three serving ministers.
    tricks: {obstruct: Call in sniper fire, setback: Send out a body double}
  - who: A master spy
    why: has the names of every undercover agent in nine countries, and is on the way to hand them over.
    found: The party finally sees the spy $where.
    levels: [10, 20]
    catch: The names are safe. The spy says that they were bait, to draw out a traitor, and that the traitor is whoever sent the party.
    escape: Agents begin to vanish. The party is given the six names that matter most, and two days to bring them home.
    name: Cardinal
    pawn: spy
    attack: Pistol and garrotte
    close_calls:
      - A latex face peels away. There is another under it.
      - $who drops a pass to your own headquarters, of the highest grade.
    tricks: {obstruct: Trigger a planted charge, setback: Black out the district}
  - who: A billionaire
    why: has bred a plague and its only vaccine, and is carrying the first flask to the place of its release.
    found: The party closes on the billionaire $where.
    levels: [10, 20]
    catch: The flask is sealed away. The billionaire’s lawyers arrive within minutes, and so does a list of those who had pre-ordered the vaccine.
    escape: The first cases appear in four cities. The vaccine is stored on a private island, and the party is shown the plans.
    name: Lucian Thorne
    pawn: money-stack
    attack: Prototype dart gun
    close_calls:
      - A sleeve rides up, and shows a fresh injection mark.
      - $who drops a speech of condolence, dated next month.
    tricks: {obstruct: Launch a drone swarm, setback: Call in a private army}
  - who: A wedding planner
    why: has made off with the deposits for nine weddings, all booked for the same day. One of the brides has hired the party.
    found: The party sights the planner $where.
    levels: [1, 10]
    tone: light
    catch: The money is spent, but there is one venue and one cake. The party must seat nine families, and two are rival crime syndicates.
    escape: The nine brides have formed a committee. It has a budget, a van and a former commando, and it wants the party to drive.
    name: Jocasta Bloom
    pawn: diamond-ring
    attack: Cake knife
    close_calls:
      - Sugared almonds pour from $who’s bag.
      - A seating plan falls. Table six is marked “hit men”.
    tricks: {obstruct: Fire a confetti cannon, setback: Divert you with an usher}
  - who: A football mascot
    why: has stolen the cup an hour before the final, and is still dressed as a seven-foot badger.
    found: The party has no trouble spotting it $where.
    levels: [1, 12]
    tone: light
    catch: The badger is the club’s old captain, who wants it known that the cup is a fake. The chairman sold the real one years ago.
    escape: The police arrest forty badgers, all innocent. A ransom note demands only that the manager play two up front.
    name: Barry the Badger
    pawn: badger
    attack: Foam fist
    close_calls:
      - A huge paw comes off. The hand inside wears a winner’s ring.
      - $who drops the result of the final, already typed.
    tricks: {obstruct: Fire the T-shirt cannon, setback: Send out a second badger}
  - who: An intern
    why: has picked up the president’s nuclear briefcase in mistake for a lunch order, and thinks that the party are muggers.
    found: The party spots the intern $where.
    levels: [8, 20]
    tone: light
    catch: The case is returned, and nothing ever happened. It is a pound lighter than it should be, and was so before the intern touched it.
    escape: The intern hands it in as lost property. It is claimed within ten minutes, by somebody who described it perfectly.
    name: Toby from Policy
    pawn: briefcase
    attack: Scalding latte
    close_calls:
      - The case bumps $who’s knee, and starts to beep.
      - $who tries a birthday on the lock, and one catch opens.
    tricks: {obstruct: Spill a tray of coffees, setback: 'Get lost, unpredictably'}
  - who: An influencer
    why: has filmed the party’s secret meeting by accident, and is running about in search of enough signal to post it.
    found: The party follows the ring light $where.
    tone: light
    catch: The clip is deleted, for the price of a dance. Behind the party, in every frame, the same stranger is reading their lips.
    escape: The clip gets eleven views. Unluckily, one is from the people whom the meeting was about, and they have left a comment.
    name: Kaylee Vibes
    pawn: smartphone
    attack: Selfie stick
    close_calls:
      - $who stops for half a second to get a better angle.
      - $who shouts that a sponsor said exactly where to stand.
    tricks: {obstruct: Dazzle with the ring light, setback: Summon the followers}
  - who: A thief
    why: has cut a small painting from its frame. It was to be returned tomorrow to the family from whom it was looted.
    found: The party gives chase $where.
    first: [Museum Gallery]
    catch: The painting goes home. The thief was hired by the curator, because the back of the canvas lists forty more and who has them.
    escape: The family’s last survivor is ninety-four. She gives the party the name of the one collector who would dare, and asks them to hurry.
    name: Ines Carvalho
    pawn: mona-lisa
    attack: Canvas knife
    close_calls:
      - A staff key falls from $who’s glove.
      - $who drops a photograph of the painting’s back, covered in writing.
    tricks: {obstruct: Drop a smoke pellet, setback: Toss away an empty tube}
  - who: A bank robber
    why: has walked out among the freed hostages, carrying no money and the contents of one deposit box.
    found: The party sees one hostage start to run $where.
    first: [Police Cordon]
    catch: The box held a tape of the police commissioner ordering a killing. The robber asks who, exactly, the party means to hand it to.
    escape: Nobody will admit to renting the box. That evening the police commissioner resigns, and asks the party for protection.
    name: Frankie Doyle
    pawn: robber
    attack: Hidden automatic
    close_calls:
      - The foil blanket falls. $who has a police radio under it.
      - $who drops a worn funeral card for a murdered brother.
    tricks: {obstruct: Burst a dye pack, setback: Send police the wrong way}
  - who: A trader
    why: has just wiped out the pensions of sixty thousand people, and is leaving with the only record of where the money went.
    found: The party starts after the trader $where.
    first: [Trading Floor]
    levels: [1, 14]
    catch: The record leads to an island bank. The trader will open the account, if the party can keep its other customers at bay.
    escape: The firm blames the trader and closes the matter. A cleaner brings the party a sack of shredded paper, and some tape.
    name: Piers Langdon
    pawn: tie
    attack: Steel briefcase
    close_calls:
      - Two passports fall, with one face and different names.
      - $who drops a phone. The chairman has texted, “Run.”
    tricks: {obstruct: Fling a wad of banknotes, setback: Pay for a false sighting}
  - who: A people smuggler
    why: has locked thirty people in one container out of nine thousand, and run. Nobody else knows its number.
    found: The party goes after the smuggler $where.
    first: [Container Port]
    catch: The doors are opened in time. One of the thirty is a judge from abroad, and the people who paid to lose her are still in the city.
    escape: Dogs find the container, with little time to spare. The survivors say that there was a second, and that it has already sailed.
    name: Goran Belic
    pawn: cargo-crate
    attack: Bolt cutters
    close_calls:
      - A bundle of other people’s passports bursts on the ground.
      - $who drops a customs seal, and the real pliers for closing it.
    tricks: {obstruct: Throw down a chain, setback: Call in a decoy}
  - who: An assassin
    why: has fired on the president’s car and been seen, unmasked, by the party alone. It was one of the bodyguards.
    found: The party breaks cover $where.
    first: [Motorcade Ambush]
    levels: [10, 20]
    catch: The assassin says that the person in the car is not the president, and has not been for months. There is a way to check.
    escape: The party’s story is not believed. The assassin is back on duty, and will stand behind the president at next week’s summit.
    name: Agent Kessler
    pawn: sunglasses
    attack: Service carbine
    close_calls:
      - An earpiece falls. A calm voice on it is giving directions.
      - $who drops the car’s route, signed by the vice president.
    tricks: {obstruct: Throw a stun grenade, setback: Name you as the shooters}
party:
  - who: A cartel’s assassin
    why: has been sent for the party, who saw what was buried under the new stadium.
    found: The party breaks and runs $where.
    catch: The assassin wants only to know exactly where. One of the buried is a brother, and the cartel said that he had gone abroad.
    escape: The party is safe for now. A prosecutor will dig, if they can keep her alive until the warrant is signed.
    name: El Sastre
    pawn: pistol-gun
    attack: Silenced pistol
    close_calls:
      - $who takes a photograph of you, and sends it on.
      - A dropped phone gives $who the number of everyone you love.
    arrival:
      - A bullet strikes close by. You heard no shot.
      - $who comes into view, changing the magazine.
      - The footsteps behind you stop, and $who takes aim.
    tricks: {obstruct: Shoot at your feet, setback: Phone spotters ahead}
  - who: A federal marshal
    why: has a warrant for the party for a bombing. The video of them planting it is a perfect fake.
    found: The party makes a run for it $where.
    catch: The marshal has noticed that the shadows in the video are wrong, and offers two days and an unmarked car.
    escape: 'The party’s faces are on every screen. A film technician gets in touch: she made the video, and has been asked for another.'
    name: Marshal Ruiz
    pawn: law-star
    attack: Service pistol
    close_calls:
      - $who gets a clean set of prints from something you touched.
      - $who picks up a key, and reads off the address of your hideout.
    arrival:
      - A radio crackles behind you, giving your exact position.
      - $who is in sight, badge in one hand and gun in the other.
      - “Last chance,” says $who, hardly out of breath.
    tricks: {obstruct: Fire a taser, setback: Radio for a cordon}
  - who: A mercenary
    why: has been hired to recover the blood sample that the party is carrying. It proves what a factory did to a town’s water.
    found: The party sees the gun and runs $where.
    catch: The sample is destroyed. The mercenary grew up in that town, and quietly mentions where the firm keeps its own test results.
    escape: The sample reaches a laboratory. The chemical in it has no industrial use, and the army would like to know who is asking.
    name: Kurt Havel
    pawn: kevlar-vest
    attack: Compact carbine
    close_calls:
      - A shot tears open a bag, and your notes scatter.
      - $who finds a label with the name of the nurse who helped you.
    arrival:
      - Boots are coming up behind you at a steady, trained pace.
      - $who appears, weapon tucked in, and signals to someone.
      - A green dot settles on whoever has the sample.
    tricks: {obstruct: Throw a flash grenade, setback: Send a drone ahead}
  - who: A loan shark’s collector
    why: has been told that the party stood surety for a friend. The friend has vanished, owing eighty thousand.
    found: The party bolts $where.
    levels: [1, 10]
    catch: The collector allows a week to find the friend, and hands over the friend’s last message. It was sent from inside a police station.
    escape: The party’s home is wrecked. Behind a smashed panel is a bag that the friend hid there, with far more than eighty thousand in it.
    name: Big Len Harker
    pawn: brass-knuckles
    attack: Claw hammer
    close_calls:
      - $who tears a jacket off a back, wallet and all.
      - $who shouts the name of the street where your family lives.
    arrival:
      - Heavy breathing follows you, and does not fall back.
      - $who comes into view, sliding a hammer out of one sleeve.
      - A thick hand brushes the nearest collar.
    tricks: {obstruct: Hurl a length of pipe, setback: Ring the lads up ahead}
  - who: A crooked patrol officer
    why: knows that the party filmed a beating, and means to have the phone before the film is seen.
    found: The party takes off $where.
    levels: [1, 10]
    catch: The phone is smashed, and the party spends a night in the cells. The officer’s partner visits, with a body camera that was left on.
    escape: The film is seen by millions. The beaten man has disappeared from hospital, and his mother asks the party to find him.
    name: Officer Brandt
    pawn: police-officer-head
    attack: Nightstick
    close_calls:
      - $who’s camera gets a clear view of every face.
      - $who runs a name over the radio, and is given your address.
    arrival:
      - Keys and handcuffs jingle behind you, coming closer.
      - $who is in sight, and reaches up to switch off the radio.
      - The nightstick snaps out to its full length.
    tricks: {obstruct: Spray tear gas, setback: Call in an armed suspect}
  - who: An agency’s best assassin
    why: has orders to erase the party, who can prove that the coming war was started on purpose.
    found: The party’s cover is blown $where.
    levels: [10, 20]
    catch: The assassin reads the proof, and reports the party dead. They have no names now, and one week to stop the war.
    escape: The proof reaches the security council, and the fleets pause. The agency’s director vanishes, with a warhead.
    name: Asset Nine
    pawn: crosshair
    attack: Marksman’s rifle
    close_calls:
      - $who tags you for a satellite, which will not lose you again.
      - $who traces your call, and your last safe house goes up in flames.
    arrival:
      - Every phone you carry dies in the same second.
      - $who is in view, running like someone who never tires.
      - $who drops to one knee, and the rifle comes up.
    tricks: {obstruct: Call down a drone strike, setback: Drop a strike team ahead}
  - who: An arms dealer
    why: has put on the only prototype of a powered battle suit, to take back the satellite weapon key that the party stole.
    found: The party hears the motors and runs $where.
    levels: [10, 20]
    catch: The dealer takes the key, and offers terms. A rival has the other one, and the party has just shown a talent for stealing them.
    escape: The key is safe, and six governments demand it. The satellite has begun to move by itself, so there must be a second.
    name: Magnus Dray
    pawn: battle-mech
    attack: Shoulder cannon
    close_calls:
      - The suit’s sensors record your faces, voices and heartbeats.
      - $who cracks your radio, and learns who sent you.
    arrival:
      - The ground shakes in time with something’s stride.
      - $who bursts into view, shedding dust and rubble.
      - The cannon swivels down and locks with a click.
    tricks: {obstruct: Fire a spread of rockets, setback: Blast the way ahead shut}
  - who: A serial killer
    why: has come upon the party opening a box of keepsakes, one from each victim. They still have the box.
    found: The party runs $where.
    catch: The killer takes back the box and leaves them alive, to be blamed. Their fingerprints are on every piece.
    escape: The keepsakes close eleven cases. The twelfth is a bracelet, and its owner was seen alive last week.
    name: The Quiet Man
    pawn: hooded-figure
    attack: Boning knife
    close_calls:
      - $who picks up something that you dropped, and pockets it tenderly.
      - $who says your first name, and then the name of your street.
    arrival:
      - Someone behind you is humming, quite softly.
      - $who is in view, looking like anybody at all.
      - The humming stops, just behind your shoulder.
    tricks: {obstruct: Throw a jar of acid, setback: Circle ahead unnoticed}
  - who: A parking warden
    why: has never once failed to serve a ticket, retires today, and has one left with the party’s name on it.
    found: The party walks faster, then runs, $where.
    levels: [1, 8]
    tone: light
    catch: The ticket is served. It puts the party’s car outside a jeweller’s at the time of a robbery, when they thought it was at home.
    escape: The warden puts off retiring. Wherever the party goes from now on, there is a figure in a peaked cap, who sees everything.
    name: Warden Pugh
    pawn: ticket
    attack: Ticket machine
    close_calls:
      - $who adds a surcharge for every yard.
      - $who finds your car on the system, and books a clamp.
    arrival:
      - A small printer whirs somewhere behind you.
      - $who rounds into view, at a walk, as always.
      - You hear the backing peel off something sticky.
    tricks: {obstruct: Throw down a wheel clamp, setback: Radio the other wardens}
  - who: A true-crime podcaster
    why: has decided that the party did it, and needs only one quote for the season finale.
    found: The party declines to comment $where.
    tone: light
    catch: The interview clears the party. By elimination, the podcaster names the real killer on air, and now needs somewhere to hide.
    escape: Running sounded very guilty. Two million listeners start digging, and one of them finds something that the party needs.
    name: Saffron Hale
    pawn: microphone
    attack: Boom microphone
    close_calls:
      - $who records a gasp that can be edited into a confession.
      - $who has found your old teacher, who always had a feeling.
    arrival:
      - A hushed voice behind you is describing your every step.
      - $who draws near, pausing to recommend a mattress.
      - A furry microphone slides over the nearest shoulder.
    tricks: {obstruct: Shout a leading question, setback: Mobilise the listeners}
  - who: A gangster’s grandmother
    why: has seen the party leave her birthday lunch without eating. Nobody has ever done so twice.
    found: The party makes its excuses $where.
    levels: [1, 12]
    tone: light
    catch: There are eleven courses. Over the ninth, she mentions that she runs the family, and that a grandson needs to be dealt with.
    escape: A lasagne is left in the party’s bed. Baked into it is a key, and a note that says, “You looked thin. Locker 40.”
    name: Nonna Bellini
    pawn: dough-roller
    attack: Rolling pin
    close_calls:
      - $who gets a pinch of cheek, and is appalled.
      - $who has rung your mother, and they agree.
    arrival:
      - There is a smell of garlic, and it is gaining.
      - $who comes into view with a covered dish held level.
      - A loaded fork is coming over your shoulder.
    tricks: {obstruct: Throw a slipper, setback: Send grandsons ahead}
  - who: A casino’s head of security
    why: has found the party with the second set of books, which shows whose money is washed there.
    found: The party heads for the exit $where.
    first: [Casino Floor]
    catch: The head of security has been undercover for six years, and the party has just ruined it. They will have to finish the job.
    escape: The books name a senator, a bishop and the party’s own client, who rings to ask whether they have read them.
    name: Vince Moretti
    pawn: poker-hand
    attack: Leather cosh
    close_calls:
      - $who matches your faces to the casino’s files.
      - A hotel key card falls, and $who reads the room number.
    arrival:
      - Someone behind you is murmuring into a cuff.
      - $who is in sight, and unbuttons a well-cut jacket.
      - A polite voice asks you to step into the office.
    tricks: {obstruct: Fire a stun gun, setback: Send doormen ahead}
  - who: A killer dressed as a doctor
    why: has seen a dying patient whisper to the party, and must know what was said.
    found: The party sees the syringe and runs $where.
    first: [Emergency Department]
    catch: The killer gets the words, a name and a date, and turns pale. The name is the killer’s own, and the party is offered a truce.
    escape: The words were a name and a date. The name belongs to a cabinet minister, and the date is Friday.
    name: Doctor Nobody
    pawn: doctor-face
    attack: Syringe
    close_calls:
      - A thrown scalpel pins a visitor’s badge with your name on it.
      - $who picks up the card of the friend you came to visit.
    arrival:
      - Soft shoes are squeaking behind you, very fast.
      - $who comes into view, still wearing the mask.
      - A thumb flicks the cap off the needle.
    tricks: {obstruct: Throw a scalpel, setback: Report you as contagious}
  - who: A motorcycle club’s president
    why: has learned that the party’s new friend in the club was an informer, and that they know where he is.
    found: The party is up and running $where.
    first: [Bikers’ Yard]
    levels: [1, 12]
    catch: The president does not want him dead. He is her son, the rest of the club has voted, and she needs the party to reach him first.
    escape: The informer is safe for today. He will testify only if the party fetches his dog and his ledger from the clubhouse.
    name: Mama Kovacs
    pawn: full-motorcycle-helmet
    attack: Drive chain
    close_calls:
      - The chain takes a bag off a shoulder.
      - A dropped receipt gives $who your number plate.
    arrival:
      - Steel-capped boots are ringing out behind you.
      - $who comes into view, winding the chain round one fist.
      - The chain hums through the air at head height.
    tricks: {obstruct: Fire a sawn-off shotgun, setback: Send riders round ahead}
clock:
  - who: The party
    why: has learned that a witness’s police escort has been bought. Her phone is off, and the escort is due in ten minutes.
    found: The way to her begins $where.
    goal: Just beyond, the witness is waiting.
    catch: She has gone with them. She left her coat behind on purpose, and her whole statement is sewn into the lining.
    escape: She is got away in time. She will trust nobody else now, so the party must hide her for the nine days until the trial.
    arrival:
      - Your scanner picks up the escort, five minutes out.
      - The escort reports that it is parking.
      - A voice on the scanner says, “I can see her.”
    tricks: {obstruct: The scanner needs retuning, strike: A bad fall on one knee, setback: The map sends you wrong}
  - who: The party
    why: has the deeds that will save forty families’ homes. The judge will sign the demolition order on the hour.
    found: The way to the hearing begins $where.
    levels: [1, 10]
    goal: Just beyond is the judge’s office.
    catch: The order is signed, and the machines come on Monday. The families are staying put, and ask the party to stay with them.
    escape: The homes are saved. The developer had offered ten times their worth, and the party starts to wonder what is underneath.
    arrival:
      - The families’ lawyer texts that she is running out of things to say.
      - 'Another text: the judge has asked for any last submissions.'
      - The last text is one word long. It says, “Pen.”
    tricks: {obstruct: The folder bursts open, strike: An ankle turns, setback: The short cut is closed}
  - who: The party
    why: has the code that will disarm a stolen nuclear warhead. It must be typed in by hand, and the timer is under ten minutes.
    found: The way to the warhead begins $where.
    levels: [10, 20]
    goal: Just beyond, the bomb squad is waving.
    catch: The bomb squad wrecks the trigger, and the blast is only a dirty one. A district is lost, and the thieves have a second warhead.
    escape: 'The timer stops. The warhead’s serial number shows that it was never stolen: it was signed out, by someone still in office.'
    arrival:
      - Sirens begin to wail across the whole city.
      - 'Every phone shrieks the same alert: take shelter.'
      - The bomb squad’s leader starts to count aloud on your radio.
    tricks: {obstruct: The power grid shuts down, strike: A sniper opens fire, setback: The army seals the way}
  - who: The party
    why: has found a winning lottery ticket in last year’s coat. It is worth nine million until the claims office shuts, in minutes.
    found: The way there begins $where.
    tone: light
    goal: Just beyond is the claims office.
    catch: The money goes to good causes. One is a donkey sanctuary with no donkeys and a helipad, which seems worth looking into.
    escape: The claim is paid, with photographs. The coat’s real owner sees them in prison, from which he is released on Tuesday.
    arrival:
      - The claims line says that your call is important, and cuts off.
      - A friend at the office texts that the clerk is rinsing a mug.
      - The friend reports that the clerk has one arm in a coat.
    tricks: {obstruct: A cousin rings for a loan, strike: A shoelace takes revenge, setback: The ticket blows away}
  - who: The party
    why: has been handed a donor heart, because the ambulance is stuck in traffic. The patient is already on the table.
    found: The run begins $where.
    first: [Six-Lane Junction, Roadworks, Protest March]
    goal: Just beyond, the surgical team is waiting.
    catch: The patient is kept alive by a machine, for a week at most. The only other match is in a prison abroad, and is not dead.
    escape: The heart beats. The patient is a prosecutor, and the party learns that the traffic was jammed on purpose.
    arrival:
      - The surgeon rings to ask, very calmly, where you are.
      - The cool box starts to beep. Its ice is nearly gone.
      - The surgeon says, “I can give you one more minute.”
    tricks: {obstruct: The cool box’s strap snaps, strike: 'A fall, shielding the box', setback: Wrong directions by phone}
  - who: The party
    why: has seen a friend’s name on a gunman’s dropped list, with a time beside it. That time is eight minutes away.
    found: The run to warn the friend begins $where.
    first: [Motorcade Ambush]
    levels: [8, 20]
    goal: Just beyond, your friend sits unaware.
    catch: The friend has been taken alive, which the others on the list were not. The party needs to learn what makes the difference.
    escape: The friend is pulled clear, and is not surprised. All those on the list once served on one secret mission, and two are left.
    arrival:
      - Your friend’s phone rings and rings.
      - The phone is answered by a stranger, who hangs up.
      - The gunman’s radio, in your pocket, says, “In position.”
    tricks: {obstruct: The phone network is cut, strike: A gunman fires from cover, setback: A blast blocks the way}
rivals:
  - who: A private intelligence firm
    why: is after a whistleblower who has run out of places to hide. She will go with whoever reaches her first.
    found: The race begins $where.
    goal: Just beyond, the whistleblower is waiting.
    catch: She is safe, and has brought nothing with her. The files are in her head, and she will need a week and a typist.
    escape: She appears on television and takes it all back. She blinks a great deal, and the party realises that it is an address.
    name: Greyline Partners
    pawn: sunglasses
    attack: Stun gun
    bursts:
      - Their control room talks them through a short cut.
      - They split up, and the fastest goes on alone.
    stumbles:
      - Their earpieces fail, and they stop dead.
      - They close in on the wrong woman.
    finish: Their leader is putting on a reassuring smile.
    tricks: {obstruct: Jam your phones, strike: Fire a taser, setback: Text you a false address}
  - who: A bail bondsman’s crew
    why: is hunting a frightened young man whom the party has promised to bring in unhurt. Both have just had the same tip.
    found: The race begins $where.
    levels: [1, 10]
    goal: Just beyond, the young man is hiding.
    catch: He gives himself up to the party. He ran because of what he saw in the cells, and he can describe the officers.
    escape: He is delivered with a broken arm, and will not say a word. His sister brings the party the notebook that he left with her.
    name: Dunne’s Recovery
    pawn: handcuffs
    attack: Beanbag shotgun
    bursts:
      - They flash something like a badge, and are let through.
      - One of them grew up round here, and takes the lead.
    stumbles:
      - The biggest is winded, and they wait for him.
      - They stop to check a stranger against the photograph.
    finish: Their leader racks the shotgun and shouts his name.
    tricks: {obstruct: Spray mace behind them, strike: Fire a beanbag round, setback: Report you to the police}
  - who: A foreign special forces unit
    why: is making for a fallen satellite’s core, which can read every cipher on earth. The party has the same fix.
    found: The race begins $where.
    levels: [10, 20]
    goal: Just beyond, the core’s beacon is flashing.
    catch: The core is the party’s. Its last intercept is the order to shoot it down, and that came from their own side.
    escape: Every secret that the government has is now open. The party, who appear in no file, are the only agents it can still use.
    name: Unit Seventeen
    pawn: mp5
    attack: Suppressed carbine
    bursts:
      - They blow a way through with a shaped charge.
      - Their own satellite finds them a straighter line.
    stumbles:
      - They halt to carry a wounded man.
      - A false echo of the beacon draws them off.
    finish: Their captain is unfolding a shielded case.
    tricks: {obstruct: Lay a curtain of smoke, strike: Fire an aimed burst, setback: Demolish the way ahead}
  - who: A reality show’s team
    why: has been given a clue that leads, by pure mischance, to the locker where the party keeps its false passports.
    found: The race begins $where.
    levels: [1, 14]
    tone: light
    goal: Just beyond is the locker.
    catch: The passports are saved. The party has also won the episode, and is expected in Lisbon for the semi-final.
    escape: The passports are opened on live television, and taken for props. One viewer knows better, and would like to order six.
    name: Team Gary
    pawn: video-camera
    attack: Inflatable baton
    bursts:
      - The producer shows them a short cut, off camera.
      - One remembers why they are doing this, and weeps, and sprints.
    stumbles:
      - They stop to tell the camera how they feel.
      - They have to do that bit again for the sound man.
    finish: Gary is calling it an incredible journey.
    tricks: {obstruct: Block you with a film crew, strike: Swing a boom microphone, setback: Play their detour card}
