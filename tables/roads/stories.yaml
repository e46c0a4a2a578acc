# Who the other side of a road chase is, by the side that flees. A plot is chosen once the vehicles are known.
#
#   name, who, why   One sentence. The last word of the name stands for it afterwards.
#   crew             What one of the leader's people is called, and several. Only the sentence that chasegen adds counts
#                    them, so a plot must hold for a lone driver and for a convoy.
#   weapon           What they all carry.
#   catch, escape    They say neither where nor how the chase ended.
#   tone, levels     light has a joke somewhere. Levels run from 1 to 30.
#   media            It suits only a chase whose roads, and whose foes' vehicles, are all of these.
#   vehicles         It suits only a leader who drives nothing else.
#   room             Someone or something bulky rides with the chased, who need a seat to spare.
#   police, armour   How the foes come by such a vehicle: own, stolen, or a sentence. Without it, they have none.

# A vehicle with one of these words in its name needs accounting for.
marks:
  police: [police, patrol]
  armour: [armoured, armored]
# How many times as often a plot is drawn if it is written for the water or the sky.
weight_of_its_own: 3
# The sentences that account for the vehicles.
company:
  alone: {foes: $who makes off alone $aboard., party: $who follows alone $aboard.}
  together: {foes: $who and $crew make off $aboard., party: $who and $crew follow $aboard.}
  backup: $crew will join the chase $aboard.
  change_over: {land: $who has $vehicles waiting by the road., water: $who has $vehicles waiting at the water.,
    air: $who has $vehicles ready for take-off.}
  party_in_police: {foes: The party has the use of $vehicles., party: The party has made off with $vehicles.}
  allies: Help for the party is coming $aboard.
numbers: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
# In a fitted chase, these drive the GM's vehicles that the leader does not.
others: [Owen Ryan, Juno Park, Tom Adler, Rosa Flint, Sam Okafor, Bea Tanaka, Ray Lomax, Cass Novak,
  Gus Adeyemi, Pilar Cruz, Nils Larsen, Dot Mercer]

