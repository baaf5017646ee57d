"""Question sets: kept for each host, read from spreadsheets and written to them."""
