"""/course"""
