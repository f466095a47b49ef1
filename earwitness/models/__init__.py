from earwitness.models.forms import SentForm
from earwitness.models.jobs import Heartbeat, Job, Upload
from earwitness.models.tokens import Token

__all__ = ["Heartbeat", "Job", "SentForm", "Token", "Upload"]
