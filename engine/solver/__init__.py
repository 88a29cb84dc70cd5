"""Heads-up point rounds under Standard rules, solved. The two hands are treated as independent."""
