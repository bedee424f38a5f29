"""Watch."""

TEXT = {
    "watch.start": "Lleva {count} discos del palo {source} al {target}: de uno en uno, y nunca sobre otro menor.",
    "watch.start.1": "Lleva el disco del palo {source} al {target}.",
    "watch.racing": "{speed} movimientos por segundo. Pausa para leerlos.",
    "watch.solved": "¡Resuelto!",
    "watch.total": "{count} movimientos",
    "watch.total.1": "1 movimiento",
    "watch.python": "Python",
    "watch.copy": "Copiar para un cuaderno",
    "watch.returns": "Devuelve estas listas, empezando por el disco de abajo. Cuentan los discos desde 0, igual que el dibujo mientras esto está abierto.",
    "watch.install": "El cuaderno necesita el paquete: ejecuta «pip install .» en una copia de este proyecto.",
    "time.seconds": "{count} segundos, a uno por segundo.",
    "time.seconds.1": "1 segundo, a uno por segundo.",
    "time.minutes": "Unos {count} minutos, a uno por segundo.",
    "time.hours": "Unas {count} horas, a uno por segundo.",
    "time.days": "Unos {count} días, a uno por segundo.",
    "time.years": "Unos {count} años, a uno por segundo.",
}
