"""/class"""
