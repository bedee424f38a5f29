"""What site/runtime assumes of Pyodide and PyScript. After an upgrade, a failure names the patch
to look at. The browser tests show that each patch works.
"""

import base64
import json
import re
import subprocess

import pytest

from hanoi.sitebuild.bytecode import STOCK
from hanoi.sitebuild.tools import PACKAGES, RUNTIME, SITE, run
from hanoi.sitebuild.zips import unzipped

LOADER, MODULE = "pyodide/pyodide.mjs", "pyodide/pyodide.asm.mjs"
STACK_FRAMES = (RUNTIME / "patches/stack-frames.js").read_text("utf-8")
# For each patch, a file of a package and what must be in it.
ASSUMED = {
    "one-stack.js": [(MODULE, r'"Suspending"in WebAssembly')],
    "own-files.js": [
        (LOADER, r"await WebAssembly\.instantiateStreaming\("),
        (LOADER, r'console\.warn\("wasm instantiation failed!"\)'),
        (LOADER, r"\.ok\)throw .{,99}await \w+\.arrayBuffer\(\)"),
    ],
    "no-wasm-gc.js": [
        (LOADER, r"await WebAssembly\.compile\(.{,99}instanceof WebAssembly\.CompileError\)return"),
        (MODULE, r"try\{\w+=getWasmTrampolineModule\(\)\}catch\(\w+\)\{return 0\}"),
    ],
    "no-opengl.js": [(MODULE, r"_emscripten_glClear\.sig=")],
    "few-exports.js": [
        (MODULE, r"var [\w$,]+;function assignWasmExports\(wasmExports\)\{[^}]+\}var "),
        # It never works out the name of an export that it wants.
        (MODULE, r'(?s)\A(?!.*\b(Module|wasmExports)\[[^"])'),
    ],
    "stack-frames.js": [
        (MODULE, rf'wasmExports\["{name}"\]') for name in re.findall(r'"(_?Py\w+)"', STACK_FRAMES)
    ],
    "stack-guard.js": [
        (MODULE, r'Module\["stackSave"\]='),
        (MODULE, r'Module\["_PyUnstable_ThreadState_SetStackProtection"\]='),
    ],
    "memory-cap.js": [(MODULE, r"wasmMemory\.grow\(")],
    "file-cap.js": [(MODULE, r"FS\.doTruncate\(stream,"), (MODULE, r"ENOSPC:51\b")],
    "snapshot.js": [(MODULE, r"\._makeSnapshot\b"), (LOADER, r"\._loadSnapshot\b")],
    "no-sources.js": [("@pyscript/core/src/stdlib.js", r'from "\./stdlib/pyscript\.js"')],
    "no-database.js": [
        ("polyscript/esm/utils.js", r"from '@webreflection/idb-map/sync'"),
        ("polyscript/esm/interpreter/pyodide.js", r"\n {8}await storage\.sync\(\);"),
    ],
}


def text(file):
    return (PACKAGES / file).read_text("utf-8")


@pytest.mark.parametrize("patch", ASSUMED)
def test_what_a_patch_assumes_still_holds(patch):
    for file, pattern in ASSUMED[patch]:
        assert re.search(pattern, text(file)), (file, pattern)


PATCH_A_CHANGED_PYODIDE = """
import { readFileSync } from "node:fs";
import { slimScript } from "./runtime/patches/speed/few-exports.js";
import { optimisedOnce } from "./runtime/patches/speed/optimise-once.js";
import { withStackFrames } from "./runtime/patches/stack-frames.js";
const wasm = readFileSync(new URL(import.meta.resolve("pyodide/pyodide.asm.wasm")));
const renamed = (name) =>
  Buffer.from(wasm.toString("latin1").replaceAll(name, name.toUpperCase()), "latin1");
// One empty function, and no kind of exception to throw.
const tiny = Buffer.from("0061736d01000000010401600000030201000a040102000b", "hex");
"""


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        ("slimScript('var other;', new Set())", "list of exports has changed"),
        ("optimisedOnce(tiny)", "CompileError"),
        ("withStackFrames(renamed('_Py_Dealloc'))", "does not export _Py_Dealloc"),
        ("withStackFrames(renamed('Py_EnterRecursiveCall'))", "does not export Py_Enter"),
    ],
)
def test_a_patch_that_no_longer_fits_stops_the_build(call, complaint):
    command = ["node", "--input-type=module", "-e", PATCH_A_CHANGED_PYODIDE + call]
    done = subprocess.run(command, cwd=SITE, capture_output=True, text=True)
    assert done.returncode and complaint in done.stderr


