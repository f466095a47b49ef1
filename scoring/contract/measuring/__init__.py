"""Having a sweep's clips measured, and knowing which are usable."""
