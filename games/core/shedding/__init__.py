"""What games share in which players shed cards onto a pile and draw from a stock."""