def test_pyodide_has_two_modules_inside_it_and_no_guard_of_its_own_for_ios():
    scripts = text(LOADER) + text(MODULE)
    (check,) = map(base64.b64decode, re.findall(r'"(AGFzbQ[^"]+)"', scripts))
    (trampoline,) = map(bytes.fromhex, re.findall(r'"(0061736d[^"]+)"', scripts))
    assert b"JsvError_Check" in check and b"trampoline_call" in trampoline
    assert max(len(check), len(trampoline)) < 1000
    assert "iPad" not in scripts


def test_pyodide_asks_no_more_of_its_package_loader():
    at_start = {"SITE_PACKAGES", "DSO_DIR", "init_loaded_packages"}
    to_install = {"get_install_dir", "unpack_buffer"}
    assert (
        set(re.findall(r"package_loader\.(\w+)", text(LOADER) + text(MODULE)))
        == at_start | to_install
    )


def test_the_standard_library_still_needs_what_sitecustomize_does():
    library = unzipped(STOCK.read_bytes())
    assert b"\nimport _colorize\n" in library["traceback.py"]
    assert b"\nimport ipaddress\n" in library["urllib/parse.py"]


def test_the_standard_library_still_compiles_methods_where_precompiled_expects():
    library = unzipped(STOCK.read_bytes())
    runs = rb"(?m)^[^#\n]*\b((?:exec|eval)\(.+\))$"
    assert re.findall(runs, library["dataclasses.py"]) == [b"exec(txt, self.globals, ns)"]
    assert re.findall(runs, library["collections/__init__.py"]) == [b"eval(code, namespace)"]


def test_no_script_imports_a_path_inside_node_modules():
    for script in [*RUNTIME.rglob("*.js"), *SITE.glob("js/**/*.js")]:
        assert not re.search(r"""["'`][^"'`\s]*node_modules""", script.read_text("utf-8")), script


WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT}"
PHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) {WEBKIT}"
CHROME = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36"
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"
IPAD = {"platform": "MacIntel", "maxTouchPoints": 5}
ASK_DEVICE = """
const { grants, ...given } = JSON.parse(process.argv[1]);
const found = [];
const storage = { persist: async () => found.push("asks") && grants };
Object.defineProperty(globalThis, "navigator", { value: { ...given, storage } });
globalThis.matchMedia = () => ({ matches: false });
const device = await import("./runtime/boot/device.js");
await device.askToKeepStorage();
if (device.avoidsWasmGc) found.push("avoids");
if (device.mayForget()) found.push("forgets");
process.stdout.write(found.join(" "));
"""


@pytest.mark.parametrize(
    ("agent", "others", "expected"),
    [
        (f"{MAC} Version/18.6 Safari/605.1.15", IPAD, "asks avoids forgets"),
        (f"{MAC} Version/26.0 Safari/605.1.15", IPAD, "asks forgets"),
        (f"{MAC} Version/26.0 Safari/605.1.15", IPAD | {"grants": True}, "asks"),
        (MAC, IPAD | {"standalone": True}, "asks avoids"),
        (f"{MAC} Version/18.6 Safari/605.1.15", IPAD | {"maxTouchPoints": 0}, "asks forgets"),
        (f"{PHONE} Version/26.0 Mobile/15E148 Safari/604.1", {}, "asks forgets"),
        (f"{PHONE} CriOS/140.0 Mobile/15E148 Safari/604.1", {}, "asks avoids forgets"),
        (CHROME, {}, "asks"),
        (FIREFOX, {}, ""),
    ],
)
def test_devices_are_told_apart(agent, others, expected):
    navigator = json.dumps({"userAgent": agent} | others)
    assert run("node", "--input-type=module", "-e", ASK_DEVICE, navigator).decode() == expected
