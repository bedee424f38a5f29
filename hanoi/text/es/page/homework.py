"""The form that sets homework."""

TEXT = {
    "homework.title": "Poner una tarea",
    "homework.guide": "Guía de las tareas",
    "homework.choice": "Qué pides",
    "homework.own": "Una tarea tuya",
    "homework.her_file": "Tu propio archivo de Python",
    "homework.example": "Partir de: {name}",
    "homework.moves": "Movimientos permitidos, de palo a palo",
    "homework.statement": "Tu propio enunciado, si quieres",
    "homework.text": "La tarea: enunciado, ejemplos y tu solución",
    "homework.skeleton": (
        '"""El doble\n\nEscribe `doble(n)`, que devuelve el doble de n.\n\n>>> doble(4)\n8'
        '\n"""\n\ndef doble(n):\n    return 2 * n  # SOLUTION\n'
    ),
    "homework.open": "Abrir un archivo",
    "homework.save": "Guardarla para corregir",
    "homework.only": "Solo esta tarea, sin acceso a la solución",
    "homework.empty": "Pega aquí tu tarea, abre su archivo o parte de una de la lista.",
    "homework.too_large": "Este texto supera el límite de {most} bytes.",
    "homework.cut_off": "Con estos movimientos, ningún disco puede ir del palo {source} al palo {target}. El ejercicio pide todos los pares de palos, así que permite algún otro.",
    "homework.long": "Este enlace es demasiado largo para un código QR. Pégalo en un mensaje o en la página del curso.",
    "homework.save_qr": "Guardar el código QR",
    "homework.embed": "Código para insertarla en el curso",
    "homework.copy": "Copiar",
    "homework.try": "Abrir como estudiante",
    "homework.replace": "¿Poner {name} en lugar de la tarea que hay en el formulario?",
    "homework.functions": "El alumnado escribe",
    "homework.recursive": "debe ser recursiva",
    "homework.marker": "# recursiva",
    "homework.checking": "Ejecutando tu solución…",
    "homework.no_solution": "No tiene solución, así que sus ejemplos no se han probado.",
    "homework.passes": "Tu solución supera sus ejemplos.",
    "homework.fails": "`{call}` da `{given}`, pero el ejemplo muestra `{wanted}`.",
    "homework.too_much": (
        "`{call}` supera nuestros límites de tiempo, profundidad o memoria, y no se "
        "puede comprobar."
    ),
    "homework.preview": "Lo que recibe el alumnado",
    "homework.question": "No queda nada por escribir en {names}. El alumnado recibiría tu código.",
    "homework.hide": "Ocultar mi solución",
    "homework.approve": "Repartirla tal cual",
    "homework.helpers": "El alumnado recibe también todo el código de {names}.",
}
