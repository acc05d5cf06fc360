"""Players' pages, and their hold on their own data."""
