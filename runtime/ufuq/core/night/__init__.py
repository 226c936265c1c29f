"""The times that the Sun does not give on short nights and polar days."""
