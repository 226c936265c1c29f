"""Ranges, codes and zones."""
