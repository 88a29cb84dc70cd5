"""/challenges"""
