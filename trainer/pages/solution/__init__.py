"""/solution"""
