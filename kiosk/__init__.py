"""The dice tower: rules, games, screens and the loop that joins them."""
