"""The sockets of the lobby and of a table. static/js/socket.js is their other end."""
