"""The report: a page and its CSV files."""
