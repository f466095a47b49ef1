from listen.models.sentinels import Clearance, Sentinel
from listen.models.sessions import Answer, Listener, Session
from listen.models.studies import Condition, Study, Trial

__all__ = ["Answer", "Clearance", "Condition", "Listener", "Sentinel", "Session", "Study", "Trial"]
