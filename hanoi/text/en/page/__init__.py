"""The page, in English."""

from . import classroom, files, homework, path, play, shell, understand, watch, write

TEXT = {
    **shell.TEXT,
    **homework.TEXT,
    **play.TEXT,
    **files.TEXT,
    **classroom.TEXT,
    **watch.TEXT,
    **understand.TEXT,
    **write.TEXT,
    **path.TEXT,
}
