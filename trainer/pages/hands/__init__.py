"""/hands"""
