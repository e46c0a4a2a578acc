# Where a chase happens when nothing says. A game or a threat may name another.
usual: city
# What else a GM may call an environment, a ride or a tone.
also_called: {ocean: sea, road: highroad, space: station, town: city, horse: horses, horseback: horses, mounted: horses,
  cart: wagon, carriage: wagon, coach: wagon, boat: ship, onfoot: foot, none: foot, grim: serious, dark: serious}
# These are other worlds, so a search for a place leaves them till last.
apart: [modern, station]
# The files in stories/ that several environments share. Each also has the file of its own name.
shared_stories:
  towns: [city, rooftops, docks, mansion, sky-city]
  wilds: [forest, swamp, countryside, mountains, desert, tundra]
# A story that is written for the first card is this many times as likely as another.
weight_of_its_own: 6
# A chase stays in an area for about so many cards. A ride's areas are whole landscapes, so it crosses fewer, or none.
cards_in_an_area:
  foot: {fewest: 2, most: 4}
  horses: &overland {fewest: 5, most: 9}
  wagon: *overland
  ship: {fewest: 3, most: 6}
