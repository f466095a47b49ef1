"""The short studies that watch promoted sliders."""
