"""The hiring rules, and judging a crew by them."""
