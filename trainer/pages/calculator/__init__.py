"""/calculator"""
