"""What every kind of chase shares, and what the app and the table ask of one."""
