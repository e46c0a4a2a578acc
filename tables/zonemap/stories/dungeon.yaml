# Why anyone runs underground, and what comes of it. docs/tables.md explains the keys.
settings: [dungeon]
foes:
  - who: A goblin
    why: has seen the party, counted it twice, and gone to tell the whole tribe.
    found: The party goes after the goblin $where.
    levels: [1, 6]
    tone: light
    catch: The goblin will show the party a back way to the chief, and would like to be considered for the vacancy.
    escape: Drums start up. An envoy comes to discuss surrender, since the goblin’s count had grown to four hundred on the way.
    name: Snik Twice
    pawn: goblin-head
    attack: Rusty cleaver
    close_calls:
      - A tally stick clatters down. It shows every sentry post in the place.
      - $who sheds a necklace of keys, each labelled with a picture.
    tricks: {obstruct: Lob a stink pot, setback: Squeal from the wrong way}
  - who: The party’s hired guide
    why: has made off with the only map and most of the lamp oil.
    found: The party sights the guide $where.
    levels: [1, 10]
    catch: The map is recovered. On the back is a price for each of the party, to be left in the dark for collection.
    escape: The party has an hour of light left. In the dark, someone with chains is calling their names from a list.
    name: Corvin Slake
    pawn: hooded-figure
    attack: Pick hammer
    close_calls:
      - A pouch falls. It holds far more than the party ever paid.
      - $who drops a notebook of traps, and where to tread for each.
    tricks: {obstruct: Smash a flask of oil, setback: Chalk a false arrow}
  - who: A cultist
    why: has snatched the last page of a summoning from the party, and is late for the ceremony.
    found: The party goes after the cultist $where.
    levels: [1, 10]
    tone: light
    catch: The cultist had not read the page, and is named on it as the offering. The party is promptly lent a robe and a password.
    escape: Chanting begins, and is easy to follow. There are ninety verses before anything hatches.
    name: Brother Umbel
    pawn: cultist
    attack: Wavy dagger
    close_calls:
      - A rota falls from one sleeve. It says who guards the altar, and when.
      - $who loses an amulet. Things down here back away from it.
    tricks: {obstruct: Swing a choking censer, setback: Call up the dark}
  - who: A poisoner
    why: has fouled the well of the town above, and gone to ground with the only antidote.
    found: The party sights the poisoner $where.
    levels: [1, 10]
    catch: There is antidote enough for the town. The poisoner was paid by a lord who wants the mine beneath it, and no witnesses.
    escape: "A price for the antidote is nailed to the well: the town’s charter. The sick have three days, and the council is wavering."
    name: Maud Henbane
    pawn: poison-bottle
    attack: Envenomed knife
    close_calls:
      - A list falls, naming the households warned not to drink.
      - $who drops a map with two more wells ringed in red.
    tricks: {obstruct: Shatter a flask of fumes, setback: Strew poisoned caltrops}
  - who: A shapeshifter
    why: has worn the face of the party’s oldest ally for a month. Unmasked, it is running with all that it has learned.
    found: The party sights the shapeshifter $where.
    catch: The true ally is alive, since the face fades without the owner. The creature will trade the hiding place for its life.
    escape: Within days, three of the party’s safe houses burn. A fourth is spared, and someone inside it must know why.
    name: The Borrowed Face
    pawn: duality-mask
    attack: Hooked fingers
    close_calls:
      - A bundle of letters falls, all in a perfect copy of your hand.
      - $who looks back, and for a moment has your face.
    tricks: {obstruct: Scream in a friend’s voice, setback: Shed a decoy skin}
  - who: A renegade paladin
    why: has pulled the nail that pins an ancient evil in its grave, and is carrying it away.
    found: The party sights the paladin $where.
    catch: The nail is recovered. The paladin says that the wrong soul was pinned, and that the order has always known.
    escape: By the next moon the grave is empty. The paladin is seen on the road, walking one pace behind a stranger.
    name: Ser Aldith Crane
    pawn: black-knight-helm
    attack: Longsword
    close_calls:
      - A torn badge falls. The order’s motto has been scratched out.
      - $who drops a confession, signed by the order’s founder.
    tricks: {obstruct: Raise a blinding light, setback: Cry a word of command}
  - who: A spy of the deep realms
    why: has mapped every tunnel that leads up into the kingdom, and is taking the map home.
    found: The party sights the spy $where.
    catch: The map shows eleven ways up. A twelfth, which opens in the palace, was drawn in by someone on the surface.
    escape: The invasion will come within the month. The party alone has seen enough of the deeps to guess which tunnel it will use.
    name: Ilvress Dhaun
    pawn: woman-elf-face
    attack: Hand crossbow
    close_calls:
      - A cipher wheel falls, still set to this week’s key.
      - $who drops a safe conduct that bears the kingdom’s own seal.
    tricks: {obstruct: Drop a globe of darkness, setback: Lay a false trail}
  - who: A soul thief
    why: has drawn the soul of a sleeping prince into a lantern, and is carrying it to a buyer in the deeps.
    found: The party sights the lantern $where.
    catch: The prince wakes. From inside the lantern he heard the buyer named, and he will not be left alone with his mother.
    escape: The prince wakes, smiles and asks for the crown. Only the party knows that whatever is in him is not the prince.
    name: Oss Wickbearer
    pawn: old-lantern
    attack: Iron lantern hook
    close_calls:
      - An empty phial falls, labelled with the name of a dead bishop.
      - $who drops a list of souls on order. One is yours.
    tricks: {obstruct: Loose a wailing spirit, setback: Send out a false light}
  - who: A lich
    why: has been beaten at last, and is fleeing in a failing body with the casket that holds its soul.
    found: The party sights the lich $where.
    levels: [13, 20]
    catch: The casket is taken. It holds a second soul, a living saint’s, and to destroy one is to destroy both.
    escape: The lich will have a new body in ten days. It has always chosen one from the family of whoever last defeated it.
    name: Vorthane the Dry
    pawn: crowned-skull
    attack: Withering touch
    close_calls:
      - A jewelled hand breaks off, with its rings still on it.
      - $who loses a book of spells that no one living has seen.
    tricks: {obstruct: Raise the ancient dead, setback: Fold the way behind}
  - who: An archfiend’s herald
    why: has got a dying emperor’s name on a deed to his whole realm, and is taking it down to be sealed.
    found: The party sights the herald $where.
    levels: [10, 20]
    catch: The deed burns. The herald remarks that the emperor sold it to buy off something worse, which is now unpaid.
    escape: The deed is sealed, and falls due in a year. It can be contested only in Hell’s own court, and only in person.
    name: Malphesar
    pawn: devil-mask
    attack: Burning rod
    close_calls:
      - A black signet falls. Lesser devils must obey its wearer.
      - $who drops an older contract, signed by a friend of yours.
    tricks: {obstruct: Leave a wall of hellfire, setback: Summon a chained devil}
  - who: A dragon in human shape
    why: has stolen the hearthstone of a dwarven realm, and every forge and fire there is going out.
    found: The party sights the dragon $where.
    levels: [10, 20]
    catch: The fires are lit again. The dragon says that the stone is her egg, taken a thousand years ago, and that it is about to hatch.
    escape: The cold realm empties. Forty thousand dwarves are on the road, and their queen asks the party to find the lair.
    name: Sarrakhet
    pawn: dragon-head
    attack: Talons
    close_calls:
      - A scale falls, marked with the scar of a dwarven chain.
      - $who sheds a torc that opens the wards of a dragon’s lair.
    tricks: {obstruct: Breathe a sheet of flame, setback: Loose a wave of dread}
  - who: A mimic
    why: has swallowed the party’s entire haul while posing as the party’s chest, and has now grown legs.
    found: The party sights the chest $where.
    levels: [1, 12]
    tone: light
    catch: The mimic coughs up the haul, and a crown that nobody recognises. It would like to stay on as luggage.
    escape: The mimic is too full to go far. Somewhere down here is a room with forty chests in it, one of them hiccuping.
    name: The Other Chest
    pawn: mimic-chest
    attack: Lid
    close_calls:
      - $who burps up a left boot, with a map in the toe.
      - Out comes a previous owner’s will, naming whoever finds it.
    tricks: {obstruct: Leave a trail of glue, setback: Pose as something else}
  - who: A high priestess
    why: has taken the serpent cult’s chosen victim, a miller’s child, and fled the rite as the party broke in.
    found: The party goes after her $where.
    first: [Serpent Sanctum]
    levels: [1, 10]
    catch: The child is safe, but has been bitten and has not sickened. Snakes now gather wherever she sleeps.
    escape: The rite must wait for the next new moon. A frightened cultist offers to say where, in return for protection.
    name: Mother Ssenna
    pawn: snake
    attack: Fanged sceptre
    close_calls:
      - Her mask slips. You have seen that face on the town council.
      - $who drops a roll of the faithful, with sixty names on it.
    tricks: {obstruct: Cast down a live adder, setback: Breathe out a drugged mist}
  - who: A tomb robber
    why: has cut the death mask from a buried queen. Until it is returned, her curse falls on the valley above.
    found: The party goes after the robber $where.
    first: [Queen’s Burial Chamber]
    levels: [1, 12]
    catch: The mask goes back, and the curse lifts. The face that it covered is not the queen’s, and her own whereabouts are unknown.
    escape: The wells of the valley turn to dust. The mask is offered for auction in the capital, ten days from now.
    name: Jessamy Rooke
    pawn: bandit
    attack: Crowbar
    close_calls:
      - A plan of the tomb falls, drawn by someone who saw it built.
      - $who drops a letter that orders six more royal masks.
    tricks: {obstruct: Fling grave dust, setback: Rig a tripwire}
  - who: A condemned general
    why: has slipped his irons. If he reaches his old legion, the civil war begins again.
    found: The party goes after the general $where.
    first: [Condemned Row, Convicts’ Round, Penitents’ Treadwheel]
    levels: [5, 16]
    catch: The general says that the legion will march with him or without, and that only he could have ordered it to stand down.
    escape: Beacons burn along the border. The general sends word that he will treat with the party, and with nobody else.
    name: General Tarquil
    pawn: prisoner
    attack: Length of chain
    close_calls:
      - A file drops from his sleeve. It is of the royal armoury’s make.
      - $who loses a list of officers who are still loyal to him.
    tricks: {obstruct: Fling down his fetters, setback: Stage a false retreat}
  - who: A gaoler
    why: has been selling prisoners to something in the deeps. He has seen the party’s warrant, and bolted with his ledger.
    found: The party goes after the gaoler $where.
    first: [Gibbet Well, Convicts’ Round, Gaol Gatehouse]
    levels: [1, 10]
    catch: The ledger lists ninety sold, and where they were delivered. The last six went only yesterday, and may be alive.
    escape: The gaoler’s buyer expects a delivery tomorrow, and does not know his face. The party could go as the goods.
    name: Hob Garrity
    pawn: key
    attack: Loaded whip
    close_calls:
      - A purse spills coins of a metal that you have never seen.
      - $who drops a note from the governor, asking for his share.
    tricks: {obstruct: Scatter caltrops, setback: Sound a false alarm}
  - who: A hobgoblin warlord
    why: has just been beaten by the party, and is running for the horn that will call her whole legion home.
    found: The party goes after the warlord $where.
    first: [Hobgoblin Drill Hall, Hobgoblin War Forge]
    levels: [3, 14]
    catch: The warlord yields by her people’s law, which makes the legion the party’s. Three of her captains mean to dispute it.
    escape: The horn sounds. The legion abandons its siege and turns back, which saves a town and leaves the party two days to get out.
    name: Khesh Ironjaw
    pawn: orc-head
    attack: Flail
    close_calls:
      - A campaign map falls, with next spring’s targets marked.
      - $who drops a treaty with a human duke, signed and sealed.
    tricks: {obstruct: Hurl a fire pot, setback: Order a rearguard in}
  - who: A necromancer
    why: has picked one saint’s skull out of all the dead, and means to make it tell the secrets of the confessional.
    found: The party goes after the skull $where.
    first: [Ossuary Stacks, Aisle of Effigies]
    levels: [3, 16]
    catch: The skull is safe, but it has been woken. It asks to be taken to the king, about something that his father confessed.
    escape: Great men begin to receive letters, and to vote strangely. One of them comes to the party rather than pay.
    name: Emmerich Voll
    pawn: skull-staff
    attack: Bone staff
    close_calls:
      - A list of questions falls. Each begins with a noble name.
      - $who drops a key to the cathedral, lent by a canon.
    tricks: {obstruct: Raise a clutch of bones, setback: Loose a grave mist}
  - who: An astronomer
    why: has read the day of the world’s next great ruin in the brass planets, and fled to sell it to one king alone.
    found: The party goes after her $where.
    first: [Buried Orrery]
    catch: She gives up the date, which is this year. She also says that the planets had been moved by hand, to bring it nearer.
    escape: One king begins to buy grain and to wall up a mountain. His neighbours ask the party to find out how long they have.
    name: Thessaly Orne
    pawn: astrolabe
    attack: Brass dividers
    close_calls:
      - A page of sums flies loose, checked five times over.
      - $who drops a chart with one small region left unshaded.
    tricks: {obstruct: Flash a burning lens, setback: Cast a false image}
  - who: A fallen angel
    why: has torn a hole in the world, and is fleeing with the one word that can close it written on a shard of glass.
    found: The party goes after the angel $where.
    first: [The Open Rift]
    levels: [14, 20]
    catch: The word is spoken, and the tear closes. The angel had opened it to let someone out, and that someone is already through.
    escape: The tear widens by a yard each day. Only one other being ever knew the word, and it is a god, and dead.
    name: Ithuriel the Shorn
    pawn: angel-wings
    attack: Sword of white fire
    close_calls:
      - A feather falls, and shows you the last thing that it saw in Heaven.
      - $who drops a broken halo. It is still giving orders.
    tricks: {obstruct: Blaze like the sun, setback: Turn back a moment}
  - who: A death knight
    why: has sworn to free the titans, and has made off with the key to their chains before the party could stop him.
    found: The party goes after the knight $where.
    first: [Cell of the Elder Titan]
    levels: [11, 20]
    catch: The key is safe. The knight asks who has been feeding the titans all these ages, and what they are being kept for.
    escape: Far away, a mountain stands up. There are six more locks, and the party knows where the nearest is.
    name: Lord Carrowmort
    pawn: visored-helm
    attack: Black greatsword
    close_calls:
      - A gauntlet falls, with a list of seven prisons cut into it.
      - $who loses the locket that holds his one living memory.
    tricks: {obstruct: Call down black frost, setback: Summon his dead squires}
  - who: An apprentice
    why: has summoned a devil, signed the party’s names on the contract, and run off with the only copy.
    found: The party goes after him $where.
    first: [Occupied Circle]
    levels: [1, 12]
    tone: light
    catch: He has misspelled every name. The contract binds some other people entirely, who ought perhaps to be told.
    escape: The devil sends a welcome pack. There is a cooling-off period of nine days, for anyone who can produce the original.
    name: Wendel Fipps
    pawn: pointy-hat
    attack: Heavy textbook
    close_calls:
      - Out falls Summoning for Beginners, with the last chapter uncut.
      - $who drops a note of the devil’s true name. It is Clarence.
    tricks: {obstruct: Miscast something loud, setback: Turn briefly invisible}
  - who: A rival adventurer
    why: has pocketed the idol that the party spent three days reaching, and left a receipt.
    found: The party goes after her $where.
    first: [Rival Delvers’ Camp]
    levels: [1, 10]
    tone: light
    catch: She hands the idol over with suspicious speed. It screams at night, and can only be given to someone who demands it.
    escape: Her ballad is out within the week, with the party as comic porters. Then she writes, begging them to take the idol back.
    name: Dashing Perpetua
    pawn: swordwoman
    attack: Rapier
    close_calls:
      - A signed portrait flutters down, already made out to you.
      - $who drops her diary. She has been following you for a year.
    tricks: {obstruct: Toss a bag of marbles, setback: Leave a false signpost}
  - who: A wight
    why: has left the table with one of the party’s shadows folded in a napkin, to finish later.
    found: The party goes after the wight $where.
    first: [Wights’ Banquet]
    levels: [3, 14]
    tone: light
    catch: The shadow is returned, slightly nibbled. The wight is mortified, and offers the key to the family vault by way of apology.
    escape: A card arrives. The shadow is to be served at the Dowager’s deathday dinner, and the party may bring a guest.
    name: Great-Uncle Osbert
    pawn: shambling-zombie
    attack: Fish knife
    close_calls:
      - A seating plan falls. It shows who murdered whom.
      - $who drops his teeth. They know the way to the treasury.
    tricks: {obstruct: Shake out his shroud, setback: "Play dead, expertly"}
