# Stand-ins for a GM's own opening, foe or setting. They hold in any world, on foot or on any ride.
# Nothing after `found` leans on `why`, and a foe never speaks, carries or wears anything, since it may be a beast or a machine.
foes:
  - who: A decoy
    why: has been at the scene of three disasters just before each one struck, and has now turned up again.
    found: The party gives chase $where.
    catch: The quarry is taken, but somebody used the chase to empty a guarded store. What was stolen leaves the region in two days.
    escape: The quarry is gone, and a guarded store was emptied while all eyes were on the chase. Its keeper says that the party was in on it.
    name: The Runaway
    pawn: run
    attack: Desperate blow
    close_calls:
      - $who flinches to the left, and you will be ready for that again.
      - $who starts towards a hiding place, and so gives it away.
    tricks: {obstruct: Swerve without warning, setback: Double back, boarders: Wreckage crashes aboard}
  - who: A killer
    why: has left one of the party’s friends for dead, and is getting away while the wound is still fresh.
    found: The party takes up the trail $where.
    catch: The quarry is taken. Within the hour an officer arrives to claim the captive, on an order that was issued before the chase began.
    escape: The quarry is gone. A hunter who has followed the same trail for a year offers to share it, if the party will not ask why.
    name: The Fugitive
    pawn: sprint
    attack: Sudden strike
    close_calls:
      - You get near enough to see an old injury, badly mended.
      - You leave a mark on $who that will be hard to hide.
    tricks: {obstruct: Keep to the worst going, setback: Feint and break away, boarders: Fire is scattered aboard}
  - who: An intruder
    why: has got in and out of a place that was thought to be sealed. Unless the way is found, nobody inside is safe.
    found: The party sights the intruder $where.
    catch: The quarry is taken, thanks to a witness who blocked the last way out. The witness has been threatened for it, and asks for shelter.
    escape: One witness saw where the quarry went to earth, and will tell as soon as the party has got a brother out of prison.
    name: The Quarry
    pawn: shadow-follower
    attack: Cornered blow
    close_calls:
      - $who takes a turn that no stranger here would know of.
      - Someone far off signals to $who, and you see the face.
    tricks: {obstruct: Slip out of sight, setback: Lead the chase astray, boarders: Accomplices get aboard}
  - who: An escaped captive
    why: has broken out while in the party’s charge, and the party will be made to answer for whatever happens next.
    found: The party goes after the captive $where.
    catch: The quarry is taken. Two powerful people each demand the captive by tomorrow, and each warns the party against the other.
    escape: The quarry is gone, by a way that should have been watched. The guard who left it open has come into money, and is packing.
    name: The Hunted One
    pawn: breaking-chain
    attack: Wild lunge
    close_calls:
      - $who checks for an instant, as if expecting help here.
      - $who is hurt in breaking free, and will need looking after.
    tricks: {obstruct: Weave from side to side, setback: Break the other way, boarders: Debris tumbles aboard}
  - who: A prowler
    why: has been watching the party for six days, and has fled on being noticed.
    found: The party turns on the prowler $where.
    catch: The quarry is taken. The trail, followed backwards, passes the homes of three of the party’s friends. One of them is missing.
    escape: The quarry is gone, and is next seen near the home of the party’s closest ally, who has just sent word that all is well.
    name: The Shadow
    pawn: shadow-follower
    attack: Blow from hiding
    close_calls:
      - $who dodges your best move, and has clearly seen it before.
      - You get one clear look, and will know $who anywhere.
    tricks: {obstruct: Melt into cover, setback: Lay a false trail, boarders: Lurkers scramble aboard}
  - who: A survivor
    why: has come back alone from an expedition of forty, and has bolted at the sight of the party.
    found: The party goes after the survivor $where.
    catch: The quarry is taken, and bears traces of a place that was sealed off ten years ago. Somebody has opened it again.
    escape: The trail ends at the edge of a place that was sealed off ten years ago. One person has ever come out of it, and is willing to go back.
    name: The Stray
    pawn: dodging
    attack: Frantic blow
    close_calls:
      - $who shies from a sudden light, and you take note of it.
      - However hard pressed, $who always turns the same way.
    tricks: {obstruct: Put on a frantic spurt, setback: Stop short and turn, boarders: The cargo is jolted loose}
  - who: A marauder
    why: has struck for the fifth time, and an innocent neighbour is about to be punished for all five.
    found: The party sights the marauder $where.
    catch: The quarry is taken. A family that was wronged before wants the captive handed over quietly, and is gathering its cousins.
    escape: The quarry is gone, and the authorities have arrested somebody easier. The sentence will be carried out in four days.
    name: The Culprit
    pawn: suspicious
    attack: Savage blow
    close_calls:
      - $who leaves a clear trace, which an expert could read.
      - A second witness sees $who plainly, and will swear to it.
    tricks: {obstruct: Leave havoc behind, setback: Force the party wide, boarders: Burning debris aboard}
  - who: A carrier
    why: has broken out of quarantine, and is heading for a place where thousands live.
    found: The party goes after the carrier $where.
    catch: The quarry is taken. A stranger offers a fortune for one hour alone with the captive, and is found dead before the party can answer.
    escape: Somebody else took the quarry, minutes after the party lost the trail. They will hold a private sale in three days, and the party is invited.
    name: The Prize
    pawn: virus
    attack: Thrashing blow
    close_calls:
      - $who is tiring, and you learn how long that takes.
      - A second hunter breaks cover too soon, and you see who it is.
    tricks: {obstruct: Cut across the way, setback: Turn at the last instant, boarders: Rival hunters get aboard}
  - who: A saboteur
    why: has wrecked the one thing that the people here cannot live without, and is making for the only spare.
    found: The party sights the saboteur $where.
    catch: The quarry is taken. Then word comes of the very same deed, done far away in the same hour. There is at least one more.
    escape: The quarry is gone. An old investigator has seen all this happen twice before, and can name the place and the day of the next time.
    name: The Suspect
    pawn: shadow-follower
    attack: Crippling blow
    close_calls:
      - $who repeats a feint, and will not fool you with it again.
      - $who avoids one spot with great care, and you mark it.
    tricks: {obstruct: Knock something loose, setback: Wreck the way behind, boarders: Wreckage is flung aboard}
  - who: A deserter
    why: was left on guard, let a murderer pass, and is now running to join that murderer.
    found: The party picks up the trail $where.
    catch: The quarry is taken, just short of an ambush that was laid for the party. Only one friend knew enough to have arranged it.
    escape: The quarry is gone, and the party’s patron has the news before the party brings it. Somebody close is reporting every move.
    name: The Absconder
    pawn: run
    attack: Parting blow
    close_calls:
      - $who has a clear chance to hurt you, and does not take it.
      - $who tries a prepared way out, and now you know of it.
    tricks: {obstruct: Change pace sharply, setback: Circle round behind, boarders: Hired hands get aboard}
