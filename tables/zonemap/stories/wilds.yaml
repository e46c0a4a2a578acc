# Stories that suit any place in the wild, indoors and underground too. Those that list the dungeon hold there as well.
settings: [forest, swamp, countryside, mountains, desert, tundra]
foes:
  - who: A boundary thief
    why: has dug up the carved marker that has kept the peace between two clans. Each will think that the other did it.
    found: The party sights the thief $where.
    levels: [1, 8]
    catch: The marker is saved. The thief was paid by a dealer in spears, who has sold to both clans on credit and must have his war.
    escape: The clans muster. One blind old woman remembers where the marker stood, and somebody has already tried to kill her.
    name: Hodge Merestone
    pawn: stone-tablet
    attack: Iron spade
    close_calls:
      - $who drops a purse of new coins, struck in a distant town.
      - A list falls. It names five more markers, and two are crossed off.
    tricks: {obstruct: Fling a spadeful of grit, setback: Lay a false trail}
  - who: A wayhouse keeper
    why: has been killing lone travellers in their beds. She has fled with the guest book, the only record of who they were.
    found: The party goes after the keeper $where.
    levels: [1, 8]
    catch: The book lists thirty dead, and one guest whom she let go every year. He brought the others, and he is due again this week.
    escape: She is gone. A month later a new wayhouse opens on the pilgrim road, and a friend of the party writes to praise its beds.
    name: Mother Gannock
    pawn: hood
    attack: Cleaver
    close_calls:
      - A string of wedding rings falls from her apron.
      - $who drops a child’s shoe. No child’s body was ever found.
    tricks: {obstruct: Scatter broken crockery, setback: Hide and double back}
  - who: A falconer
    why: has been bringing down the message birds of a besieged outpost, and has all its pleas for help in his bag.
    found: The party sights the falconer $where.
    levels: [1, 10]
    catch: The last message says that the outpost can hold for five days. It also names the traitor inside, who does not know that he is suspected.
    escape: No relief is sent, for nobody can prove that it is needed. The commander’s wife is raising a force of her own, and has six people.
    name: Garrick Jess
    pawn: falcon-moon
    attack: Hawk’s talons
    close_calls:
      - A leg ring falls, with the outpost’s number on it.
      - $who drops a forged reply, which orders a surrender.
    tricks: {obstruct: Fly the hawk at your eyes, setback: Swing a lure to mislead}
  - who: A settler
    why: has made off with the seed corn of a whole new colony. There is no more within two months’ journey.
    found: The party goes after the settler $where.
    levels: [1, 8]
    catch: He meant to burn it. He splits a grain to show the black thread inside, and says that the company knew when it sold them the seed.
    escape: The colony will starve, unless it can trade with the people whose land it took. They will speak only to the party.
    name: Tam Furrow
    pawn: grain-bundle
    attack: Flail
    close_calls:
      - $who drops a small wooden grave marker, newly carved.
      - A letter falls. The last colony on this land was never heard from.
    tricks: {obstruct: Throw chaff in the air, setback: Double back}
  - who: A pedlar
    why: has been selling charms against monsters, and every house that bought one has been attacked. Only he knows who else has one.
    found: The party sights the pedlar $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 10]
    catch: He names nine more houses. The charms came free from a monster slayer, who always arrives the day after and charges what he likes.
    escape: Three more homes are attacked. One charm is found whole, and whatever it calls could be called to a place of the party’s choosing.
    name: Silas Tuck
    pawn: gem-pendant
    attack: Weighted pack strap
    close_calls:
      - A charm breaks open. It is packed with fresh musk.
      - $who drops the salve that keeps the creatures off him.
    tricks: {obstruct: Smash a jar of lure, setback: Spill the whole pack}
  - who: A war hound
    why: has left its dead master with a dispatch still in its collar, and is running to its old trainer, who now serves the enemy.
    found: The party sights the hound $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 10]
    catch: The dispatch is saved, and orders a retreat that must begin in two days. The hound will follow whoever gives its master a grave.
    escape: The enemy reads the dispatch. The trainer sends word that he would change sides again, if his other dogs were got out with him.
    name: Old Muster
    pawn: hound
    attack: Bite
    close_calls:
      - $who checks at a whistle, and you learn the call.
      - A plate of its armour falls, pierced from behind by a friend’s bolt.
    tricks: {obstruct: Turn and snarl, setback: Circle back on its trail}
  - who: A prospector
    why: has struck gold among the graves of a peaceful people. If he shows one nugget in town, ten thousand diggers will come.
    found: The party goes after the prospector $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 10]
    catch: He will keep silent if his debts are paid. But he has already sent a sample to an assayer, and the carrier has two days’ start.
    escape: The rush begins. The people of the graves ask the party’s help to move their dead, for some of them must on no account be woken.
    name: Dunstan Orr
    pawn: gold-nuggets
    attack: Pick
    close_calls:
      - $who drops a burial bead, with a fresh pick mark on it.
      - A sketch falls. It shows a door at the bottom of the seam.
    tricks: {obstruct: Scatter sharp spoil, setback: Light a blasting charge}
  - who: A bounty taker
    why: has murdered a goblin peace party for the price of their ears. Unless he is handed over, the tribes will rise.
    found: The party sights the killer $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 12]
    catch: He is taken. He knew where to wait because the governor’s secretary told him, and the governor has just sent for the prisoner.
    escape: He collects his bounty, and is made a captain. The goblins give the party ten days to bring him out of his own fort.
    name: Roake the Tally
    pawn: bowie-knife
    attack: Skinning knife
    close_calls:
      - A string of white peace beads falls from his belt.
      - $who drops a safe conduct, with a knife hole through it.
    tricks: {obstruct: Drop a spring trap, setback: Lay a false trail}
  - who: A sleepwalker
    why: is answering a call that only she can hear. Eleven others have followed it, and none has come back.
    found: The party goes after the sleepwalker $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 9]
    catch: She wakes, and can hum the call and point to where it comes from. She says that the eleven are alive, and are digging.
    escape: She is gone, and the next night her small brother begins to walk. His parents will let him go on a rope, if the party holds the end.
    name: Merrin Dunnock
    pawn: sleepy
    attack: Blind strength
    close_calls:
      - $who speaks a few words, in a tongue dead for centuries.
      - A drawing falls from her sleeve. It shows twelve people and a door.
    tricks: {obstruct: Sing the call aloud, setback: Take an impossible way}
  - who: A beacon keeper
    why: has lit a false signal, and sent a relief column the wrong way. Only he knows where it has been led.
    found: The party goes after the keeper $where.
    levels: [1, 12]
    catch: He names the place of the ambush, a day’s march off. The enemy has his daughter, and will know by tomorrow that he has talked.
    escape: The column vanishes. One horse comes back, with a map of a prison camp scratched inside its saddle.
    name: Edric Brand
    pawn: lantern-flame
    attack: Fire iron
    close_calls:
      - $who drops the book of signals, with a page added.
      - A lock of a child’s hair falls, wrapped in an enemy’s note.
    tricks: {obstruct: Throw a smoke ball, setback: Spill burning oil}
  - who: An oath breaker
    why: has killed his host at table. Until he is brought back, no door in this country will be opened to any traveller.
    found: The party takes up the chase $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    catch: He is taken. He says that the meat at that table was his own brother, and asks the party to look in the larder before it judges.
    escape: Every door is shut, and travellers begin to die on the roads. The dead man’s widow can lift the ban, and her price is a second killing.
    name: Varr Oathless
    pawn: broken-shield
    attack: Broad axe
    close_calls:
      - $who drops the guest cup, still stained with wine.
      - A ring falls from his fist. It has been through an oven.
    tricks: {obstruct: Hurl a throwing axe, setback: Wreck the way behind}
  - who: A mapmaker
    why: has an ink that makes the land agree with her map. She has just scraped out a town, and is leaving with the sheet.
    found: The party sights the mapmaker $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    catch: The town can be drawn in again, but only by somebody who knows every house. The one native who was away that day is in prison.
    escape: A border moves, and a river with it. She writes to three kings, inviting bids for the next correction.
    name: Isaude Meridian
    pawn: treasure-map
    attack: Steel dividers
    close_calls:
      - A scrap of vellum falls, with a lake on it that nobody remembers.
      - $who drops a sketch of the place where you were born.
    tricks: {obstruct: Blot the way behind, setback: Draw in a chasm}
  - who: A voice stealer
    why: has been calling travellers away from their fires in the voices of their dead. It has just used one that the party knows.
    found: The party goes after the creature $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    catch: It is caught. It can only copy voices that it has heard alive, and it heard that one last month.
    escape: It is gone, and has the party’s voices now. Friends begin to vanish from their homes, after being called to the door.
    name: The Caller
    pawn: screaming
    attack: Hooked fingers
    close_calls:
      - $who cries out in a child’s voice, and gives a name.
      - For a moment it uses its own voice, and you will know that again.
    tricks: {obstruct: Scream in a loved voice, setback: Call from the wrong side}
  - who: A scapegoat
    why: was loaded with a whole nation’s curses and driven into the wild. He has turned round, and is going home.
    found: The party sights the scapegoat $where.
    catch: He is stopped. The lot that chose him was rigged, and he will carry the curses away if the priest who rigged it comes too.
    escape: He gets home, and every curse goes back to its owner. The worst belongs to the queen, and nobody knew what she had done.
    name: The Burdened Man
    pawn: prisoner
    attack: Cursed touch
    close_calls:
      - A red cord falls from his neck, and whatever it touches withers.
      - $who drops the lot that chose him. It is black on both sides.
    tricks: {obstruct: Shed a curse, setback: Blight the way behind}
  - who: A dead ranger
    why: is being walked by the fungus that killed him. It is looking for a crowd, and then it will burst.
    found: The party goes after the ranger $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    catch: The body is burned in time. His notebook marks the place where he breathed the spores, and says that he had three companions.
    escape: He bursts at a market. Two hundred people seem quite well, and have nine days. The cure grows only beside the parent fungus.
    name: Warden Hale
    pawn: mushroom-gills
    attack: Rotten fists
    close_calls:
      - A lump falls from him, and begins to creep after the rest.
      - $who turns, and with a great effort says a woman’s name.
    tricks: {obstruct: Puff out spores, setback: Leave a mat of threads}
  - who: A beast caller
    why: has been setting a manticore on every settlement that will not pay him. He is running with the whistle that commands it.
    found: The party sights the beast caller $where.
    levels: [5, 15]
    catch: The whistle is taken. The manticore can talk, and says that it obeyed only because he has its mate chained somewhere.
    escape: He doubles his price. One hamlet cannot pay, and asks the party to be there when the manticore comes in three days.
    name: Corvane Pipe
    pawn: whistle
    attack: Barbed goad
    close_calls:
      - A tally falls, showing who has paid and who is next.
      - $who drops a receipt. Half of all he takes goes to the sheriff.
    tricks: {obstruct: Scatter poisoned spines, setback: Whistle up lesser beasts}
  - who: A basilisk keeper
    why: has turned an ambassador to stone and knocked off the head. He can be restored, but only if all of him is there.
    found: The party goes after the keeper $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [5, 15]
    catch: The ambassador is made whole. He says that he was stone already when the treaty was signed, so somebody else signed it.
    escape: The head is offered for sale. The buyer means to restore it by itself, for just long enough to ask it some questions.
    name: Ketta Slate
    pawn: stone-bust
    attack: Mason’s hammer
    close_calls:
      - $who drops a pair of smoked lenses.
      - A stone finger falls from her bag. It is not the ambassador’s.
    tricks: {obstruct: Flash a basilisk’s eye, setback: Spill a petrifying oil}
  - who: An old soldier
    why: has hidden for forty years, and will not believe that the war is over. He is running to set off the weapon that he guards.
    found: The party goes after the soldier $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    catch: He will stand down for his own general and nobody else. She is ninety, and in the prison of the side that won.
    escape: The weapon is armed, and will wake in seven days beneath what is now a city. Its maker’s notes were buried with her.
    name: Captain Ulmer
    pawn: spartan-helmet
    attack: Notched sabre
    close_calls:
      - $who drops a sheet of orders, worn as soft as cloth.
      - A roster falls. There were six such posts, and none was relieved.
    tricks: {obstruct: Spring an old booby trap, setback: Use a hidden bolt-hole}
  - who: A geomancer
    why: has been nailing down the lines of power that keep this land alive. He has one spike left to drive.
    found: The party sights the geomancer $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [6, 16]
    catch: The last spike is taken. The others must be drawn in the right order, and he will give it only to the lord who cheated him of his fee.
    escape: The springs fail, and nothing is born. All that life is flowing to one estate, whose ancient owner has begun to look young.
    name: Magister Thole
    pawn: nails
    attack: Iron spike
    close_calls:
      - A plumb line falls, and hangs sideways.
      - $who drops a chart on which every line has been bent one way.
    tricks: {obstruct: Make the ground shudder, setback: Twist the way aside}
  - who: A relic bearer
    why: has kept a plague stone far from all people for thirty years. Her mind has given way, and she is taking it home.
    found: The party goes after the bearer $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    catch: She weeps, and lets it go. Somebody must carry it now, and the one who was to relieve her twenty years ago is a bishop.
    escape: She reaches her village, and it is dead in a week. The stone is not found there, and a trader’s cart was seen leaving.
    name: Sister Aumery
    pawn: rune-stone
    attack: Pilgrim’s staff
    close_calls:
      - $who drops a stick, notched with eleven thousand days.
      - A piece of the stone’s lead wrapping falls away.
    tricks: {obstruct: Uncover the stone, setback: Leave a trail of sickness}
  - who: An earth mage
    why: has found the flaw on which the whole kingdom rests, and has forged the wedge that will split it.
    found: The party goes after the mage $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [11, 20]
    catch: The wedge is taken. He says that the strain must be let out now or be ten times worse in a year, and his figures are right.
    escape: The land splits from sea to sea. Stairs are found in the side of the rift, and an army is climbing them.
    name: Orogen the Patient
    pawn: earth-crack
    attack: Adamant maul
    close_calls:
      - A model of the kingdom falls, and breaks cleanly in two.
      - $who drops a warning that he sent to the king, returned unread.
    tricks: {obstruct: Shake the earth, setback: Open a fissure}
  - who: The first murderer
    why: cannot die until another takes his mark. He has tricked a child into agreeing, and is on his way to claim her.
    found: The party takes up the chase $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [13, 20]
    catch: He is held. The only other release is his brother’s pardon, and he begs the party to go among the dead and ask for it.
    escape: He dies at last. The child wears the mark, and all harm done to her returns sevenfold. A general wants her in his front rank.
    name: The Marked One
    pawn: bleeding-eye
    attack: A jawbone
    close_calls:
      - $who drops a coin from a city that sank before writing.
      - His hood falls. You see the mark, and can read it.
    tricks: {obstruct: Turn your anger on you, setback: Raise the first slain}
  - who: The gods’ huntress
    why: is sent to end each kind of creature when its time is up. She has drawn the lot for halflings, and is off to begin.
    found: The party sights the huntress $where.
    levels: [12, 20]
    catch: She yields, and shows the lot. It is a forgery, and only another god could have put it in her bag.
    escape: No halfling child is born that month. She will put the lot back if she is brought a living beast of a kind that she has already ended.
    name: Sarn the Ender
    pawn: high-shot
    attack: Bow of black horn
    close_calls:
      - A feather falls from her cloak, from a bird that is no more.
      - $who drops the next lot in her bag. It is for dragons.
    tricks: {obstruct: Loose an unerring arrow, setback: Call up extinct beasts}
  - who: A dragon slayer
    why: has bathed in his victim’s blood, and scales are spreading over him. Once he lies on the hoard, the change is for ever.
    found: The party goes after the slayer $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [11, 20]
    catch: He can be cured, if every coin is given back to its owner within a month. He says that the dragon that he killed was a knight too.
    escape: A new dragon rises, who knows every castle’s weakness and every hero’s tricks. His wife asks to come along when the party goes.
    name: Sir Aldous Wyrmsby
    pawn: dragon-head
    attack: Half-grown talons
    close_calls:
      - A gauntlet falls, burst from the inside.
      - $who throws you a locket, while he still wants to.
    tricks: {obstruct: Cough up fire, setback: Spread a dragon’s terror}
  - who: A god’s nightmare
    why: has climbed out of the sleeper’s head, and is going back to wake him. This whole country is his dream.
    found: The party goes after the nightmare $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [13, 20]
    catch: It is held. The god will stir anyway without it, for he needs something to fear, and somebody must go in and take its place.
    escape: The god turns over, and a province is gone. His priests know a lullaby that will settle him, and the last verse is lost.
    name: The Dreamt Man
    pawn: spectre
    attack: Unreal touch
    close_calls:
      - $who passes through something, and leaves it made of glass.
      - It looks back with a face from your own worst dream.
    tricks: {obstruct: Make your limbs heavy, setback: Stretch the way ahead}
  - who: Hell’s surveyor
    why: has been staking out a road from the Pit to the capital. When the last stake is in, the legions may march on it.
    found: The party sights the surveyor $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [11, 20]
    catch: The last stake is taken. The devil produces a right of way, properly granted by the king’s father, and appeals to a court of angels.
    escape: The road appears, paved and smoking. The legions march in thirteen days, and it crosses one bridge that could be held.
    name: Malphas Chainman
    pawn: devil-mask
    attack: Red-hot chain
    close_calls:
      - A stake falls from the bundle. It is a bishop’s thigh bone.
      - $who drops a list of the lords who sold their land for it.
    tricks: {obstruct: Lay a line of hellfire, setback: Lengthen the miles}
  - who: A scout from the stars
    why: has spent a century sampling this world, and has found it good to eat. It is going to send the signal.
    found: The party goes after the scout $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [14, 20]
    catch: The signal is not sent. Its silence will be noticed in a year, unless a false report is made, and it offers to help for a price.
    escape: A new star appears, and grows nightly. One other world has driven them off, and an archmage knows of a door to its ruins.
    name: The Taster
    pawn: alien-stare
    attack: Lashing feelers
    close_calls:
      - A jar falls, holding a slice of a cathedral.
      - $who sheds its disguise, and you learn what cold iron does to it.
    tricks: {obstruct: Press on every mind, setback: Fold the distance}
  - who: A living saint
    why: has resolved to forgive the Destroyer, who is bound only until somebody does. She is on her way to say the words.
    found: The party goes after the saint $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [12, 20]
    catch: She is stopped. She says that the Destroyer was bound for another god’s crime, and asks the party to hear the witness that she has found.
    escape: The chains fall. The Destroyer has not moved yet, and sits weeping. The gods want it killed now, and she is standing in the way.
    name: Blessed Ionna
    pawn: angel-outfit
    attack: Blinding halo
    close_calls:
      - $who heals your bruises as she pulls away.
      - She drops a page of scripture that every temple has cut out.
    tricks: {obstruct: Fill you with peace, setback: Call a wall of light}
  - who: The last oracle
    why: has seen the one way in which the world can be saved, and cannot bear it. She is running to drink forgetfulness.
    found: The party goes after the oracle $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [11, 20]
    catch: She tells it. A city must be left to fall, with no warning given, and it is the city where the party’s families live.
    escape: She forgets, and is happy. The memory lies at the bottom of the spring that she drank from, and the enemy is sending divers.
    name: Pythia Senn
    pawn: blindfold
    attack: Foreseen blow
    close_calls:
      - $who calls out the day on which one of you will be betrayed.
      - She drops a list of futures, with all but the last struck out.
    tricks: {obstruct: Foresee every move, setback: Speak a crippling doom}
  - who: An archdruid
    why: has found the word that will make every tame beast remember that it was wild. She is going where all of them will hear it.
    found: The party sights the archdruid $where.
    levels: [11, 20]
    catch: She is silenced. The word was taught to her by the king’s own horse, and the horse has been teaching others.
    escape: Every ox, dog and horse walks away. They will send an envoy to discuss new terms, and have asked that it be met by the party.
    name: Ysgrith Unyoker
    pawn: wolf-howl
    attack: Antlered staff
    close_calls:
      - She whispers one syllable, and no dog will meet your eye again.
      - $who drops the first bridle ever made, cut in two.
    tricks: {obstruct: Loose a storm of wings, setback: Raise a wall of horns}
  - who: A leech doctor
    why: has bled a captive unicorn to keep a dying tyrant alive. He alone knows where it is chained, and it cannot last the week.
    found: The party goes after the doctor $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    catch: He tells where it is. He also says that the tyrant’s heir is far worse, and will be crowned within a day of the last dose.
    escape: The tyrant rises from his bed, looking twenty. He sends hunters after every unicorn left, and one of them comes to the party for shelter.
    name: Teodric Vane
    pawn: chalice-drops
    attack: Silver lancet
    close_calls:
      - A phial breaks, and flowers spring up where it spills.
      - $who drops a list of six more patients, all of them crowned.
    tricks: {obstruct: Smash a flask of ether, setback: 'Drink a drop, and race on'}
  - who: The party’s porter
    why: is paid by the mile, and has just worked out what that means. He has all the baggage.
    found: The party goes after the porter $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 8]
    tone: light
    catch: He presents a bill, including the chase. He also mentions that one bag has been getting heavier every day, and breathing.
    escape: The baggage is seen in three countries. The bill arrives by post, from a place that is supposed to be mythical, with directions.
    name: Long Wilf
    pawn: backpack
    attack: Swung luggage
    close_calls:
      - $who drops the tent poles, and deducts a penny.
      - He sheds a bag that none of you has ever seen before.
    tricks: {obstruct: Let the saucepans go, setback: Take the scenic route}
  - who: The party’s mule
    why: has not hurried in eleven years, and has just eaten the potion of speed. The deeds to a gold mine are in her pannier.
    found: The party goes after the mule $where.
    levels: [1, 8]
    tone: light
    catch: The deeds are safe. The mule has also eaten the potion of tongues, and has a good deal to say about what the last owner buried.
    escape: She is found at the claims office, where the clerk has registered the mine to the bearer. She is taking on staff.
    name: Patience
    pawn: donkey
    attack: Both back hooves
    close_calls:
      - $who sheds a shoe, which is glowing.
      - An empty bottle drops from her mouth. It is a different bottle.
    tricks: {obstruct: Kick up everything, setback: Lap the party}
  - who: A guidebook writer
    why: has found the party’s secret hideout, thinks it unspoilt, and is hurrying to her publisher.
    found: The party goes after the writer $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 12]
    tone: light
    catch: She will leave it out, if she is shown somewhere better. She has heard good things of a certain lich’s tomb.
    escape: The first visitors arrive in a week, wanting teas. One of them is the party’s worst enemy, on holiday, and has not noticed yet.
    name: Augusta Trundle
    pawn: notebook
    attack: Furled umbrella
    close_calls:
      - A page falls. You are “colourful locals, best not fed”.
      - $who drops her notes on a dragon’s lair, with its opening hours.
    tricks: {obstruct: Scatter loose leaves, setback: Use a little-known route}
  - who: A hermit
    why: has been elected archbishop, and the party has been sent to congratulate him. He has a good start.
    found: The party goes after the hermit $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 10]
    tone: light
    catch: He comes quietly. The last four archbishops died within a month, and he appoints the party as his food tasters.
    escape: The runner-up is enthroned, and declares a crusade against hermits. Forty of them turn up at the party’s door, not speaking.
    name: Brother Nemo
    pawn: monk-face
    attack: Begging bowl
    close_calls:
      - $who drops his hair shirt. It is lined with silk.
      - He sheds his beard, which comes off in one piece.
    tricks: {obstruct: Fling a holy relic, setback: Hide in plain humility}
  - who: A naturalist
    why: has watched the party for a week, has classed it as a kind of vermin, and is off to publish.
    found: The party goes after the naturalist $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 10]
    tone: light
    catch: He agrees to list the party as endangered instead. A duke who collects rare things reads the paper with great interest.
    escape: There is now a bounty of a penny a tail. The finding can be overturned only by the Royal Society, which will need a specimen.
    name: Dr Lucius Fenn
    pawn: butterfly
    attack: Collecting net
    close_calls:
      - A sketch falls, of one of you, labelled “drab winter plumage”.
      - $who drops his notes on something that has been following you.
    tricks: {obstruct: Release the specimens, setback: Vanish into a hide}
  - who: A kobold
    why: has stuck a flag in the party’s camp, claimed it for his empire, and is leaving with the first year’s taxes.
    found: The party goes after the kobold $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 8]
    tone: light
    catch: The taxes are refunded. The empire turns out to have a treaty of mutual defence with a real one, signed by mistake and still in force.
    escape: The party is now a province. On the bright side, the empire is bound to defend it, and two hundred kobolds arrive to do so.
    name: Emperor Snik
    pawn: flying-flag
    attack: Flagpole
    close_calls:
      - $who drops his crown, which is your egg cup.
      - A map falls. He has also claimed a dragon, who has not been told.
    tricks: {obstruct: Plant a trip flag, setback: Close the border}
  - who: A magic tent
    why: pitches itself on the best spot available, and has just thought of a better one. The party’s patron is asleep inside.
    found: The party goes after the tent $where.
    levels: [1, 12]
    tone: light
    catch: The patron wakes refreshed, and has noticed nothing. The tent keeps straining one way, towards the camp of its last owner, who vanished.
    escape: The tent has found the perfect site, in the middle of an enemy army. The patron has been taken for its general, and is doing rather well.
    name: The Wanderlodge
    pawn: camping-tent
    attack: Whipping guy rope
    close_calls:
      - A slipper is thrown out of the flap.
      - $who sheds its instructions. There was a word for “stay”.
    tricks: {obstruct: Spit out tent pegs, setback: Billow off sideways}
  - who: An echo
    why: has overheard the party say the password to the royal treasury, and has gone off to repeat it.
    found: The party goes after the echo $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    tone: light
    catch: The echo is bottled. It has a number of other things to repeat, and one is a plot against the queen, in a voice that the party knows.
    escape: Every cave and well in the kingdom is saying the password. It can be changed only by the wizard who set it, and he is a newt.
    name: Little Sir Echo
    pawn: echo-ripples
    attack: A ringing shout
    close_calls:
      - $who repeats what one of you said about the others.
      - It lets slip somebody’s last words, which were directions.
    tricks: {obstruct: Say it all back at once, setback: Come from the other side}
  - who: The Questing Beast
    why: has been chased by one family for nine generations. The present knight has a bad knee, and has asked the party to fill in.
    found: The party sights the beast $where.
    tone: light
    catch: The beast is caught, and nobody knows what comes next. The knight’s family opens the sealed instructions, and goes very quiet.
    escape: The knight is delighted, and so is the beast. It turns up the next morning, and every morning, and waits where the party can see it.
    name: The Glatisant
    pawn: sea-serpent
    attack: Cloven kick
    close_calls:
      - $who slows down a little, so as not to discourage you.
      - An ancestor’s helmet drops off its horn, with a note inside.
    tricks: {obstruct: Bay like thirty hounds, setback: Lead you in a circle}
  - who: An ogre
    why: was asked to hold the baron’s baby for a moment, does not think much of how it is being raised, and has left with it.
    found: The party goes after the ogre $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 12]
    tone: light
    catch: The baby is returned, and screams until the ogre is hired as nurse. She says that somebody had been putting drops in its milk.
    escape: A note arrives, with a list of conditions about fresh air and bedtimes. The baron is to come in person, and be tested on them.
    name: Big Maud
    pawn: ogre
    attack: Enormous rattle
    close_calls:
      - $who drops a bootee, knitted on the run from rope.
      - She throws away the baby’s medicine. It smokes where it lands.
    tricks: {obstruct: Bellow a lullaby, setback: Fling a used napkin}
  - who: A cobbler
    why: was given the party’s seven-league boots to mend. They have shrunk to seven yards, and he has left in them.
    found: The party goes after the cobbler $where.
    levels: [1, 12]
    tone: light
    catch: He could not stop, and is very grateful. The boots were heading for their first owner, who has evidently whistled.
    escape: The boots come home alone a week later, muddy to the top. They stand by the door, tapping, until somebody puts them on.
    name: Hopping Jack Awl
    pawn: boots
    attack: A flying kick
    close_calls:
      - $who drops his bill. He has charged for the wear.
      - A heel flies off, with a tiny rolled map inside.
    tricks: {obstruct: Land with a thump, setback: Take one step sideways}
  - who: A princess
    why: has rescued herself, ten minutes before the party arrived. The reward is payable only on delivery.
    found: The party goes after the princess $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 14]
    tone: light
    catch: She agrees to be delivered, for half. She has a list of other reward notices, and suggests that she get captured again on Thursday.
    escape: She delivers herself and collects the reward. With it she sets up in the rescue business, and takes the party’s next three jobs.
    name: Princess Ottilie
    pawn: tiara
    attack: Knotted sheets
    close_calls:
      - $who drops a spoon, worn down to the handle.
      - A ransom note falls. It is in her father’s writing.
    tricks: {obstruct: Let down a lot of hair, setback: Leave a bolster dummy}
  - who: A troll’s hand
    why: has been cut off by the party, has picked up the ring that the fight was about, and is leaving on its fingers.
    found: The party goes after the hand $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [4, 14]
    tone: light
    catch: The ring is recovered. The hand has already grown a wrist, and by next week will be a troll who thinks of the party as its parents.
    escape: The hand grows a new troll, who has the ring. The old troll grows a new hand, and hires the party to sue.
    name: Lefty
    pawn: severed-hand
    attack: A vicious pinch
    close_calls:
      - $who pauses to make a gesture.
      - It drops a second ring, which belongs to a missing bishop.
    tricks: {obstruct: Flick gravel, setback: Point the wrong way}
  - who: A poultry fancier
    why: has bred a remarkable cockerel, will not hear that it is a cockatrice, and is late for the county show.
    found: The party goes after the fancier $where.
    levels: [4, 14]
    tone: light
    catch: She admits that her husband has been very quiet lately. She has also sold a dozen of its eggs, and has the addresses somewhere.
    escape: It takes first prize, since the judges raise no objection. The cure must be fetched before they are sold as garden ornaments.
    name: Mrs Pargeter
    pawn: rooster
    attack: Wicker hamper
    close_calls:
      - A stone mouse falls out of the hamper.
      - $who drops her entry form. She is showing a pair.
    tricks: {obstruct: Lift the hamper lid, setback: Leave a petrified goat}
  - who: A hare
    why: has had its mind swapped with an archmage’s, and has bolted in his body. The archmage is in the party’s bag, and is furious.
    found: The party goes after the archmage’s body $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [8, 20]
    tone: light
    catch: The two are swapped back. The archmage’s colleagues say that the hare was easier to work with, and offer a fee to have it done again.
    escape: The body is found at the college, where it has been made chancellor. The archmage needs help to break in, and a lettuce.
    name: Archmage Hare
    pawn: rabbit
    attack: Accidental fireball
    close_calls:
      - $who twitches his nose, and it briefly rains frogs.
      - A wand falls from his sleeve, gnawed half through.
    tricks: {obstruct: Sneeze out a spell, setback: Jink through a portal}
  - who: A mountain’s spirit
    why: has heard that a certain prophet will not come to it, and has set out to go to him. The mountain will follow shortly.
    found: The party goes after the spirit $where.
    levels: [10, 20]
    tone: light
    catch: It agrees to wait, if the prophet is fetched within the month. He is eighty, hates heights, and meant it as a figure of speech.
    escape: The mountain arrives outside the prophet’s city, and blocks the port. The dwarves who live in it would like to know where they are.
    name: Old Man Scarp
    pawn: mountaintop
    attack: A fist of granite
    close_calls:
      - $who sheds a small goat.
      - A seam of something valuable drops out of his pocket.
    tricks: {obstruct: Shrug off some scree, setback: Leave a foothill behind}
  - who: The cockerel of doom
    why: will end the world by crowing, and has been kept in the dark since time began. Somebody has left the lid off.
    found: The party goes after the cockerel $where.
    levels: [12, 20]
    tone: light
    catch: The bird is hooded, with its beak half open. Its keeper has resigned, and the gods feel that the party has shown an aptitude.
    escape: It gets out half a crow. Half of the doom arrives, including one horseman and the front of a wolf, and they need somewhere to stay.
    name: Gullinkambi
    pawn: chicken
    attack: Golden spurs
    close_calls:
      - $who clears its throat, and a star falls.
      - It drops a tail feather, which is too bright to look at.
    tricks: {obstruct: Flap up a hurricane, setback: Scratch up a ravine}
  - who: The sleeping king
    why: has woken three centuries early, and is off to save the realm from its present queen, who is doing very well.
    found: The party goes after the king $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [11, 20]
    tone: light
    catch: He agrees to go back to bed. But he is only ever woken by a real danger, and now he comes to think of it, there was a smell of burning.
    escape: He raises his banner, and all the wrong people flock to it. The queen asks the party to find him a dragon to keep him busy.
    name: King Osric the Due
    pawn: old-king
    attack: Legendary sword
    close_calls:
      - $who drops his nightcap, which is of chain mail.
      - A note falls, listing which of his knights are light sleepers.
    tricks: {obstruct: Issue a ringing command, setback: Summon a yawning knight}
  - who: The thunder god’s puppy
    why: has fetched a thunderbolt, which is still live, and thinks that being chased is the best part.
    found: The party goes after the puppy $where.
    levels: [10, 20]
    tone: light
    catch: The bolt is given up, rather damp. The god had thrown it at somebody, and would be obliged if the party would deliver it by hand.
    escape: The puppy buries it, somewhere under the capital, for later. It will go off in a week, and he cannot remember where it is.
    name: Sirius Minor
    pawn: sitting-dog
    attack: Boisterous paws
    close_calls:
      - $who drops it, waits until you are close, and picks it up.
      - His collar tag falls off. It has the address of heaven on it.
    tricks: {obstruct: Shake off a cloudburst, setback: Run back between your legs}
