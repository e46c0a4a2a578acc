# A run with no --seed gets one word from each list and a number, such as red-fox-12.
first: [amber, bold, brass, brisk, copper, dark, dusty, fleet, gold, green, grey, iron, jade, keen, last, lone,
  lucky, mad, misty, old, pale, quick, red, rusty, salt, silver, sly, stray, swift, tall, wild, wry]
second: [adder, badger, boar, cat, colt, crane, crow, deer, eel, elk, ferret, finch, fox, goat, gull, hare,
  hawk, heron, hound, lynx, marten, moth, newt, otter, owl, pike, rook, stag, stoat, toad, wolf, wren]
