"""Players of several styles, for measuring balance. They give the same orders as a page."""
