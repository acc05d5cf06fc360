"""What makes the site a club's own: its look, its pages, its first start and news for all."""