party:
  - who: A homesteader
    why: has fed the party well, and has just seen it find the travellers’ boots. There are forty pairs, and she is very strong.
    found: The party breaks and runs $where.
    levels: [1, 8]
    catch: The party wakes in her store, bound. Her youngest son loosens one knot, and whispers that he wants to come too.
    escape: The party gets away. She is the magistrate’s sister, and supplies the garrison with salt meat.
    name: Goodwife Harl
    pawn: meat-cleaver
    attack: Butcher’s hook
    close_calls:
      - She tears off a pack, and finds a letter with your names.
      - $who lands a cut, and her blade is never clean.
    arrival:
      - You can hear her behind you, calling you back to the table.
      - $who comes into view, with her sleeves rolled up.
      - The hook swings back.
    tricks: {obstruct: Throw a cleaver, setback: Whistle up her sons}
  - who: A man-eating cat
    why: is too old to catch anything but people, and has taken nineteen. The party was the bait, and the hunters have not come.
    found: The party breaks and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 8]
    catch: The party is mauled, and dragged to a den for later. Among the bones is a hunter’s badge, and a purse paid to him to stay away.
    escape: The party gets clear. The hunters have claimed the bounty with another skin, and the villagers have begun letting their children out.
    name: Old Three Toes
    pawn: feline
    attack: Raking claws
    close_calls:
      - A claw opens one leg, and now there is blood to follow.
      - You throw it your food, and it does not even look.
    arrival:
      - There is a low cough, somewhere behind you.
      - $who comes into view, limping and very fast.
      - It flattens itself, and its tail goes still.
    tricks: {obstruct: A paralysing snarl, setback: Slink round in front}
  - who: A young hunter
    why: cannot go home until she has killed a stranger. She has been out for three years, and has chosen the party.
    found: The party starts to run $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 10]
    catch: She has the spear at a throat, and cannot do it. If the party will come home with her and play dead, she will owe it her life.
    escape: The party gets away, and she turns towards a farm. Her grandmother could end the custom, and lives two days off.
    name: Ekka No-Name
    pawn: stone-spear
    attack: Flint spear
    close_calls:
      - Her spear takes a strip of cloak, and she ties it in her hair.
      - $who learns which of you is the slowest.
    arrival:
      - A bird calls behind you, where there are no birds.
      - $who comes into view, thin and tireless.
      - Her arm goes back for the throw.
    tricks: {obstruct: Sling a stone, setback: Drive you towards a snare}
  - who: A mutineer
    why: has killed his officers, and needs the party’s clothes and papers to get over the border. He cannot leave the owners alive.
    found: The party breaks and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 10]
    catch: The party is stripped and left for dead, in the uniforms of the mutineers. The provost’s riders are an hour away.
    escape: The party gets clear. The provost says that the officers had it coming, and that the man has proof of why. She wants him alive.
    name: Sergeant Crake
    pawn: brutal-helm
    attack: Halberd
    close_calls:
      - He snatches a travel pass, and reads the name aloud.
      - A bolt goes through your water, and it drains away.
    arrival:
      - Somebody behind you is keeping a steady marching pace.
      - $who comes into view, with his badges torn off.
      - The halberd drops level with your backs.
    tricks: {obstruct: Loose a crossbow bolt, setback: Send his men round}
  - who: A bugbear
    why: is paid to make settlers think that this land is haunted. The party has seen him without the shroud, and seen who pays.
    found: The party breaks and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 12]
    catch: He has not been paid for months. He will spare the party if it collects his wages from the land agent, by any means.
    escape: The party gets away, but nobody believes it. The last family signs away its farm in two days, and something is buried under it.
    name: Grulk Softfoot
    pawn: spiked-mace
    attack: Spiked club
    close_calls:
      - He snatches the scrap of shroud that was your proof.
      - $who gets your scent, and he hunts best while you sleep.
    arrival:
      - The noise behind you has stopped, which is worse.
      - $who is suddenly in view, and much too near.
      - A long arm reaches out, without a sound.
    tricks: {obstruct: Give a graveyard wail, setback: Creep round in front}
  - who: A spring’s guardian
    why: kills all who drink his water, for one in ten of them turns into something terrible. The party has drunk.
    found: The party backs away and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 12]
    catch: He chains the party up, to wait nine days and see. On the second day he falls ill, and begs it to take over his watch.
    escape: The party gets away. One of it has begun to dream of deep water, and the only one who knows the early signs is the guardian.
    name: Anchorite Voll
    pawn: wizard-face
    attack: Iron-shod staff
    close_calls:
      - His staff splits your waterskin, and he burns what spills.
      - $who marks one of you with a dye that will not wash off.
    arrival:
      - You can hear him praying for you as he runs.
      - $who comes into view, gaunt and weeping.
      - He asks your pardon, and raises the staff.
    tricks: {obstruct: Throw quicklime, setback: Take a hidden short cut}
  - who: A dead sentry
    why: has stood at his post for three hundred years. Whoever he touches must take his place, and the party has answered his challenge.
    found: The party turns and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    catch: He hands over the watch, and crumbles. One of the party must return to the post by the new moon, unless what he guarded is destroyed.
    escape: He turns back, too late. The post stood empty for an hour, and what he was guarding against has come through.
    name: The Unrelieved
    pawn: guards
    attack: Rusted partisan
    close_calls:
      - His fingers brush a cloak, and it turns to a soldier’s grey.
      - $who calls the roll, and your names are on it.
    arrival:
      - A dry voice behind you is giving the password.
      - $who comes into view, at a dead march that eats the distance.
      - He holds out the partisan, for you to take.
    tricks: {obstruct: Call a freezing challenge, setback: Appear at attention ahead}
  - who: An unseen thing
    why: has been walking in the party’s footprints for three days. When it reaches the newest, it will be the one who made them.
    found: The party starts to run $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    catch: It steps into one of the party, and for now shares the place. It has been passed along for centuries, and wants help to find its own body.
    escape: It loses the trail where another crosses it, and follows that. The prints are small, and lead towards a village.
    name: The Treader
    pawn: footsteps
    attack: An unseen weight
    close_calls:
      - It treads on your heel, and you forget your mother’s face.
      - It gains a stride, and now it has your walk.
    arrival:
      - There is one more set of footfalls than there are of you.
      - Your own prints are deepening, one after another, towards you.
      - The print that you have just left sinks a little further.
    tricks: {obstruct: Drag at your feet, setback: Turn your tracks round}
  - who: A wandering judge
    why: is the only law in these parts, and has never reversed a sentence. She has condemned the party on a dead man’s word.
    found: The party breaks and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    catch: She stays the sentence for seven days, and keeps a hostage. The dead man has been seen drinking in a border town.
    escape: The party is outlawed, and anyone may kill it. Her clerk sends word that the same dead man has accused eleven others.
    name: Judge Ironwood
    pawn: gavel
    attack: Headsman’s sword
    close_calls:
      - She reads out your names, and every echo carries them.
      - $who seizes a weapon, and enters it as evidence.
    arrival:
      - A level voice behind you is reciting the sentence.
      - $who comes into view, with the black cloth on her head.
      - The square-tipped sword goes up.
    tricks: {obstruct: Command you to stand, setback: Send her bailiffs round}
  - who: A blind troll
    why: has waited twenty years for the smell of the man who burned out her eyes. He is the party’s patron, and it is wearing his gifts.
    found: The party breaks and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [5, 15]
    catch: She finds the wrong faces under her fingers. She will let the party go if it brings him to her, and she tells it what he did to her young.
    escape: The party gets away. Its patron is surprised to see it, and has already hired replacements.
    name: Hagga Blind-Eye
    pawn: troll
    attack: Groping claws
    close_calls:
      - She tears off a cloak, and buries her face in it.
      - $who hears you speak, and will know your voices too.
    arrival:
      - There is a long, wet sniff behind you.
      - $who comes into view, running with her arms spread wide.
      - Her fingertips brush your hair.
    tricks: {obstruct: Hurl whatever she finds, setback: Cut across by scent}
  - who: A wizard’s automaton
    why: was sent to fetch one living heart, eighty years ago. It has been broken ever since, and the party has just mended it.
    found: The party backs away and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [5, 15]
    catch: It takes the party home whole, to be safe. The wizard is long dead, but the daughter who needed the heart is still there, under glass.
    escape: It gives up, and sets off to find an easier heart. Its order can be cancelled only in its maker’s voice, which a parrot may still have.
    name: Retriever Nine
    pawn: robot-golem
    attack: Brass pincers
    close_calls:
      - A pincer takes a neat sample of flesh.
      - $who listens to each of your chests, and chooses.
    arrival:
      - A steady ticking is getting louder.
      - $who comes into view, shedding rust at every stride.
      - A padded casket opens in its chest.
    tricks: {obstruct: Fire a grappling line, setback: Work out a shorter way}
  - who: A manticore
    why: has a treaty with the nearest village, for one traveller a month. The villagers gave the party a fine send-off.
    found: The party breaks and runs $where.
    levels: [6, 16]
    catch: It is sick of travellers, and would sooner have the headman who wrote the treaty. It lets the party go to arrange that, and keeps a pledge.
    escape: The party gets away, so the village is in default. The manticore will take a child instead, in three days.
    name: Lord Sorrowquill
    pawn: lion
    attack: Tail spikes
    close_calls:
      - A spike pins the garland that the villagers gave you.
      - $who calls each of you by name. It was given a list.
    arrival:
      - A cultured voice behind you is saying grace.
      - $who comes into view, smiling with three rows of teeth.
      - The tail curls up over its back.
    tricks: {obstruct: Loose a volley of spikes, setback: Bound round in front}
  - who: The first hunter
    why: taught all beasts to be afraid, and has slept since nothing was left to test him. The party’s deeds have woken him.
    found: The party turns and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [11, 20]
    catch: He takes from each of the party its courage, and hangs it at his belt. It can be won back by hunting something that he could not.
    escape: He is pleased, and leaves his spear as a prize. Every beast in the world has stopped being afraid, and the first villages have fallen.
    name: The First Hunter
    pawn: caveman
    attack: The first spear
    close_calls:
      - He paints your likeness on his arm, with a spear through it.
      - $who draws blood, and you learn what a hare feels.
    arrival:
      - Every living thing around you has frozen where it is.
      - $who comes into view, at a trot that has never tired.
      - The spear goes back. It has never been thrown twice.
    tricks: {obstruct: Wake the oldest fear, setback: Drive you like deer}
  - who: A goddess
    why: has been seen by the party with her mask off, and no mortal may know whose face she has.
    found: The party turns and runs $where.
    levels: [12, 20]
    catch: She turns the party’s tongues to silver on that one subject. Then she asks it to find the real goddess, whose place she has been keeping.
    escape: The party gets away with the secret. Her own high priest offers it sanctuary, and seems to have guessed already.
    name: The Moon Maiden
    pawn: moon
    attack: Silver arrows
    close_calls:
      - An arrow grazes one of you, and fur begins to grow there.
      - $who takes your shadows, so that you cannot hide in them.
    arrival:
      - A cold white light is growing behind you.
      - $who comes into view, and her feet do not touch the ground.
      - The bow bends into a perfect crescent.
    tricks: {obstruct: Strike you moonblind, setback: Loose her white hounds}
  - who: An elder elemental
    why: has felt the party carry off a lump of star iron, the only metal that can kill a certain tyrant. The lump is her child.
    found: The party breaks and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [11, 20]
    catch: She takes the child back. She will give her own heart for the blade instead, if the party first frees her other children from a royal mine.
    escape: The party keeps the iron. On the smith’s anvil it begins to cry, and the smith puts down the hammer and asks what to do.
    name: Mother Lode
    pawn: rock-golem
    attack: Fists of ore
    close_calls:
      - Every piece of steel that you carry bends towards her.
      - $who touches your armour, and can now feel it anywhere.
    arrival:
      - The ground is ringing like an anvil.
      - $who rises into view, veined with red-hot metal.
      - Two hands like millstones come together.
    tricks: {obstruct: Drag at all your iron, setback: Raise a ridge of stone}
  - who: The warden of the world’s edge
    why: knows that the party has looked over it, and has seen how little is left. That news must not get home.
    found: The party turns and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [13, 20]
    catch: The warden spares the party, and sets it to work. A mile crumbles every year, and something underneath is pulling it away.
    escape: The party gets clear with the news. One emperor already knows, and has been building a ship with room for a hundred.
    name: The Edge Warden
    pawn: winged-sword
    attack: Sword of horizons
    close_calls:
      - The sword passes close, and cuts a day out of your memory.
      - $who burns the chart that shows the way back there.
    arrival:
      - Behind you, the distance is getting shorter.
      - $who comes into view, with nothing at all at its back.
      - The sword sweeps round, as level as the sea.
    tricks: {obstruct: Tilt the world, setback: Put the horizon in the way}
  - who: A forgotten empress
    why: ruled here when this was all one city. She lives while anyone knows her name, and means to keep the party for ever.
    found: The party breaks and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [11, 20]
    catch: The party is kept in splendour, reciting her deeds. She would free it for a better memorial, such as her name on a living queen’s child.
    escape: The party gets away, but cannot forget her, and so she can always follow. There is a river that would cure that, at some cost.
    name: Queen Ashkelar
    pawn: crowned-skull
    attack: Sceptre of dust
    close_calls:
      - Her name writes itself on the inside of your eyelids.
      - $who takes the name of your home, and you cannot recall it.
    arrival:
      - Ghostly streets are rising on either side of you.
      - $who comes into view, growing more solid as you look.
      - She holds out her ring to be kissed, and your knees bend.
    tricks: {obstruct: Command you to kneel, setback: Raise her vanished walls}
  - who: The spirit of ruin
    why: pulls down whatever is built in the wild. The party carries the first stone of a city that is fated to stand for ever.
    found: The party breaks and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [12, 20]
    catch: It takes the stone, and shows the party what that city would have done to the world. It offers the stone back, if they can change that.
    escape: The stone is laid. The spirit may not touch it now, so it has taken a human shape, and applied to be the architect.
    name: The Unbuilder
    pawn: broken-wall
    attack: Crumbling touch
    close_calls:
      - Its breath ages your gear by a hundred years.
      - $who scores the stone, and one gate will always be weak.
    arrival:
      - Every made thing near you has begun to creak.
      - $who comes into view, and rust and rot run before it.
      - Your buckles crumble as it reaches out.
    tricks: {obstruct: Rot straps and stitching, setback: Bring down the way ahead}
  - who: A scoutmistress
    why: has seen how the party lights a fire, folds a map and ties a knot, and is going to take it in hand.
    found: The party breaks and runs $where.
    levels: [1, 10]
    tone: light
    catch: The party is enrolled, among the eight-year-olds. Their next badge is for tracking, and they have already found a cult.
    escape: The party gets away, and is set as an exercise. Thirty children are now tracking it, and they have noticed who else is.
    name: Miss Brisket
    pawn: whistle
    attack: Knotted lanyard
    close_calls:
      - She gets near enough to inspect your fingernails.
      - $who confiscates your best knife, until you can be sensible.
    arrival:
      - Somebody behind you is singing a round, all the parts.
      - $who comes into view, at scout’s pace.
      - A neckerchief is held out, already looped.
    tricks: {obstruct: Blow a piercing whistle, setback: Send Otter Patrol round}
  - who: A generous host
    why: has fed the party for nine days, and has caught it trying to leave before the main course.
    found: The party waddles off $where.
    levels: [1, 14]
    tone: light
    catch: The party is sat down again. By custom a tenth day makes it family, and the family has a feud on Saturday.
    escape: He is shamed before his neighbours, and can recover only by being the party’s guest for as long. He is bringing sixty relations.
    name: Uncle Bahram
    pawn: teapot
    attack: Brimming ladle
    close_calls:
      - He gets a dumpling into somebody’s mouth.
      - $who presses a gift on you, and now you owe him a horse.
    arrival:
      - A voice behind you cries that you have eaten nothing.
      - $who comes into view, with a whole sheep on a dish.
      - The ladle is over your shoulder, and tilting.
    tricks: {obstruct: Bowl a flatbread, setback: Send the aunts round}
  - who: A dancing bear
    why: has been without a partner since she left the circus, and one of the party was humming a waltz.
    found: The party makes its excuses $where.
    levels: [1, 10]
    tone: light
    catch: The waltz lasts four hours. Afterwards she leads the party to her old trainer’s wagon, which is overturned, and looks at it hopefully.
    escape: The party gets away. A rose is left at each of its camps, and then a ticket for a circus whose animals all used to be people.
    name: Madame Zsa Zsa
    pawn: bear-head
    attack: A firm embrace
    close_calls:
      - She gets in two turns and a dip.
      - $who marks her dance card with your scent, on every line.
    arrival:
      - You can hear heavy feet behind you, in three-four time.
      - $who comes into view, in what is left of a tutu.
      - She curtsies, and spreads her arms.
    tricks: {obstruct: A sweeping pirouette, setback: Cut in}
  - who: A lost knight
    why: asked the party for directions eleven years ago, followed them exactly, and has just recognised it.
    found: The party breaks and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    tone: light
    catch: The party must take him there personally. The damsel is still waiting, has married the giant, and has a quest of her own.
    escape: He takes a wrong turning. It brings him straight to the Holy Cup that everyone has been looking for, and he cannot say where that was.
    name: Sir Bewilder
    pawn: visored-helm
    attack: Rolled-up map
    close_calls:
      - He reads your own words back to you, with “You can’t miss it”.
      - $who takes your compass, and it begins to spin.
    arrival:
      - There is a clanking behind you, and then off to the left.
      - $who comes into view, by accident.
      - He levels the map like a lance.
    tricks: {obstruct: Throw a signpost, setback: Get lost in front of you}
  - who: A giant’s toddler
    why: has lost her dolls, and the party is just the right size. Their heads came off, too.
    found: The party breaks and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 12]
    tone: light
    catch: The party is dressed in bonnets and given pretend tea. The doll’s house is a real manor, and its owner is still hiding in the attic.
    escape: The party gets away, and she sits down and howls. Her mother will be along shortly, and it would be wise to have found those dolls.
    name: Little Gudrun
    pawn: giant
    attack: Sticky fingers
    close_calls:
      - She gets hold of a boot, and puts it in her mouth.
      - $who gives you all names, and will scream them for days.
    arrival:
      - Somebody behind you is saying “Mine” with every step.
      - $who toddles into view, seven feet tall.
      - A huge, jammy hand comes down.
    tricks: {obstruct: Throw a tantrum, setback: Throw a building block}
  - who: A druid
    why: has found one apple core where the party camped, and has carried it forty miles to give it back.
    found: The party breaks and runs $where.
    levels: [1, 14]
    tone: light
    catch: The party is sentenced to tidy one valley. It is the site of a wizards’ war, and some of the litter is still going off.
    escape: The party gets away. An apple tree comes up wherever it sleeps, and its enemies have begun to follow the orchard.
    name: Warden Burdock
    pawn: oak-leaf
    attack: Pointed litter stick
    close_calls:
      - Something else falls from your pack, and he picks that up too.
      - $who gives your description to the birds.
    arrival:
      - A voice behind you asks if you have dropped something.
      - $who comes into view, holding it at arm’s length.
      - He has hold of your pocket, and is opening it.
    tricks: {obstruct: Set the flies on you, setback: Close the path for nesting}
  - who: A ghost
    why: has been waiting since his expedition perished for somebody to make up a four at cards. The other two are on their way.
    found: The party makes its excuses $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    tone: light
    catch: The rubber lasts three days, and the party wins the deeds to a lost city. It also learns which of the three ate the others.
    escape: The party gets away, but keeps finding a hand dealt beside its bed. The cards are remarkably good, and the stake is a map.
    name: Colonel Trumps
    pawn: card-play
    attack: Chilly fingers
    close_calls:
      - He gets one of you to cut the pack, which counts as sitting down.
      - $who notes your names on the score sheet, in frost.
    arrival:
      - You can hear shuffling, and it is not feet.
      - $who comes into view, carrying a folding table.
      - A chair nudges the backs of your knees.
    tricks: {obstruct: Fling fifty-two cards, setback: Finesse through a wall}
  - who: An old explorer
    why: has to tell his story to somebody, under a curse. It takes six days, and the party has made eye contact.
    found: The party edges away and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    tone: light
    catch: The party hears all of it. On the fifth day, between two accounts of his feet, he mentions where he left a city of gold.
    escape: He fastens on a royal messenger instead, whose news was urgent. Somebody will have to deliver it, or take over the listening.
    name: Old Gaffer Yarn
    pawn: beard
    attack: A skinny hand
    close_calls:
      - He gets through his childhood.
      - $who lets slip the ending, and it concerns your family.
    arrival:
      - A voice behind you says that it was a Tuesday, or possibly not.
      - $who comes into view, with his eye glittering.
      - His fingers are closing on your sleeve.
    tricks: {obstruct: Begin a digression, setback: Go back to the beginning}
  - who: A magic sword
    why: was loosened from its stone when the party leaned on it. It has chosen them, and its last nine owners died gloriously.
    found: The party backs away and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 14]
    tone: light
    catch: The party is chosen. The sword has already written to a dark lord, naming the day.
    escape: The sword chooses a passing goose girl, who is eleven. She has raised an army by the weekend, and her mother wants the party to fetch her home.
    name: Excalibert
    pawn: broadsword
    attack: Itself
    close_calls:
      - It gets its hilt into a hand, and there is a brief fanfare.
      - $who knights one of you in passing, and it is binding.
    arrival:
      - A heavenly choir is gaining on you.
      - $who comes into view, hopping along on its point.
      - It turns in the air, and offers its hilt at great speed.
    tricks: {obstruct: Gleam blindingly, setback: Stick in the way ahead}
  - who: An elderly dragon
    why: needs to be slain by somebody reputable, for the insurance. He has put on human shape to press the point.
    found: The party declines and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [10, 20]
    tone: light
    catch: The party agrees to stage it. The insurers are sending an assessor, who is a devil, and has seen every trick.
    escape: He gets himself slain by a swineherd, and the claim is refused. He is now legally dead and penniless, and is moving in with the party.
    name: Old Scaldwick
    pawn: spiked-dragon-head
    attack: Half-hearted claws
    close_calls:
      - He impales himself slightly on something of yours, before a witness.
      - $who gets your signature, on what looked like a receipt.
    arrival:
      - A voice behind you is offering ten per cent.
      - $who comes into view, with a target painted on his chest.
      - He shuts his eyes, and runs at your weapons.
    tricks: {obstruct: Breathe fire encouragingly, setback: Fall dead across the way}
  - who: The god of revels
    why: has heard the party say that it might stay for just one. His last party ended a civilisation.
    found: The party makes its excuses $where.
    levels: [11, 20]
    tone: light
    catch: The party wakes a month later, in another country, wearing its crown. There is a note of things that it promised, and one is due today.
    escape: The party gets an early night. The revel goes on to a besieged city, where both armies join in, and the generals want somebody to end it.
    name: Great Pan
    pawn: pan-flute
    attack: Hooves and horns
    close_calls:
      - He gets a cup into your hand, and it will never be empty.
      - $who gives you nicknames, and the other gods take them up.
    arrival:
      - Your feet have begun to keep time with something.
      - $who comes into view, at the head of a line of dancers.
      - Two hairy hands are reaching for your waist.
    tricks: {obstruct: Strike up the pipes, setback: Turn the way to wine}
  - who: The Ice Age
    why: has come back for something that she left here, and thinks that the party is sitting on it. She is quicker than she used to be.
    found: The party gets up and runs $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [10, 20]
    tone: light
    catch: The party is frozen, searched and thawed. She is looking for her mammoth, and will stay until it is found. It is in a king’s museum.
    escape: She loses the party, and sits down for a rest, across three counties. They would like somebody to go and help her look.
    name: Granny Glacier
    pawn: ice-golem
    attack: Icy knitting needles
    close_calls:
      - She pinches a cheek, and it is numb for a week.
      - $who knits you a scarf of sleet, and it does not come off.
    arrival:
      - There is a smell of peppermint, and your breath is smoking.
      - $who comes into view, pushing a small moraine.
      - She bends down to give you a kiss.
    tricks: {obstruct: Sigh a blizzard, setback: Drop a boulder in the way}
