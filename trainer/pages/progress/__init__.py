"""/progress"""
