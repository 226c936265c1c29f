"""A mosque's table, its rules and their words."""
