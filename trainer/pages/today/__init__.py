"""/today"""
