"""Reading a chase as a GM writes it down."""
