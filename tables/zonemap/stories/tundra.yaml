# Stories that belong to the tundra. docs/tables.md explains the keys.
settings: [tundra]
foes:
  - who: A trapper
    why: has made off with the party’s map, the party’s spare mittens and the party’s dinner.
    found: The party goes after the trapper $where.
    first: [Sled Dog Lines, Trading Post, Hunters’ Camp]
    levels: [1, 7]
    tone: light
    catch: The trapper gives it all back, bar the dinner. She was packing to flee, and shows the party a bear trap bitten in half.
    escape: One mitten comes back next day, in the mouth of the trapper’s dog. It is frantic to show the party the way.
    name: Ulla Ninetoes
    pawn: wolf-trap
    attack: Skinning knife
    close_calls:
      - A tuft of white fur drops from her pack. It is a yard long.
      - $who throws off a bale of silver fox to lighten the load.
    tricks: {obstruct: Fling back a frozen fish, setback: Drop a set trap}
  - who: A fire thief
    why: has scooped the village’s sacred ember into a pot. Without it, no hearth here can be lit again.
    found: The party goes after the thief $where.
    first: [Shaman’s Tent, Turf Longhouse, Igloo Village]
    levels: [1, 12]
    catch: "The ember is safe. The thief’s own village has been dark for a week: something is going from hearth to hearth, blowing them out."
    escape: The hearths die one by one. Far to the north a hill has begun to steam, and the shaman says to look there.
    name: Aki Sootmitten
    pawn: fire-bowl
    attack: Fire tongs
    close_calls:
      - "A tally drops: seven hearths, scratched out one by one."
      - $who drops a stone from the pot. It will never go cold.
    tricks: {obstruct: Raise a cloud of steam, setback: Melt a slick of ice}
  - who: An explorer
    why: has been thawed out by the party, and has taken their compass to finish a race that ended a century ago.
    found: The party goes after the explorer $where.
    first: [Icebound Ship, Ice Cave, Gallery of Frozen Beasts]
    levels: [1, 12]
    tone: light
    catch: He takes the news badly, and returns the compass. Then he asks who thawed the others, since one was frozen on purpose.
    escape: The party finds his journal, with the route and every supply dump. The last entry says not to let the writer arrive.
    name: Sir Aubrey Voss
    pawn: compass
    attack: Flagpole
    close_calls:
      - A picture of the expedition falls. One face has been scratched out.
      - $who sheds a pair of snow goggles that see through any storm.
    tricks: {obstruct: Fire a century-old flare, setback: Take a forgotten route}
  - who: A ship’s mate
    why: has taken the only chart that shows where his crew is frozen in, and means to be the sole survivor.
    found: The party sights the mate $where.
    levels: [1, 10]
    catch: The chart brings help to the crew in time. They will not say what the mate wanted hidden, and they are four men short.
    escape: The mate reports the ship lost with all hands. Her crew has food for twelve days, and one old hunter may have seen her masts.
    name: Mate Harkness
    pawn: pirate-coat
    attack: Boat hook
    close_calls:
      - $who drops a captain’s ring, cut from the finger.
      - A page of the log falls. It lists the crew, with lots drawn.
    tricks: {obstruct: Smash a flask of oil, setback: Lay a false trail}
  - who: A whaler
    why: has stolen a selkie’s skin and is taking it to a buyer. She will die if she cannot return to the sea in three days.
    found: The party sights the whaler $where.
    levels: [1, 14]
    catch: The selkie has her skin again. Before she dives, she says that six of her sisters are wives in one southern town.
    escape: The selkie sickens, and the seals leave the coast. The village will starve unless the skin is won back from its buyer.
    name: Joren Blackoar
    pawn: harpoon-chain
    attack: Harpoon
    close_calls:
      - $who drops a string of pearls, too fine for any whaler.
      - An order falls, under a duke’s seal. It asks for a younger one.
    tricks: {obstruct: Fling a tangle of line, setback: Drop a decoy bundle}
  - who: A starved hunter
    why: has eaten the dead, and is turning into something that will never be full. One more meal will finish the change.
    found: The party goes after the hunter $where.
    first: [Hunters’ Camp, Wolves at the Kill, House of the Unburied]
    levels: [6, 16]
    catch: Bound and fed on hot fat, he comes slowly back to himself. He says that his brother shared the meal.
    escape: An outlying camp falls silent. The tracks that leave it are twice as long as those that went in.
    name: Hollow Anders
    pawn: fangs
    attack: Blackened nails
    close_calls:
      - $who sheds a boot. The foot has outgrown it.
      - A child’s carved toy falls. He had been trying to go home.
    tricks: {obstruct: Howl with hunger, setback: Throw his voice aside}
  - who: A soul-stealing shaman
    why: has shut the souls of a whole village in her drum, and is taking them to pay a debt under the sea.
    found: The party sights the shaman $where.
    levels: [8, 18]
    catch: The drum is slit, and the village wakes. The shaman’s debt now falls due, and the sea will come inland to collect it.
    escape: The villagers lie breathing, and empty. There is a way down to the sea mother’s house, for those willing to be drowned a little while.
    name: Sedka Greymask
    pawn: drum
    attack: Antler rattle
    close_calls:
      - A bone charm falls, and whispers in a child’s voice.
      - $who drops a comb, tangled with hair that drips salt water.
    tricks: {obstruct: Untie a knotted wind, setback: Send her shadow astray}
  - who: The Winter Queen’s champion
    why: has cut the spring out of the year, and is carrying it to his mistress in a casket of ice.
    found: The party goes after the champion $where.
    first: [Ice Palace, Buried Temple, Aurora Stair]
    levels: [13, 20]
    catch: The casket is opened, and somewhere water starts to drip. The champion says that the ice was all that held a worse thing down.
    escape: No thaw comes, and the snow starts south. The queen keeps the casket by her throne, and is to be married in a month.
    name: Sir Hoarfrost
    pawn: black-knight-helm
    attack: Lance of black ice
    close_calls:
      - $who loses a gauntlet. The hand inside it is a living boy’s.
      - A favour falls from his helm, and freezes all that it touches.
    tricks: {obstruct: Loose a killing frost, setback: Raise a wall of ice}
  - who: A dead warlord
    why: has torn the war horn from a god’s grave. If he reaches his barrow and sounds it, all the north’s dead will march.
    found: The party goes after the warlord $where.
    first: [Ship of Nails, Frozen Army, Frost Giants’ Raid]
    levels: [11, 20]
    catch: The horn is taken unblown. The warlord laughs, and says that the god has noticed, and will want it brought back in person.
    escape: The horn sounds, and the barrows open. The dead need nine days to muster, and the jarls have never once fought on the same side.
    name: Hrafn Deathless
    pawn: viking-head
    attack: Barrow axe
    close_calls:
      - An arm ring falls, given by a king who is still alive.
      - $who loses a shield. On its back is the road to his tomb.
    tricks: {obstruct: Breathe out grave mist, setback: Call up dead shieldmen}
  - who: A frost giant’s seer
    why: has pulled the pole star from the sky and shrunk it to a gem. Every ship in the north is now steering blind.
    found: The party sights the seer $where.
    levels: [11, 20]
    catch: The star is loosed, and climbs back to its place. The seer says that she hid it because something out in the dark was steering by it.
    escape: Three fleets are lost in a week. The star is seen again, low down and in the wrong place, drawing ships to the giants’ shore.
    name: Thrymma the Seer
    pawn: frozen-orb
    attack: Rune staff
    close_calls:
      - $who drops a rune stone that shows one of you, dead.
      - A sky chart falls. Six more stars are ringed on it.
    tricks: {obstruct: Flash the stolen starlight, setback: Turn north into south}
