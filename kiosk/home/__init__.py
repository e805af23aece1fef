"""The home folder: the files that a family edits, and the store."""
