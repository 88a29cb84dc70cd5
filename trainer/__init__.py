"""Everything that users touch: the command line, the web server and the pages."""