party:
  - who: A hunter
    why: has been set on the party by somebody unknown, and has already finished off the last people to take this job.
    found: The party breaks away $where.
    catch: The party is brought down, and comes round in a stranger’s care. The rescue cost the stranger a friend, and the debt is called in at once.
    escape: The party is clear. Another survivor of the same pursuer makes contact, knows of a weakness, and needs help to use it.
    name: The Pursuer
    pawn: shadow-follower
    attack: Heavy blow
    close_calls:
      - $who gets near enough to know each of you again.
      - You shed some of your supplies to get clear.
    arrival:
      - There is a movement behind you, where a moment ago there was none.
      - $who comes into full view, and does not slow.
      - $who is near enough to strike.
    tricks: {obstruct: Press in hard, setback: Cut off the way ahead, boarders: More foes get aboard}
  - who: A guardian
    why: has found the party on the wrong side of a line that nobody is allowed to cross and live.
    found: The party turns and flees $where.
    catch: The party is overpowered and left for dead. By the time that it can move, its death has been reported, and an enemy has begun to act on it.
    escape: The party is clear, but the pursuer has turned aside towards a small settlement. Its people have a day at most, and nobody has warned them.
    name: The Hunter
    pawn: hunter-eyes
    attack: Crushing blow
    close_calls:
      - $who learns which of you is the slowest.
      - A glancing blow breaks something that you cannot easily replace.
    arrival:
      - You hear the pursuit again, and nearer than before.
      - $who has found the straightest way to you.
      - The last of your lead is gone.
    tricks: {obstruct: Drive the party off line, setback: Head the party off, boarders: Wreckage crashes aboard}
  - who: A killer
    why: has been surprised over a body by the party, and has left it to deal with the witnesses.
    found: The party starts to flee $where.
    catch: The party is beaten, and wakes shut in with an earlier victim, who has spent a month on a way out that needs more hands.
    escape: The party is clear. A witness who saw which way it went wants one dangerous errand run, as the price of forgetting.
    name: The Stalker
    pawn: evil-eyes
    attack: Killing stroke
    close_calls:
      - One of you is marked with a wound that will be recognised.
      - You lose something that shows where you have been staying.
    arrival:
      - For a moment there is no sign of pursuit at all.
      - $who appears again, much closer and off to one side.
      - $who closes the last of the gap in a rush.
    tricks: {obstruct: Close in from the flank, setback: Get in front unseen, boarders: Lurkers scramble aboard}
  - who: A tracker
    why: has followed the party through three changes of route, and is now closing in for the kill.
    found: The party makes a break for it $where.
    catch: The party is run down, and barely survives. Hidden in its gear is a lure that drew the pursuit, and only a friend could have put it there.
    escape: The party is clear, and finds a lure hidden in its gear. It still works, and could be planted on somebody else or used to bait a trap.
    name: The Tracker
    pawn: footprint
    attack: Dragging hold
    close_calls:
      - You use your best ruse, and $who will not fall for it twice.
      - You give away the direction of your safest refuge.
    arrival:
      - Every turn that you took is being taken again behind you.
      - $who is in sight, exactly on your line.
      - There is no room left to turn or hide.
    tricks: {obstruct: Match every turn, setback: Take a shorter line, boarders: Followers get aboard}
  - who: An old enemy
    why: was beaten by the party once and left for dead, and has come a very long way to meet it again.
    found: The party is found, and flees $where.
    catch: The party is at the pursuer’s mercy when a signal calls it off. Whoever gave the signal sends word of a meeting, and of what refusal will cost.
    escape: The party is clear, but the pursuer is next seen near the home of somebody whom it loves. The party can just get there first.
    name: The Nemesis
    pawn: shadow-grasp
    attack: Furious blow
    close_calls:
      - $who sees which of you the others turn to protect.
      - A keepsake is torn away from one of you, and lost.
    arrival:
      - The sound of pursuit has not slackened once.
      - $who comes on, heedless of any harm.
      - $who has singled out one of you, and lunges.
    tricks: {obstruct: Come on in a fury, setback: Force the party aside, boarders: Debris is hurled aboard}
  - who: A sentry
    why: has caught the party looking at what is being built in secret, and has orders to let nobody leave.
    found: The party bolts $where.
    catch: The party is overcome, and ends up in the hands of the local authorities. They will drop every charge if it will serve as bait.
    escape: The party is clear, but is blamed for all the damage along the way. One witness could say otherwise, and has gone into hiding.
    name: The Watcher
    pawn: semi-closed-eye
    attack: Stunning blow
    close_calls:
      - Somebody sees you in flight, and gets a good look at your faces.
      - One of you shouts another’s name, and it carries a long way.
    arrival:
      - Something behind you gives way with a crash.
      - $who is through the last obstacle that you left.
      - $who draws level, and turns in towards you.
    tricks: {obstruct: Raise the alarm, setback: Bar the best way on, boarders: Reinforcements get aboard}
  - who: A destroyer
    why: has gone through an armed escort of twenty without slowing, and the party is all that is left.
    found: The party falls back $where.
    catch: The party is struck down, and scavengers strip it before it wakes. Its best gear goes on sale in three days, to its worst enemies.
    escape: The party is clear. A commander who has lost many people to that pursuer wants to know how, and asks the party to lead the next attempt.
    name: The Menace
    pawn: spectre
    attack: Smashing blow
    close_calls:
      - You throw something heavy in the way, and will miss it later.
      - One of you takes a hurt that will need a skilled healer.
    arrival:
      - Whatever was holding up the pursuit has stopped holding.
      - $who bears down on you, without a check.
      - $who fills the whole of the way behind.
    tricks: {obstruct: Send wreckage flying, setback: Smash the way ahead, boarders: Burning wreckage aboard}
  - who: An assassin
    why: has been sent after somebody else, and has fixed on the party by mistake. There is no way to explain.
    found: The party takes flight $where.
    catch: The party is cornered, and a bystander draws the pursuer off and does not come back. The bystander’s family asks the party to go and look.
    escape: The party is clear, but the pursuer has fastened on a traveller who crossed its trail. The traveller’s child comes to ask for help.
    name: The Chaser
    pawn: crosshair
    attack: Precise strike
    close_calls:
      - $who tests your guard, and finds the gap in it.
      - You give up your best hiding place to gain a moment.
    arrival:
      - You glimpse a shape behind you, keeping pace with ease.
      - $who stops holding back.
      - $who is within reach, and gathers for the blow.
    tricks: {obstruct: Harry from behind, setback: Herd the party off course, boarders: Accomplices get aboard}
  - who: A freed prisoner
    why: has been let out of confinement by the party, on a false assurance, and has turned on the rescuers.
    found: The party backs away and flees $where.
    catch: The party is beaten, but is let go alive, and is followed from then on. It is meant to lead the way to somebody else.
    escape: The party is clear, and learns that somebody knew of the danger and held back the warning. That person has just offered it a job.
    name: The Terror
    pawn: breaking-chain
    attack: Rending grip
    close_calls:
      - $who tears away a piece of your gear.
      - You are forced to show a skill that you had been keeping secret.
    arrival:
      - The noise behind you is getting louder.
      - $who bursts into view, faster than before.
      - $who makes a grab, and misses by very little.
    tricks: {obstruct: Lunge without warning, setback: Block the way on, boarders: The cargo is rammed loose}
  - who: A scout
    why: has found the party’s hiding place, and means to pin the party down until the main force comes up.
    found: The party breaks cover $where.
    catch: The party is taken, and is held where it can see many more like its pursuer gathering. They move in two days, and nobody outside knows.
    escape: The party is clear, and from hiding sees its pursuer joined by others. They all turn towards the last place that gave the party shelter.
    name: The Harrier
    pawn: two-shadows
    attack: Darting attack
    close_calls:
      - $who gets near enough to count you, and to see your weapons.
      - You abandon the provisions that were to see you home.
    arrival:
      - A quick shape crosses your trail, and turns along it.
      - $who swings wide, to come between you and the way out.
      - The gap that is left to you is closing fast.
    tricks: {obstruct: Dart in and out, setback: Turn the party back, boarders: A vanguard gets aboard}
