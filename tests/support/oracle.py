"""librosa, as the tests' reference. Run as a module, it has numba compile it ahead of them."""

from functools import cache

from scoring.metrics.librosa_lock import compiling_alone


@cache
def loaded_librosa():
    with compiling_alone():
        import librosa.feature
        import librosa.onset
    return librosa


if __name__ == "__main__":
    loaded_librosa()
