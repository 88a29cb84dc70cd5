"""Cards and hands: how they are written, ranked, named and compared under each set of rules."""
