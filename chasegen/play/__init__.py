"""The rules of play. Every function is pure, and takes many games at once: a game at the table is a batch of one."""
