"""A prayer method's settings, their checks and its angles."""
