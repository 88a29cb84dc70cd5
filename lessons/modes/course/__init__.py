"""The course: short lessons in Markdown, with figures from the engine."""
