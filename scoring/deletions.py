"""Work that loses a race with a deletion is refused, as it would have been a moment later."""

from collections.abc import Callable, Sequence
from functools import wraps

from django.db.models import Model

from scoring.inputs.errors import InputError


def unless_deleted[**P, R](action: Callable[P, R]) -> Callable[P, R]:
    """For an action whose first argument is a row, or a list of rows. It goes outside any transaction.

    The database keeps such work from being stored, but it can fail in many ways before it gets that far.
    """

    @wraps(action)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> R:
        try:
            return action(*args, **kwargs)
        except Exception as error:
            for row in args[0] if isinstance(args[0], Sequence) else args[:1]:
                if isinstance(row, Model) and not type(row)._base_manager.filter(pk=row.pk).exists():
                    noun = str(row._meta.verbose_name).capitalize()
                    raise InputError(f"{noun} {row.pk} has just been deleted. Nothing was stored.") from error
            raise

    return guarded
