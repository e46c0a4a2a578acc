# House: the source's table is lost. The number counts every zone: Start, Finish and side routes.
# Pathfinder 2e has lengths of its own, unless this file is among your own tables.
lengths: {short: 5, medium: 8, long: 12, epic: 20}
