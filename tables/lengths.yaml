# House: the source's table is lost. The number counts every zone: Start, Finish and side routes.
lengths: {short: 5, medium: 8, long: 12, epic: 20}
