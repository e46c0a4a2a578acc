"""The rules, for many games at once. The simulated players and the table only choose among the turns they allow."""
