from listen.models.answers import Presentation, Response
from listen.models.imports import Import
from listen.models.metrics import StudyMetric
from listen.models.sentinels import Alarm, Clearance, Sentinel
from listen.models.sessions import Listener, Session
from listen.models.studies import Study
from listen.models.trials import Block, Condition, Stimulus, Trial

__all__ = [
    "Alarm",
    "Block",
    "Clearance",
    "Condition",
    "Import",
    "Listener",
    "Presentation",
    "Response",
    "Sentinel",
    "Session",
    "Stimulus",
    "Study",
    "StudyMetric",
    "Trial",
]