foes:
  - name: Maurice Pell
    who: a cartel’s accountant
    why: was to testify this week, and is running for the border with both sets of books.
    crew: [bodyguard, bodyguards]
    weapon: Pistol
    levels: [1, 20]
    police: stolen
    armour: The cartel has lent him what it moves its cash in.
    catch: Pell will explain every figure, once his daughter has been fetched from a school that the cartel is watching.
    escape: One page is found in Pell’s shredder. It shows a monthly payment to the prosecutor who was to question him.
  - name: Ilse Varga
    who: a double agent
    why: has copied the names of every informer in the city, and has a buyer waiting.
    crew: [minder, minders]
    weapon: Silenced pistol
    police: stolen
    armour: The buyer’s embassy has lent her its safest transport.
    catch: The list is recovered, and Varga’s phone rings. The buyer has never seen her face, and wants to know where to meet.
    escape: The list is sold. Eleven informers must be warned, and the first of them has already stopped answering.
  - name: Conrad Ashby
    who: a kidnapper
    why: has collected the ransom for a judge’s son, and has not said where the boy is.
    crew: [accomplice, accomplices]
    weapon: Sawn-off shotgun
    levels: [1, 15]
    police: stolen
    armour: stolen
    catch: Ashby gives up an address at once. He was paid by the boy’s uncle, who is there now and has no more use for a witness.
    escape: Ashby rings with a second demand. He has no need of more money, and wants the judge to throw out a trial.
  - name: Lena Strand
    who: a contract killer
    why: has shot a union leader in front of the party, and is the only one who knows who paid.
    crew: [lookout, lookouts]
    weapon: Carbine
    police: stolen
    armour: own
    catch: Strand’s contract has three names on it. The second is being dealt with by somebody else, within the hour.
    escape: The union leader lives, under guard. Strand is paid only for a death, and has begun asking about the hospital.
  - name: Captain Roy Tull
    who: a corrupt police officer
    why: has emptied the evidence locker of all that ties him to six killings.
    crew: [officer, officers]
    weapon: Service pistol
    levels: [1, 15]
    police: own
    armour: own
    catch: The evidence is saved. Tull kept a diary of who gave him each order, and will trade it for a cell that they cannot reach.
    escape: The case collapses. One witness is left, whom Tull believes to be dead, and she will speak only to the party.
  - name: Doctor Edith Saye
    who: a drug company’s chemist
    why: has taken the only proof that its best-selling pill kills, and means to sell it back.
    crew: [hired guard, hired guards]
    weapon: Pistol
    levels: [1, 20]
    police: stolen
    armour: She has hired the firm that moves the company’s payroll.
    catch: The proof is safe. Saye says that she sent it to the regulator a year ago, and names the man there who buried it.
    escape: The company pays, and Saye vanishes. Her assistant, who ran the tests and remembers them, asks the party for shelter.
  - name: Viktor Haas
    who: a war criminal
    why: has been recognised after twenty years under another name, and has a new passport waiting.
    crew: [old comrade, old comrades]
    weapon: Army rifle
    police: stolen
    armour: He bought the armour years ago, against this day.
    catch: Haas offers a map of the graves. In return he wants the party to learn which of his own family gave him away.
    escape: Haas is gone, but the forger of his passport is found. She has made nine more for men of the same regiment.
  - name: Marta Reyes
    who: an arms dealer
    why: has spotted the party’s informer at a sale, and is taking him away to be questioned.
    crew: [hired gun, hired guns]
    weapon: Submachine gun
    room: true
    police: stolen
    armour: own
    catch: The informer is alive. He says that Reyes knew him before he spoke, and that only three people could have told her.
    escape: Reyes sends a photograph of the informer, alive. She will exchange him for a shipment that customs has seized.
  - name: Gideon Marr
    who: the leader of a sect
    why: has told his followers to await his signal and then drink, and is leaving with their savings.
    crew: [disciple, disciples]
    weapon: Hunting rifle
    levels: [1, 20]
    police: stolen
    armour: The sect bought the armour for the end of the world.
    catch: The signal is never sent. The followers have barred their doors, and will open them only to Marr’s own voice.
    escape: Marr will give the signal once he is abroad. That leaves the party six hours to get inside the sect’s farm.
  - name: Frankie Vane
    who: a jewel thief
    why: has robbed a family shop of its whole stock, and left the owner bleeding on the floor.
    crew: [accomplice, accomplices]
    weapon: Pistol
    levels: [1, 10]
    police: stolen
    armour: stolen
    catch: The stones are glass. Vane is as shocked as anyone, and says that it was the owner’s son who hired her.
    escape: The owner recovers, and begs the party to tell nobody. One of the stones was being held for a man who kills over debts.
  - name: Denny Roach
    who: an arsonist
    why: has set fire to a block of flats whose tenants would not sell, and was seen leaving it.
    crew: [accomplice, accomplices]
    weapon: Revolver
    levels: [1, 10]
    media: [land, water]
    police: stolen
    armour: By day he drives for a security firm.
    catch: Roach was told that the block was empty. He has the developer’s message still, and the address of the next block.
    escape: The tenants all get out, and one of them is charged with the fire. She has a week to prove that Roach exists.
  - name: Carla Dunmore
    who: a charity’s treasurer
    why: has drawn out the whole of a flood relief fund in cash, and is leaving the country.
    crew: [hired guard, hired guards]
    weapon: Pistol
    levels: [1, 10]
    police: stolen
    armour: She hired the armour in the charity’s name.
    catch: Half of the money is there. Dunmore paid the rest to a blackmailer, who expects to see her again on Friday.
    escape: The fund is gone. Dunmore’s husband finds two tickets on their account, and the second is in the mayor’s name.
  - name: Eli Tarrant
    who: an escaped prisoner
    why: has sworn to kill the witness who put him away, and has just learned her address.
    crew: [cellmate, cellmates]
    weapon: Shotgun
    levels: [1, 12]
    police: stolen
    armour: stolen
    catch: Tarrant says that the witness lied, and that a guard who left his door unlocked wanted her dead. Both things prove true.
    escape: Tarrant finds the house empty. The witness has fled, and leaves word that she will tell the party why she lied.
  - name: Doctor Ansel Roth
    who: a virologist
    why: has left a secure laboratory with a strain that could empty a continent.
    crew: [mercenary, mercenaries]
    weapon: Submachine gun
    levels: [11, 30]
    police: stolen
    armour: own
    catch: The case is still sealed. It was made for six vials and holds five, and Roth has begun to cough.
    escape: A drug firm announces a vaccine for a disease that nobody has yet caught. Roth is on its board, under another name.
  - name: Colonel Irina Sokol
    who: a missile officer
    why: has deserted with the launch codes for a whole submarine fleet.
    crew: [commando, commandos]
    weapon: Assault rifle
    levels: [11, 30]
    police: stolen
    armour: own
    catch: Sokol took the codes to stop them being used. The admiral who ordered the launch will have new ones in two days.
    escape: The codes are changed at once, but one submarine does not answer the signal. Its captain is Sokol’s brother.
  - name: Julian Crewe
    who: the president’s own bodyguard
    why: has drugged the president and is carrying her off, on the eve of a peace treaty.
    crew: [agent, agents]
    weapon: Machine pistol
    levels: [11, 30]
    room: true
    police: own
    armour: own
    catch: The president wakes, and asks who else knows that she is safe. She wants to stay missing, and see who takes her chair.
    escape: The vice-president tears up the treaty within the hour. His speech was written two days before Crewe acted.
  - name: Sabine Orlov
    who: a saboteur
    why: has planted a fault in the power grids of nine nations, and carries the one key that can undo it.
    crew: [mercenary, mercenaries]
    weapon: Assault rifle
    levels: [16, 30]
    police: stolen
    armour: own
    catch: The key works in eight nations. The government of the ninth refuses to use it, and Orlov says that they hired her.
    escape: The first capital goes dark. Orlov will sell the key to one nation only, and the party is sent to the auction.
  - name: Marshal Oduya
    who: a fallen dictator
    why: is slipping away from his trial, to an army that will restart the war as soon as it sees him.
    crew: [loyalist, loyalists]
    weapon: Assault rifle
    levels: [11, 30]
    police: Some of the police who guarded him never changed sides.
    armour: own
    catch: The prisoner is a double, and has been since the arrest. He knows where the real Oduya is, and is tired of dying for him.
    escape: The army marches. Oduya’s daughter, who commands a third of it, sends word that she would like to meet the party.
  - name: Hal Brennan
    who: a security guard
    why: has driven off with the bank’s cash that he was paid to deliver, after twenty honest years.
    crew: [fellow guard, fellow guards]
    weapon: Shotgun
    levels: [1, 15]
    vehicles: [armoured-car]
    police: stolen
    armour: own
    catch: Brennan shows the party a picture of his wife, tied to a chair. Whoever sent it expects the money in an hour.
    escape: The money is found abandoned, every note. All that Brennan took was one deposit box, which the bank denies having held.
  - name: Yusuf Kade
    who: a courier
    why: is carrying a donor’s heart, stolen from a hospital, to a man who would not wait his turn.
    crew: [hired gun, hired guns]
    weapon: Pistol
    levels: [1, 15]
    vehicles: [motorcycle, sports-car, muscle-car]
    police: stolen
    catch: The heart reaches its patient in time. Kade’s client has days to live, and has now bought the names of matching donors.
    escape: The patient can last a week without it. Only one surgeon would do Kade’s client’s operation, and she keeps records.
  - name: Ragna Holt
    who: a salvage diver
    why: has raised the recorder from a sunken ferry, and is taking it to the owners to be destroyed.
    crew: [diver, divers]
    weapon: Spear gun
    levels: [1, 20]
    media: [water]
    police: The owners have friends in the harbour police.
    catch: The recorder is saved. On it the captain is ordered to stop his engines, and something comes alongside.
    escape: The inquiry blames the ferry’s captain. Holt, who listened to the recorder first, rings to say that she cannot sleep.
  - name: Tomas Ferreira
    who: a people smuggler
    why: has left forty passengers adrift in a leaking hulk, and he alone knows its position.
    crew: [deckhand, deckhands]
    weapon: Rifle
    levels: [1, 20]
    media: [water]
    police: stolen
    catch: Ferreira gives the position, and thirty-nine are saved. The last was taken off earlier, by men who knew her name.
    escape: A trawler finds the hulk just in time. One passenger paid Ferreira in person, and can lead the party to his house.
  - name: Major Dana Whitlock
    who: a test pilot
    why: is defecting with the guidance unit of a missile that nothing can stop.
    crew: [foreign agent, foreign agents]
    weapon: Carbine
    levels: [8, 30]
    media: [air]
    police: stolen
    catch: Whitlock says that the unit is a fake, and that she was ordered to deliver it. Her own side now denies any such order.
    escape: Whitlock is paraded on foreign television. She blinks throughout, in a code that spells a place and a date.
  - name: Bram Kessel
    who: a mercenary pilot
    why: has lifted a gang’s chief out of a prison yard, a day before she was to name her partners.
    crew: [hired gun, hired guns]
    weapon: Rifle
    media: [air]
    room: true
    police: stolen
    catch: The chief is in handcuffs, and glad to see the party. It was her partners who hired Kessel, and it was no rescue.
    escape: The chief’s lawyer brings the party a sealed letter, to be opened if she vanished. It has the first of the names.
  - name: Lucky Dolan
    who: a kidnapper
    why: has grabbed the wrong professor and is not stopping to check.
    crew: [accomplice, accomplices]
    weapon: Sawn-off shotgun
    tone: light
    levels: [1, 15]
    room: true
    police: stolen
    armour: stolen
    catch: The passenger is safe, and turns out to be a caterer. Dolan’s employer has sent a second team for the right one.
    escape: The passenger’s phone is still on. Between bluffs about physics, she is describing the view.
  - name: Greta Lindqvist
    who: a spy
    why: has swapped briefcases with the party, and left it a packed lunch in place of a secret treaty.
    crew: [minder, minders]
    weapon: Dart pistol
    tone: light
    police: stolen
    armour: Her embassy had nothing more discreet to lend.
    catch: The treaty is recovered. Lindqvist asks for the lunch back, so urgently that the party looks inside the sandwich.
    escape: The lunch has a receipt in it. Lindqvist buys the same sandwich at the same counter every day.
  - name: Rex Fontaine
    who: a bigamist
    why: has left his fifth wedding between the vows and the cake, with the bride’s family diamonds.
    crew: [usher, ushers]
    weapon: Pistol
    tone: light
    levels: [1, 10]
    police: stolen
    armour: The bride’s father had hired the armour, to keep the diamonds safe.
    catch: Fontaine begs to be arrested. The other four wives have met, pooled their savings, and hired somebody.
    escape: The bride is delighted. The diamonds were borrowed from a gangster, who has now gone after Fontaine and left his safe unguarded.
  - name: Prudence Oakes
    who: a dog breeder
    why: has stolen the national champion, a poodle insured for more than the town hall.
    crew: [kennel hand, kennel hands]
    weapon: Tranquilliser gun
    tone: light
    levels: [1, 8]
    media: [land, water]
    police: stolen
    armour: The insurers insist that the dog never travels in less.
    catch: The poodle is unharmed. Its owner, who had already claimed the insurance, offers the party a third to lose it again.
    escape: Oakes rings two days later, hoarse and bitten. She will name the man who hired her if the party collects the dog.
  - name: Benny Sprague
    who: a corner shop’s owner
    why: has told a pensioner that her lottery ticket lost, and is racing off to claim it.
    crew: [nephew, nephews]
    weapon: Shotgun
    tone: light
    levels: [1, 8]
    media: [land]
    police: stolen
    armour: He hired the armour to bring the money home in.
    catch: The pensioner gets her ticket back. It is her fourth jackpot, and she would rather that nobody looked into that.
    escape: Sprague is on the news with a giant cheque. The pensioner, who used to rob banks, asks the party to tea.
  - name: Aurelio Bassi
    who: an art forger
    why: has stolen a masterpiece from the national gallery before anyone can notice that he painted it.
    crew: [apprentice, apprentices]
    weapon: Pistol
    tone: light
    levels: [1, 20]
    police: stolen
    armour: stolen
    catch: Bassi is hurt that nobody ever suspected. He lists eleven more of his on the same walls, and who has the originals.
    escape: The gallery is oddly calm. Its director sold the original years ago, and would like the party to stop looking.
  - name: Senator Chip Wardle
    who: a champion of law and order
    why: has been filmed taking a bribe, and has snatched both the bribe and the camera.
    crew: [aide, aides]
    weapon: Pistol
    tone: light
    levels: [1, 20]
    police: He chairs the committee that pays for the police, and borrows what he likes.
    armour: own
    catch: Wardle announces that he was conducting an inquiry. To prove it, he must now help the party to trap whoever paid him.
    escape: Wardle destroys the camera, but has never heard of backups. The reporter who has the film needs guarding until Sunday.
  - name: Odile Marchand
    who: a celebrated chef
    why: has stolen a rival’s sourdough starter, which is two centuries old and has its own lawyer.
    crew: [cook, cooks]
    weapon: Shotgun
    tone: light
    levels: [1, 10]
    media: [land, water]
    police: stolen
    armour: She does not trust the jar to anything lighter.
    catch: The jar is saved. At the bottom of it is a key, which Marchand knew nothing of and her rival refuses to discuss.
    escape: Marchand’s new loaf is a sensation, and all who eat it have the same dream. Her rival says that it must be fed by Friday.
  - name: Doctor Klaus Ember
    who: a criminal genius
    why: has explained his whole plan to melt the ice caps, noticed that the party was untied, and left with the trigger.
    crew: [henchman, henchmen]
    weapon: Machine pistol
    tone: light
    levels: [11, 30]
    police: stolen
    armour: own
    catch: The trigger is safe. Ember, who cannot help himself, explains the backup plan too. It begins on Tuesday.
    escape: Ember sends the world his demands, on headed paper. The island in the address is not on any chart.
  - name: Skyler Voss
    who: a software billionaire
    why: has moved the savings of six nations on to one memory stick, and calls it a pivot.
    crew: [bodyguard, bodyguards]
    weapon: Submachine gun
    tone: light
    levels: [11, 30]
    police: He bought a small police force last spring, for the parking.
    armour: own
    catch: The stick is recovered, and Voss has forgotten the password. He told it to one person, who is divorcing him.
    escape: Voss founds a country on an oil rig. It is advertising for a head of security, and does not check references.
  - name: Prince Florian
    who: the heir to a nuclear power
    why: is running away from his coronation, with the launch key still round his neck.
    crew: [royal guard, royal guards]
    weapon: Carbine
    tone: light
    levels: [11, 30]
    police: The royal guard may borrow what it likes from the police.
    armour: own
    catch: Florian will be crowned if the party finds out what became of the last three kings. He has heard that it was the soup.
    escape: The crown passes to an aunt with a list of countries. She cannot start until she has the key, and has sent people to get it.
  - name: Professor Ada Finch
    who: an astronomer
    why: has taken the only recording of a message from the stars, because she wants to answer it first.
    crew: [hired guard, hired guards]
    weapon: Pistol
    tone: light
    levels: [11, 30]
    police: stolen
    armour: She has spent her whole research grant on the getaway.
    catch: Finch hands over the recording, and her translation. It is a final reminder, and it mentions two earlier ones.
    escape: Finch sends her answer. The reply takes only nine minutes, so whoever wrote it is a good deal nearer than the stars.
  - name: Mick Tolliver
    who: a removal man
    why: has cleared the wrong house, and will not give back a wardrobe that has a state’s witness hiding in it.
    crew: [mate, mates]
    weapon: Nail gun
    tone: light
    levels: [1, 10]
    vehicles: [van, truck]
    catch: The witness is bruised but whole. Tolliver shows his job sheet, on which somebody has carefully changed the address.
    escape: The wardrobe is listed in Saturday’s auction. The witness rings from inside it, and says that two men have been to view.
  - name: Commodore Bunty Hale
    who: the head of a yacht club
    why: has lost the regatta for the first time in thirty years, and has left with the cup.
    crew: [club member, club members]
    weapon: Flare gun
    tone: light
    levels: [1, 10]
    media: [water]
    police: stolen
    catch: Hale had to keep winning, because of what she hid in the cup’s base thirty years ago. It is a chart, with a cross on it.
    escape: The cup comes back by post with its base prised open. Hale has bought a diving suit and a great many sacks.
  - name: Salty Jim Pascoe
    who: a smuggler
    why: has collected the wrong parcel, and thinks that an ambassador’s secret papers are cigars.
    crew: [deckhand, deckhands]
    weapon: Shotgun
    tone: light
    levels: [1, 15]
    media: [water]
    police: stolen
    catch: The papers are dry and unread. Pascoe points out that some very dangerous people have just paid a million for cigars.
    escape: Pascoe opens the parcel, reads one page, and rings the party. He would like to be arrested somewhere safe.
  - name: Buzz Callahan
    who: a traffic reporter
    why: has been guiding bank robbers round the jams on live radio, and has just been found out on air.
    crew: [accomplice, accomplices]
    weapon: Pistol
    tone: light
    levels: [1, 15]
    media: [air]
    police: stolen
    catch: Callahan offers one last bulletin. The robbers have not heard the news, and will go wherever he says that the road is clear.
    escape: Callahan turns up on a pirate station, warning of long delays near the mint on Thursday.

