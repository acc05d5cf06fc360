"""Due work: rows with a time, so that no timer lives only in memory."""
