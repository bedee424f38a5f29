"""The names in the real packages. Each list is one text, with spaces between its names."""

# IPython
DISPLAY_FUNCTIONS = """display display_html display_javascript display_jpeg display_json
    display_latex display_markdown display_pdf display_png display_pretty display_svg
    update_display"""
MARKUP = "Code HTML Latex Markdown Math Pretty SVG TextDisplayObject"
MEDIA = """Audio DisplayObject FileLink FileLinks GeoJSON IFrame Image JSON Javascript
    ScribdDocument Video VimeoVideo YouTubeVideo"""
IPYTHON_MODULES = {
    "IPython": "display paths",
    "IPython.core": """alias application async_helpers autocall builtin_trap compilerop completer
        completerlib crashhandler debugger debugger_backport display display_functions display_trap
        displayhook displaypub doctb error events extensions formatters getipython guarded_eval
        history historyapp hooks inputtransformer2 interactiveshell kitty latex_symbols logger
        macro magic magic_arguments oinspect page payload payloadpage prefilter profileapp
        profiledir pylabtools release shellapp splitinput tbtools tips ultratb usage""",
    "IPython.core.magics": """ast_mod auto basic code config display execution extension history
        logging namespace osm packaging pylab script""",
    "IPython.extensions": "autoreload storemagic",
    "IPython.extensions.deduperreload": "deduperreload deduperreload_patching",
    "IPython.external": "pickleshare qt_for_kernel qt_loaders",
    "IPython.lib": """backgroundjobs clipboard deepreload demo display editorhooks guisupport
        latextools lexers pretty""",
    "IPython.sphinxext": "",
    "IPython.terminal": """debugger embed interactiveshell ipapp magics prompts pt_inputhooks
        ptutils""",
    "IPython.terminal.shortcuts": "auto_match auto_suggest filters",
    "IPython.testing": "",
    "IPython.utils": """PyColorize capture coloransi contexts data decorators dir2 docs encoding
        frame generics importstring io ipstruct module_paths openpy path process sentinel
        strdispatch sysinfo syspathcontext tempdir terminal text timing tokenutil wildcard""",
}

# ipywidgets
OTHER_WIDGETS = """AppLayout Audio Button ButtonStyle ColorPicker ColorsInput Controller CoreWidget
    DOMWidget DatePicker DatetimePicker FileUpload FloatLogSlider FloatRangeSlider FloatsInput
    Image IntRangeSlider IntsInput Layout NaiveDatetimePicker SelectMultiple SelectionRangeSlider
    SliderStyle Style TagsInput TimePicker ToggleButtonsStyle TwoByTwoLayout ValueWidget Video
    Widget"""
"""These hold what they are given, and have no defaults."""
WIDGET_ORDERS = """add_class blur clear_output close focus on_displayed on_submit remove_class
    set_title"""
"""Methods that only change what is on the screen."""
WIDGET_HELPERS = """CallbackDispatcher Color Datetime NumberFormat TypedTuple get_ipython
    load_ipython_extension register register_comm_target widget_serialization"""
WIDGET_MODULES = """docutils domwidget interaction trait_types utils valuewidget widget widget_bool
    widget_box widget_button widget_color widget_controller widget_core widget_date widget_datetime
    widget_description widget_float widget_int widget_layout widget_link widget_media widget_output
    widget_selection widget_selectioncontainer widget_string widget_style widget_tagsinput
    widget_templates widget_time widget_upload"""

# turtle
TURTLE_METHODS = """back backward begin_fill begin_poly bk circle clear clearstamp clearstamps
    color degrees distance dot down end_fill end_poly fd fillcolor filling forward get_poly
    get_shapepoly goto heading hideturtle home ht isdown isvisible left lt onclick ondrag onrelease
    pd pen pencolor pendown pensize penup pos position pu radians reset resizemode right rt seth
    setheading setpos setposition settiltangle setundobuffer setx sety shape shapesize
    shapetransform shearfactor showturtle speed st teleport tilt tiltangle towards turtlesize undo
    undobufferentries up width write xcor ycor"""
SCREEN_METHODS = """addshape bgcolor bgpic bye clear clearscreen colormode delay exitonclick
    getcanvas getshapes listen mainloop mode onclick onkey onkeypress onkeyrelease onscreenclick
    ontimer register_shape reset resetscreen save screensize setup setworldcoordinates title tracer
    turtles update window_height window_width"""
TURTLE_QUESTIONS = """distance filling get_poly get_shapepoly getcanvas getshapes heading isdown
    isvisible ontimer pos position towards turtles undobufferentries window_height window_width
    xcor ycor"""
"""The program relies on what these give, or in the case of `ontimer` on a call that never comes."""
TURTLE_SETTINGS = """bgcolor bgpic color colormode delay fillcolor mode pen pencolor pensize
    resizemode screensize shape shapesize shapetransform shearfactor speed tiltangle tracer
    turtlesize width"""
"""With no arguments, these are questions too."""
SCREEN_ATTRIBUTES = "_canvas _root canvheight canvwidth cv xscale yscale"
TURTLE_HELPERS = """TK TNavigator TPen Tbuffer TurtleScreenBase config_dict getmethparlist
    read_docstrings readconfig"""