party:
  - who: A white bear
    why: has been following the party’s bacon for three days and is tired of being subtle.
    found: The party breaks and runs $where.
    levels: [1, 8]
    tone: light
    catch: The bear eats the bacon and lies down on the party. Tied round its neck is a plea for help.
    escape: The bear gives up, and turns towards a herders’ camp where they are curing hams. The party could get there first.
    name: Old Tallow
    pawn: polar-bear
    attack: Claws
    close_calls:
      - $who gets your scent, and finds it nearly as good as bacon.
      - You are splashed with bacon fat. Everything for ten miles knows.
    arrival:
      - Something behind you is breathing like a forge, and sniffing.
      - A black nose comes into view. The rest is $who.
      - A paw the size of a frying pan is drawn back.
    tricks: {obstruct: Roar from an empty stomach, setback: Circle round unseen}
  - who: A frost giant
    why: collects travellers in blocks of ice, and has nothing like the party.
    found: The party breaks and runs $where.
    first: [Frost Giant’s Hall, Frozen Army, Frozen Waterfall]
    levels: [7, 16]
    tone: light
    catch: The party is put on a shelf to chill. In the next block, a long-lost general is blinking a message.
    escape: "The giant offers a swap instead: one frozen envoy with a very late treaty, for anything with two heads."
    name: Skadra Rimehand
    pawn: ice-golem
    attack: Ice tongs
    close_calls:
      - $who sizes you up between finger and thumb, and picks a pose.
      - Your descriptions are noted, to be sent to other collectors.
    arrival:
      - The cold deepens with every footfall, and the footfalls are huge.
      - $who stoops into view, with a bucket of water ready.
      - The tongs open on either side of you. “Hold that expression.”
    tricks: {obstruct: Breathe a freezing fog, setback: Bowl a block of ice}
  - who: A fur company’s killer
    why: has been sent after the party, who can prove that the company’s blankets brought the fever.
    found: The party breaks and runs $where.
    levels: [1, 12]
    catch: "He burns the proof, but stays his hand: his own son has the fever. He will turn witness if the party can find a cure."
    escape: The proof reaches the elders, and every camp stops trading. The company’s answer is a ship full of soldiers.
    name: Silas Marten
    pawn: hooded-assassin
    attack: Hunting bow
    close_calls:
      - $who learns your tread, and will know it anywhere.
      - A letter slips from your pack. It names the clerk who helped you.
    arrival:
      - Somewhere behind you, a bow is being strung.
      - $who comes into sight at a steady, tireless trot.
      - The bow creaks to full draw.
    tricks: {obstruct: Loose a barbed arrow, setback: Send his hounds ahead}
  - who: A drowned hunter
    why: has come back for whoever cut his line. The party has just been given his harpoon, and he follows that.
    found: The party breaks and runs $where.
    first: [Whalebone Avenue, Drifting Floes, House of the Unburied]
    levels: [1, 14]
    catch: He takes back the harpoon and shows the cut line. The knife that did it has a notch, and the party has seen that knife.
    escape: He turns away, and begins on the village, one door each night. The person who gave the party the harpoon has fled.
    name: Drowned Tuomas
    pawn: shambling-zombie
    attack: Frozen line
    close_calls:
      - $who touches your sleeve, and it will never be dry again.
      - You cough up salt water. He has your name now.
    arrival:
      - Wet footsteps follow you, and freeze where they fall.
      - $who comes into view, streaming with sea water.
      - A blue hand reaches out, with a cut line round the wrist.
    tricks: {obstruct: Fill lungs with brine, setback: Send black ice ahead}
  - who: A white dragon
    why: has kept a living queen in ice for a century. The party has broken out the queen’s crown, which holds her soul.
    found: The party breaks and runs $where.
    first: [White Dragon’s Hoard]
    levels: [12, 20]
    catch: The dragon takes back the crown, and makes an offer. She will free the queen in exchange for the king who now sits in her place.
    escape: The queen speaks from the crown, and asks for her body and her throne. The dragon has one, and a usurper has the other.
    name: Old Isgrimma
    pawn: spiked-dragon-head
    attack: Freezing breath
    close_calls:
      - $who breathes on your shadow, and it stays behind.
      - Frost marks your brow. Every beast of the north will know it.
    arrival:
      - Your breath freezes and falls tinkling at your feet.
      - $who comes into view, with claws shrieking on the frost.
      - Her jaws open, and the air itself begins to crack.
    tricks: {obstruct: Breathe a storm of ice, setback: Wall the way with ice}
  - who: The wolf that hunts the moon
    why: has slipped its chain. The party holds the last link, without which it can never be bound again.
    found: The party breaks and runs $where.
    levels: [11, 20]
    catch: The wolf swallows the link and lets the party live, to watch. Only the dwarves who forged it could make another, and they are dead.
    escape: The link is safe, and a smith can build the chain anew. Somebody will have to put a hand in the wolf’s mouth while it is fastened.
    name: Moongarm
    pawn: wolf-howl
    attack: Jaws of night
    close_calls:
      - $who has your scent, and could follow it between worlds.
      - Its howl enters your dreams, and shows it where you sleep.
    arrival:
      - A howl goes up, and every flame for miles turns blue.
      - $who comes into view, and the light bends into its jaws.
      - Its breath is on your neck, as cold as the space between stars.
    tricks: {obstruct: Howl the light away, setback: Send its brood ahead}
