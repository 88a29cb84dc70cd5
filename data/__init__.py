"""Everything that is read or written: the database, file formats, and the files that come with the app."""
