"""What the experts of shedding games share."""
