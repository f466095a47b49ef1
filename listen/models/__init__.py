from listen.models.metrics import Import, Metric
from listen.models.sentinels import Alarm, Clearance, Sentinel
from listen.models.sessions import Answer, Listener, Session
from listen.models.studies import Condition, Study, Trial

__all__ = [
    "Alarm",
    "Answer",
    "Clearance",
    "Condition",
    "Import",
    "Listener",
    "Metric",
    "Sentinel",
    "Session",
    "Study",
    "Trial",
]