clock:
  - who: The party
    why: has learned that a friend is going to a meeting which is a trap, and there is no way to send a warning.
    found: The way there begins $where.
    goal: What you came for is just beyond.
    catch: The party is too late, by minutes. One of the delays on the way was paid for, and the person who took the money is frightened enough to talk.
    escape: The party is in time. One onlooker is plainly dismayed to see it, and slips away to report to somebody.
    arrival:
      - By your best reckoning, there is still just time.
      - The margin that you allowed yourselves is gone.
      - It is a matter of seconds now.
    tricks: {obstruct: The way narrows, strike: Something gives way, setback: A wrong turning, boarders: Hired wreckers get aboard}
  - who: The party
    why: has the only dose of a remedy, and the one person who can stop a war is dying for want of it.
    found: The way there begins $where.
    goal: The end of your journey is just beyond.
    catch: The party is too late. One person claims that the harm can still be undone within three days, and is in prison for having tried it before.
    escape: The party is in time, and word of it spreads. A stranger arrives with the same trouble, twice as far away and due in two days.
    arrival:
      - You are near enough now to think that it can be done.
      - Every small delay is coming out of the last minute.
      - There is time for one more effort, and no more.
    tricks: {obstruct: Weariness sets in, strike: A strap breaks, setback: The short cut is blocked, boarders: The cargo breaks loose}
  - who: The party
    why: holds the proof that a condemned prisoner is innocent, and the sentence has been brought forward.
    found: The way there begins $where.
    goal: The place you must reach is just beyond.
    catch: The party is too late, for it was told the wrong hour. The friend who told it had that hour from somebody who has now vanished.
    escape: The party is in time, and so spoils a plan that was years in the making. Its author sends a gift, and a request to meet.
    arrival:
      - You count what time is left, and it is less than you thought.
      - A signal sounds somewhere ahead. It is nearly the moment.
      - The signal comes again, and begins to die away.
    tricks: {obstruct: A misleading marker, strike: A sudden jolt, setback: The way has been closed, boarders: Strangers push aboard}
  - who: The party
    why: has found out that a crowded refuge is about to be destroyed, by people who believe it to be empty.
    found: The way there begins $where.
    goal: Your destination lies just beyond.
    catch: The party is too late, and is the first on the scene, so it is blamed. A witness who knows better is leaving tomorrow under a false name.
    escape: The party is in time, because a stranger cleared the last of the way at real cost. The stranger is now under arrest, and has named the party.
    arrival:
      - The last stretch is in sight, and looks longer than you hoped.
      - Nobody speaks. You all know how little time is left.
      - Whatever is going to happen is about to begin.
    tricks: {obstruct: The going gets worse, strike: Something falls, setback: A long way round, boarders: Fire breaks out aboard}
  - who: The party
    why: has the ransom for a hostage, and has been given a time and a place that are almost too far apart.
    found: The way there begins $where.
    goal: You are almost there. It lies just beyond.
    catch: The party is too late, and a rival steps in to save what can be saved. The rival gains great credit by it, and came suspiciously well prepared.
    escape: The party is in time, and learns that somebody else set out on the same errand a day earlier. That person has not been seen since.
    arrival:
      - You had hoped to be there by now.
      - One more mistake will use up all the time that you have.
      - The last moments are running out.
    tricks: {obstruct: Haste makes you clumsy, strike: Gear snags and holds, setback: A dead end, boarders: Thieves slip aboard}
  - who: The party
    why: knows how to stop a disaster that has already been set going, and is the only help near enough to try.
    found: The way there begins $where.
    goal: Just beyond, it will all be decided.
    catch: The party is too late. Those who lost most by it swear revenge on the wrong people, and will set out in two days unless they are shown better.
    escape: The party is in time. Afterwards it finds signs that the whole crisis was a trial, and that somebody was measuring how fast help would come.
    arrival:
      - There are minutes left, and not many.
      - There is one minute left, if your count is right.
      - You have stopped counting. It is now or not at all.
    tricks: {obstruct: It is hard to see ahead, strike: A hard knock, setback: The way ahead gives out, boarders: Wreckage falls aboard}
