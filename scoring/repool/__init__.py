"""The critical-frame screen: does a leaderboard's order hold on the frames that matter?

A source (`dumps`, `audio`) turns its input into a `Panel`, and `engine.evaluate` judges that. None of it
needs Django. `dumps.repool_file` and `audio.repool_sweep` do both steps.
"""
