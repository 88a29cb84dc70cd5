"""/decades"""
