"""Advice at a betting table: always one move, its reason, and what the others would cost."""