rivals:
  - who: A rival company
    why: has been hired to fetch the same thing as the party, and only those who bring it back will be paid.
    found: The race begins $where.
    goal: What you came for is just beyond.
    catch: The party is first. The rivals’ leader asks for a private word, and shows that both sides were set on by the same person.
    escape: The rivals are first, and their backer cheats them within the day. They offer to help the party undo their own success.
    name: The Rivals
    pawn: three-friends
    attack: Hard blow
    bursts:
      - They throw out all that they can spare, and gain by it.
      - They take a line that you had thought impossible.
    stumbles:
      - They cannot agree on the way, and lose time over it.
      - One of them is hurt, and the rest slow down to help.
    finish: They can see the end, and are giving it all that they have.
    tricks: {obstruct: Crowd the party’s line, strike: Throw something heavy, setback: Block the best way, boarders: Their hirelings get aboard}
  - who: A band of mercenaries
    why: has learned where a missing witness is hiding, at the same moment as the party. They are paid for silence.
    found: The race begins $where.
    goal: The end of the race is just beyond.
    catch: The party is first. The youngest of the rivals dares not go back and report it, and offers all their plans in return for protection.
    escape: The rivals are first, but cannot make use of it for three days. The party learns where they will wait, and who brings their food.
    name: The Opposition
    pawn: dark-squad
    attack: Practised strike
    bursts:
      - A fresh leader takes over, and their pace rises.
      - Somebody was waiting to show them a quicker way.
    stumbles:
      - They slow down, suspecting a trap where there is none.
      - Their guide has misled them, and they have to turn back.
    finish: Their leader gives the order for the last dash.
    tricks: {obstruct: Raise a screen of smoke, strike: Take a shot, setback: Wreck the way behind them, boarders: Their rearguard boards}
  - who: A crew of salvagers
    why: has heard of the same find as the party. The law gives it to the first to arrive, and they know how dangerous it is.
    found: The race begins $where.
    goal: Just beyond lies the finish.
    catch: The party is first, and finds signs that a third group was here earlier, looked at everything, and left by a way that can still be followed.
    escape: The rivals are first. Two days later all but one have disappeared, and that one comes to the party for help.
    name: The Other Crew
    pawn: three-friends
    attack: Heavy tool
    bursts:
      - They have been this way before, and it shows.
      - They take a reckless chance, and it comes off.
    stumbles:
      - Some of their gear breaks, and has to be lashed together.
      - They try a short cut, and it leads nowhere.
    finish: One of them is already cheering.
    tricks: {obstruct: Scatter gear behind them, strike: Swing a weighted line, setback: Leave a false marker, boarders: Wreckers scramble aboard}
  - who: A team of old comrades
    why: has broken with the party over what to do with a dangerous secret. Whoever reaches its keeper first will decide.
    found: The race begins $where.
    goal: Just beyond, the race will be decided.
    catch: The party is first. The rivals had staked a hostage’s life on winning, and now ask the party to help with a rescue before the news gets out.
    escape: The rivals are first, for they knew the party’s route before it set out. Only three people were told, and all three are friends.
    name: The Challengers
    pawn: backup
    attack: Disabling blow
    bursts:
      - They guess your next move, and make it first.
      - They work together without a word, and draw on.
    stumbles:
      - One of them hangs back, and has to be argued with.
      - They watch you too closely, and miss their own turn.
    finish: Their leader looks round for you once, and then goes for the finish.
    tricks: {obstruct: Cut across the party, strike: Aim to cripple, setback: Force the party wide, boarders: Two of them get aboard}
  - who: A squad of enemy agents
    why: is making for a leader who has yet to choose a side, and who will believe whichever story arrives first.
    found: The race begins $where.
    goal: Your goal is in reach, just beyond.
    catch: The party is first. The rivals lodge a charge of foul play, and it will be heard in three days by a judge who is in their debt.
    escape: The rivals are first, but somebody was badly hurt by their haste. That person’s family has influence, and wants the party’s evidence.
    name: The Contenders
    pawn: minions
    attack: Hidden weapon
    bursts:
      - They leave their slowest behind, and press on.
      - They had help waiting here, and hardly have to slow.
    stumbles:
      - The help that they were counting on has not come.
      - They have set too hard a pace, and are paying for it.
    finish: They have stopped watching you. They think that it is won.
    tricks: {obstruct: Dazzle the party, strike: Strike in passing, setback: Spring a prepared trap, boarders: Saboteurs slip aboard}
