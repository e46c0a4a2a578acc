# A party spreadsheet's headings, beside the labels of sheets.yaml. Each is a regular expression for a whole heading,
# in small letters, less its spaces, digits, punctuation and any note in brackets.
getting_about:
  spells: '(movement|travel|chase|prepared|known)?(spells?|magic)(known|prepared|list|and(abilities|powers|features))?'
  flight: '(can)?(flight|fly|flying|flies)(speed|spd|ft|feet)?'
  teleport: '(can)?teleport(s|ation|ing)?(range|distance|ft|feet|uses)?'
  mount: '(mounts?|steed|mounted)(name|type|speed|spd)?'

# Nobody expects these to count in a chase, or they count only for some characters, so they draw no warning.
harmless: '(player|owner|playedby|discord|email).*|.*(notes?|comments?|remarks?)|race|ancestry|species|heritage|lineage
  |subrace|subclass|archetype|background|alignment|deity|god|faith|gender|sex|pronouns|age|height|weight|size|eyes|hair
  |appearance|description|backstory|languages?|senses|vision|darkvision|xp|exp|experience|gold|gp|money|wealth|credits
  |id|no|number|portrait|image|link|url|campaign|party|role|game|system|inspiration|heropoints|hitdice|hd
  |bab|baseattack(bonus)?|prof(iciency)?(bonus)?|pb|touch(ac)?|flatfooted(ac)?|(str|dex|con|int|wis|cha)mod(ifier)?
  |passive.*|equipment|inventory|items|weapons?|shield|features?.*|traits?|bulwark|stealthdisadvantage|jackofalltrades
  |untrainedimprovisation|'
