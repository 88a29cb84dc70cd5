"""/practice"""