threats:
  - threat: any
    who: The party
    why: has stayed to get the last of the others out, and now the danger is almost upon it.
    found: The flight begins $where.
    goal: Just beyond, you will be out of danger.
    catch: Whoever is lost turns up alive in a stranger’s keeping. The stranger’s price is a task that two others have already died attempting.
    escape: The party gets clear beside another survivor, who saw how it all began, and says that it will be done again in three days.
    close_calls:
      - You abandon some of your supplies to get clear.
      - Somebody sees you at the front of it, and will say that you led it.
    arrival:
      - The signs of it are on both sides of you now.
      - You look back once. It is much nearer than you thought.
      - It is upon you, and there is time for one more effort.
    tricks: {obstruct: Noise and confusion, strike: Flying wreckage, setback: The way ahead gives out, boarders: Wreckage crashes aboard}
  - threat: any
    who: The party
    why: gave a warning that nobody believed, and is still in the way now that it has come true.
    found: The party turns to flee $where.
    goal: Just beyond is a refuge that will keep you safe.
    catch: Whoever is lost is listed among the dead, too quickly. An attendant whispers that several of those on the list were taken away breathing.
    escape: The party is safe, and learns that one rich household left the day before, with everything that it owned. Somebody warned it.
    close_calls:
      - It wipes out the way by which you had meant to return.
      - One of you takes a hurt that will be slow to heal.
    arrival:
      - It has reached the place that you left a moment ago.
      - It is spreading round towards the way out.
      - Only a narrow gap is left.
    tricks: {obstruct: It is hard to see ahead, strike: A glancing blow, setback: It gets in front, boarders: The cargo breaks loose}
  - threat: any
    who: The party
    why: was sent here on an errand that turns out to be false, just as the worst was about to happen.
    found: The flight begins $where.
    goal: Just beyond, the danger cannot follow you.
    catch: Whoever is lost is found alive by scavengers, and is being held with their other finds. The sale is in two days.
    escape: The party is safe, but is believed dead. An enemy has already begun to move on that news, and has grown careless.
    close_calls:
      - A piece of your gear is torn away and lost.
      - It destroys the only sign of how all this began.
    arrival:
      - You have gained nothing on it since you last looked.
      - It is coming faster now, and nothing has slowed it.
      - The edge of it reaches the last of you.
    tricks: {obstruct: Panic takes hold, strike: Something falls, setback: The best way is cut off, boarders: Fire breaks out aboard}
  - threat: any
    who: The party
    why: has seen the last defence fail, and nothing now stands between it and what was being held back.
    found: The party falls back $where.
    goal: Just beyond is the one safe place within reach.
    catch: Whoever is lost finds a refuge, with six strangers in it and supplies for two days. One signal gets out, and the others see it.
    escape: The party is safe, and is the only one to know which way the danger is heading. A settlement lies there, and its leader will not want to move.
    close_calls:
      - You throw away your heaviest gear to keep ahead.
      - The refuge that you were counting on is overwhelmed.
    arrival:
      - The last thing that stood in its way has gone.
      - It fills the whole of the way behind you.
      - There is no lead left to lose.
    tricks: {obstruct: Debris fills the way, strike: A sudden shock, setback: A forced detour, boarders: Debris piles aboard}
  - threat: any
    who: The party
    why: has found the last people who came this way, and has just learned what killed them.
    found: The party starts to flee $where.
    goal: Just beyond, you will be safe at last.
    catch: Whoever is lost is brought out by a rescuer, who is crippled in doing it. The rescuer had an urgent duty, and it now falls to the party.
    escape: The party is safe. An official offers it a large sum to say that nothing happened, and another witness who refused has disappeared.
    close_calls:
      - Your provisions are ruined as you tear yourselves free.
      - It leaves a mark on each of you that others will recognise.
    arrival:
      - For a moment it seems to have slackened.
      - It comes on again, from a new quarter.
      - It is all round you, except for straight ahead.
    tricks: {obstruct: Exhaustion sets in, strike: It catches the hindmost, setback: A dead end, boarders: Loose gear crashes about}
