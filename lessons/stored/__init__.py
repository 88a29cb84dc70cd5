"""The whole stored format, as declared types with their ranges.

`values` has the parts, `games` what every game shares, and each mode has a module for its setup, moves,
events and result. Keys and tags are released: rename none, and give every new key a default.
"""