clock:
  - who: The party
    why: has the key to a steel trap, and the man who is caught in it has said that he will use his axe if it is not back in time.
    found: The way there begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 10]
    goal: Just beyond, the trapper lies waiting.
    catch: He has used the axe, and will live. He cannot work his lines now, and asks the party to find out who set a man trap on them.
    escape: The leg is saved. The trap is one of fifty, set in a ring by somebody who wants to keep people away from the middle.
    arrival:
      - You can hear him calling, and then you cannot.
      - There is the sound of a blade being whetted.
      - He has begun to count aloud, down from ten.
    tricks: {obstruct: The key slips from a hand, strike: A hidden snare, setback: The trail marks are wrong}
  - who: The party
    why: has learned that the monster which the hunters have cornered is their own lost lord, under a curse. They shoot on the third horn.
    found: The way there begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    goal: Just beyond waits the line of archers.
    catch: The lord dies, and turns back before their eyes. His brother, who gave the order, asks who else the party has told.
    escape: The bows are lowered. The curse can be lifted only by the one who laid it, and the beast will not stop staring at its wife.
    arrival:
      - A horn sounds, and the hounds are called off.
      - It sounds again. You hear forty bows creak.
      - The huntsman is drawing breath.
    tricks: {obstruct: Beaters get in the way, strike: A stray hound attacks, setback: A hunting net bars the way}
  - who: The party
    why: has found the children who were taken out of the world a year ago. The gate home is closing, and will not open for a century.
    found: The way there begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    goal: Just beyond stands the shrinking gate.
    catch: The gate shuts, and the land around is not quite the one that the party knows. The eldest child has heard of another way, and of its keeper.
    escape: The children are home. There is one more of them than was ever lost, and no family will say that it is not theirs.
    arrival:
      - The light ahead has shrunk to the size of a barn door.
      - It is no bigger than a window, and you can hear parents calling.
      - It is a slit, with one hand reaching through.
    tricks: {obstruct: A child must be carried, strike: Something plucks at you, setback: The way turns on itself}
  - who: The party
    why: carries the last breath of a god to the serpent that holds the land together. She is dying, and her coils have begun to slip.
    found: The way there begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [11, 20]
    goal: Just beyond lies the dying serpent.
    catch: She dies, and the provinces begin to drift apart. She has left one egg, and it is on the piece that is moving fastest.
    escape: She lives, and tightens her hold. She says that she was poisoned, and that the poisoner is still inside her.
    arrival:
      - A long shudder goes through the ground.
      - The slow beat that you have felt all the way misses, and resumes.
      - There is one more beat, very faint.
    tricks: {obstruct: The land tilts, strike: A crack opens underfoot, setback: The ground slides back}
  - who: The party
    why: has found the giants’ missing prince alive. Their queen has given mankind until her drum stops, and then she marches.
    found: The way there begins $where.
    levels: [9, 20]
    goal: Just beyond, the two hosts face each other.
    catch: The giants march, and will not halt for any news. Only the prince can stop them, by challenging his mother, and he needs a champion.
    escape: The drum is put away. The prince says that his captors were giants, and he can see one of them standing behind the throne.
    arrival:
      - The drum is so near that your teeth shake.
      - The beats are coming further apart.
      - The great stick is lifted, and stays there.
    tricks: {obstruct: The prince stumbles, strike: A thrown boulder, setback: Giant pickets bar the way}
  - who: The party
    why: has remembered where it has seen those mushrooms before. It left them with the camp cook, who is making soup for the whole expedition.
    found: The way there begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 10]
    tone: light
    goal: Just beyond stands the cooking pot.
    catch: Forty people have had seconds, and are now four inches tall. They can be carried to the cure in a hat, but there is an owl.
    escape: The pot is kicked over. The expedition’s doctor had declared them wholesome, and is the only one who brought sandwiches.
    arrival:
      - There is a really delicious smell.
      - Somebody is banging a pan, and there is a clatter of bowls.
      - A voice says, “For what we are about to receive.”
    tricks: {obstruct: The one you nibbled works, strike: A dropped ladle, setback: You follow the wrong smoke}
  - who: The party
    why: has been away so long that it is about to be declared dead. Its goods will be shared out as soon as the memorial speech ends.
    found: The way there begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    tone: light
    goal: Just beyond, the mourners are gathered.
    catch: The party is legally dead, and its cousins have the furniture. On the other hand so are its debts, and a spymaster has work for dead people.
    escape: The party walks in on the last sentence, to some disappointment. One mourner had sworn to seeing the bodies, and is edging away.
    arrival:
      - You can hear somebody describing you, and would not have known.
      - The speaker says, “And so, in conclusion.”
      - There is a rustle of people getting out their lists.
    tricks: {obstruct: A wreath rolls by, strike: 'An early heir, with a sofa', setback: Mourners block the way}
  - who: The party
    why: has left an alarm clock beside a titan who must not wake until the end of the world. It is set for ten minutes from now.
    found: The way there begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [10, 20]
    tone: light
    goal: Just beyond, the titan lies snoring.
    catch: The titan wakes, and asks if it is time. He will lie down again for five more minutes, about a century, if he is brought a warm drink.
    escape: The clock is stifled. Under the titan’s pillow is another, much bigger, and somebody has set it for next month.
    arrival:
      - You can hear ticking, between the snores.
      - There is the small click that comes just before.
      - The little hammer draws back.
    tricks: {obstruct: A snore blows you back, strike: He twitches in his sleep, setback: He turns over}
