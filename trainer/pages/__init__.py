"""A folder for each page, named after its URL path.

Its `view` has the Streamlit calls, picks the scene to show and starts games. Its `scenes` builds the scenes.
"""