party:
  - who: A tomb guardian
    why: has counted the grave goods, come up one spoon short, and knows who has it.
    found: The party breaks and runs $where.
    levels: [1, 12]
    tone: light
    catch: The guardian takes the spoon, and holds the party’s packs as surety. Earlier robbers have the rest of the set, which it wants fetched.
    escape: The spoon is engraved with directions to a second tomb. Slow footsteps can be heard most nights.
    name: Hathek the Tally
    pawn: mummy-head
    attack: Bronze mace
    close_calls:
      - A dry finger touches one brow, and leaves a mark that will not wash.
      - $who learns your names, and enters them in the inventory.
    arrival:
      - Slow footsteps. Far behind, a voice is counting cutlery.
      - $who comes into view, holding an open spoon case.
      - One cold hand comes level with your ear, palm up.
    tricks: {obstruct: Call down the tomb dust, setback: Bid the stones shift}
  - who: A gaoler
    why: has never lost a prisoner, is a week from retirement, and has just found the party’s cell empty.
    found: The party breaks and runs $where.
    first: [Condemned Row, Convicts’ Round, Forty Years’ Tunnel]
    levels: [1, 8]
    tone: light
    catch: The party gets a deeper cell. Its other tenant has a plan, a file and a need for strong backs.
    escape: Someone else slipped out in the fuss and has tagged along. She says that she is the rightful queen.
    name: Dunstan Hasp
    pawn: keyring
    attack: Key ring
    close_calls:
      - $who calls each of you by cell number, more hurt than angry.
      - You let slip who helped you out. The name is repeated, slowly.
    arrival:
      - Keys jingle behind you, at a pace that has never needed to hurry.
      - A lantern swings into view. $who has brought your old irons.
      - A manacle clicks open, an inch behind somebody’s wrist.
    tricks: {obstruct: Blow the alarm whistle, setback: Send turnkeys ahead}
  - who: A slaver
    why: has lost thirty captives to the party, and means to make it say where they are hidden.
    found: The party breaks and runs $where.
    levels: [1, 10]
    catch: The party is chained for the deep markets. One of the freed captives has followed, and has a file.
    escape: The thirty reach the surface. One of them knows the way to the market, where four hundred more are held.
    name: Grull Tethermaster
    pawn: manacles
    attack: Barbed whip
    close_calls:
      - A thrown hook tears away a pack, with your rations in it.
      - $who sees your faces, and calls out a price for each.
    arrival:
      - Chains clink behind you, and a whip cracks.
      - $who comes into view, shaking out a net.
      - The lash curls past your shoulder, feeling for a throat.
    tricks: {obstruct: Hurl a weighted net, setback: Send the hounds round}
  - who: A ghoul chieftain
    why: has smelled the blood of the wounded scout whom the party is carrying, and is calling the pack.
    found: The party breaks and runs $where.
    levels: [1, 10]
    catch: The ghouls take the scout alive, and leave the party in a larder. Their chieftain wants her for what she saw, and not for meat.
    escape: The scout lives to report. The ghouls are digging towards the town’s graveyard, and are a week from breaking through.
    name: Old Marrowgnaw
    pawn: fangs
    attack: Filthy claws
    close_calls:
      - A bandage comes loose. The pack has the taste of you now.
      - $who calls to the scout by name, and she knows the voice.
    arrival:
      - Howls answer one another behind you.
      - $who lopes into view on all fours.
      - Claws catch at the scout’s trailing hand.
    tricks: {obstruct: Loose a numbing howl, setback: Send the pack ahead}
  - who: An iron sentinel
    why: was made to kill whoever learns its maker’s secret. The party has just read that secret.
    found: The party breaks and runs $where.
    catch: The sentinel stays its hand. One of the party has the maker’s blood, and it will hold them all until that one takes up the work.
    escape: The secret is the place where ten thousand more sentinels lie waiting. This one is still walking, and does not rest.
    name: The Last Warden
    pawn: metal-golem-head
    attack: Iron fist
    close_calls:
      - A red light passes over you. It will know you in any disguise.
      - $who repeats the name of your home, in your own voice.
    arrival:
      - An even, iron tread grows louder behind you.
      - $who comes into view, neither faster nor slower.
      - An iron hand opens above your head.
    tricks: {obstruct: Sound a shattering note, setback: Fire a grappling chain}
  - who: An assassin
    why: has followed the party underground, where the killing will never be known, and has just missed her first shot.
    found: The party breaks and runs $where.
    catch: She offers one chance. Her client has lied to her, and if the party will play dead for a month she will find out why.
    escape: She must report failure or claim success. When the party’s deaths are announced, it is worth watching who inherits.
    name: The Grey Sister
    pawn: hooded-assassin
    attack: Poisoned bolt
    close_calls:
      - A bolt cuts a strap, and your letters are left behind.
      - $who calls out a thing that only a close friend could know.
    arrival:
      - Somewhere behind you, a crossbow is being wound.
      - $who steps into view and kneels to aim.
      - She lets out half a breath, and holds the rest.
    tricks: {obstruct: Shoot out the light, setback: Drive you off with bolts}
  - who: A demon lord
    why: has woken in the body of its own high priest. The party has its true name, and must live to use it.
    found: The party breaks and runs $where.
    levels: [13, 20]
    catch: The demon burns the name out of every mind but one, and keeps that one to bargain with. The priest is still in there, and can hear.
    escape: The name will bind the demon if spoken at its first altar. That lies under a living city, and the demon has started for it too.
    name: Azhrakul
    pawn: daemon-skull
    attack: Whip of fire
    close_calls:
      - Its gaze falls on you, and it learns what you most fear.
      - $who speaks the name of someone you love, and laughs.
    arrival:
      - The air behind you turns hot, and stinks of blood.
      - $who comes on, with the priest’s skin splitting at the seams.
      - A burning shadow falls over all of you at once.
    tricks: {obstruct: Rain down black fire, setback: Twist the way ahead}
  - who: A vampire queen
    why: has found her consort staked by the party. Its spells are spent, and she is fresh from a century’s sleep.
    found: The party breaks and runs $where.
    levels: [10, 20]
    catch: She does not kill. She needs a new consort, and gives the party until the next dark moon to choose which of them.
    escape: She wakes her whole line to hunt the party. Her eldest daughter comes first, and comes to offer an alliance.
    name: Queen Ysmerelda
    pawn: female-vampire
    attack: Fangs
    close_calls:
      - One drop of your blood falls. She stops to taste it.
      - $who meets your eye, and will be in your dreams from now on.
    arrival:
      - A cold mist comes creeping after you.
      - $who steps out of the mist, in no haste.
      - Cold fingers brush the hair from somebody’s neck.
    tricks: {obstruct: Loose a storm of bats, setback: Command you to turn}
  - who: A wraith king
    why: has felt the party lift the crown from his tomb. Without that crown, a living heir cannot prove her right.
    found: The party breaks and runs $where.
    first: [Aisle of Effigies, Lane of Waking Torches, Root-Bound Barrow]
    levels: [6, 18]
    catch: He takes back the crown, and says that he will give it up to the heir alone. She must come down here in person.
    escape: The heir is crowned. From that day a cold figure stands behind her throne, and she has begun to take its advice.
    name: King Aethelmorn
    pawn: spectre
    attack: Freezing blade
    close_calls:
      - His breath touches you, and a lock of your hair turns white.
      - $who learns the heir’s name from your thoughts.
    arrival:
      - Frost creeps over the ground behind you.
      - $who glides into view, bareheaded.
      - A grey hand reaches for the crown.
    tricks: {obstruct: Smother every light, setback: Call up his dead guard}
  - who: A minotaur
    why: guards a silver thread that leads to the heart of the deeps. The party has just cut it from his horn.
    found: The party breaks and runs $where.
    first: [Maze of Bronze Mirrors]
    levels: [2, 12]
    catch: He takes back the thread, and weeps. It leads to his mother’s prison, and he is too big for the last door. The party is not.
    escape: The thread pulls gently, always downward. Something at the other end has begun to wind it in.
    name: Asterrak
    pawn: minotaur
    attack: Great axe
    close_calls:
      - A horn rips your pack open, and your spare gear is lost.
      - $who gets your scent, and bellows it to the whole deeps.
    arrival:
      - Hooves ring behind you, gathering speed.
      - $who comes into view and lowers his horns.
      - Hot breath blasts the back of your neck.
    tricks: {obstruct: Bellow down the dust, setback: Hurl a block of stone}
  - who: An ogre champion
    why: has been promised his freedom for the party’s heads, and the party has broken out in the middle of the bout.
    found: The party breaks and runs $where.
    first: [Goblin Arena]
    levels: [1, 8]
    catch: The party is dragged back for a second bout. The ogre has learned that the promise was a lie, and whispers that he has a plan.
    escape: The ogre is to die for his failure. He sends word that he knows where the chief keeps the other captives.
    name: Bruk Nine-Scars
    pawn: ogre
    attack: Spiked club
    close_calls:
      - The club smashes a pack, and the lamp oil with it.
      - $who sees which of you is limping, and marks it.
    arrival:
      - A broken chain comes rattling along behind you.
      - $who lumbers into view, with his club dragging.
      - The club goes up, and its shadow covers you.
    tricks: {obstruct: Hurl a rock, setback: Roar for the guards}
  - who: A dragon’s champion
    why: has seen the party take one cup from the hoard. It is the only cup that can cure the dying empress.
    found: The party breaks and runs $where.
    first: [Hoard of the Old Red]
    levels: [11, 20]
    catch: The dragon will lend the cup for one night. The price is a province, and the party must carry the offer to the empress.
    escape: The empress drinks and lives. Three days later the first border town burns, and the dragon asks for the thieves by name.
    name: Kaargath Ashborn
    pawn: dragon-shield
    attack: Molten glaive
    close_calls:
      - Fire licks your cloak. The dragon can smell that mark anywhere.
      - $who overhears whom the cup is for.
    arrival:
      - A red glow swells behind you, and the air shakes.
      - $who strides into view, with armour running like wax.
      - The glaive draws back, dripping fire.
    tricks: {obstruct: Breathe a wall of flame, setback: Send drakes ahead}
  - who: A lich’s executioner
    why: has been sent to silence the party, which has overheard where its master’s soul is hidden.
    found: The party breaks and runs $where.
    first: [Court of the Lich]
    levels: [12, 20]
    catch: The executioner lowers the axe. It has served for nine hundred years, and will spare the party if they swear to finish the job.
    escape: The soul is in the foundation stone of a great cathedral. The lich will move it within a week, and the bishop will not dig.
    name: The Ninth Hand
    pawn: executioner-hood
    attack: Soul-drinking axe
    close_calls:
      - The axe passes through your shadow, and cuts a piece away.
      - $who marks you with a sign that all the dead can see.
    arrival:
      - An axe head scrapes along the ground behind you.
      - $who comes into view, and every flame burns blue.
      - The axe rises, and the souls in it begin to scream.
    tricks: {obstruct: Speak a word of death, setback: Raise a wall of bones}
  - who: A medusa
    why: has decided that the party is just the group piece that her collection lacks.
    found: The party breaks and runs $where.
    first: [Medusa’s Collection]
    levels: [4, 14]
    tone: light
    catch: The party wakes a month later, when she tires of the composition. They were lent to a duke’s garden, and overheard a great deal.
    escape: She sends a note, hurt. She would settle for a sitting in clay, and would pay by turning one famous hero back.
    name: Madame Euryale
    pawn: medusa-head
    attack: Her hair
    close_calls:
      - You catch half a glance. One bootlace is now granite.
      - $who gets a quick sketch of you, for the wanted posters.
    arrival:
      - Humming comes from behind you, in several parts.
      - $who calls out, “Hold that pose!”
      - A hand taps your shoulder. It would be natural to look round.
    tricks: {obstruct: Flash a hand mirror, setback: Call “Look at this!”}
  - who: A goblin head cook
    why: has promised the chief adventurer pie, and the filling has just climbed out of the pot.
    found: The party breaks and runs $where.
    first: [Warren Kitchen]
    levels: [1, 5]
    tone: light
    catch: The party is put by for Thursday. The cook will let it off in return for something that tastes the same, and knows where one lives.
    escape: The chief is served turnip, and the cook is banished. She turns up at the party’s camp with her knives, and a grudge worth hearing.
    name: Mam Gristle
    pawn: goblin-head
    attack: Ladle
    close_calls:
      - You are now thoroughly seasoned, and can be smelled a mile off.
      - $who gets a pinch of your arm, and revises the recipe.
    arrival:
      - Pans clatter behind you. Someone is reading out ingredients.
      - $who puffs into view, carrying the lid.
      - A sheet of pastry is being held up to you for size.
    tricks: {obstruct: Throw the pepper, setback: Send the scullions round}
  - who: An inquisitor
    why: came to burn a heretic in secret. The party has freed her, and she knows what he did to win his office.
    found: The party breaks and runs $where.
    first: [Gibbet Well, Condemned Row, Penitents’ Treadwheel]
    catch: All are condemned together, but so many cannot be burned in secret. There must be a trial, and at a trial she may speak.
    escape: "She tells what she knows: the inquisitor serves the thing that he claims to hunt. The proof is in his own chapel."
    name: Prelate Sorn
    pawn: sun-priest
    attack: Branding iron
    close_calls:
      - A cloak is torn away, with your own badge on it.
      - $who pronounces you outcast. No temple will shelter you.
    arrival:
      - A voice behind you is reading the sentence of death.
      - $who comes into view, with the iron glowing.
      - You can feel the heat of the brand through your clothes.
    tricks: {obstruct: Call down holy fire, setback: Send his zealots ahead}
