"""The strategy card: an ordered list of plain lines. Take the first that the deal can make."""