clock:
  - who: The party
    why: carries the only medicine for a fever that has struck the hunters’ children. The weakest has minutes left.
    found: The way there begins $where.
    goal: Just beyond, the healer is beckoning.
    levels: [1, 12]
    catch: The medicine saves all but the weakest. The shaman says that the child has not gone far yet, and could be fetched back.
    escape: The medicine arrives in time. The healer asks why every child has had the same dream about the north.
    arrival:
      - A drum starts up ahead, beating in time with a small heart.
      - The drum is slowing, and a woman has begun to wail.
      - The drum misses a beat, and then another.
    tricks: {obstruct: The cold numbs your legs, strike: Ice gives way underfoot, setback: A trail mark points wrong}
  - who: The party
    why: must bring a live coal to the keeper of the sun’s lamp before it gutters out, or the north will never see another dawn.
    found: The way there begins $where.
    goal: Just beyond, the keeper shields the lamp.
    first: [Buried Temple, Aurora Stair, Shaman’s Tent]
    levels: [9, 20]
    catch: The lamp dies, and the long dark begins. It can be lit again only from the sun itself, which is lying under the sea.
    escape: The lamp flares, and the sun will rise. The keeper shows the party the wick, which has been cut almost through.
    arrival:
      - Every flame in the north shrinks to a blue bead.
      - The colour is draining out of everything that you can see.
      - One spark is left ahead of you, and it is shaking.
    tricks: {obstruct: Darkness presses in, strike: A killing frost bites, setback: Shadows hide the way}
  - who: The party
    why: must return a sacred walrus tusk before the shaman, who thinks that it is in her bag, reaches for it in front of the gods.
    found: The way there begins $where.
    goal: Just beyond, the shaman is opening her bag.
    levels: [1, 8]
    tone: light
    catch: The shaman holds up a frozen herring. The gods accept it, and will now want one every day, delivered by the party.
    escape: "The tusk is slipped back just in time. The shaman winks: she swapped the real one years ago, and would like it found."
    arrival:
      - The chant has reached the part about the mighty tusk.
      - The shaman is rummaging, and keeping up the chant.
      - Her hand closes on something, and she draws a proud breath.
    tricks: {obstruct: The tusk snags on things, strike: A bootlace freezes solid, setback: The tusk skids away}
