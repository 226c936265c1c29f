"""The tests and chains by which months begin, and the main days."""
