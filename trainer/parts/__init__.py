"""Scenes, widgets and charts that pages share."""
