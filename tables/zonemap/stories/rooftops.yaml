# Stories that belong to the roofs, attics and towers.
# docs/tables.md explains the keys.
settings: [rooftops]
foes:
  - who: A cat burglar
    why: has just come up through the glass, wearing the emeralds that the ambassador left to be reset.
    found: The party sights the burglar $where.
    first: [Jeweller’s Skylights]
    levels: [1, 10]
    tone: light
    catch: The emeralds are paste. The burglar is deeply offended, and offers to help find whoever got there first.
    escape: The emeralds come back by post, with a stiff note to say that they are paste. The ambassador begs the party to tell nobody.
    name: Velvet Annis
    pawn: domino-mask
    attack: Grapnel
    close_calls:
      - A floor plan blows back to you. It is on the embassy’s own paper.
      - $who lets fall a roll of the finest lockpicks in town.
    tricks: {obstruct: Fling a bag of soot, setback: Lay a false rope}
  - who: An assassin
    why: has shot at the bishop from the rooftops and missed by an inch.
    found: The party sights the assassin $where.
    levels: [1, 15]
    catch: The assassin never misses. The bishop paid for that inch, and means to hang a rival for it.
    escape: The bishop names a rival as the paymaster, and has the warrant ready. The ink on it was dry before the shot was fired.
    name: The Curlew
    pawn: crossbow
    attack: Stiletto
    close_calls:
      - A scrap of paper gives the bishop’s movements, in a clerical hand.
      - $who loses a case of bolts. None of them has been poisoned.
    tricks: {obstruct: Smash a smoke pellet, setback: Leave a decoy cloak}
  - who: A pigeon fancier
    why: has been reading the army’s post, and is off with the general’s latest orders.
    found: The party spots the fancier $where.
    levels: [1, 6]
    tone: light
    catch: The orders are recovered. For a head start, the fancier will send the enemy any lie that the party likes.
    escape: One fat pigeon is found at the fancier’s lodgings. Let loose, it flies home to the spymaster at about walking pace.
    name: Alf Tumbler
    pawn: dove
    attack: Loft pole
    close_calls:
      - A leg ring bounces past. It is stamped with a foreign eagle.
      - $who drops a seed bag. The enemy’s code book is inside.
    tricks: {obstruct: Whistle down the flock, setback: Grease the way with suet}
  - who: A spy
    why: has been drawing the city’s defences from above, and has just put in the last gate.
    found: The party surprises the spy $where.
    first: [The Ballista Roof, Fire Watch Platform, Jump to the Town Wall]
    levels: [1, 12]
    catch: The drawings are seized. They show a tunnel under the walls that the city’s own engineers have never heard of.
    escape: The enemy will have the drawings in ten days. The marshal means to move every engine, and wants the party to carry him a false set.
    name: Ilse Maarten
    pawn: spyglass
    attack: Sleeve dagger
    close_calls:
      - A spyglass falls. It is the pattern issued to the city’s officers.
      - $who drops a pass to the arsenal, signed this week.
    tricks: {obstruct: Flash a signal mirror, setback: Lay a false trail}
  - who: A child-stealer
    why: has lifted a sleeping boy out of an attic window. He is the fifth this month.
    found: The party sights the stealer $where.
    levels: [1, 12]
    catch: The boy is safe, and still asleep. The stealer sells them to a master sweep, and the other four are alive in the palace flues.
    escape: The boy is gone. Two days later his mother hears him calling, faintly, from a chimney of the palace.
    name: Long Nan
    pawn: hooded-figure
    attack: Sweep’s hook
    close_calls:
      - A rag falls, reeking of poppy.
      - $who drops a knotted cord, for measuring a child’s shoulders.
    tricks: {obstruct: Shake out a sack of soot, setback: Leave a bundle as a decoy}
  - who: A courier
    why: has cut open the royal mailbag and taken the treaty that would stop a war.
    found: The party goes after the courier $where.
    first: [Hippogriff Post]
    levels: [3, 20]
    catch: The treaty is saved. The courier begs the party to read the ninth clause, which gives her whole province away.
    escape: The envoys wait in vain, and the armies march. One copy survives, in the memory of a clerk whom both sides are hunting.
    name: Rider Thessaly
    pawn: envelope
    attack: Rider’s lance
    close_calls:
      - A badge tears loose. She has twenty years of faultless service.
      - $who drops a letter from home, begging her to do something.
    tricks: {obstruct: Fling a storm of letters, setback: Drop a false dispatch case}
  - who: A vampire lord
    why: has drunk from the queen’s heir. Unless it is taken before the next moon, the child will turn.
    found: The party sights the vampire $where.
    levels: [11, 20]
    catch: The vampire gives up its hold, and the child wakes. It could not have entered uninvited, it says, and the queen invited it.
    escape: The heir begins to shun the light. A letter offers to undo the harm, if the party will come alone and bring the crown.
    name: Count Orlovane
    pawn: vampire-dracula
    attack: Fangs
    close_calls:
      - Grave earth spills from its cloak. It is red, and not from here.
      - $who drops a key to the royal nursery.
    tricks: {obstruct: Loose a cloud of bats, setback: Melt into mist}
  - who: A fallen angel
    why: has torn the guardian flame from the highest spire. Its wings are broken, and it is carrying the flame off on foot.
    found: The party sights the angel $where.
    levels: [15, 20]
    catch: The flame is restored. The angel says that it is no flame but a sister, chained there by the first bishop, and asks the party to look.
    escape: The spire is dark, and things that it kept off are circling. Far out in the hills, a new light is burning where no town stands.
    name: Sariel Unwinged
    pawn: angel-wings
    attack: Sword of dawn
    close_calls:
      - A feather falls, and burns through whatever it touches.
      - $who cries out, and the flame answers in the same tongue.
    tricks: {obstruct: Blaze too bright to face, setback: Speak a word of banishment}
  - who: A sorcerer
    why: has stolen the weight from the city’s stones, and has it in a lead box. Street after street is lifting.
    found: The party sights the sorcerer $where.
    first: [The Unmoored Roofs]
    levels: [9, 20]
    catch: The box is opened and the houses settle. He had a buyer, who has a flying fortress to bring down and will now try other means.
    escape: A whole ward hangs a mile up, with its people in it. The sorcerer’s price for lowering it gently is one prisoner from the citadel.
    name: Evander Skoll
    pawn: wizard-face
    attack: Crushing gesture
    close_calls:
      - A lead seal falls, and sinks a foot into whatever it strikes.
      - $who drops a plan of the city. The palace was to be next.
    tricks: {obstruct: Make your limbs like lead, setback: Reverse up and down}
  - who: A tax assessor
    why: has finished counting the chimneys, and will double the whole ward’s rates if his book reaches the treasury.
    found: The party spots the assessor $where.
    first: [Forest of Chimneys, Alchemist’s Flues]
    levels: [1, 5]
    tone: light
    catch: He agrees to lose a page or two. He would like somebody to explain the chimney that smokes all year and has no house under it.
    escape: The rates are doubled. The ward resolves to hide four hundred chimneys before the appeal, and puts the party in charge.
    name: Mr Tolliver Tace
    pawn: abacus
    attack: Measuring rod
    close_calls:
      - A leaf flies loose. He has counted one stork as a chimney.
      - $who drops a list of those who paid him to miscount.
    tricks: {obstruct: Unreel a measuring tape, setback: Chalk a false arrow}
