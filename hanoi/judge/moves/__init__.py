"""Play the moves of a trial by the rules, and hold its calls against the plan."""
