"""How well metrics agree with what listeners heard, for every kind of study."""
