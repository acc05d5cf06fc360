"""Reports, the giving of sanctions, and the staff's desk."""
