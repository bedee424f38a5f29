"""Watch."""

TEXT = {
    "watch.start": "Lleva {count} discos del palo {source} al palo {target}: de uno en uno, y nunca sobre otro menor.",
    "watch.start.1": "Lleva el disco del palo {source} al palo {target}.",
    "watch.racing": "{speed} movimientos por segundo. Pausa para leerlos.",
    "watch.solved": "¡Resuelto!",
    "watch.total": "{count} movimientos",
    "watch.total.1": "1 movimiento",
    "watch.python": "Python",
    "watch.copy": "Copiar para un cuaderno",
    "watch.returns": (
        "Una lista por palo, con el disco de abajo primero. Las listas cuentan los "
        "discos desde 0, y ahora el dibujo también."
    ),
    "watch.install": "El cuaderno necesita el paquete: ejecuta «pip install .» en una copia de este proyecto.",
    "time.seconds": "{count} segundos, a uno por segundo.",
    "time.seconds.1": "1 segundo, a uno por segundo.",
    "time.minutes": "Unos {count} minutos, a uno por segundo.",
    "time.hours": "Unas {count} horas, a uno por segundo.",
    "time.days": "Unos {count} días, a uno por segundo.",
    "time.years": "Unos {count} años, a uno por segundo.",
}
