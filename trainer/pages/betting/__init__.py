"""/betting"""
