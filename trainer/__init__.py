"""The faces: the command line, the server and the pages."""
