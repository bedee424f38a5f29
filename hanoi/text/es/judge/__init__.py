"""What the judge and the marking say, in Spanish."""

from . import blame, findings, hints, marking, readings, remarks

TEXT = {
    **findings.TEXT,
    **blame.TEXT,
    **hints.TEXT,
    **remarks.TEXT,
    **marking.TEXT,
    **readings.TEXT,
}
