"""The learned twilight angles."""