clock:
  - who: The party
    why: has lifted an idol, and far away the only door out has begun, very smugly, to grind shut.
    found: The way there begins $where.
    levels: [1, 12]
    tone: light
    goal: Just beyond is the closing door.
    catch: The door closes. In the hush, the idol clears its throat and offers another way out, on conditions.
    escape: The party is through with an inch to spare. The buyer is waiting, with more guards than money.
    arrival:
      - The grinding drops a note. The door is halfway down.
      - The draught from outside thins to a whistle.
      - The gap is as high as a hat, and it is shrinking.
    tricks: {obstruct: The lights gutter, strike: A dart hisses from nowhere, setback: A slab drops in the way}
  - who: The party
    why: must reach a friend who has been sealed in a stone coffin, before the air in it is gone.
    found: The way there begins $where.
    goal: Just beyond lies the stone coffin.
    catch: The lid comes off too late. Scratched inside it are the name of the one who did this, and the words “Bring me back.”
    escape: The friend is alive, and was not alone in there. The other occupant whispered where it hid the thing it was buried for.
    arrival:
      - You can hear knocking, faint and steady.
      - The knocking has slowed.
      - One knock. Then a long wait for the next.
    tricks: {obstruct: Dust chokes the air, strike: A stone falls from above, setback: An echo leads you astray}
  - who: The party
    why: must reach the powder that sappers have laid beneath a crowded fortress. The fuse is already lit.
    found: The way there begins $where.
    goal: Just beyond are the powder kegs.
    catch: The great tower falls, and the enemy is in the breach. The sappers’ tunnel is now the only way to bring the people out.
    escape: The fuse is cut. The kegs bear the fortress’s own mark, and were signed out by its second in command.
    arrival:
      - You can smell the burning fuse.
      - You can hear it now, spitting.
      - The spark is climbing the side of the first keg.
    tricks: {obstruct: Smoke fills the air, strike: A sapper’s snare springs, setback: A charge blocks the way}
  - who: The party
    why: has seen the first of seven wards fail. It must reach the master seal before the last goes, and a dead god wakes.
    found: The way there begins $where.
    first: [The Open Rift, Toppled God, Buried Orrery]
    levels: [12, 20]
    goal: Just beyond burns the master seal.
    catch: The god wakes, weak and without its memory. It takes the party for its priests, and asks what it used to want.
    escape: The seal holds, but it has taken the party’s names as its new wards. It will last exactly as long as they all live.
    arrival:
      - The fifth ward fails, with a sound like a great bell.
      - The sixth goes. Something vast draws breath.
      - The last ward is a thread of light, and it is fraying.
    tricks: {obstruct: The god’s dream spills out, strike: A ward bursts in fire, setback: Time slips backwards}
  - who: The party
    why: has learned that the governor means to drown the lowest cells, prisoners and all. It must reach the sluice first.
    found: The way there begins $where.
    first: [Condemned Row, Gaol Gatehouse, Convicts’ Round]
    levels: [1, 14]
    goal: Just beyond stands the sluice wheel.
    catch: The cells flood. One prisoner is found alive in a pocket of air, and she is the one whom it was all meant to kill.
    escape: The sluice stays shut. Among the saved is a man who has the governor’s face, and says that he is the governor.
    arrival:
      - A chain begins to clank, link by link.
      - You hear water running, and the first shouts.
      - The trickle is turning to a roar.
    tricks: {obstruct: The alarm bell deafens you, strike: A warder’s bolt strikes, setback: A grille drops in the way}
  - who: The party
    why: has cut down a living man from a spider’s web. He will die of the venom unless he is brought to the healing spring.
    found: The way there begins $where.
    first: [Spider’s Larder]
    levels: [1, 10]
    goal: Just beyond rises the healing spring.
    catch: He dies, after pressing a royal courier’s ring on the party. His message is still in the web, and was due three days ago.
    escape: "He lives. He is a royal courier, and he did not stray into that web: his own escort threw him in."
    arrival:
      - His lips have turned grey.
      - He has stopped shivering.
      - You can no longer be sure that he is breathing.
    tricks: {obstruct: He thrashes in his fever, strike: A spiderling bites, setback: The litter breaks}
  - who: The party
    why: has been handed a dragon’s egg by mistake, and must get it back to the nest before it hatches and picks a mother.
    found: The way there begins $where.
    first: [Kobold Hatchery]
    levels: [1, 10]
    tone: light
    goal: Just beyond is the dragon’s nest.
    catch: It hatches, and looks up adoringly. It eats a sheep a day, and its real mother would like to discuss visiting rights.
    escape: The egg hatches at home. The dragon is so grateful that she offers the party regular work, as sitters.
    arrival:
      - The egg has started tapping.
      - A piece of shell drops off. Smoke comes out.
      - A snout is through, and one eyelid is coming unstuck.
    tricks: {obstruct: The egg gets very hot, strike: The egg sneezes fire, setback: The egg rolls away}
