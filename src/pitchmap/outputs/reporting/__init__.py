"""The report: a page and two CSV files."""
