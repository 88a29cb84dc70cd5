"""/drills"""
