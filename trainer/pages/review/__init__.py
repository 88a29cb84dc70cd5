"""/review"""
