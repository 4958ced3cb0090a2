"""The pages for adding, watching, correcting and showing matches."""
