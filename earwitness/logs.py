"""The log, which may be read by people who should not be able to answer as a listener."""

import logging
import re

from scoring.outputs.text import printable

LINK = re.compile(r"/(listen|join)/[\w-]{20,}(?![\w.-])")


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(LINK.sub(r"/\1/...", super().format(record)))
