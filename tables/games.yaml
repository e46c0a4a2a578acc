# How a file shows its game: by all the marks on any one line here. The first game to match is the one.
# Each mark is a regular expression, in any letter case.
# Hints count only where no file has a mark and no game was asked for. They overrule only a usual game that has none.
pf1:
  name: Pathfinder 1e
  marks:
    - ['\bCM[BD]\b|\bBase At(?:k|tack)\b|\bflat-footed \d+|\bbase_dc\b']
    - ['\b(?:Sense Motive|Disable Device|Escape Artist|Spellcraft|Use Magic Device|Knowledge ?\([a-z]+\))\W{0,6}\d']
pf2:
  name: Pathfinder 2e
  marks:
    - ['"build" ?: ?\{', '"proficiencies"']
    - ['"(?:otherSpeeds|perception)" ?:', '"saves" ?:', '"fortitude" ?:', '"type" ?: ?"npc"']
    - ['\bCreature\W{0,6}\d', '\bFort']
    - ['\bStr\W{0,6}[+-]\d', '\bSpeed\W{0,6}\d+ feet', '\bFort']
    - ['\b(?:Thievery|Occultism|Society|Crafting)\W{0,6}\d', '\b(?:Speed|Perception)\b']
    - ['\b(?:Thievery|Occultism|Society)\b', '\bAthletics\b', '\bSpeed\b']
    - ['\bAthletics\W{0,6}\d', '\bFort(?:itude)?\W{0,6}\d', '\bSpeed\b']
  hints:
    - ['\b(?:Athletics|Deception|Medicine)\W{0,6}\d', '\b(?:Fort(?:itude)?|Ref(?:lex)?|Will|Diplomacy|Lore)\W{0,6}\d|\bStr[ :]*\+\d']
5e:
  name: fifth edition
  marks:
    - ['\bpassive (?:Wisdom \()?Perception\b|\bChallenge\W{0,6}\d+(?:/\d)? \(|\bProficiency Bonus\b|\bProfBonus\b']
    - ['\bST (?:Strength|Dexterity)\b|\b(?:Str|Dex|Con|Wis)[a-z]* sav(?:e|ing throw)\W{0,6}\d']
    - ['\bSav(?:es|ing Throws)\W{0,6}(?:Str|Dex|Con|Int|Wis|Cha)[a-z]*[ :]*[+-]\d']
    - ['\b(?:Persuasion|Investigation)\W{0,6}\d', '\bSpeed\b']
    - ['\b(?:Persuasion|Investigation|Insight)\b', '\bAthletics\b', '\bSpeed\b']
  hints:
    - ['\b(?:Athletics|Deception|Medicine|Animal Handling)\W{0,6}\d|(?<!\d )\bInsight\W{0,6}\d']