party:
  - who: A gargoyle
    why: has had one quiet perch for three centuries, and the party has just trodden on it.
    found: The party starts running $where.
    levels: [2, 10]
    tone: light
    catch: The gargoyle wants a chipped ear mended. Bring a mason, and it will tell who has been creeping about the roofs.
    escape: Every carving in town now turns to watch the party. An old mason can make peace, for a share of the next job.
    name: Old Spout
    pawn: gargoyle
    attack: Stone claws
    close_calls:
      - A stone claw takes a lock of hair. Now $who has the scent.
      - A gravelly bellow tells the whole street who is on its roofs.
    arrival:
      - Behind you comes a sound like two millstones learning to run.
      - $who arrives, and everything for ten yards cracks.
      - Cold stone fingers spread over you, dripping moss.
    tricks: {obstruct: Spew a century of rain, setback: Wake a cousin up ahead}
  - who: A thief-taker
    why: has been waiting behind a chimney for a gang of burglars, and the party will do.
    found: The party breaks and runs $where.
    first: [Forest of Chimneys, Jeweller’s Skylights]
    levels: [1, 8]
    tone: light
    catch: She is paid by the head and does not mind whose. Deliver the real gang within the week, and go free.
    escape: The real gang saw it all and is grateful. A share of the loot arrives, with an invitation.
    name: Marda Snell
    pawn: handcuffs
    attack: Weighted net
    close_calls:
      - $who sees enough of you to draw a very fair poster.
      - You shout where to meet if parted. A voice behind says, “Thanks.”
    arrival:
      - Handcuffs clink behind you, several pairs, keeping good time.
      - $who steps into view, counting heads and multiplying.
      - The net is whirling so close that it stirs your hair.
    tricks: {obstruct: Whirl a bolas, setback: Send her boy round ahead}
  - who: A murderer
    why: has looked up from his work and seen the party watching through a skylight. He is the commander of the watch.
    found: The party runs from him $where.
    first: [Jeweller’s Skylights, Stripped Rafters]
    levels: [1, 12]
    catch: He charges the party with his own crime. But the victim’s maid saw it too, and is hiding somewhere in the house.
    escape: The party is clear, and he is leading the inquiry. The victim’s brother does not trust him, and asks what they saw.
    name: Commander Hale
    pawn: bloody-sword
    attack: Bloodied sword
    close_calls:
      - $who gets a clear look at your face.
      - He picks up something of yours, to leave beside the body.
    arrival:
      - Steady footsteps follow you. He has not called for help.
      - $who comes into view, with his sleeves still wet.
      - He is close enough to speak softly, and the sword is moving.
    tricks: {obstruct: Loose a crossbow bolt, setback: Cut across to head you off}
  - who: A roof-runner chief
    why: kills all who learn her people’s hidden roads, and the party has a map of them.
    found: The party hears her signal $where.
    levels: [1, 14]
    catch: "She burns the map and offers a choice: the drop, or her oath. Her first order is to find which of her people drew it."
    escape: The map is the party’s. One of its roads ends at the treasury roof, and has a date pencilled beside it.
    name: Jessamy Crake
    pawn: grapple
    attack: Hooked blade
    close_calls:
      - A dart of red dye bursts on your back, marking you.
      - $who calls out the name of the friend who sheltered you.
    arrival:
      - A bird call sounds behind you, and another answers it.
      - $who comes into view, running without a sound.
      - The hooked blade reaches for your ankle.
    tricks: {obstruct: Sling a lead shot, setback: Signal her runners ahead}
  - who: The empress’s hawk
    why: is a killer who has never lost a trail, and the party has overheard where the true heir is hidden.
    found: The party sees her coming $where.
    levels: [10, 20]
    catch: She asks only where the heir is. She has served the empress for twenty years in order to learn it, and swore her first oath to the child.
    escape: The secret is safe for now. But she has begun to visit everyone whom the party has ever met, and the heir must be moved.
    name: Vashti Orn
    pawn: hawk-emblem
    attack: Bow of black horn
    close_calls:
      - An arrow takes a lock of your hair, and flies back to her hand.
      - $who calls out the town where you were born.
    arrival:
      - A bowstring sounds, impossibly far behind. The arrow is close.
      - $who steps out of the air, with another on the string.
      - The bow is at full draw, a spear’s length away.
    tricks: {obstruct: Darken the air with arrows, setback: Step through the wind}
  - who: A dragon in man’s shape
    why: has lived unknown on the city’s heights for a century. The party has found its egg, and is carrying it.
    found: The party runs with the egg $where.
    levels: [13, 20]
    catch: It takes back the egg, and spares the party for one service. There were three eggs, and the other two are in the king’s vault.
    escape: The party has the egg, and it is growing warm. The dragon sends word that it will burn one street a day until it is returned.
    name: Lord Ashgrave
    pawn: dragon-head
    attack: Breath of fire
    close_calls:
      - $who draws one long breath, and has your scent for ever.
      - A voice in your skull leafs through the names of your friends.
    arrival:
      - The air behind you grows as hot as an oven door.
      - $who comes into view, casting a shadow with wings.
      - His jaw drops further than a man’s can, and there is light in it.
    tricks: {obstruct: Roar with its true voice, setback: Lay fire across the way}
