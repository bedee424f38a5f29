"""Understand. The word joiner, U+2060, keeps a range of discs on one line."""

TEXT = {
    "study.version": "Versión del código",
    "version.print": "Con print",
    "version.list": "Con una lista",
    "version.loops": "Con for y yield",
    "version.generator": "Con yield from",
    "study.code": "Código",
    "study.tree": "Árbol",
    "study.memory": "Memoria",
    "study.predict": "Predecir",
    "study.over": "Completar llamada",
    "study.out": "Salir de la llamada",
    "code.position": "from hanoi import torres_hanoi_nth\n\ntorres_hanoi_nth({move}, ndiscos={discs})",
    "code.print": """\
def hanoi(n, desde, hasta, auxiliar):
    if n == 0:
        return
    hanoi(n - 1, desde, auxiliar, hasta)
    print(desde, "->", hasta)
    hanoi(n - 1, auxiliar, hasta, desde)
""",
    "code.loops": """\
def hanoi(n, desde, hasta):
    if n == 0:
        return
    auxiliar = ({0, 1, 2} - {desde, hasta}).pop()
    for paso in hanoi(n - 1, desde, auxiliar):
        yield paso
    yield desde, hasta
    for paso in hanoi(n - 1, auxiliar, hasta):
        yield paso
""",
    "code.generator": """\
def hanoi(n, desde, hasta):
    if n == 0:
        return
    auxiliar = ({0, 1, 2} - {desde, hasta}).pop()
    yield from hanoi(n - 1, desde, auxiliar)
    yield desde, hasta
    yield from hanoi(n - 1, auxiliar, hasta)
""",
    "code.list": """\
def hanoi(n, desde, hasta):
    if n == 0:
        return []
    auxiliar = ({0, 1, 2} - {desde, hasta}).pop()
    antes = hanoi(n - 1, desde, auxiliar)
    medio = [(desde, hasta)]
    despues = hanoi(n - 1, auxiliar, hasta)
    return antes + medio + despues
""",
    "step.enter": "`{call}` tiene un encargo: llevar {count} discos del palo {source} al palo {target}.",
    "step.enter.1": "`{call}` tiene un encargo: llevar el disco 1 del palo {source} al palo {target}.",
    "step.enter.0": "A `{call}` no le toca mover ningún disco.",
    "step.test": "¿Es n igual a 0? No, vale {count}: queda trabajo por hacer.",
    "step.test.1": "¿Es n igual a 0? No, vale 1: queda trabajo por hacer.",
    "step.test.0": "¿Es n igual a 0? Sí: este es el caso base.",
    "step.empty_generator": "Sin discos no hay movimientos: la llamada termina sin producir nada.",
    "step.empty_print": "Sin discos no hay movimientos: la llamada termina sin imprimir nada.",
    "step.empty_list": "Sin discos no hay movimientos: la llamada devuelve una lista vacía.",
    "step.spare": "Si de los tres palos quitas el {source} y el {target}, queda el auxiliar: el {spare}.",
    "step.park": "Para liberar el disco {disc}, una llamada más pequeña aparta los discos 1–\u2060{count} al palo {spare}.",
    "step.park.1": "Para liberar el disco 2, una llamada más pequeña aparta el disco 1 al palo {spare}.",
    "step.park.0": "No hay nada sobre el disco 1: la llamada más pequeña no tendrá nada que apartar.",
    "step.parked": "Los discos 1–\u2060{count} ya están en el palo {spare}. No importa cómo: el disco {disc} está libre.",
    "step.parked.1": "El disco 1 ya está en el palo {spare}, y el disco 2 está libre.",
    "step.parked.0": "La llamada más pequeña ha terminado, y `{call}` continúa.",
    "step.move_generator": "El disco {disc} pasa al palo {target}. `yield` produce el movimiento y todas las llamadas se pausan.",
    "step.move_print": "El disco {disc} pasa al palo {target}, y `print` escribe `{source} -> {target}`.",
    "step.move_list": "El disco {disc} pasa al palo {target}. Ese movimiento se guarda en su propia lista.",
    "step.bring": "Ahora una llamada más pequeña trae los discos 1–\u2060{count} del palo {spare} y los deja sobre el disco {disc}.",
    "step.bring.1": "Ahora una llamada más pequeña trae el disco 1 del palo {spare} y lo deja sobre el disco 2.",
    "step.bring.0": "No se ha apartado nada: la llamada más pequeña no tendrá nada que traer.",
    "step.brought": "Los discos 1–\u2060{count} vuelven a estar sobre el disco {disc}, en el palo {target}.",
    "step.brought.1": "El disco 1 vuelve a estar sobre el disco 2, en el palo {target}.",
    "step.brought.0": "La llamada más pequeña ha terminado, y `{call}` continúa.",
    "step.done_generator": "`{call}` ha cumplido su encargo y no tiene más movimientos que producir.",
    "step.done_print": "`{call}` ha cumplido su encargo y no tiene más movimientos que imprimir.",
    "step.done_list": "`{call}` une sus tres listas en una y la devuelve.",
    "relay.own": "El disco {disc} pasa al palo {target}. `yield` produce el movimiento y esta llamada se pausa.",
    "relay.up": "El bucle de `{call}` ha recibido `{move}`. `yield` lo pasa hacia arriba y esta llamada también se pausa.",
    "relay.down": "A `{call}` le piden otro movimiento, y su bucle se lo pide a la llamada más pequeña.",
    "stack.title": "Pila de llamadas",
    "stack.call": "hanoi(n={n}, desde={source}, hasta={target})",
    "stack.call_print": "hanoi(n={n}, desde={source}, hasta={target}, auxiliar={spare})",
    "stack.spare": "auxiliar: {{0, 1, 2}} − {{{source}, {target}}} → {spare}",
    "stack.running": "en la línea {line}",
    "stack.waiting": "seguirá en la línea {line}",
    "stack.paused": "en pausa en la línea {line}",
    "stack.ended": "terminada",
    "stack.line": "línea {line}",
    "stack.depth": "nivel {count}",
    "stack.folded": "{count} llamadas más",
    "stack.folded.1": "1 llamada más",
    "stack.steps": "Pasos",
    "stack.output": "Salida",
    "tree.title": "Árbol de llamadas",
    "tree.above": "{count} llamadas",
    "tree.above.1": "1 llamada",
    "tree.calls": "{count} llamadas",
    "tree.calls.1": "1 llamada",
    "tree.at_least": "Al menos {count} llamadas",
    "tree.at_least.1": "Al menos 1 llamada",
    "tree.drawn": "Se dibujan las {count} primeras.",
    "tree.drawn.1": "Se dibuja la primera.",
    "tree.calls_of": "{count} a `{function}`",
    "tree.zoom_in": "Acercar",
    "tree.zoom_out": "Alejar",
    "tree.alone": "Pantalla completa",
    "tree.paused": "en pausa",
    "tree.failed": "cortada por una excepción",
    "tree.done": "terminada",
    "tree.active": "activa",
    "tree.waiting": "en espera",
    "tree.begun": "empezada",
    "tree.ahead": "pendiente",
    "memory.list": "Lista: (2ⁿ − 1) movimientos × {bytes} bytes",
    "memory.generator": "Generador: (n + 1) llamadas × {bytes} bytes",
    "memory.total": "Con {count} discos: {bytes} bytes",
    "memory.total.1": "Con 1 disco: {bytes} bytes",
    "memory.method": "Las barras van de n = 1 a 10. Los tamaños se miden en este Python con sys.getsizeof.",
    "ask.start": "Da un paso adelante y verás la primera pregunta.",
    "ask.calling": "Esta línea hace una llamada más pequeña. Piensa con qué argumentos y da un paso adelante.",
    "ask.move": "Predice: ¿cuál es el próximo movimiento?",
    "ask.call": "Predice: ¿qué argumentos tendrá la próxima llamada?",
    "ask.resume": "Predice: una llamada va a terminar. ¿Cuál continúa?",
    "ask.n": "Predice: `{child}` va a terminar. ¿Cuánto vale `n` justo después?",
    "ask.result_print": "Predice: ¿qué devuelve `{child}`?",
    "ask.result_list": "Predice: ¿qué devuelve `{child}`?",
    "ask.result_generator": "Predice: esta llamada va a terminar. ¿Qué devuelve `list({child})`?",
    "ask.ending": "`{call}` va a terminar. Piensa qué resultado da y avanza un paso.",
    "ask.give_up": "Ver la respuesta",
    "answer.right": "¡Correcto!",
    "answer.wrong": "No exactamente.",
    "answer.skipped": "Esta es la respuesta.",
    "answer.score": "Has acertado {right} de {asked}.",
    "why.move": "`{call}` mueve su disco mayor desde su origen, el palo {source}, hasta su destino, el palo {target}.",
    "why.park": "`{call}` aparta los n − 1 discos de encima al palo {spare}, su auxiliar. De eso se encarga `{child}`.",
    "why.bring": "`{call}` trae los n − 1 discos del palo {spare} al palo {target}. De eso se encarga `{child}`.",
    "why.n": "Cada llamada tiene su propia `n`. La de `{call}` no ha dejado de valer {disc}.",
    "why.result_print": "Imprimir no es devolver. Sin un valor tras `return`, `{child}` devuelve `None`.",
    "why.result_list": "`{child}` devuelve la lista de todos sus movimientos: `{value}`.",
    "why.result_generator": "`{child}` devuelve un generador, y `list` reúne todo lo que produce: `{value}`.",
    "why.resume": "`{call}` ha hecho esa llamada y la esperaba en la línea {line}.",
    "step.moved": "Quien llama ha movido el disco {disc}.",
}
