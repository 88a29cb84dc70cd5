import json
import subprocess
import sys
from pathlib import Path

PROGRAM = str(Path(sys.executable).with_name("poker-trainer"))


def run(*words, stdin=b""):
    done = subprocess.run([PROGRAM, *map(str, words)], input=stdin, capture_output=True, timeout=200)
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def answers(*words, stdin=b""):
    status, out, _ = run(*words, "--json", stdin=stdin)
    return status, [json.loads(line) for line in out.splitlines()]
