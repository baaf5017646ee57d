"""The evening's report, for its page and as a workbook."""
