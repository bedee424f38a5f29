"""The app that features install themselves in, with its actions, links, storage and host."""
