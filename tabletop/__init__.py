"""The project: settings, addresses, the server and the command line."""
