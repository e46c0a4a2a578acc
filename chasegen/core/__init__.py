"""What everything else stands on: errors, dice, records and words."""
