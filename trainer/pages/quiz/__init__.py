"""/quiz"""
