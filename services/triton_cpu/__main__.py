"""In the image: python -m services.triton_cpu ENVIRONMENT FOLDER, where FOLDER is empty and can be written."""

import os
import sys
from pathlib import Path

from services.setup import fill_repository_or_exit
from services.triton_cpu.server import command, free_memory

environment, folder = map(Path, sys.argv[1:3])
fill_repository_or_exit(folder / "repository", on_gpu=False)
free_memory(folder / "backends")
arguments, variables = command(environment, folder / "backends", folder / "repository")
os.execve(arguments[0], arguments + sys.argv[3:], os.environ | variables)