rivals:
  - who: A gang of corpse robbers
    why: has heard where a lost paymaster lies injured with his chest. The party wants him alive, and they do not.
    found: The race begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 10]
    goal: Just beyond lies the lost paymaster.
    catch: The paymaster is saved. The chest is full of stones, and he says that it was so when the colonel handed it to him.
    escape: He is found dead, and the chest is gone. The unpaid regiment blames the party, and one of the robbers is spending freely.
    name: The Crowbaits
    pawn: vulture
    attack: Rusty billhook
    bursts:
      - They have found his blood, and follow it at a run.
      - They drop their sacks, and go the faster.
    stumbles:
      - They stop to go through something that they have found.
      - Two of them come to blows over shares.
    finish: Their leader has her knife out.
    tricks: {obstruct: Scatter caltrops, strike: Sling a stone, setback: Move the trail marks}
  - who: A band of slave catchers
    why: has learned where six runaways are waiting for a guide. The party is that guide.
    found: The race begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 12]
    goal: Just beyond, the runaways are hiding.
    catch: The runaways are got away. One says that there were seven, and that the seventh left just before the catchers heard.
    escape: The six are taken, and will be sold in four days. One has scratched a message where they hid, naming a friend in the buyer’s house.
    name: The Red Collars
    pawn: manacles
    attack: Catch pole
    bursts:
      - Their dogs give tongue, and drag them on.
      - They know this ground, and cut a corner.
    stumbles:
      - Their dogs run into pepper that the runaways have spread.
      - One of them has no heart for it, and lags.
    finish: You hear them shaking out the chains.
    tricks: {obstruct: Slip a dog, strike: Throw a net, setback: Send a man to mislead you}
  - who: A royal mining company
    why: is making for a door that the party knows must never be opened. They think that it is a treasury.
    found: The race begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    goal: Just beyond lies the sealed door.
    catch: The party holds the door. The company goes for a warrant and two hundred soldiers, and something inside has begun to knock.
    escape: They open it, and find nothing at all. Each of them goes home to a different town, and none of them now casts a shadow.
    name: The Iron Survey
    pawn: pick-of-destiny
    attack: Surveyor’s maul
    bursts:
      - They blast through what you must go round.
      - Their old plans show a shorter way.
    stumbles:
      - A charge goes off too soon, and they have to dig out.
      - They stop to quarrel over a survey mark.
    finish: You hear the first crowbar ring.
    tricks: {obstruct: Raise a cloud of dust, strike: Toss a blasting cap, setback: Bring down the way}
  - who: A club of trophy hunters
    why: has learned where the last of a great race of beasts is giving birth. The party has sworn to protect her.
    found: The race begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    goal: Just beyond lies the creature’s nest.
    catch: The mother and her young are safe. There is a father somewhere, then, and the club’s president has gone to look for him.
    escape: The mother is killed, and the young one is crated for a menagerie. It will die in a week without a certain herb, and it can speak.
    name: The Ivory Club
    pawn: hunting-horn
    attack: Heavy crossbow
    bursts:
      - Their tracker finds a fresh sign, and waves them on.
      - They leave their bearers behind, and travel light.
    stumbles:
      - They stop to shoot at something else.
      - Their tracker has led them wrong, perhaps on purpose.
    finish: They are drawing lots for the first shot.
    tricks: {obstruct: Set off a flare, strike: Loose a barbed bolt, setback: Leave a line of traps}
  - who: A company of dead kings
    why: has felt the throne of the wild fall vacant. Whoever sits in it first will command every beast and storm.
    found: The race begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [11, 20]
    goal: Just beyond stands the empty throne.
    catch: The party holds the throne. Whoever sits in it can never leave, and the one fit heir is a child who is being raised by the kings’ servants.
    escape: A dead king sits, and the birds fall silent everywhere. The other four feel cheated, and one of them sends to the party.
    name: The Five Ashes
    pawn: crowned-skull
    attack: Withering touch
    bursts:
      - They pass through what you must go round.
      - They call up the roads of their own day, and take them.
    stumbles:
      - They halt to dispute who should go first.
      - They come to running water, and must find a way over.
    finish: The foremost is taking off his old crown.
    tricks: {obstruct: Spread a grave mist, strike: Point a withering finger, setback: Raise their old guards}
  - who: A brood of dragons
    why: has taken human shape to reach their dying mother. Her last word is a spell that can unmake a nation, for whoever hears it.
    found: The race begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [11, 20]
    goal: Just beyond lies the old dragon.
    catch: The party hears the word. It can be spoken once, and it is hard to hold in. Every ruler in the world has heard who has it.
    escape: The eldest hears the word, and names the kingdom that he will spend it on. The youngest offers to help cut out his tongue.
    name: The Brood of Skarn
    pawn: double-dragon
    attack: Gout of flame
    bursts:
      - One forgets herself, and spreads a pair of wings.
      - They burn a way straight through.
    stumbles:
      - One brother trips another, and there is a fight.
      - They smell gold, and cannot help turning aside.
    finish: The eldest is calling to his mother, in a tender voice.
    tricks: {obstruct: Breathe a wall of smoke, strike: Spit fire, setback: Melt the way behind them}
  - who: A walking club
    why: is making for the same shelter as the party. It has six beds, and they are six, and they sing.
    found: The race begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 10]
    tone: light
    goal: Just beyond is the only dry place to sleep.
    catch: The party gets the beds. Under one is a visitors’ book, in which every entry for a year ends in the middle of a sentence.
    escape: The club gets the beds, and the party lies outside. In the morning the door is still bolted from within, and there are only six pairs of boots.
    name: The Ramblers
    pawn: hiking
    attack: Walking pole
    bursts:
      - They strike up a marching song, with actions.
      - Their secretary knows a right of way.
    stumbles:
      - They stop for cake, as it is on the programme.
      - Their map has to be refolded, and it takes all six.
    finish: One of them has his towel out, ready to put on a bed.
    tricks: {obstruct: Sing the next verse, strike: Swing a rucksack, setback: Give helpful directions}
  - who: A learned society
    why: is about to discover a place and name it after its chairman. The people who live there have begged the party to get in first.
    found: The race begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    tone: light
    goal: Just beyond is the undiscovered spot.
    catch: The party discovers it, and gives it the name that it already had. The inhabitants now wish to discover the capital, and need guides.
    escape: The place is now Port Blenkinsop. Its guardian god answers only to the old name, and has stopped keeping something out.
    name: The Geographers
    pawn: compass
    attack: Brass theodolite
    bursts:
      - Their local guide picks them up and carries them.
      - They throw away the piano.
    stumbles:
      - They stop to discover their own footprints.
      - The chairman has to be posed for a sketch.
    finish: They are unrolling the flag.
    tricks: {obstruct: Unfold an enormous map, strike: Swing a tripod, setback: Rename the way you came}
  - who: A pack of princes
    why: is racing to kiss an enchanted sleeper. She has hired the party, by a note on the door, to see that she gets another ten years.
    found: The race begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [1, 14]
    tone: light
    goal: Just beyond lies the sleeper.
    catch: The princes are turned away. She murmurs her thanks, and something about where the fee is buried, and what is guarding it.
    escape: She is woken, and is not a morning person. The prince is now a toad, and his father’s army would like the party to reason with her.
    name: The Seven Suitors
    pawn: rose
    attack: Thorny bouquet
    bursts:
      - They catch sight of a mirror ahead, and sprint.
      - Their valets go in front, laying cloaks.
    stumbles:
      - They all stop to say “After you”, and none of them means it.
      - One has to be told again what he is here for.
    finish: The one in front is puckering.
    tricks: {obstruct: A cloud of scent, strike: A flung gauntlet, setback: A duel blocks the way}
  - who: A rabble of minor gods
    why: has heard of a hermit who believes in nothing, and each wants him. His disbelief is all that keeps a demon from existing.
    found: The race begins $where.
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    levels: [10, 20]
    tone: light
    goal: Just beyond sits the last atheist.
    catch: The party gets his door shut in time. He does not believe in the party either, and its edges have begun to go faint.
    escape: He is converted, to the god of drawer handles. The demon now exists, and the only other sceptic of that strength is six years old.
    name: The Lesser Gods
    pawn: laurel-crown
    attack: Very small thunderbolt
    bursts:
      - The god of short cuts has his moment.
      - They move in a mysterious way.
    stumbles:
      - Somebody sneezes, and they all stop to bless him.
      - The goddess of lost causes has taken the lead.
    finish: They are warming up a miracle.
    tricks: {obstruct: A plague of one frog each, strike: A minor smiting, setback: 'Part the way, wrongly'}
