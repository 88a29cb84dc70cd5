"""Decades: five card draw with a history deck, after the game by Q Cards. A card's decade is its rank."""
