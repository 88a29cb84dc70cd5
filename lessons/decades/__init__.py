"""Decades for the people round one device."""
