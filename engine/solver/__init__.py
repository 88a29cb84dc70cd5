"""Solves two-player, fixed-limit draw poker under Standard rules, treating the two hands as independent."""