party:
  - name: Nora Quill
    who: a homicide detective
    why: has found the party’s fingerprints at a murder that it did not commit.
    crew: [officer, officers]
    weapon: Service revolver
    levels: [1, 15]
    police: own
    armour: own
    catch: Quill thinks that the prints were too neat. She gives the party two days to learn who put them there.
    escape: The warrant goes nationwide. Then the victim’s widow rings. She knows that the party is innocent, because she saw who did it.
  - name: Captain Lyle Garrity
    who: a corrupt police officer
    why: knows that the party has filmed him shooting a prisoner, and wants the film.
    crew: [officer, officers]
    weapon: Service pistol
    levels: [1, 15]
    police: own
    armour: own
    catch: Garrity burns the film and locks the party up under false names. The sergeant on duty is the dead prisoner’s cousin.
    escape: The film is safe, and no editor will touch it. One lets slip that the other man in the picture is now the mayor.
  - name: Mister Sunday
    who: a contract killer
    why: has been paid for every one of the party, and has never given a refund.
    crew: [hired gun, hired guns]
    weapon: Silenced pistol
    police: He works in police uniform, because people stop for it.
    armour: own
    catch: Sunday holds his fire. His client has just tried to have him killed as well, and he proposes that they call on her together.
    escape: Sunday rings to say that he will try again in a week. Behind his voice, the party hears a clock that it knows.
  - name: Agent Ruth Calloway
    who: a federal investigator
    why: has orders to take back a witness whom the party has promised to keep alive.
    crew: [agent, agents]
    weapon: Service pistol
    levels: [1, 20]
    room: true
    police: own
    armour: own
    catch: Calloway takes the witness, and then reads where she is to deliver him. It is a quarry. She asks the party to follow her.
    escape: The witness is safe, and at last says whom he saw. It was the man who signs Calloway’s orders.
  - name: Dominic Thrale
    who: a chemical firm’s head of security
    why: wants back the samples that prove what the firm has put in a town’s water.
    crew: [guard, guards]
    weapon: Carbine
    levels: [1, 15]
    police: The firm owns the town, and its guards are sworn in as police.
    armour: own
    catch: Thrale pours the samples away. Then he asks quietly what they showed, for his own children drink that water.
    escape: The samples reach a laboratory. They hold something that the firm does not make, and has been paid by the army to bury.
  - name: Major Anka Dresh
    who: an officer of the secret police
    why: has learned that the party is carrying a jailed dissident’s memoirs out of the country.
    crew: [agent, agents]
    weapon: Machine pistol
    police: own
    armour: own
    catch: Dresh reads the chapter about herself, and tears it out. The rest may go abroad, if she goes with it.
    escape: The memoirs are printed, and their author’s trial is brought forward. A warder writes to say which day he will be moved.
  - name: Silvio Carrano
    who: a crime lord
    why: has been told that the party killed his son, and has not waited to hear more.
    crew: [enforcer, enforcers]
    weapon: Submachine gun
    levels: [1, 20]
    police: The local police are in his pay, and lend him whatever he asks for.
    armour: own
    catch: Carrano gives the party until the funeral to bring him another name. The man who gave him theirs will be carrying the coffin.
    escape: Carrano puts a price on the party. Then his son rings, alive and in hiding, and begs it not to tell his father.
  - name: Doctor Miriam Kell
    who: a quarantine officer
    why: has sealed off a town where nobody is ill, and the party has just broken out of it.
    crew: [officer, officers]
    weapon: Carbine
    police: The police have been put under her orders.
    armour: own
    catch: Kell tests the party’s blood twice, and is frightened by the result. She needs the name of everyone whom they met in the town.
    escape: The news says that the town was emptied by a flood. The party has letters from forty people who are still there.
  - name: Marshal Ida Boone
    who: a manhunter
    why: has a warrant for the party from a judge who died a week before he signed it.
    crew: [deputy, deputies]
    weapon: Shotgun
    levels: [1, 15]
    police: own
    armour: own
    catch: Boone checks the date, and takes off the handcuffs. She has delivered five other people on that judge’s warrants.
    escape: Boone’s office has no record of the case. The warrant gives an address for delivery, at a prison that closed years ago.
  - name: Sheriff Wade Colter
    who: the law in a small town
    why: jails strangers and hires them out to a mine, and the party has the ledger that proves it.
    crew: [deputy, deputies]
    weapon: Shotgun
    levels: [1, 10]
    media: [land, water]
    police: own
    armour: own
    catch: The party gets ninety days in the mine. The prisoners there have dug most of a tunnel, and need someone to finish it.
    escape: The state will raid the mine on Monday. Colter has heard, and has ordered enough explosive to close it on Sunday.
  - name: Big Sal Marino
    who: a loan shark
    why: wants the book of debts that the party took from his safe, since without it nobody owes him anything.
    crew: [collector, collectors]
    weapon: Sawn-off shotgun
    levels: [1, 10]
    media: [land, water]
    police: A police sergeant who is in the book has lent him the keys to the garage.
    armour: own
    catch: Marino takes back the book and writes the party into it. The debt can be cleared by collecting another, from a judge.
    escape: Three hundred families are free of Marino. The last page shows that he has debts too, and his lender wants the book.
  - name: Sergeant Dev Anand
    who: an honest police officer
    why: has seen the party leave a burning warehouse, and did not see who locked it in there.
    crew: [officer, officers]
    weapon: Service pistol
    levels: [1, 10]
    police: own
    catch: Anand sees the rope marks on the party’s wrists, and listens. The fire was reported ten minutes before it began.
    escape: The party is wanted for arson. The watchman who could clear it is in hospital, and someone has asked for his room number.
  - name: Joanna Pike
    who: a bounty hunter
    why: is after a frightened clerk who has jumped bail, and whom the party has taken aboard.
    crew: [partner, partners]
    weapon: Shotgun
    levels: [1, 10]
    room: true
    police: She buys her vehicles at police auctions, and leaves the paint on.
    armour: own
    catch: Pike takes the clerk, and then wonders why the bounty is ten times the bail. She will wait a day while the party finds out.
    escape: The clerk explains why he ran. His bail was paid by the men whom he was to testify against, and they were waiting outside.
  - name: General Osric Vance
    who: the leader of a coup
    why: will take the capital within hours, unless the party gets his plans to the president.
    crew: [commando, commandos]
    weapon: Assault rifle
    levels: [11, 30]
    police: The police have already gone over to him.
    armour: own
    catch: The coup goes ahead. The party is put in a cellar with the rightful cabinet, one of whom knows a way into the palace.
    escape: The president reads the plans, and the capital holds. Vance falls back on a missile base, and shuts its doors.
  - name: Director Helen Ames
    who: the head of the secret service
    why: has served the enemy for thirty years, and the party holds the proof.
    crew: [agent, agents]
    weapon: Machine pistol
    levels: [11, 30]
    police: She has named the party as terrorists, and has the police at her command.
    armour: own
    catch: Ames says that she has fed the enemy lies all along, and that one dead man knew it. His papers are in the enemy’s capital.
    escape: The proof is believed, and Ames vanishes. She has the name of every agent abroad, and they must all be brought home.
  - name: Tobias Wren
    who: an arms broker
    why: has sold a nuclear warhead, and the party has just stolen the part that makes it work.
    crew: [mercenary, mercenaries]
    weapon: Assault rifle
    levels: [11, 30]
    police: The minister of police takes a share of every sale.
    armour: own
    catch: Wren has his part back, and takes the party along to blame for the delay. It will be in one room with the buyer and the bomb.
    escape: Wren’s buyer has him killed, and goes looking for the one engineer who can make another part. She is a day’s journey away.
  - name: Commissioner Lau
    who: the head of an international task force
    why: believes that the party shot a head of state, and that a war hangs on its arrest.
    crew: [marksman, marksmen]
    weapon: Rifle
    levels: [11, 30]
    police: own
    armour: own
    catch: The arrest holds off the war. Lau knows by now that the film was faked, and can lose the party for three days, but no more.
    escape: Two armies move to the border. The party has until they meet to find the real assassin, who has one more leader to kill.
  - name: Cyrus Lathe
    who: the maker of a machine that runs the world’s defences
    why: knows that the party has the code to switch it off.
    crew: [contractor, contractors]
    weapon: Assault rifle
    levels: [16, 30]
    police: The machine gives the police their orders, and they have handed him their keys.
    armour: own
    catch: Lathe takes the code, and writes a note where no camera can see. He has been trying to switch it off for a year.
    escape: The code must be typed in by hand, in a bunker under the ice. Every screen that the party passes now shows its faces.
  - name: Trooper Cole Maddox
    who: a highway officer
    why: stops lone drivers who are never seen again, and the party has found where he leaves their cars.
    crew: [accomplice, accomplices]
    weapon: Service pistol
    levels: [1, 15]
    vehicles: [police-cruiser]
    police: own
    catch: Maddox locks the party in a barn with the missing drivers, who are all alive. Their buyer is expected in two days.
    escape: Maddox is gone before anyone comes to arrest him. One of the cars was still warm, so its driver may yet be found.
  - name: Jericho Stone
    who: the chief of a road gang
    why: has seen the party photograph the place where the gang buries its rivals.
    crew: [gang member, gang members]
    weapon: Sawn-off shotgun
    levels: [1, 15]
    vehicles: [motorcycle, muscle-car, sports-car, truck, van]
    catch: Stone looks through the pictures, and counts one grave more than he dug. He wants to know who is in it.
    escape: The graves are opened. One holds an undercover officer, whose reports have gone on arriving every month.
  - name: Lieutenant Sana Mir
    who: a coastguard officer
    why: has been tipped off that the party is running guns, though all that it carries is medicine.
    crew: [coastguard, coastguards]
    weapon: Carbine
    levels: [1, 15]
    media: [water]
    police: own
    catch: Mir finds the medicine, and understands. While she was chasing the party, the guns went by, and she wants help to follow.
    escape: The medicine reaches the island that needs it. Whoever tipped off Mir has been selling the same drug there at ten times the price.
  - name: Esteban Roca
    who: a pirate
    why: has seen the party slip away from a captured tanker, with the position of its crew’s prison.
    crew: [pirate, pirates]
    weapon: Assault rifle
    media: [water]
    police: stolen
    catch: The party joins the hostages. The tanker’s engineer has been waiting for a few more hands before trying her plan.
    escape: The navy has the position, and orders not to act. The tanker’s owner is paying Roca to keep it, and the crew have a week.
  - name: Colonel Petra Szabo
    who: a border commander
    why: has seen the party photograph a camp that her government says does not exist.
    crew: [border guard, border guards]
    weapon: Rifle
    media: [air]
    police: own
    catch: The party is taken to the camp. Among its prisoners is a foreign minister whose funeral was on television last year.
    escape: The pictures are published, and Szabo is told to empty the camp. She sends the party the route that the convoy will take.
  - name: Rafe Lockhart
    who: a mercenary pilot
    why: has been paid to see that the only survivor of an air crash, now with the party, never lands.
    crew: [hired gun, hired guns]
    weapon: Assault rifle
    media: [air]
    room: true
    police: He flies in police colours, so that no control tower asks questions.
    catch: Lockhart takes the survivor alive, to raise his fee. The handover is in two days, and he is careless about who hears where.
    escape: The survivor says that the airliner was nearly empty. Two hundred people on its list were never aboard.
  - name: Dex Halloran
    who: a photographer
    why: has spotted the film star under the party’s blanket, and can retire on one clear shot.
    crew: [assistant, assistants]
    weapon: Flare gun
    tone: light
    levels: [1, 10]
    room: true
    catch: Halloran will trade the picture for a better story. An earlier frame shows someone else watching the star, with a rifle.
    escape: The star is grateful, and admits that the press was not the reason for the blanket.
  - name: Inspector Alec Budge
    who: a detective on his last day
    why: has never made an arrest, and has decided that the party will do.
    crew: [constable, constables]
    weapon: Service revolver
    tone: light
    levels: [1, 10]
    police: own
    catch: Budge picks a charge from the unsolved pile. By bad luck the evidence fits, and the party must solve the case to get out.
    escape: Budge puts off retiring, and sends the party his file on it. Quite by accident, he has uncovered who is really following it.
  - name: Officer Gail Plum
    who: the pride of the traffic division
    why: has added up the party’s unpaid fines, and found that they would pay for a school.
    crew: [officer, officers]
    weapon: Service pistol
    tone: light
    levels: [1, 8]
    media: [land]
    police: own
    catch: Half of the tickets are from places that the party has never been. Someone is using its plates, and always parks near a bank.
    escape: A final notice arrives, with a speed camera’s picture. In the background, two men are carrying a carpet with shoes on.
  - name: Dolores Finn
    who: the mother of a bride
    why: has seen the party help the groom out of a window, and has already paid the caterers.
    crew: [cousin, cousins]
    weapon: Shotgun
    tone: light
    levels: [1, 10]
    room: true
    police: She is also the chief of police, and has hired mostly from the family.
    catch: The wedding is back on, with the party as witnesses. The bride takes them aside and asks what they charge for a window.
    escape: The groom is free, and says that he was never engaged. He only came to read the meter, and saw what is in the cellar.
  - name: Chuck Braddock
    who: the star of a live police show
    why: has the wrong address, the wrong suspects and nine minutes to fill.
    crew: [officer, officers]
    weapon: Shotgun
    tone: light
    levels: [1, 15]
    police: own
    armour: own
    catch: The ratings are the best ever. The real suspects, who were watching, ring to offer the party a fee for taking the blame.
    escape: The viewers side with the party. One writes in to say that Braddock is given a wrong address whenever a certain gang is busy.
  - name: Mayor Buck Tansy
    who: a small town’s mayor
    why: has left his bribes in a bag just like the party’s, and now has the party’s laundry.
    crew: [deputy, deputies]
    weapon: Revolver
    tone: light
    levels: [1, 10]
    media: [land, water]
    police: He is also the sheriff.
    catch: Tansy counts the money, and it is short. He believes the party, which means that his own wife has been at the bag.
    escape: Every bundle is labelled with who paid it and what for. The thickest says only “the dam, Thursday”.
  - name: Lorna Vetch
    who: a casino’s manager
    why: has watched the party win eleven times running at a table that she had rigged herself.
    crew: [bouncer, bouncers]
    weapon: Pistol
    tone: light
    levels: [1, 20]
    police: Her bouncers are police officers, working off their losses.
    armour: own
    catch: Vetch only wants to know how it was done. When the party cannot say, she realises that her croupier has a plan of his own.
    escape: The winnings are forged, and beautifully. The treasury would like to know where Vetch gets them, and so would she.
  - name: Agent Milton Gray
    who: a man from a department that does not exist
    why: would like to explain that what the party has just seen was a weather balloon.
    crew: [agent, agents]
    weapon: Dart pistol
    tone: light
    police: This week the department is pretending to be the police.
    armour: own
    catch: The party signs a form to say that it saw nothing. Gray then asks, off the record, which way the nothing went.
    escape: Gray leaves eleven messages. The last says that the balloon has got out, and is asking for the party by name.
  - name: Auditor Enid Frost
    who: the tax office’s last resort
    why: has noticed that the party has saved the world twice and declared none of it.
    crew: [enforcement officer, enforcement officers]
    weapon: Carbine
    tone: light
    levels: [11, 30]
    police: Her powers include borrowing anything that the police have.
    armour: own
    catch: Frost will settle for help with a harder case. He lives in a volcano, and has claimed a moon rocket as an expense.
    escape: Frost freezes every account linked to the party. One that it has never heard of holds nine billion, and its owner is upset.
  - name: Baroness Ottilie Zorn
    who: a would-be ruler of the world
    why: has reached the end of her countdown and found that the party has the key.
    crew: [henchman, henchmen]
    weapon: Submachine gun
    tone: light
    levels: [11, 30]
    police: She owns the country, and the police came with it.
    armour: own
    catch: Zorn puts off the launch until after dinner, so that the party can admire it. The cook is one of the party’s old contacts.
    escape: The world is safe until Zorn finds a locksmith. There are three who could do it, and one has just won a cruise.
  - name: Chancellor Ugo Brill
    who: a small kingdom’s chief minister
    why: has learned that an old law makes one of the party its monarch, and its missiles theirs.
    crew: [royal guard, royal guards]
    weapon: Carbine
    tone: light
    levels: [11, 30]
    police: The royal guard is also the kingdom’s police.
    armour: own
    catch: The coronation takes four minutes. Brill then mentions the war, which begins on Monday unless the monarch can stop it.
    escape: The throne goes to the next in line, who sells arms. Brill writes that an abdication can be withdrawn for thirty days.
  - name: Secretary Joan Peake
    who: the keeper of the nuclear briefcase
    why: has put it down beside the party’s, and wants it back before the president notices.
    crew: [agent, agents]
    weapon: Machine pistol
    tone: light
    levels: [11, 30]
    police: She has told the police that it is an exercise, and borrowed what they had.
    armour: own
    catch: Peake opens the case, and finds a telephone directory. It had been swapped already, and only the party can be told.
    escape: The case begins to ring. A submarine’s captain would like to confirm the order that he was given an hour ago.
  - name: Tony Gelato
    who: an ice cream magnate
    why: has caught the party leaving with his grandmother’s recipe, which also lists his bribes.
    crew: [nephew, nephews]
    weapon: Sawn-off shotgun
    tone: light
    levels: [1, 10]
    vehicles: [van, truck, sedan, compact]
    catch: Gelato takes the party to his grandmother. She is the real head of the firm, and has a job for people who can open her safe.
    escape: The police want the bribes, and a rival offers ten times as much for the recipe. The grandmother sends one melted cone.
  - name: Harbourmaster Ivy Gunn
    who: a stickler
    why: has seen the party leave without paying for its mooring, and has been waiting years to use the gun locker.
    crew: [harbour officer, harbour officers]
    weapon: Shotgun
    tone: light
    levels: [1, 10]
    media: [water]
    police: own
    catch: Gunn will waive the fee for a favour. A yacht pays her on time every month, and nobody has ever been seen aboard it.
    escape: Gunn posts the bill to every port on the coast. It charges for one more passenger than the party knew that it had.
  - name: Admiral Percy Knox
    who: the head of a very small navy
    why: has seen the party pass over his secret submarine, and heard the scrape.
    crew: [sailor, sailors]
    weapon: Rifle
    tone: light
    media: [water]
    police: own
    catch: Knox admits that the submarine is plywood. He sold the real one, and needs it stolen back before the royal review.
    escape: A piece of the submarine has come away with the party. It is plywood, and three governments will pay to keep that quiet.
  - name: Captain Amelia Rudd
    who: the head of an air show’s security
    why: has seen the party take off with the prize exhibit’s logbook, in the middle of the anthem.
    crew: [marshal, marshals]
    weapon: Flare gun
    tone: light
    levels: [1, 15]
    media: [air]
    police: The police display team has lent her its aircraft.
    catch: Rudd reads the logbook. The exhibit has been in a museum for forty years, and has flown abroad every week of them.
    escape: The party wins second prize for aerobatics. The logbook shows that a museum piece is due to fly abroad again on Sunday.