clock:
  - who: The party
    why: must stop a traitor from ringing the signal to open the gates. The streets are packed solid, which leaves the roofs.
    found: The way there begins $where.
    goal: Just beyond hangs the signal bell.
    catch: The signal sounds and the gates swing wide. The traitor slips off to be paid, and can still be followed.
    escape: No bell rings. The enemy is still waiting outside, and will walk into any trap for which the party cares to give the signal.
    arrival:
      - Ahead, a door bangs at the foot of the signal tower.
      - The pigeons leave the signal tower all at once.
      - The rope creaks, and the signal bell begins to tip.
    tricks: {obstruct: Smoke rolls across the way, strike: Something gives underfoot, setback: A dead end}
  - who: The party
    why: has seen sparks settle on the roof of the powder store, and nobody below has noticed.
    found: The way there begins $where.
    first: [The Burning Gable, Fire Watch Platform]
    levels: [1, 14]
    goal: Just beyond is the powder store’s roof.
    catch: "The store goes up and takes a street with it. The blast was too small: most of the powder had already been stolen."
    escape: The fire is beaten out. Under the scorched slates is a slow match, laid by someone who wanted it to look like chance.
    arrival:
      - Ahead, a thread of smoke rises from the powder store.
      - The thread thickens, and shows a flicker of red.
      - Burning laths begin to drop through into the store.
    tricks: {obstruct: Smoke blows in your eyes, strike: An ember down your collar, setback: Sparks bar the way}
  - who: The party
    why: must get back a love letter, sent by pigeon to the wrong duchess. The bird is slow, but it is going straight there.
    found: The race begins $where.
    levels: [1, 7]
    tone: light
    goal: Just beyond is the duchess’s window.
    catch: The wrong duchess reads it, and accepts. The writer offers the party anything at all to get him out of it.
    escape: The letter is recovered. On the bird’s other leg is a note to the same duchess, about poisoning the writer.
    arrival:
      - Ahead, the pigeon lands on a sill and gets its breath back.
      - A casement opens. A ringed hand offers cake.
      - The ringed hand has found the ribbon, and is pulling.
    tricks: {obstruct: Feathers in your eyes, strike: A bootlace comes undone, setback: You follow the wrong bird}
