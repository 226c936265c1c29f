"""The public API of the packages for apps, declared once.

`table/` holds the rows, `compiler` checks them against the core and gives the `model`, and each
language's subclass of `writer.Writer` spells that.
"""
