"""Spanish."""

TEXT = {
    "title.optimal": "Resuelto",
    "title.too_long": "Demasiados movimientos",
    "title.illegal": "Movimiento no permitido",
    "title.wrong_peg": "Poste equivocado",
    "title.unfinished": "Sin terminar",
    "title.no_moves": "Sin movimientos",
    "title.error": "Error",
    "title.runaway": "No termina",
    "title.ambiguous": "No está claro",
    # Where it went wrong.
    "case.one": "Falla con 1 disco.",
    "case.many": "Falla con {discs} discos.",
    "line": "Mira la línea {line}.",
    # What happened.
    "optimal": "Tu programa mueve la torre con el mínimo de movimientos, "
    "desde {smallest} hasta {largest} discos.",
    "optimal.fixed": "Tu programa mueve su torre de {largest} con el mínimo de movimientos.",
    "too_long": "La torre llega al poste {target}, pero en {made} movimientos, y se puede hacer "
    "en {fewest}.",
    "wrong_peg": "La torre acaba en el poste {spare}, pero el destino es el poste {target}.",
    "unfinished": "Todos los movimientos son válidos, pero el programa acaba antes de que toda la "
    "torre esté en el poste {target}.",
    "unfinished.still": "El programa no hace ningún movimiento, así que la torre no llega al "
    "poste {target}.",
    "no_moves": "El programa se ha ejecutado, pero no hay movimientos en lo que imprime, devuelve "
    "o genera.",
    "ambiguous": "El programa se puede leer de dos maneras, y no coinciden. {choice}: "
    "«{first}» da «{first_verdict}», pero «{second}» da «{second_verdict}».",
    "empty_peg": "El movimiento {move} saca un disco del poste {start}, que está vacío.",
    "larger_on_smaller": "El movimiento {move}, del poste {start} al poste {end}, pone un disco "
    "sobre otro más pequeño.",
    "same_peg": "El movimiento {move} va del poste {start} a ese mismo poste.",
    "no_such_peg": "El movimiento {move} usa el poste {detail}, pero los postes son {pegs}.",
    "wrong_disc": "El movimiento {move} nombra el disco {detail}, pero ese no es el disco de "
    "arriba del poste {start}.",
    "several_discs": "El movimiento {move} cambia más de un disco a la vez.",
    "loop": "El programa seguía en marcha después de {steps} pasos, así que se ha detenido.",
    "recursion": "Una función se llama a sí misma una y otra vez sin volver nunca, así que se ha "
    "detenido.",
    "output": "El programa no paraba de producir resultados, así que se ha detenido.",
    "memory": "El programa ha pedido más de {megabytes} MB de memoria, así que se ha detenido.",
    "time": "El programa tardaba demasiado, así que se ha detenido.",
    "syntax": "Python no entiende el programa: `{detail}`.",
    "exception": "El programa se ha parado por un error: `{detail}`.",
    "crash": "El programa ha hecho caer a Python antes de que se pudiera evaluar.",
    "empty": "El archivo está vacío: no hay ningún programa que ejecutar.",
    "binary": "Es un archivo binario, no de texto. Guarda el programa como un archivo `.py`.",
    "too_large": "El archivo es demasiado grande: el límite es de {kilobytes} kB.",
    "unopened": "No se ha podido abrir el archivo. Comprueba su nombre y que no sea una carpeta.",
    # What to try next.
    "hint.curly_quotes": "El código tiene comillas tipográficas u otros signos de un procesador "
    'de textos. Python necesita los normales, como `"`.',
    "hint.indentation": "Todas las líneas de un bloque deben empezar con los mismos espacios, y "
    "un bloque necesita al menos una línea.",
    "hint.missing_colon": "Una línea que empieza por `def`, `if`, `else`, `for` o `while` termina "
    "con dos puntos.",
    "hint.old_print": "En Python 3, `print` lleva paréntesis: `print(a, b)`.",
    "hint.missing_module": "Aquí solo está la biblioteca estándar de Python, sin ventanas ni "
    "gráficos de tortuga. Prueba sin ese import.",
    "hint.unknown_name": "Comprueba cómo está escrito ese nombre y que tenga un valor antes de "
    "usarlo.",
    "hint.none_in_list": "Una de las llamadas devuelve `None` en vez de sus movimientos. ¿Qué "
    "devuelve tu función en cada caso, incluido el más pequeño?",
    "hint.empty_list": "El programa saca un disco de una lista vacía. ¿De qué poste debería salir "
    "el disco en este momento?",
    "hint.no_base_case": "La función siempre se llama a sí misma. ¿Qué torre es tan pequeña que "
    "no necesita más llamadas?",
    "hint.base_case_missed": "El número de discos baja de cero: las llamadas se saltan tu caso "
    "base, o siguen después de él.",
    "hint.not_shrinking": "El número de discos no disminuye de una llamada a la siguiente. "
    "¿Cuántos discos debería mover la llamada interior?",
    "hint.endless_loop": "¿Qué tiene que cambiar para que este bucle termine? Comprueba que de "
    "verdad cambia.",
    "hint.not_iterated": "Llamar a un generador no lo ejecuta. Hay que recorrer los movimientos "
    "de las llamadas interiores y entregarlos.",
    "hint.result_dropped": "Una llamada interior devuelve sus movimientos, pero no se guardan.",
    "hint.pegs_swapped": "Revisa el orden de los postes en cada llamada. ¿Dónde deben esperar los "
    "discos pequeños mientras se mueve el mayor, y adónde van después?",
    "hint.smallest_case": "Sigue tu código a mano con un solo disco. ¿Qué movimiento debería "
    "hacer? ¿Lo hace?",
    "hint.goal_and_spare": "En algún sitio se confunden el destino y el poste libre. ¿Adónde debe "
    "ir el disco mayor?",
    "hint.parity": "Funciona con unas torres y con otras no. ¿Adónde debe ir el primer movimiento "
    "cuando el número de discos es par? ¿Y cuando es impar?",
    "hint.detour": "Busca un disco que dé un rodeo. ¿Cuántas veces hace falta mover el mayor?",
    "hint.size_ignored": "El programa hace los mismos movimientos con cualquier número de discos.",
    "hint.only_counts": "La función da un número. Haz que dé también los movimientos.",
    "hint.gaps": "Aún quedan líneas por escribir. ¿Qué debe pasar antes de mover el disco mayor, y qué después?",
    "hint.show_moves": "Imprime cada movimiento, como `A -> C`, o devuelve o genera pares, como "
    "`(0, 2)`.",
    "hint.choose": "Elige la lectura que querías, o deja solo una de las dos en el código.",
    "remark.zero_discs": "Con 0 discos no hay nada que mover, y tu función no lo tiene previsto. "
    "No cuenta como fallo.",
    "remark.fixed_size": "Ningún parámetro ni `input()` fija el número de discos, así que el "
    "programa solo se ha evaluado con su propio tamaño.",
    "remark.lines_skipped": "Algunas líneas impresas parecen mensajes y no movimientos, y no se "
    "han tenido en cuenta.",
    "remark.input_answered": "Cada `input()` se ha respondido automáticamente.",
    "remark.library": "El programa importa la biblioteca `hanoi`, así que puede que algunos "
    "movimientos no sean suyos.",
    # How the program was read.
    "reading.function": "Se ha leído como `{call}`.",
    "reading.script": "Se ha leído como un programa entero, de arriba abajo.",
    "reading.returned": "Devuelve sus movimientos.",
    "reading.yielded": "Genera sus movimientos.",
    "reading.collected": "Guarda sus movimientos en una variable.",
    "reading.printed": "Imprime sus movimientos.",
    "reading.positions": "Muestra posiciones completas.",
    "reading.lists": "Mueve discos entre listas.",
    "reading.pegs": "Los postes son {pegs}, y la torre va de {source} a {target}.",
    "parameter.size": "n",
    "parameter.source": "desde",
    "parameter.target": "hasta",
    "parameter.spare": "libre",
    "choice.function": "Función",
    "choice.role": "Parámetro {name}",
    "choice.moves": "Movimientos",
    "choice.lines": "Líneas que son movimientos",
    "choice.order": "Un movimiento nombra",
    "choice.numbering": "Números de los discos",
    "choice.goal": "Poste de destino",
    "option.function.<program>": "el programa entero",
    "option.role.size": "número de discos",
    "option.role.source": "poste de origen",
    "option.role.target": "poste de destino",
    "option.role.spare": "poste libre",
    "option.role.other": "otra cosa",
    "option.moves.returned": "devueltos",
    "option.moves.yielded": "generados",
    "option.moves.collected": "guardados en una variable",
    "option.moves.printed": "impresos",
    "option.moves.positions": "mostrados como posiciones",
    "option.moves.lists": "hechos entre listas",
    "option.lines.<automatic>": "todas las que lo parecen",
    "option.order.forward": "primero el origen",
    "option.order.backward": "primero el destino",
    "option.numbering.from_one": "el 1 es el menor",
    "option.numbering.from_zero": "el 0 es el menor",
    "option.numbering.ignored": "no tenerlos en cuenta",
}
