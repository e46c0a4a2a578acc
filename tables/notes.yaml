# The words of a GM's notes. Each list's entries are regular expressions, in any case.
# Before a number, as in "Card 3:".
obstacle: ['(?:chase )?card', obstacle, zone, stage, step, scene, area, location, challenge, complication, leg]
points: ['chase ?points?', 'points?', 'pts?\.?', cp, 'success(?:es)?']
# Plain words: each name, and what it is cut short to.
short_names: {Acrobatics: [acro, acrob], Athletics: [ath, athl, athlet], Animal Handling: [animal hand], Arcana: [arc],
  Deception: [decep, dec], Diplomacy: [diplo, dipl, dip], Disable Device: [disable, dis dev], Escape Artist: [esc artist],
  History: [hist], Intimidation: [intim], Investigation: [invest, inv], Knowledge: [know, knowl, kn, k], Medicine: [med],
  Occultism: [occult, occ], Perception: [perc, percep, percept], Performance: [perf], Persuasion: [pers, persu, persuade],
  Profession: [prof], Reflex: [refl], Religion: [rel, relig], Sleight of Hand: [soh, sleight], Society: [soc], Survival: [surv],
  Thievery: [thiev]}
# Plain words: skills of games that are not built in, which mark a check even with no DC beside them.
other_skills: [Spot Hidden, Library Use, Fast Talk, Drive Auto, Locksmith, Mechanical Repair, Electrical Repair, First Aid,
  Psychology, Navigate, Credit Rating, Luck, Sanity, SAN, POW, EDU, APP, SIZ, Dodge, Agility, Smarts, Vigor, Common Knowledge,
  Notice, Riding, Shooting, Fighting, Driving, Boating]
# Plain words: in a game of ratings, what Savage Worlds' modifiers and target numbers stand for.
ratings: {easy: ['+1', '+2', '+3', '+4'], standard: [tn 4], hard: ['-1', '-2', tn 5, tn 6], very hard: ['-3', '-4', tn 7, tn 8]}
# In a game of ratings, the rating for a d20 game's DC, from each number up to 30.
rated_from: {1: very easy, 7: easy, 11: standard, 14: hard, 18: very hard}
# A check with one of these in its words is never made the bold one.
careful: ['careful\w*', 'cautious\w*', 'slow(?:ly)?', 'safe(?:ly)?', 'patient\w*', 'wait']
# Above the obstacles, these show that the party runs.
party_flees: ['(?:party|pcs|players|heroes|investigators|characters|crew|we) (?:must |has to |have to |is |are )?(?:flee|run|escap)\w* (?:away )?from',
  '(?:party|pcs|players|heroes|investigators|characters|crew) (?:must )?flees?', '(?:^|(?<=[:,-] ))(?:running|fleeing|flee|run)(?: away)? from']
# A first line that is only one of these is the title, and no obstacle.
titles: ['run(?: for it| away| for your lives?)?', flee, '(?:the )?(?:escape|getaway|(?:hot )?pursuit|hunt|race)',
  '(?:after|stop|get|catch) (?:him|her|them)', 'stop,? thief']
title_of_a_flight: ['(?:^|[:,-] )(?:the )?(?:(?:flight|escape|escaping) from|(?:escape|flee|outrun) the|(?:escaping|fleeing) \w)']
# Plain words: in a game of DCs, what a rating adds to the DC that is fitted.
harder_by: {very easy: -5, easy: -3, standard: 0, normal: 0, regular: 0, medium: 0, moderate: 0, hard: 3, difficult: 3,
  very hard: 5, extreme: 5}
# Before an obstacle's checks, or its description.
check_labels: [overcome, 'checks?', 'skills?', 'approach(?:es)?', 'options?(?: \w)?', 'tests?', 'rolls?', dcs]
text_labels: [description, 'read[ -]aloud', 'flavou?r(?: text)?', text]
# A sentence that begins so tells what follows a roll, and any DC in it is not an approach.
outcomes: ['(?:on an? )?(?:critical |crit )?(?:fail(?:ure|ed|s|ing)?|success)', 'if \w+', 'anyone who', 'those who', 'special(?=:| [A-Z])']
# Before a remark of the GM's own, with a colon.
asides: ['(?:gm |dm )?notes?', nb, 'remember', 'reminder', 'to ?do', ps]
# A part of the notes that is no obstacle.
other_parts: ['set[ -]?up', background, 'intro(?:duction)?', overview, summary, 'the hook', rules, obstacles,
  'outcomes?', 'endings?', aftermath, conclusion, 'rewards?', treasure, xp, '(?:gm |dm )?notes?', development,
  'to ?do', 'if .*', '(?:running|ending) the chase']
other_side: [quarry, foe, villain, target, chasing, 'rivals?']
pursuer: ['pursuers?', 'chased by', 'pursued by', 'fleeing from']
# A game's names, in the title or on a line such as "Game: 5e".
games:
  5e: [5e, '5th ed\w*', fifth edition, 'd ?[&n] ?d']
  pf2: ['pf ?2e?', 'pathfinder (?:2e?|2nd|second)']
  pf1: ['pf ?1e?', 'pathfinder (?:1e?|1st|first)']
  sf2: ['sf ?2e?', starfinder]
  any: [call of cthulhu, coc, savage worlds, swade, shadowdark]
# Words that only Pathfinder 2e's chases, and those like them, use.
marks: {pf2: ['chase points?', 'overcome:? dc']}
# Where the checks would do for several games, the first of these is taken.
likeliest: [5e, pf2, pf1]
# A table's headings, with no numbers or punctuation.
columns:
  name: ['(?:obstacle|zone|place|location|card|scene|challenge|stage|complication|area|encounter)s?(?: name)?', name, title, where]
  points: ['(?:chase )?(?:points?|pts|success(?:es)?)(?: needed| required| to \w+)?', cp, needed, 'needs?', goal]
  dc: ['(?:\w+ )?dcs?(?: \w)?', 'difficulty(?: class)?', 'target(?: number)?', tn, rating]
  check: ['(?:(?:primary|secondary|first|second|third|alt|alternate|alternative|other|easy|hard|main) )?(?:skill|check|approach|option|test|roll|ability)(?:e?s)?(?: checks?| \w)?',
    overcome, '(?:skills?|checks?) (?:and )?dcs?', alternative, alt, or]
  words: ['actions?', how, 'what (?:they|you) do']
  text: [description, desc, text, read aloud, 'flavou?r(?: text)?', details, situation, 'notes?']
  number: ['', 'no', 'nr', number, order, step]
