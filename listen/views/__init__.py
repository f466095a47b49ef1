"""What a listener's browser talks to. The token in the address is the only credential."""
