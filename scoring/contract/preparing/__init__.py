"""What comes before scoring: `onboard`, `init` and `plan`."""
