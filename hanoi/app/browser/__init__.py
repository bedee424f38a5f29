"""The only code that touches the browser: events in, changes to the page out."""
