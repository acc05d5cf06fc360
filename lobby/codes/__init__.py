"""Short codes, and what else a room full of people needs: the big screen, a seat back."""
