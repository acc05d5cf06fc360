"""Which language each reader gets, for the games' messages and for Django's alike."""
