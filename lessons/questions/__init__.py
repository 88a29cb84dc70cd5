"""Questions are made fresh each time, and the engine supplies every answer."""
