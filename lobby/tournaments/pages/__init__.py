"""What the pages of tournaments show, worked out for their templates."""
