"""Reports, blocks, sanctions and the staff's desk."""
