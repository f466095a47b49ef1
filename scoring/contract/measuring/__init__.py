"""Having a sweep's clips measured, knowing which are usable, and reading them as ladders."""
