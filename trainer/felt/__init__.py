"""The card table: one browser component that draws a scene which Python describes."""
