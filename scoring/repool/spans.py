import numpy as np
from numpy.typing import ArrayLike, NDArray


def overlapping(starts: ArrayLike, ends: ArrayLike, spans: ArrayLike) -> NDArray[np.bool_]:
    """Whether each window, from its start to its end, meets any (start, end) in `spans`. All ends count."""
    opens, closes = np.sort(np.reshape(spans, (-1, 2)), axis=0).T
    # More spans have opened by the window's end than had closed before its start.
    return np.asarray(opens.searchsorted(ends, "right") > closes.searchsorted(starts, "left"))
